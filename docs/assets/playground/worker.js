// Runs the reference engine in Pyodide, away from the page so that a long search cannot freeze it.

async function start(language) {
  const archive = fetch(new URL("referee.zip", import.meta.url)).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href });
  pyodide.unpackArchive(await archive, "zip");
  const facts = pyodide.runPython("import json, pathlib; json.loads(pathlib.Path('facts.json').read_bytes())");
  return pyodide.pyimport("drawing.playground").Playground(facts, language);
}

let playground;

onmessage = async ({ data: { language, form } }) => {
  try {
    if (language) playground = await start(language);
    postMessage({ html: form && playground.answer_json(JSON.stringify(form)) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
