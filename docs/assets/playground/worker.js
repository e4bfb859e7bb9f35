// Runs the reference engine in Pyodide, away from the page so that a long search cannot freeze it.

const PAGES = { playground: ["drawing.playground", "Playground"], sheet: ["scoresheet.scorer", "Scorer"] };

async function start([module, name], language) {
  const archive = fetch(new URL("referee.zip", import.meta.url)).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href });
  pyodide.unpackArchive(await archive, "zip");
  const facts = pyodide.runPython("import json, pathlib; json.loads(pathlib.Path('facts.json').read_bytes())");
  return pyodide.pyimport(`tools.site.${module}`)[name](facts, language);
}

let python;

onmessage = async ({ data: { page, language, form } }) => {
  try {
    if (language) python = await start(PAGES[page], language);
    postMessage({ html: form && python.answer_json(JSON.stringify(form)) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
