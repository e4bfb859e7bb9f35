"""`choose` in a run: any legal answer is right."""

import json
import re
import sys
from random import Random

import pytest

from rummiref import TOURNAMENT, new_game, player_view, to_json
from rummispec.generating.games import play_game
from rummispec.operations.choose import BotView, Choose
from rummispec.render import badge
from rummispec.render.pages.verdicts import headline
from rummispec.spec.selection import Selection
from tests.support import ROOT, bent, report_on, rummispec, variant
from tools.engines.catalogue import BY_NAME
from tools.engines.planting import mistaken_engine


@pytest.fixture
def manuals_bot(tmp_path):
    (source,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "bot.py").write_text(source)


def test_the_bot_in_the_manual_plays_legally(manuals_bot, tmp_path):
    result = rummispec("run", "--badge", "badge.svg", "--", sys.executable, "bot.py", cwd=tmp_path)
    assert (result.returncode, "PARTIAL  The bot plays legally" in result.stdout) == (0, True)
    assert "never laid" not in result.stdout
    assert "partial (bot: plays legally)" in (tmp_path / "badge.svg").read_text()


def test_a_bot_that_only_draws_is_legal_and_is_told_so():
    report = report_on(bent(variant(["choose"]), lambda *_: {"table": []}))
    assert "plays legally" in headline(report)
    assert any("never laid a tile" in note for note in report.notes)


def test_an_easy_going_solver_is_told_of_choose():
    report = report_on(bent(variant(["best_play"]), lambda *_: {"table_after": None}))
    assert any("offer choose in place of best_play" in note for note in report.notes)


def test_an_illegal_bot_gets_its_cause():
    report = report_on(variant(["choose"], opening_turn="continues"))
    assert [(cause.option, cause.value) for cause in report.causes] == [("opening_turn", "continues")]
    assert badge.badge_of(report).message == "tournament: failed"


MISREADINGS = {
    "a_draw_is_sent_as_the_same_table": "the table as it was, where a draw needs table_after to be null",
    "an_opening_is_sent_without_the_table": (
        "a table with only its own new sets, where table_after needs the whole table"
    ),
}


@pytest.mark.parametrize(("name", "said"), MISREADINGS.items())
def test_a_bot_that_misreads_table_after_is_told_so(name, said):
    report = report_on(mistaken_engine([BY_NAME[name]], ["choose"]))
    assert [cause.summary for cause in report.causes] == [f"Your engine chose {said}."]


def test_an_illegal_play_is_filed_under_the_clause_that_it_breaks():
    def adds(request, reply):
        first, *others = request["table"]
        return {"table_after": [first, [*others[0], "R11"], *others[1:], ["K10", "B10", "O10"]]}

    about_jokers = Selection(ids=["bot-opening-beside-a-joker"])
    (failure,) = report_on(bent(variant(["choose"]), adds), selection=about_jokers).failures
    assert (failure.clauses, failure.catches) == (["2.1a", "3.4"], "")


def test_a_bot_is_judged_under_house_rules_about_sets(house):
    profile = house(two_jokers="never", after_thirteen="one")
    report = report_on(variant(["choose"]), profile_source=profile)
    assert (report.failures, report.result) == ([], "partial")


def test_fuzzing_a_bot_names_no_corner_that_it_does_not_look_for(manuals_bot, tmp_path):
    options = "--cases", "60", "--jobs", "1", "--seed", "1", "--json", "-"
    result = rummispec("fuzz", *options, "--", sys.executable, "bot.py", cwd=tmp_path)
    assert list(json.loads(result.stdout)["corners"]) == ["two jokers", "a joker", "an opening"]


def test_a_request_is_the_players_view_and_no_more():
    view = player_view(new_game(3, seed=1), 2)
    request = Choose().request(BotView.of(view), TOURNAMENT)
    rest = {"rack": [tile[:-1] for tile in request["rack"]], "turn": view.turn, "result": None}
    assert request | rest == to_json(view) | {"kinds": []}


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ({"table": "R1 R2 R3", "opened_by_seat": [False, False, True]}, [False, False, True]),
        ({"table": "R1 R2 R3"}, [True, False, True]),
        ({}, [False, False, False]),
    ],
)
def test_a_bot_is_told_who_has_opened(written, told):
    position = Choose().read_position(
        {"opened": False, "rack": "K1", "seat": 1, "rack_sizes": [9, 1, 9]} | written
    )
    assert Choose().request(position, TOURNAMENT)["opened_by_seat"] == told


@pytest.mark.parametrize("seed", range(3))
def test_a_position_reads_back_as_it_was_written(seed):
    states = [moment.state for moment in play_game(Random(seed), TOURNAMENT)]
    views = [BotView.of(player_view(state, state.turn)) for state in states if not state.result]
    assert [Choose().read_position(Choose().write_position(view)) for view in views] == views


def test_a_crowded_position_does_not_read_back_as_the_last_round():
    rack = " ".join(f"{colour}{number}" for colour in "KRBO" for number in range(1, 14))
    written = {"opened": True, "rack": f"{rack} {rack[:-16]}", "rack_sizes": [100, 1], "pool_size": 5}
    assert Choose().read_position(written).turns_left is None
