// Runs the reference engine in Pyodide, away from the page so that a long search cannot freeze it.

const PAGES = { playground: ["drawing.playground", "Playground"], sheet: ["scoresheet.scorer", "Scorer"] };

/** Tell the page that a download goes on, or that it has failed. */
async function watch(download) {
  try {
    const response = (await download).clone();
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.body.getReader();
    while (!(await reader.read()).done) postMessage({ progress: true });
  } catch (error) {
    postMessage({ error: String(error) });
  }
}

// If a download of Pyodide's own is cut, loadPyodide only logs that, and never returns. So every download is watched.
const plainFetch = fetch;
self.fetch = (...request) => {
  const download = plainFetch(...request);
  watch(download);
  return download;
};

const fetched = (name) => fetch(new URL(name, import.meta.url)).then((response) => response.arrayBuffer());

let pyodide, python, hasChardet;

async function start([module, name], language) {
  const archive = fetched("referee.zip");
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  pyodide = await loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href });
  pyodide.unpackArchive(await archive, "zip");
  const facts = pyodide.runPython("import json, pathlib; json.loads(pathlib.Path('facts.json').read_bytes())");
  return pyodide.pyimport(`tools.site.${module}`)[name](facts, language);
}

/** Only a file's encoding needs it. */
async function loadChardet() {
  pyodide.unpackArchive(await fetched("chardet.zip"), "zip");
  pyodide.pyimport("importlib").invalidate_caches();
  hasChardet = true;
}

onmessage = async ({ data: { page, language, form } }) => {
  try {
    if (language) python = await start(PAGES[page], language);
    if (form?.bytes && !hasChardet) await loadChardet();
    postMessage({ html: form && python.answer_json(JSON.stringify(form)) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
