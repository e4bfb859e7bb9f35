"""With a deck, each situation is made to happen. `tox -e live` tries every mistake, and more dealers."""

from dataclasses import replace

import pytest

from rummiref import JOKER, Refusal, State, Turn, new_game
from rummiref.game import step
from rummiref.refusals import refuse
from rummispec.operations.step_notation import with_player
from rummispec.spec.checks import Situation
from rummispec.spec.options import with_values
from tests.live.support import played, reached, summaries
from tools.engines.behaviours import BEHAVIOURS, Behaviour, TableEngine, with_deck
from tools.engines.mid_turn import (
    GoingOutOnTheOpeningDoesNotWin,
    MoveToNowhereLosesTheTile,
    NewGameKeepsWhoOpened,
    UndoClearsOpened,
)
from tools.live.trials import is_one_cause, is_repeatable, with_a_deck

TURNS = with_deck(Behaviour("turns", is_terse=True))


def scripted(engine):
    return played(engine, games=None)


def test_the_scripts_reach_every_situation():
    report = played(TableEngine(with_deck(BEHAVIOURS["tiles"])), games=1)
    assert (report.failures, len(reached(report))) == ([], len(Situation))


def test_the_same_engine_gets_the_same_report():
    assert is_repeatable("turns", "round the table, a random first player")


@pytest.mark.parametrize("mistake", [GoingOutOnTheOpeningDoesNotWin, NewGameKeepsWhoOpened])
def test_a_mistake_is_one_cause(mistake):
    assert is_one_cause(mistake, with_a_deck(mistake, "blocks from the back"))


def test_an_undo_that_clears_opened_is_not_blamed_on_a_joker():
    report = with_a_deck(UndoClearsOpened, "two seats only")
    assert summaries(report) == ["Your engine refused a legal turn after that player had undone a turn."]
    assert report.readings.get("joker_release") != "replace-from-rack"


def test_a_short_opening_that_leaves_the_player_unopened_is_one_cause():
    def lenient(state, action, rules):
        after = step(state, action, rules)
        if isinstance(after, Refusal) and after.reason == "opening-too-low":
            after = step(state, action, with_values(rules, {"opening_points": 1}))
            return with_player(after, state.turn, opened=False)
        return after

    for report in (
        scripted(TableEngine(TURNS, step=lenient)),
        played(TableEngine(BEHAVIOURS["turns"], 1, lenient)),
    ):
        assert [cause.kind for cause in report.causes] in (["symptom"], ["house-rule"]), summaries(report)


def test_a_refused_lone_joker_is_named():
    def fussy(state, action, rules):
        turn = Turn(True, state.table, state.players[state.turn].rack, action.table_after)
        is_lone = action.type == "play" and list(turn.played.elements()) == [JOKER]
        return refuse("nothing-played") if is_lone else step(state, action, rules)

    assert summaries(scripted(TableEngine(TURNS, step=fussy))) == [
        "Your engine refused a legal turn when the only tile laid was a joker."
    ]


def test_an_error_on_a_draw_from_an_empty_pool_is_named_with_its_message():
    class Throws(TableEngine):
        def on_draw(self, action):
            return self.state.pool[0] and super().on_draw(action)

    [said] = summaries(scripted(Throws(TURNS)))
    assert "draw with an empty pool (" in said and "tuple index out of range" in said


@pytest.mark.parametrize("behaviour", [TURNS, BEHAVIOURS["turns"]])
def test_a_draw_that_doubles_a_tile_has_been_reached(behaviour):
    def doubles(state, action, rules):
        after = step(state, action, rules)
        if isinstance(after, State) and action.type == "draw":
            return with_player(after, state.turn, rack=(*after.players[state.turn].rack, state.pool[0]))
        return after

    report = played(TableEngine(behaviour, 1, doubles), games=1)
    assert ("draw" in reached(report), len(report.causes)) == (True, 1)


def test_no_move_back_to_the_rack_is_no_reason_for_a_note():
    report = played(TableEngine(Behaviour(lacks=("take-back",)), seed=1))
    assert (report.failures, [note for note in report.notes if "could not be laid" in note]) == ([], [])


def test_a_timeout_that_ignores_the_finished_sets_is_a_house_rule():
    [cause] = scripted(TableEngine(TURNS, timeout_table="restore")).causes
    assert (cause.option, cause.value) == ("timeout_table", "restore")


class TripsInItsOwnCopy(TableEngine):
    """Like an adapter that takes the tile from its own copy of the rack, and then finds no such set."""

    def has_place(self, to):
        return True


def test_an_adapter_that_trips_over_a_move_to_nowhere_is_not_accused():
    report = played(TripsInItsOwnCopy(seed=1), games=1)
    assert (report.failures, "nowhere" in reached(report)) == ([], True)


def test_an_engine_that_loses_the_tile_of_a_move_to_nowhere_is_caught():
    assert is_one_cause(MoveToNowhereLosesTheTile, played(MoveToNowhereLosesTheTile(seed=1), games=1))


def test_a_timeout_must_end_the_turn():
    class NoClock(TableEngine):
        def on_timeout(self, action):
            return False

    report = played(NoClock(Behaviour("turns", timer=True), seed=1), games=2)
    assert summaries(report) == ["Your engine refused a timeout that was due."]


def test_a_deck_does_not_hide_a_wrong_box():
    class HalfBox(TableEngine):
        def deal(self, players):
            state = super().deal(players)
            return state if self._deck else replace(state, pool=state.pool[:26])

    [failure] = scripted(HalfBox(TURNS)).failures
    assert (failure.id, failure.why) == ("live-deal", "There are 54 tiles, and the box has 106.")


def test_a_deck_does_not_hide_that_the_engine_never_shuffles():
    class Unshuffled(TableEngine):
        def deal(self, players):
            return super().deal(players) if self._deck else new_game(players, seed=1)

    assert "other-deal" not in reached(scripted(Unshuffled(TURNS)))
