"""Live games through `run`, `smoke` and `audit`."""

import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummispec.cli import main
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.files.schemas import validator
from rummispec.integrations.pytest_setup import Setup
from rummispec.live.scripts import Scripts
from rummispec.smoke.games import Rehearsal
from rummispec.spec.checks import Check
from rummispec.spec.profiles import shipped_profile
from tests.live.support import changed, played
from tools.engines.behaviours import BEHAVIOURS, Behaviour, TableEngine, with_deck
from tools.engines.mid_turn import (
    AnyoneMayDraw,
    AnyoneMayUndo,
    DrawLeavesLaidSets,
    NewGameKeepsTheOldPool,
    TakeBackSpoilsTheTurn,
    UndoLosesLaidTiles,
)

SAVED = Path("live-findings/live-lay-or-draw.jsonl")


@pytest.fixture
def kit(tmp_path, monkeypatch, few_extra_games):
    monkeypatch.chdir(tmp_path)
    Path("rummispec.toml").write_text('engine = "mine"\nlive-games = 3\n')

    def kit(line, engine=None):
        monkeypatch.setattr(Launch, "of", lambda *_, **__: Launch(function=engine))
        return CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)

    return kit


def test_a_failed_game_is_saved_and_outlasts_its_bug(kit):
    result = kit("run --json report.json --html report.html --junit junit.xml", DrawLeavesLaidSets(seed=1))
    assert result.exit_code == 1
    assert f"saved game {SAVED}" in " ".join(result.output.split())
    assert list(validator("report").iter_errors(json.loads(Path("report.json").read_text()))) == []
    audit = kit(f"audit {SAVED}")
    assert (audit.exit_code, "Clause 2." in audit.output) == (1, True)
    assert kit("run", TableEngine(seed=1)).exit_code == 0
    assert SAVED.exists()


def test_no_run_deletes_or_writes_over_a_saved_game(kit):
    def saved_by(seed):
        kit("run --area live --json report.json", DrawLeavesLaidSets(seed=seed))
        cases = json.loads(Path("report.json").read_text())["cases"]
        return next(Path(case["game"]) for case in cases if case["id"] == "live-lay-or-draw")

    assert saved_by(1) == SAVED
    game, copy = SAVED.read_text(), SAVED.with_suffix(".mine.jsonl")
    copy.write_text(game)
    other = saved_by(2)
    assert other.name == "live-lay-or-draw-2.jsonl" and other.read_text() != game
    assert saved_by(1) == SAVED  # The same game is not saved twice.
    assert SAVED.read_text() == copy.read_text() == game


def test_the_pytest_plugin_saves_a_failed_game_too(tmp_path, few_extra_games):
    arguments = {"engine": DrawLeavesLaidSets(seed=1), "live_games": 3}
    report = Setup(arguments, tmp_path / "test.py", 1, tmp_path).run()
    assert str(tmp_path / SAVED) in [case.game for case in report.failures] and (tmp_path / SAVED).exists()


def test_a_known_failure_holds_on_other_deals_and_is_no_problem_when_it_does_not_show(kit):
    known = "run --known-failures known.yaml"
    assert kit(f"{known} --update-known-failures", DrawLeavesLaidSets(seed=1)).exit_code == 0
    assert kit(known, DrawLeavesLaidSets(seed=2)).exit_code == 0
    fixed = kit(known, TableEngine(seed=2))
    assert (fixed.exit_code, "did not show in these games" in " ".join(fixed.output.split())) == (0, True)
    assert kit(known, NewGameKeepsTheOldPool(seed=2)).exit_code == 1


@pytest.mark.parametrize("behaviour", ["turns", "tiles, with a penalty"])
def test_the_record_of_a_right_engine_passes_an_audit(kit, behaviour):
    assert (
        kit("run --games 2 --record games.jsonl", TableEngine(BEHAVIOURS[behaviour], seed=1)).exit_code == 0
    )
    assert {json.loads(line)["game"] for line in Path("games.jsonl").read_text().splitlines()} == {1, 2}
    assert kit("audit games.jsonl").exit_code == 0


def test_ctrl_c_keeps_what_the_games_have_shown(kit):
    def interrupts(request, _):
        if request["id"] == 3_000:
            raise KeyboardInterrupt

    result = kit("run --games 500 --json report.json", changed(DrawLeavesLaidSets(seed=1), interrupts))
    report = json.loads(Path("report.json").read_text())
    assert (result.exit_code, report["stopped"], SAVED.exists()) == (2, "interrupted", True)


@pytest.mark.parametrize("mistake", [AnyoneMayDraw, AnyoneMayUndo, TakeBackSpoilsTheTurn])
def test_an_audit_says_nothing_untrue_of_a_saved_game_that_ends_in_mid_turn(kit, mistake):
    kit("run --games 1", mistake(seed=1))
    [saved] = Path("live-findings").iterdir()
    last = json.loads(saved.read_text().splitlines()[-1])
    assert (last["unfinished"], bool(last["note"]), bool(last["actions"])) == (True, True, True)
    assert kit(f"audit {saved}").exit_code == 0


def test_a_failure_with_a_deck_is_shrunk_and_replayed(kit):
    behaviour, heard = with_deck(UndoLosesLaidTiles.behaviour, "round the table, a random first player"), []
    kit("run --area live --json report.json", UndoLosesLaidTiles(behaviour, seed=1))
    [case] = [case for case in json.loads(Path("report.json").read_text())["cases"] if case.get("game")]
    assert [label for label in case["position"] if label.startswith(("turn", "action"))] == [
        "action 1",
        "action 2",
    ]
    engine = changed(UndoLosesLaidTiles(behaviour, seed=2), lambda request, _: heard.append(request))
    assert kit(f"run --replay {case['game']}", engine).exit_code == 1
    assert [request["action"]["type"] for request in heard if request["op"] == "act"] == ["move", "undo"]
    assert kit(f"run --replay {case['game']}", TableEngine(behaviour)).exit_code == 0
    assert "says deck" in kit(f"run --replay {case['game']}", TableEngine()).output
    assert kit(f"audit {case['game']}").exit_code == 0


def test_a_fault_of_a_random_game_is_shrunk_to_a_new_deal(monkeypatch):
    monkeypatch.setattr(Scripts, "games", lambda _: ())
    behaviour = with_deck(Behaviour("turns", is_terse=True))
    [failure] = played(TableEngine(behaviour, joker_release="free"), games=3).failures
    assert len([label for label in failure.position if label.startswith(("turn", "action"))]) <= 7
    assert "turn 1" in failure.position


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("R1 R2", "not a game that `run` saved"),
        ('{"player": null, "table": []}', "has no replay"),
        ('{"replay": {"players": 2, "first": 0, "deck": ["R1"], "steps": []}}', "not the box"),
        ('{"replay": {"players": 2, "first": 0, "deck": [], "steps": [{"type": "move"}]}}', "a step as"),
    ],
)
def test_a_file_that_cannot_be_replayed_is_named(kit, text, said):
    Path("game.jsonl").write_text(text)
    result = kit("run --replay game.jsonl", TableEngine(with_deck(Behaviour())))
    assert (result.exit_code, "game.jsonl" in result.output, said in result.output) == (2, True, True)


def test_the_checks_can_be_browsed(kit):
    assert len(kit("list --area live").output.splitlines()) == len(Check)
    assert "No tile is lost or doubled" in kit("show live-tiles/lost-a-tile").output
    assert kit("export --area live").exit_code == 2


def rehearsed(engine):
    with Session(Launch(function=engine), shipped_profile("tournament")) as session:
        found = Rehearsal(session).first_defect()
    return found and (found[0], found[1].name)


@pytest.mark.parametrize("behaviour", BEHAVIOURS)
def test_smoke_passes_each_manner(behaviour):
    assert [rehearsed(TableEngine(BEHAVIOURS[behaviour], seed)) for seed in range(5)] == [None] * 5


def test_smoke_names_what_is_wrong_with_an_adapter():
    def adapter(change):
        return changed(TableEngine(BEHAVIOURS["turns"], seed=1), change)

    defects = {
        ("start", "wrong-shape"): lambda request, reply: reply.get("state"),
        ("act", "refusal-as-error"): lambda request, reply: reply.get("legal") is False and {"error": "no"},
    }
    assert [rehearsed(adapter(change)) for change in defects.values()] == list(defects)
    assert rehearsed(NewGameKeepsTheOldPool(seed=1)) == ("start", "wrong-answer")
