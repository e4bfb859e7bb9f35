"""A download of Python that is cut, or that stops."""

import pytest
from playwright.sync_api import expect

from tests.site.browsing import PATIENCE_MS, PHONE, Pages, serving
from tests.site.sheet_page import NEXT, enter, expect_scores, link, tap, with_minus
from tests.site.without_pyodide import WORKER, WithoutPyodide


@pytest.fixture
def visit(site, browser):
    """Gives a page, and the server's class, whose `cut` names a file of which it sends only the start."""

    class Unreliable(WithoutPyodide):
        cut = "pyodide.asm.wasm"
        do_GET = Pages.do_GET  # With the real worker.

        def copyfile(self, source, to):
            to.write(source.read(5_000 if self.cut and self.path.endswith(self.cut) else -1))

    with serving(site, Unreliable) as address, browser.new_context(base_url=address, **PHONE) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page(), Unreliable


def use_worker(page, script):
    page.route("**/worker.js", lambda to: to.fulfill(body=script, content_type="text/javascript"))


def test_the_sheet_keeps_its_games_and_saves_them_once_python_has_come(visit):
    page, server = visit
    page.goto("score/" + link(["out", "5"], names="AB"))
    expect(page.locator("#loading")).to_contain_text("could not be loaded")
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport()
    enter(page, "7", "out")
    expect(page.locator("#scores td")).to_have_text(["out", "5", "7", "out"])
    tap(page, "Save as CSV")
    expect(page.locator("#sheet-notice")).to_contain_text("will be saved once")
    expect(page.locator("#loading")).to_contain_text("could not be loaded")
    enter(page, "out", "1")
    server.cut = None
    with page.expect_download() as saving:
        tap(page, "Try again")
    assert "1,out,5\n2,7,out\n3,out,1\n" in saving.value.path().read_text("utf-8")
    expect_scores(page, "★ +5", "-5", "-7", "★ +7", "★ +1", "-1")
    expect(page.locator("#loading")).to_be_empty()


def test_a_file_that_opens_late_does_not_take_the_game_that_is_being_entered(visit, tmp_path):
    page, _ = visit
    use_worker(page, "")
    page.goto("score/" + link(["out", "5"], names="AB"))
    (path := tmp_path / "last-week.csv").write_text("Game,A,B\n1,9,out\n")
    page.locator("#sheet-file").set_input_files(path)
    tap(page, "Add a game", "7", NEXT, "Went out")
    use_worker(page, WORKER)
    page.evaluate("import('../assets/sheet/scores.js').then(({ referee }) => referee.retry())")
    expect(page.locator(".racks b")).to_have_text(with_minus(["-7", "+7"]))
    tap(page, "Done")
    expect(page.locator("#sheet-notice")).to_contain_text("The file is open")
    expect_scores(page, "-9", "★ +9")
    page.go_back()
    expect_scores(page, "★ +5", "-5", "-7", "★ +7")


def test_the_playground_keeps_its_tiles_through_a_cut_and_a_silence(visit):
    page, _ = visit
    page.clock.install()
    page.goto("try/?ask=set&tiles=R1+R2")
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("could not be run")
    page.get_by_role("textbox", name="The set").fill("R1 R2 R3")
    use_worker(page, "")
    verdict.get_by_role("button", name="Try again").click()
    expect(verdict).to_contain_text("Loading")
    page.clock.fast_forward("00:30")
    expect(verdict).to_contain_text("slow to load")
    use_worker(page, WORKER)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(verdict).to_contain_text("A set, worth 6")
