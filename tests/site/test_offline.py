"""One visit, then no network, then a new release.

Few tests wait for Pyodide to start, so this one also asks all that needs Pyodide.
"""

import json
import os
import shutil
import struct
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.site.browsing import Pages, phone, serving
from tests.site.scenario_links import assert_every_link_gets_its_scenarios_verdict
from tests.support import ROOT
from tools.site.offline import write_service_worker


def release(site, name, old, new):
    """The files are hard links to the shared site, so each that changes is made anew."""
    text = (site / name).read_text(encoding="utf-8")
    changed = [site / name, site / "service-worker.js"]
    for path in changed:
        path.unlink()
    (site / name).write_text(text.replace(old, new), encoding="utf-8")
    write_service_worker(site, ROOT / "node_modules")
    for path in changed:
        os.utime(path, (time.time() + 5,) * 2)


@pytest.mark.parametrize("language", ["", "ko/"])
def test_the_site_can_be_installed_and_opens_at_the_score_sheet(page, site, address, language):
    page.goto(f"{language}glossary/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == []
    assert (manifest["startUrl"], manifest["scope"]) == (f"{address}{language}score/", address)
    assert json.loads(found["data"])["display"] == "standalone"
    for icon in manifest["icons"]:
        size = struct.unpack(">II", (site / icon["url"].removeprefix(address)).read_bytes()[16:24])
        assert "{}x{}".format(*size) == icon["sizes"]
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}


def test_the_site_works_without_its_server_and_a_new_release_arrives(site, browser, tmp_path):
    copy, asked = shutil.copytree(site, tmp_path / site.name, copy_function=os.link), []

    class Watched(Pages):
        def do_GET(self):
            asked.append(self.path.removeprefix(f"/{site.name}/"))
            super().do_GET()

    class CutOnce(Pages):
        was_cut = False

        def copyfile(self, source, to):
            is_cut = self.path.endswith(".wasm") and not CutOnce.was_cut
            CutOnce.was_cut |= is_cut
            to.write(source.read(5_000 if is_cut else -1))

    with ExitStack() as visit:
        with serving(copy, CutOnce) as address:
            visitor = phone(browser, address, service_workers="allow")
            page = visit.enter_context(visitor).new_page()
            page.goto("")
            is_stored = "navigator.serviceWorker.controller?.state === 'activated'"
            page.wait_for_function(f"{is_stored} || !dispatchEvent(new Event('online'))", polling=1_000)
        assert CutOnce.was_cut
        expect(page.locator("#new-release")).to_have_count(0)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")

        page.goto("ko/rules#4.3")
        expect(page.locator('[id="4.3"]')).to_be_in_viewport()
        page.goto("try/?ask=set&tiles=R1+R2+R3")
        expect(page.locator("#verdict")).to_contain_text("A set, worth 6")
        assert_every_link_gets_its_scenarios_verdict(page.workers[0])
        page.goto("ko/score/#v=1&name=A&name=B&g1=out&g1=5+J&rules=tournament")
        expect(page.locator(".standings")).to_contain_text("+55")
        expect(page.get_by_text("인터넷이 끊겨도")).to_be_visible()
        (saved := tmp_path / "saved.csv").write_bytes("게임;가;나\n1;승;미등록\n".encode("cp949"))
        page.locator("#sheet-file").set_input_files(saved)
        expect(page.locator(".standings")).to_contain_text("1위 가 1승 +100점")
        page.goto("suite/4.3/")
        expect(page.get_by_text("This page needs a network")).to_be_visible()

        release(copy, "card/index.html", "</h1>", " anew</h1>")
        with serving(copy, Watched, urlsplit(address).port):
            page.goto("card/")
            page.get_by_role("alert").get_by_role("button", name="Reload").click()
            expect(page.locator("h1")).to_contain_text("anew")
        assert set(asked) == {"service-worker.js", "card/index.html"}
        page.reload()
        expect(page.locator("h1")).to_contain_text("anew")
