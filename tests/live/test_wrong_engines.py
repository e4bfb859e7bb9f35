"""Live games find mid-turn mistakes and house rules, and say what they saw."""

from dataclasses import replace
from random import Random

import pytest

from rummiref import TOURNAMENT, State, Turn, format_table, parse_table, parse_tiles, set_value
from rummiref.game import step
from rummispec.live.plays import Plays
from tests.live.support import changed, played, summaries
from tools.engines.behaviours import BEHAVIOURS, Behaviour, TableEngine
from tools.engines.mid_turn import (
    MID_TURN_MISTAKES,
    DrawLeavesLaidSets,
    FailedTurnDoublesTakenBackTile,
    GoingOutOnTheOpeningDoesNotWin,
    MoveToNowhereLosesTheTile,
    UndoLosesLaidTiles,
)
from tools.live.trials import is_found

#: These show only after all the other games, so they have cheaper tests beside the scripts.
LATE = GoingOutOnTheOpeningDoesNotWin, MoveToNowhereLosesTheTile


@pytest.mark.parametrize(
    "mistake", [kind for kind in MID_TURN_MISTAKES if kind not in LATE], ids=lambda mistake: mistake.__name__
)
def test_a_default_run_finds_each_mistake(mistake):
    assert is_found(mistake, seed=0)


def test_a_failure_is_shown_as_the_moves_that_led_to_it(few_extra_games):
    report = played(FailedTurnDoublesTakenBackTile(seed=1), games=1)
    [failure] = report.failures
    assert summaries(report) == [
        "Your engine doubled a tile when it refused a turn after a tile was taken back to the rack."
    ]
    actions = [text for label, text in failure.position.items() if label.startswith("action")]
    assert any(text.endswith("from the table to the rack: accepted") for text in actions[:-1])
    assert actions[-1].endswith("ends the turn: refused")


def test_ids_are_the_same_whatever_the_deals(few_extra_games):
    runs = (played(DrawLeavesLaidSets(seed=seed), games=3) for seed in (1, 2))
    assert [[case.id for case in report.failures] for report in runs] == [["live-lay-or-draw"]] * 2


def test_two_bugs_under_one_check_are_two_causes(few_extra_games):
    class Both(UndoLosesLaidTiles):
        def on_draw(self, action):
            # A third copy would make the reference fail, and so be a third cause.
            single = [
                tile for tile in self.rack if self.state.pool.count(tile) == 0 and self.rack.count(tile) == 1
            ]
            self.rack += single[:1] * (len(self.state.pool) % 20 == 0)
            self.state = self.as_it_lies() if self.lying == self.state.table else self.state
            return super().on_draw(action)

    report = played(Both(seed=1), games=1)
    assert summaries(report) == [
        "Your engine doubled a tile on a draw.",
        "Your engine lost a tile on an undo when tiles had been moved in that turn.",
    ]
    assert [case.id for case in report.failures] == ["live-tiles", "live-tiles/lost-tile"]


@pytest.mark.parametrize(
    ("option", "value"), [("opening_points", 50), ("joker_release", "free"), ("winner_score", "zero")]
)
def test_a_house_rule_is_named_and_its_profile_passes(option, value, tmp_path, few_extra_games):
    report = played(TableEngine(BEHAVIOURS["turns"], seed=3, **{option: value}), games=12)
    assert {(cause.kind, cause.option, cause.value) for cause in report.causes} == {
        ("house-rule", option, value)
    }
    (path := tmp_path / "house.yaml").write_text(report.suggestion.yaml)
    again = played(TableEngine(BEHAVIOURS["turns"], seed=4, **{option: value}), profile_source=str(path))
    assert again.failures == []


def test_a_refusal_is_no_free_pass():
    report = played(TableEngine(Behaviour("turns", "penalty"), seed=1, timeout_tiles=0))
    assert summaries(report) == ["Your engine let a player neither lay nor draw when it refused a turn."]


def test_a_third_copy_from_a_hidden_pool_is_not_blamed_on_the_draw():
    class WrongBox(TableEngine):
        def deal(self, players):
            state = super().deal(players)
            return replace(state, pool=(*state.pool[:1] * 3, *state.pool[3:]))

    report = played(WrongBox(Behaviour("turns", is_terse=True), seed=1, declining="referee"))
    assert summaries(report) == ["Your engine showed more copies of a tile than the box has on a draw."]


def test_a_joker_is_tried_past_the_end_of_a_set():
    rack, table = parse_tiles("J K5"), parse_table("R11 R12 R13 | B1 B2 B3 | K7 R7 B7 O7")
    plays = Plays(Random(1), Turn(True, table, rack, table), TOURNAMENT)
    longer = {format_table(set(one) - set(table)) for one in plays.near_misses(None)["overfull"]}
    assert longer == {"R11 R12 R13 J", "J B1 B2 B3", "K7 R7 B7 O7 J", "J K7 R7 B7 O7"}


def test_an_opening_that_lacks_one_point_is_tried():
    rack = parse_tiles("R2 R3 R4 R5 K5 B5 O5 K12 K13 K11")
    *_, table = Plays(Random(1), Turn(False, (), rack, ()), TOURNAMENT).near_misses(None)["low"]
    assert sum(map(set_value, table)) == 29


def test_a_turn_that_does_not_pass_after_a_draw():
    def stays(state, action, rules):
        after = step(state, action, rules)
        is_draw = isinstance(after, State) and action.type == "draw"
        return State(after.players, after.table, after.pool, state.turn) if is_draw else after

    report = played(TableEngine(BEHAVIOURS["turns"], seed=1, step=stays), games=1)
    assert summaries(report) == ["Your engine left the same seat to move on a draw."]


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ({"error": "boom"}, "Your engine replied with an error on the action draw (boom)."),
        (
            {"legal": True},
            "Your engine gave a reply of the wrong shape on the action draw (state is missing).",
        ),
    ],
)
def test_a_broken_reply_is_an_error_under_the_clause_of_its_action(reply, said):
    def breaks(request, _):
        return request.get("action", {}).get("type") == "draw" and reply

    report = played(changed(TableEngine(BEHAVIOURS["turns"], seed=1), breaks), games=1)
    [failure] = report.failures
    assert (failure.status, failure.clauses[0], summaries(report)) == ("error", "2.3", [said])


def test_malformed_scores_are_shown_with_the_right_ones():
    right = []

    def halves(request, reply):
        if result := reply.get("state", {}).get("result"):
            right.append(list(result["scores"]))
            result["scores"] = [score + 0.5 for score in result["scores"]]

    [failure] = played(changed(TableEngine(BEHAVIOURS["turns"], seed=1), halves), games=1).failures
    assert (failure.status, failure.expected["result"]["scores"] in right) == ("error", True)


def test_a_wrong_seat_is_shown_in_the_turn_that_passed_to_it():
    def skips_after_a_play(state, action, rules):
        after = step(state, action, rules)
        skips = isinstance(after, State) and action.type == "play" and len(state.players) > 2
        return replace(after, turn=(after.turn + 1) % len(state.players)) if skips else after

    report = played(TableEngine(BEHAVIOURS["turns"], seed=1, step=skips_after_a_play), games=6)
    assert summaries(report) == [
        "Your engine gave the turn to the wrong seat on a play with more than two players."
    ]
