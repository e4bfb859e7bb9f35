"""The site, built once, served on loopback under a sub-path as on GitHub Pages, and a browser for it."""

import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.support import ROOT, tool

SUB_PATH = "some-repository"
QUIET_BROWSER = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    tool("npm")
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder, done = shared / "www" / SUB_PATH, shared / "site-built"
    with FileLock(shared / "site.lock"):
        if not done.exists():
            command = [sys.executable, "-m", "tools.site", "--out", str(folder)]
            build = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
            assert build.returncode == 0, build.stderr
            done.touch()
    return folder


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def address(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("google-chrome") or tool("chromium")
    expect.set_options(timeout=60_000)  # Pyodide and the search index start slowly on a busy machine.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)


@pytest.fixture
def page(browser, address):
    """A phone's page. A test fails if it logged an error, missed a file, or asked outside the site."""
    context = browser.new_context(base_url=address, viewport=PHONE)
    faults = []
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("weberror", lambda fault: faults.append(str(fault.error)))
    context.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
    context.on("response", lambda response: response.status < 400 or faults.append(response.url))
    yield context.new_page()
    context.close()
    assert faults == []
