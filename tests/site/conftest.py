"""The site, built once, served on loopback under a sub-path as on GitHub Pages, and a browser for it."""

import os
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.site.browsing import PATIENCE_MS, phone, serving
from tests.site.without_pyodide import WithoutPyodide
from tests.support import ROOT, tool

SUB_PATH = "some-repository"
QUIET_BROWSER = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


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


@pytest.fixture(scope="session")
def address(site):
    with serving(site, WithoutPyodide) as served:
        yield served


@pytest.fixture(scope="module")
def browser():
    """It ends with the module, since other tests start Playwright too, and a thread can run only one."""
    chromium = shutil.which("chromium") or shutil.which("google-chrome") or tool("chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)


@pytest.fixture(scope="module")
def page(browser, address):
    """One tab for a module's tests, so that the site's styles and scripts are loaded once."""
    with phone(browser, address) as context:
        yield context.new_page()
