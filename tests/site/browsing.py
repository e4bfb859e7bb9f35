"""A server for a built site, and a phone that visits it."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PHONE = {
    "viewport": {"width": 360, "height": 620},
    "is_mobile": True,
    "has_touch": True,
    "reduced_motion": "reduce",
    "service_workers": "block",
    "permissions": ["clipboard-read", "clipboard-write"],
}
#: Pyodide and the search index start slowly on a busy machine.
PATIENCE_MS = 90_000


class Pages(SimpleHTTPRequestHandler):
    """Serves files as GitHub Pages does."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # A browser that is refused a connection tries again only after a second.


@contextmanager
def serving(site, handler=Pages, port=0):
    """Gives the site's address, on loopback and under a sub-path as on GitHub Pages."""
    with Server(("127.0.0.1", port), partial(handler, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()


@contextmanager
def phone(browser, address, **options):
    """A test fails if one of its pages logged an error, missed a file, or asked outside the site."""
    context = browser.new_context(base_url=address, **PHONE | options)
    context.set_default_timeout(PATIENCE_MS)
    faults = []

    def note(message):
        if message.type == "error":
            faults.append(f"{message.location['url']}: {message.text}")

    context.on("console", note)
    context.on("weberror", lambda fault: faults.append(str(fault.error)))
    context.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
    context.on("response", lambda response: response.status < 400 or faults.append(response.url))
    try:
        yield context
    finally:
        context.close()
    assert not faults, faults
