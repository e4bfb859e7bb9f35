"""What a move, or a fault, does to a game."""

from dataclasses import replace

import pytest

from rummiref import Player, State, Turn, parse_table, parse_tiles
from rummispec.matches.referee import Referee
from rummispec.plan import Plan


def referee(profile="tournament", **plan):
    return Referee(Plan(profile_source=profile, **plan).held_profile)


def game(table="K1 K2 K3", rack="K4 R9 J", pool="B1 B2 B3 B4", turns_left=None):
    players = Player(parse_tiles(rack), opened=True), Player(parse_tiles("O1"), opened=True)
    return State(players, parse_table(table), parse_tiles(pool), 0, turns_left)


def play(judge, state, after):
    return judge.play(state, Turn(True, state.table, state.players[0].rack, parse_table(after)))


@pytest.mark.parametrize(
    ("profile", "has_tried", "tiles"),
    [("tournament", True, 3), ("tournament", False, 3), ("boxed", True, 3), ("boxed", False, 1)],
)
def test_a_fault_costs_what_a_timeout_does(profile, has_tried, tiles):
    after = referee(profile).penalise(before := game(), has_tried)
    assert after.players[0].rack == before.players[0].rack + before.pool[:tiles]
    assert (after.table, after.turn) == (before.table, 1)


def test_a_fault_brings_the_end_nearer_under_any_profile(house):
    assert len(referee(house(timeout_tiles=0)).penalise(game(), True).pool) == 3


def test_after_the_last_tile_everyone_has_one_turn():
    judge = referee()
    state = judge.wait(game(pool="B1"))
    state = judge.wait(state)
    assert state.result is None
    # 4 + 9 + 50 + 1 against 1.
    assert judge.penalise(state, False).result.scores == (-63, 63)


def test_a_run_in_any_order_is_laid_in_order():
    assert play(referee(), game(), "K4 K2 K1 K3").table == parse_table("K1 K2 K3 K4")


def test_an_illegal_play_is_refused_by_its_clause():
    assert play(referee(), game(), "K1 K2 K3 K5").clause == "0.4"
    assert play(referee(), game(rack="R9 K5"), "K1 K2 K3 K5").clause == "0.3"


def test_a_joker_is_freed_as_the_profile_says():
    state, after = game("K1 K2 K3 J", "R9 R10 B1"), "K1 K2 K3 | R9 R10 J"
    assert play(referee(), state, after).clause == "3.3"
    assert play(referee("boxed"), state, after).table == parse_table(after)


def test_a_run_with_a_one_at_each_end_is_left_as_two(house):
    state = game("K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", "K1 R9")
    whole = replace(state, table=((*state.table[0], *parse_tiles("K1")),))
    after = referee(house(after_thirteen="one")).play(
        state, Turn(True, state.table, state.players[0].rack, whole.table)
    )
    assert after.table == parse_table("K1 K2 K3 K4 K5 K6 | K7 K8 K9 K10 K11 K12 K13 K1")
