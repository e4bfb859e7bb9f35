"""Pyodide takes seconds to start, so for most tests the server runs the pages' Python in its place."""

import json
from functools import cache

from tests.site.browsing import Pages
from tools.site.bundle import playground_facts
from tools.site.drawing.playground import Playground
from tools.site.scoresheet.scorer import Scorer

WORKER = """let python;
onmessage = async ({ data: { page, language, form } }) => {
  python ??= `${page}/${language}`;
  const answer = form && (await fetch(python, { method: "POST", body: JSON.stringify(form) }));
  postMessage({ html: await answer?.text() });
};"""


@cache
def python_of(page, language):
    facts = json.loads(json.dumps(playground_facts()))
    return {"playground": Playground, "sheet": Scorer}[page](facts, language)


class WithoutPyodide(Pages):
    def do_GET(self):
        if self.path.endswith("/playground/worker.js"):
            self.reply(WORKER, "text/javascript")
        else:
            super().do_GET()

    def do_POST(self):
        form = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.reply(python_of(*self.path.split("/")[-2:]).answer_json(form), "application/json")

    def reply(self, text, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())
