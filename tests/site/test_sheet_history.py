"""The score sheet loses no game: links, tabs, reloads, a failing storage, and what release 1.2.0 stored."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.site.browsing import PATIENCE_MS, PHONE, phone
from tests.site.sheet_page import enter, expect_scores, follow, fresh_sheet, link, settle, tap, visit
from tests.support import ROOT

RELEASE = ROOT / "tests/release/1.2.0/score-sheet"
FIRST, SECOND = ("★ +5", "-5"), ("-7", "★ +7")
FILL_STORAGE = """() => {
  for (let size = 2 ** 23, count = 0; size >= 1; size /= 2) {
    try { localStorage.setItem(count++, "x".repeat(size)); } catch {}
  }
}"""
#: Three devices add games and open any link that was ever made. Gives the games that one of them has lost.
EXCHANGE_LINKS = """async () => {
  const load = (name) => import(`../assets/sheet/${name}.js`);
  const all = Object.assign({}, ...(await Promise.all(["address", "arrival", "record", "shelf"].map(load))));
  let seed = 1;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const gamesOf = (sheet) => sheet.games.map(([game]) => game);
  const [lost, news] = [[], new Set()];
  for (let match = 0; match < 20; match++) {
    const start = all.newRecord({ ...all.blankSheet(), names: ["A", "B"] }, ["change-new"]);
    const links = [all.writeLink(all.linkOf(start))];
    const devices = [0, 1, 2].map(() => ({ storage: {}, seen: new Set() }));
    for (let game = 0; game < 25; game++) {
      const device = pick(devices);
      localStorage.clear();
      Object.assign(localStorage, device.storage);
      const link = all.readLink(pick([...links, ...Array(5).fill(links.at(-1))]));
      const arrival = all.arrive(link);
      const sheet = all.sheetOf(arrival.record);
      sheet.games.push([String(game), "out"]);
      const record = all.shelve(all.withSheet(arrival.record, sheet, ["change-link"]));
      links.push(all.writeLink(all.linkOf(record)));
      news.add(arrival.news);
      [...gamesOf(all.readSheet(link.text)), String(game)].forEach((seen) => device.seen.add(seen));
      const kept = all.shelved().map(all.sheetOf).flatMap(gamesOf);
      lost.push(...[...device.seen].filter((seen) => !kept.includes(seen)));
      device.storage = { ...localStorage };
    }
  }
  return { lost, news: [...news].filter(Boolean).sort() };
}"""


@pytest.fixture
def tab(page, address):
    """With one game on its sheet."""
    fresh_sheet(page, address)
    follow(page, names="AB", title="Final")
    enter(page, "out", "5")
    return page


@pytest.fixture
def device(browser, address):
    with phone(browser, address) as context:
        yield context.new_page()


def expect_notice(page, text):
    expect(page.locator("#sheet-notice")).to_contain_text(text)
    expect(page.locator("#sheet-notice")).to_be_in_viewport(ratio=0.99)


def other_sheets(page):
    return page.locator("#earlier li")


def test_back_from_the_other_language_and_an_older_link_open_the_newest_version(tab):
    tap(tab, "Copy the link")
    expect_notice(tab, "copied")
    older = tab.evaluate("navigator.clipboard.readText()")
    tab.get_by_role("link", name="한국어").tap()
    tab.wait_for_url(re.compile("/ko/"))
    enter(tab, "7", "루미큐브", button="게임 추가")
    tab.go_back()
    expect_scores(tab, *FIRST, *SECOND)
    visit(tab, older)
    expect_scores(tab, *FIRST, *SECOND)
    expect_notice(tab, "older version")
    expect(other_sheets(tab)).to_have_count(0)

    tap(tab, "Open the older one as a copy")
    expect_scores(tab, *FIRST)
    expect(other_sheets(tab)).to_have_text([re.compile(r"Final · A, B · games: 2.*20\d\d.*Game 2 added")])
    tab.go_back()
    expect_scores(tab, *FIRST, *SECOND)


def test_every_change_is_undone_after_a_reload_and_no_version_is_lost(tab):
    enter(tab, "7", "out")
    tap(tab, "Edit Game 1", "Remove the game")
    tab.get_by_text("Players and rules").tap()
    tab.get_by_label("Player 1", exact=True).press_sequentially("nn")
    tab.goto("score/")
    tap(tab, "Undo")
    expect(tab.locator("#scores thead th")).to_have_text(["A", "B"])
    tap(tab, "Undo", "Undo", "Redo")
    expect_scores(tab, *FIRST, *SECOND)
    newer = tab.url
    tap(tab, "Undo")
    expect_notice(tab, "Undone: Game 2 added")
    visit(tab, newer)  # The undoing is the newest change, though it leaves fewer games.
    enter(tab, "out", "1")
    expect_scores(tab, *FIRST, "★ +1", "-1")
    tab.get_by_text("History of this sheet").tap()
    tab.get_by_role("button", name="Restore: Game 2 added").tap()
    expect_scores(tab, *FIRST, *SECOND)


def test_two_tabs_keep_one_sheet_and_both_keep_a_game_that_both_changed(tab):
    other = tab.context.new_page()
    other.goto("score/")
    tap(tab, "Add a game", "1", "Next player", "Went out")
    enter(other, "7", "out")
    expect_scores(tab, *FIRST, *SECOND)
    tap(tab, "Done")
    expect_notice(tab, "so this is game 3")
    expect_scores(other, *FIRST, *SECOND, "-1", "★ +1")
    expect(other_sheets(tab)).to_have_count(0)

    tap(tab, "Edit Game 3", "2")
    tap(other, "Edit Game 3", "3", "Done")
    expect_scores(tab, *FIRST, *SECOND, "-4", "★ +4")
    tap(tab, "Done")
    expect_scores(tab, *FIRST, *SECOND, "-3", "★ +3")
    expect_notice(tab, "both versions are kept")
    expect_scores(other, *FIRST, *SECOND, "-4", "★ +4")
    other.close()


def test_a_link_from_another_device_is_taken_in_or_kept_beside(tab, device):
    device.goto(tab.url)
    enter(device, "7", "out")
    visit(tab, device.url)
    expect_scores(tab, *FIRST, *SECOND)
    expect_notice(tab, "newer changes")
    expect(other_sheets(tab)).to_have_count(0)

    shared = tab.url
    enter(device, "out", "2")
    enter(tab, "out", "3")
    for _ in range(2):
        visit(tab, device.url)
        expect_scores(tab, *FIRST, *SECOND, "★ +2", "-2")
        expect(other_sheets(tab)).to_have_count(1)
    tap(tab, "Open the other version")
    expect_scores(tab, *FIRST, *SECOND, "★ +3", "-3")
    visit(tab, shared)  # Both versions came from this one, and the device's own opens.
    expect_scores(tab, *FIRST, *SECOND, "★ +3", "-3")

    tab.get_by_text("Other sheets on this device").tap()
    tab.once("dialog", lambda question: question.accept())
    tab.get_by_role("button", name="Delete: Final").tap()
    expect(other_sheets(tab)).to_have_count(0)


def test_no_exchange_of_links_loses_a_game(tab):
    assert tab.evaluate(EXCHANGE_LINKS) == {"lost": [], "news": ["diverged-link", "newer-link", "older-link"]}


def test_a_damaged_link_says_so_and_shows_no_match(tab):
    whole, old = tab.url, link(["out", "1"], ["out", "2"], ["out", "3"], names="AB")
    cut = [whole[:-9], whole[: whole.index("#") + 3]]
    changed = [whole.replace("g1=5", "g1=6"), whole.replace("v=1", "v=2"), old.replace("g2=out&g2=2&", "")]
    for damaged in cut + changed:
        visit(tab, damaged)
        expect_notice(tab, "damaged")
        expect_scores(tab)
        assert tab.url.endswith(damaged)
    tab.get_by_role("link", name="Final · A, B · games: 1").tap()
    expect_scores(tab, *FIRST)


def test_a_full_storage_is_told_and_loses_nothing(tab):
    tab.evaluate(FILL_STORAGE)
    enter(tab, "7", "out")
    expect(tab.locator("#not-kept")).to_be_in_viewport()
    tab.reload()
    expect_scores(tab, *FIRST, *SECOND)
    tab.evaluate(
        "Object.keys(localStorage).filter((key) => key >= 0).forEach((key) => delete localStorage[key])"
    )
    enter(tab, "out", "1")
    expect(tab.locator("#not-kept")).to_be_hidden()
    tab.goto("score/")
    tap(tab, "Undo")
    expect_scores(tab, *FIRST, *SECOND)
    expect(other_sheets(tab)).to_have_count(0)


def test_without_storage_the_address_keeps_the_sheet(browser, address):
    with browser.new_context(base_url=address, **PHONE) as context:  # Material's own scripts log errors here.
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
        page = context.new_page()
        page.goto("score/" + link(["out", "5"], names="AB"))
        enter(page, "7", "out")
        expect(page.locator("#not-kept")).to_be_in_viewport()
        tap(page, "Undo", "Redo", "New sheet")
        page.go_back()
        expect_scores(page, *FIRST, *SECOND)
        page.reload()
        expect_scores(page, *FIRST, *SECOND)


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_a_game(device):
    device.add_init_script("asked = 0; navigator.storage.persist = async () => ++asked")
    device.goto("score/")
    settle(device)
    assert device.evaluate("asked") == 0
    enter(device, "out", "1", "2", "3")
    assert device.evaluate("asked") == 1


def test_what_the_last_release_wrote_still_opens(tab):
    """The files are what that release's page stored, copied and saved in Chromium."""
    written = json.loads((RELEASE / "browser.json").read_bytes())
    links, final = written["links"], ("★ +105", "-5", "-100", "-9", "★ +59", "-50")
    tab.evaluate(
        "(old) => { localStorage.clear(); Object.assign(localStorage, old) }", written["localStorage"]
    )
    tab.goto("score/")
    expect_scores(tab, *final)
    expect(other_sheets(tab)).to_contain_text(["민수, 서연 & Co · games: 2"])
    visit(tab, links["boxed"])
    expect_scores(tab, "-35", "★ +35", "★ 0", "0")
    visit(tab, links["blank"])
    expect_scores(tab)
    visit(tab, links["final after one game"])
    expect_scores(tab, *final)
    enter(tab, "1", "2", "out")
    visit(tab, links["final"])
    tab.reload()
    expect_scores(tab, *final, "-1", "-2", "★ +3")
    expect(other_sheets(tab)).to_have_count(1)
    tab.locator("#sheet-file").set_input_files(RELEASE / "saved.csv")
    expect_scores(tab, *final)
