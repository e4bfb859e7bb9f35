"""The page of ``audit --html``, in a browser as narrow as a phone."""

import json
import re
import shutil

import pytest
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from rummispec.audit import replay
from rummispec.cli import main
from rummispec.games.records import Line, write_game
from tests.audit.games import Script
from tests.site.conftest import QUIET_BROWSER
from tests.support import ROOT, tool

MARKUP = "</script><img src=x onerror=alert(1)>"


def page_of(folder, games):
    (folder / "g.jsonl").write_text("".join(write_game(label, lines) for label, lines in games.items()))
    CliRunner().invoke(main, ["audit", str(folder / "g.jsonl"), "--html", str(folder / "g.html")])
    return folder / "g.html"


def written(path):
    text = path.read_text(encoding="utf-8")
    return text, json.loads(text.partition('id="data">')[2].partition("</script>")[0])


@pytest.fixture
def page():
    chromium = shutil.which("chromium") or shutil.which("google-chrome") or tool("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)
        page, errors = browser.new_page(viewport={"width": 375, "height": 740}), []
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", errors.append)
        yield page
    assert errors == []


def test_stepping_through_the_games(tmp_path, page):
    wrong = Script().turn().turn("B1 B2 B3", actions=(MARKUP, "x" * 300), note=MARKUP).wait(2).turn(draws=2)
    page.goto(page_of(tmp_path, {"sound": Script().wait(2).lines, MARKUP: wrong.lines}).as_uri())

    def title(*keys):
        for key in keys:
            page.keyboard.press(key)
        return page.inner_text("#said h3")

    assert title() == "line 6 Seat 1 lays B1 B2 B3"
    assert page.inner_text(".fault") == "Fault. The opening is worth 6, and needs 30. (Clause 2.1)"
    assert page.locator("#position dt").all_inner_texts()[:3] == ["table before", "rack 1 before", "table"]
    assert page.locator("#actions li").all_inner_texts() == [MARKUP, "x" * 300]
    assert page.inner_text(".remark") == f"Note. {MARKUP}"
    assert page.locator("option").all_inner_texts() == ["Game sound", f"Game {MARKUP}: 2 faults"]
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 375

    assert (title("ArrowRight"), page.locator(".fault").count()) == ("line 7 Seat 0 lays nothing", 0)
    assert title("n", "n", "ArrowRight").startswith("line 9 ")
    assert title("p", "ArrowLeft", "ArrowLeft") == "line 4 The start"
    page.select_option("#game", index=0)
    assert title() == "line 1 The start"
    page.locator("article a").last.click()
    assert title().startswith("line 9 ")


def test_a_full_page_keeps_a_game_for_each_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(replay, "MOST_GAMES", 2)
    twice = [Line(0, ())] * 2
    games = {"sound": Script().lines, "a": twice, "b": twice, "c": Script().turn("K1 K2 K3").lines}
    text, data = written(page_of(tmp_path, games))
    assert [game["name"] for game in data["games"]] == ["Game a", "Game c"]
    assert "The page holds 2 of the 4 games." in text


def test_the_lines_around_a_late_fault_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(replay, "FIRST_LINES", 3)
    monkeypatch.setattr(replay, "AROUND", 2)
    lines = Script().wait(20).turn("K1 K2 K3").wait(20).lines
    text, data = written(page_of(tmp_path, {"long": lines}))
    steps = data["games"][0]["steps"]
    assert [step["line"] for step in steps] == [1, 2, 3, 20, 21, 22, 23, 24, 40, 41, 42]
    assert [step["line"] for step in steps if step["faults"]] == [22] and 'href="#game-1-line-22"' in text
    assert [step["leftOut"] for step in steps if step["leftOut"]] == [16, 15]


def marked(data):
    """What a screen reader says of each set or rack with a mark."""
    return [re.search('aria-label="(.*?)"', pile)[1] for pile in data["piles"] if "rk-wrong" in pile]


def test_the_wrong_set_is_marked(tmp_path):
    _, data = written(page_of(tmp_path, {"game": Script().turn("R10 R11 R12 | K1 K7").lines}))
    assert marked(data) == ["black 1 (played) (at fault), black 7 (played) (at fault)"]


@pytest.mark.parametrize(
    ("turns", "tiles"),
    [
        (["K1 K2 K3"], ["black 1", "black 2", "black 3"]),
        (["R10 R11 R12", "R10 R11 R12 R13 | K11 B11 O11"], ["red 13"]),
        (["R10 R11 R12 R13", "R11 R12 R13 | K11 B11 O11"], ["red 10"]),
        (["R10 R11 J", None, "R10 R11 | B5 B6 B7 J"], ["red 10", "red 11"]),
        (["R10 R11 R12 J", None, "R10 R11 R12 | B5 B6 B7 J"], ["joker"]),
    ],
    ids=["low opening", "forged", "taken", "invalid", "joker pulled"],
)
def test_the_tiles_of_a_refusal_are_marked(tmp_path, turns, tiles):
    script = Script()
    for table in turns:
        script.turn(table)
    _, data = written(page_of(tmp_path, {"game": script.lines}))
    [pile] = marked(data)
    assert [name.split(" (")[0] for name in pile.split(", ") if "at fault" in name] == tiles


def test_a_game_saved_for_a_failure_is_not_cleared_and_its_lost_tile_is_marked(tmp_path):
    saved = ROOT / "tests/release/1.2.0/live-tiles.jsonl"
    result = CliRunner().invoke(main, ["audit", str(saved), "--html", str(tmp_path / "g.html")])
    text, data = written(tmp_path / "g.html")
    assert "NO FAULTS" not in result.output and "SEE THE NOTE" in result.output
    assert 'class="verdict partial"' in text and "The game has lost K5." in text.partition("</header>")[0]
    [rack] = marked(data)
    assert re.findall(r"(\w+ \d+) \(at fault\)", rack) == ["black 5"]
