"""The score sheet in Chromium. test_offline.py runs it with Pyodide."""

import json
import re
from urllib.parse import urlencode

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from rummispec.cli import main
from rummispec.sheets.phrases import ENGLISH
from rummispec.spec.prose import PLACEHOLDER
from tools.site.scoresheet.form import sheet_phrasebook

NEXT = "Next player"
GAME = ["out", "2 3", "5 J", "unopened"]
FOLLOW = """(to) => {
  history.replaceState(null, "", to);
  dispatchEvent(new Event("hashchange"));
}"""


@pytest.fixture
def tab(page, address):
    if not page.url.startswith(f"{address}score/"):
        page.goto("score/")
    return page


def link(*games, names="ABCD", rules="tournament", **more):
    cells = [(f"g{number}", cell) for number, game in enumerate(games, start=1) for cell in game]
    return "#" + urlencode([("v", 1), *more.items(), *(("name", n) for n in names), *cells, ("rules", rules)])


def follow(page, *games, **sheet):
    """Go to a sheet without loading the page again."""
    page.evaluate(FOLLOW, link(*games, **sheet))
    settle(page)


def settle(page):
    expect(page.locator("#scores")).to_have_attribute("aria-busy", "false")


def tap(page, *names):
    for name in names:
        page.locator("#score-sheet-form").get_by_role("button", name=name, exact=True).tap()


def expect_scores(page, *scores):
    written = [score.replace("-", "\N{MINUS SIGN}") for score in scores]
    expect(page.locator("#scores tbody:not(.standings) td b")).to_have_text(written)


def test_every_phrase_has_its_korean_with_the_same_gaps():
    words = sheet_phrasebook().words
    for key, english in ENGLISH.items():
        assert set(PLACEHOLDER.findall(words[key]["ko"])) == set(PLACEHOLDER.findall(english)), key


def test_a_referee_taps_in_a_match(tab):
    follow(tab, GAME)  # A new sheet keeps the rules of the last one.
    tap(tab, "New sheet")
    for number, name in enumerate(["Ann", "Bob", "Cy"], start=1):
        tab.get_by_label(f"Player {number}", exact=True).fill(name)
    tap(tab, "Add a game")
    key = tab.get_by_role("button", name="13", exact=True)
    place = key.bounding_box()
    tap(tab, "Went out", NEXT, "2", "13", "Delete the last", "3", "Joker", NEXT, "Declined to open")
    expect(tab.get_by_role("dialog").get_by_role("status")).to_contain_text(re.compile("255 . 55 . 200 = 0"))
    assert key.bounding_box() == place and min(place["width"], place["height"]) >= 44
    expect(tab.get_by_role("button", name="Done")).to_be_in_viewport(ratio=1)
    tap(tab, "Done", "Add a game")
    tab.get_by_role("radio", name="A total").tap()
    tap(tab, "2", "8", NEXT, "1", "4", NEXT, "3", "0", "Done")

    expect_scores(tab, "★ +255", "-55", "-200", "-14", "★ +30", "-16")
    cell = tab.get_by_role("cell", name="2 + 3 + J(50) (6.1, 4.2)")
    expect(cell.get_by_role("link", name="4.2")).to_have_attribute("href", "../rules/#4.2")
    expect(tab.locator(".standings td")).to_contain_text(
        ["Ann Rank 1 1 win +241", "Rank 2 1 win", "Rank 3 0 wins"]
    )
    assert tab.evaluate("document.documentElement.scrollWidth") == tab.viewport_size["width"]


def test_any_entry_is_corrected_by_keyboard_and_undone(tab):
    follow(tab, GAME, ["9", "out", "1", "1"])
    edit = tab.get_by_role("button", name="Edit Game 1")
    edit.press("Enter")
    expect(tab.get_by_role("dialog", name="Game 1").get_by_role("textbox", name="A")).to_be_focused()
    for cell in ("7", "out", "J J J", "4"):
        tab.keyboard.press("ControlOrMeta+a")
        tab.keyboard.type(f"{cell}\n")
    expect(tab.locator("#scores")).to_contain_text("The racks hold 3 jokers, and the box has 2.")
    expect(tab.locator(".standings")).to_contain_text("Games that are not counted: 1.")
    expect(edit).to_be_focused()
    edit.press("Enter")
    tab.get_by_role("textbox", name="C", exact=True).focus()
    tab.get_by_role("group", name="Keys for C").get_by_role("button", name="Delete the last").press("Enter")
    expect(tab.locator("#echo[aria-live]")).to_have_text("C: J J")
    tab.keyboard.press("Escape")
    expect_scores(tab, "-7", "★ +111", "-100", "-4", "-9", "★ +11", "-1", "-1")

    tap(tab, "Edit Game 1", "Remove the game")
    expect_scores(tab, "-9", "★ +11", "-1", "-1")
    tap(tab, "Undo", "Undo", "Undo")
    expect_scores(tab, "★ +160", "-5", "-55", "-100", "-9", "★ +11", "-1", "-1")


def test_the_profile_and_the_readings_change_the_scores(tab):
    follow(tab, ["5 J", "out", "unopened 61"], ["4", "4", "10"], names="ABC")
    expect_scores(tab, "-55", "★ +155", "-100", "★ +3", "★ +3", "-6")
    tab.get_by_text("Players and rules").tap()
    tab.get_by_role("radio", name="Boxed").check()
    tab.get_by_text("Interpretations", exact=True).tap()
    tab.get_by_role("radio", name="goes to the first seat").check()
    expect_scores(tab, "-35", "★ +96", "-61", "★ +6", "0", "-6")


def test_the_keys_fit_a_phone_on_its_side(tab):
    follow(tab, ["4", "4", "10", "unopened"])
    expect(tab.get_by_role("link", name="open to interpretation")).to_have_text(
        [re.compile("A tie"), re.compile("The penalty")]
    )
    upright = tab.viewport_size
    tab.set_viewport_size({"width": 667, "height": 330})
    tap(tab, "Edit Game 1")
    for name in ("Remove the game", "Joker", "Done"):
        expect(tab.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    expect(tab.get_by_role("textbox", name="D", exact=True)).to_be_in_viewport(ratio=1)
    tap(tab, "Done")
    tab.set_viewport_size(upright)


def test_a_sheet_outlives_its_tab_and_an_old_link_overwrites_nothing(tab):
    follow(tab, GAME, title="Final")
    tap(tab, "Copy the link")
    expect(tab.locator("#sheet-notice")).to_contain_text("copied")
    shared = tab.evaluate("navigator.clipboard.readText()")
    assert shared.endswith("/score/" + link(GAME, title="Final"))
    tap(tab, "Add a game", "7", "Done")
    later = tab.url

    other = tab.context.new_page()
    other.goto("score/")
    expect(other).to_have_url(later)
    other.reload()
    expect(other).to_have_url(later)
    other.goto(shared)
    other.get_by_text("Other sheets on this device").tap()
    other.get_by_role("link", name="Final · A, B, C, D · games: 2").tap()
    expect(other).to_have_url(later)
    for damaged in (shared[:-9], shared.replace("v=1", "v=2")):
        other.goto(damaged)
        expect(other.locator("#sheet-notice")).to_contain_text("damaged")
        expect(other).to_have_url(later)
    settle(other)
    other.close()


def test_the_saved_file_is_read_by_the_command_and_by_the_page(tab, tmp_path):
    names = ["=1+1", "<img src=x>", "김, 민수", "Total"]
    follow(tab, ["out", "2 3", "5 J", "unopened 40"], names=names, rules="boxed", title="@Cup")
    expect(tab.locator("#scores thead th")).to_have_text(names)
    sheet = tab.url
    with tab.expect_download() as saving:
        tap(tab, "Save as CSV")
    saving.value.save_as(path := tmp_path / "saved.csv")
    assert path.read_text("utf-8-sig").startswith("'@Cup\nGame,'=1+1,'<img src=x>,\"김, 민수\",'Total\n")
    scored = json.loads(CliRunner().invoke(main, ["score", str(path), "--json", "-"]).stdout)
    assert {one["name"]: one["points"] for one in scored["players"]} == dict(
        zip(names, [80, -5, -35, -40], strict=True)
    )

    tap(tab, "New sheet")
    tab.locator("#sheet-file").set_input_files(path)
    expect(tab).to_have_url(sheet)
    path.write_bytes("봄 대회\n게임;가;나\n1;승;미등록\n합계;100;-10\n".encode("cp949"))
    tab.locator("#sheet-file").set_input_files(path)
    expect_scores(tab, "★ +100", "-100")
    expect(tab.locator("#sheet-notice")).to_contain_text("나: the total is written as -10")
    path.write_text("Game,A,B\n1,out,J\nRules,Boxed rules\n")
    tab.locator("#sheet-file").set_input_files(path)
    expect(tab.locator("#sheet-notice")).to_contain_text("write one of tournament, boxed")
    path.write_text("Game,A\n1,out\n")
    tab.locator("#sheet-file").set_input_files(path)
    expect(tab.locator("#sheet-notice")).to_contain_text("The file was not opened. Line 1")
    expect_scores(tab, "★ +100", "-100")


@pytest.mark.parametrize(("games", "paper", "least_points"), [(4, "A4", 11), (30, "Letter", 6)])
def test_it_prints_on_one_page(tab, games, paper, least_points):
    follow(tab, *[["1 2 3 9 12 J", "out", "2 3", "declined"]] * games)
    expect(tab.locator("#scores tbody")).to_have_count(games + 1)
    assert re.findall(rb"/Type /Pages\s*/Count (\d+)", tab.pdf(format=paper)) == [b"1"]
    size = tab.locator("#scores").evaluate("(scores) => parseFloat(scores.style.getPropertyValue('--type'))")
    assert size >= least_points


def test_the_same_sheet_in_korean(tab):
    follow(tab, GAME, names=["민수", "서연", "지훈", ""])
    tab.get_by_role("link", name="한국어").tap()
    expect_scores(tab, "★ +160", "-5", "-55", "-100")
    tap(tab, "1게임 고치기")
    tab.get_by_role("textbox", name="4번 게임자").fill("고의 미등록")
    tap(tab, "완료")
    expect(tab.get_by_role("cell", name="일부러 등록 안 함: 200 (4.1)")).to_be_visible()
    assert "g1=declined" in tab.url
    assert re.findall("[A-Za-z]{2,}", tab.locator("#score-sheet-form").inner_text()) == ["CSV", "CSV"]
