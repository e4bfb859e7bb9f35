"""The score sheet in Chromium. test_offline.py runs it with Pyodide."""

import json
import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from rummispec.cli import main
from rummispec.sheets.phrases import ENGLISH
from rummispec.spec.prose import PLACEHOLDER
from tests.site.sheet_page import (
    GAME,
    NEXT,
    expect_scores,
    expect_standings,
    follow,
    fresh_sheet,
    settle,
    tap,
)
from tools.site.scoresheet.form import sheet_phrasebook


@pytest.fixture
def tab(page, address):
    return fresh_sheet(page, address)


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
    expect_standings(tab, "1. Ann 1 win +241 pts", "2. Bob 1 win -25 pts", "3. Cy 0 wins -216 pts")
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
    tab.get_by_role("button", name="Done").press("Enter")
    expect_scores(tab, "-7", "★ +111", "-100", "-4", "-9", "★ +11", "-1", "-1")

    tap(tab, "Edit Game 1", "Remove the game")
    expect_scores(tab, "-9", "★ +11", "-1", "-1")
    expect(tab.locator("#sheet-notice")).to_contain_text("Game 1 removed")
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
    for name in ("Remove the game", "Cancel", "Joker", "Done"):
        expect(tab.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    expect(tab.get_by_role("textbox", name="D", exact=True)).to_be_in_viewport(ratio=1)
    tap(tab, "Done")
    tab.set_viewport_size(upright)


def test_a_double_tap_changes_nothing_and_cancel_and_escape_keep_nothing(tab):
    follow(tab, GAME)
    before, edit = tab.url, tab.get_by_role("button", name="Edit Game 1")
    edit.scroll_into_view_if_needed()
    tap(tab, "Edit Game 1")
    box = tab.get_by_role("button", name="8", exact=True).bounding_box()
    tap(tab, "Cancel")
    # In one go, so that a busy machine cannot part the two taps.
    second_tap = (
        "(edit, box) => { edit.click(); return document.elementFromPoint(box.x + 9, box.y + 9).tagName }"
    )
    assert edit.evaluate(second_tap, box) == "HTML"
    tab.get_by_role("button", name="8", exact=True).tap()
    expect(tab.get_by_role("textbox", name="A", exact=True)).to_have_value("8")
    tab.keyboard.press("Escape")
    tap(tab, "Edit Game 1", "9", "Cancel", "Add a game", "7", "Cancel")
    expect_scores(tab, "★ +160", "-5", "-55", "-100")
    assert tab.url == before


def test_only_the_user_changes_the_keypad(tab):
    follow(tab, ["28", "out", "5", "1 J"])
    tap(tab, "Edit Game 1", NEXT, NEXT, "Delete the last", "1", "2")
    expect(tab.get_by_role("textbox", name="C", exact=True)).to_have_value("1 2")
    tab.get_by_role("radio", name="A total").tap()
    tap(tab, NEXT, "1", "2")
    tab.reload()  # The game that is being entered outlives it, and so does the choice of keys.
    tap(tab, NEXT, NEXT, NEXT, "0", "Done")
    expect_scores(tab, "-28", "★ +151", "-3", "-120")


def test_players_leave_and_join_and_the_games_so_far_stand(tab):
    follow(tab, ["out", "2 3", "5 J"], names="ABC")
    tab.get_by_text("Players and rules").tap()
    tap(tab, "Add a player")
    tab.keyboard.type("D")
    so_far = ["1. A 1 win +60 pts", "2. B 0 wins -5 pts", "3. C 0 wins -55 pts"]
    expect_standings(tab, *so_far, "4. D played 0 of 1 0 wins 0 pts")
    tap(tab, "A leaves the match")
    expect(tab.locator("#sheet-notice")).to_contain_text("A sits out from the next game")
    tap(tab, "Add a player")
    expect(tab.locator("#sheet-notice")).to_contain_text("A sheet holds 4 players")
    tap(tab, "Add a game", "7", NEXT, "1", NEXT, "Went out", "Done")
    expect_scores(tab, "★ +60", "-5", "-55", "-7", "-1", "★ +8")
    expect_standings(
        tab,
        "1. A played 1 of 2 1 win +60 pts",
        "2. D played 1 of 2 1 win +8 pts",
        "3. B 0 wins -12 pts",
        "4. C 0 wins -56 pts",
    )
    tap(tab, "Undo")
    tab.get_by_text("Players and rules").tap()
    tap(tab, "Bring A back", "Remove D")
    expect_standings(tab, *so_far)


def test_no_name_is_broken_on_a_narrow_phone_or_cut_in_silence(tab, tmp_path):
    names, wide = ["Christopher", "Alexandria", "Bartholomew", "Maximilian"], tab.viewport_size
    tab.set_viewport_size({"width": 320, "height": 568})
    follow(tab, GAME, names=names)
    lines = """(names) => names.map((name) => {
      const range = new Range();
      range.selectNodeContents(name);
      return name.scrollWidth > name.clientWidth ? "cut" : range.getClientRects().length;
    })"""
    assert tab.locator("#scores bdi").evaluate_all(lines) == [1] * 8
    (path := tmp_path / "long.csv").write_text(f"Game,{'Long name ' * 9}end,B\n1,out,5\n")
    tab.locator("#sheet-file").set_input_files(path)
    expect(tab.locator(".standings bdi")).to_have_text([f"{'Long name ' * 9}end", "B"])
    tab.get_by_text("Players and rules").tap()
    tab.get_by_label("Player 2", exact=True).fill("x" * 201)
    expect(tab.locator("#sheet-notice")).to_contain_text("Only the first 200 characters were kept")
    settle(tab)
    assert tab.evaluate("document.documentElement.scrollWidth") == 320
    tab.set_viewport_size(wide)


def test_the_saved_file_is_read_by_the_command_and_by_the_page(tab, tmp_path):
    names = ["=1+1", "<img src=x>", "김, 민수", "Total"]
    follow(tab, ["out", "2 3", "5 J", "unopened 40"], names=names, rules="boxed", title="@Cup")
    expect(tab.locator("#scores thead th")).to_have_text(names)
    sheet = tab.url.partition("&v=")[2]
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
    expect(tab).to_have_url(re.compile(re.escape(sheet)))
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


@pytest.mark.parametrize(("games", "paper", "pages"), [(12, "A4", b"1"), (30, "Letter", b"2")])
def test_it_prints_at_a_readable_size(tab, games, paper, pages):
    follow(tab, *[["1 2 3 9 12 J", "out", "2 3", "declined"]] * games)
    expect(tab.locator("#scores tbody")).to_have_count(games)
    assert re.findall(rb"/Type /Pages\s*/Count (\d+)", tab.pdf(format=paper)) == [pages]
    tab.emulate_media(media="print")
    sizes = "(parts) => parts.map((part) => parseFloat(getComputedStyle(part).fontSize))"
    pixels = tab.locator("#scores :not(button)").evaluate_all(sizes)
    tab.emulate_media(media="null")
    assert min(pixels) * 72 / 96 >= 9


def test_the_same_sheet_in_korean(tab):
    follow(tab, GAME, names=["민수", "서연", "지훈", ""])
    tab.get_by_role("link", name="한국어").tap()
    expect_scores(tab, "★ +160", "-5", "-55", "-100")
    tap(tab, "1게임 고치기")
    tab.get_by_role("textbox", name="4번 게임자").fill("고의 미등록")
    tap(tab, "완료")
    tab.get_by_text("이 점수표의 변경 기록").tap()
    expect(tab.get_by_role("cell", name="일부러 등록 안 함: 200 (4.1)")).to_be_visible()
    assert "g1=declined" in tab.url
    assert re.findall("[A-Za-z]{2,}", tab.locator("#score-sheet-form").inner_text()) == ["CSV", "CSV"]
