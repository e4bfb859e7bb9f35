"""The library as a game server uses it."""

import json
from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest

import rummiref as rk
from rummiref import BOXED, TOURNAMENT, Action, Player, Result, Rules, State, Turn, View, hosting
from rummiref import parse_table as table
from rummiref import parse_tiles as tiles
from rummiref.wire import shapes
from rummispec.spec.profiles import shipped_profile

STATE = State((Player(tiles("K1 J"), True), Player(tiles("O7"))), table("R1 R2 R3"), tiles("B4 B5 B6"), 1)
VIEW = View(True, table("R1 R2 R3"), tiles("K1 J"), 0, (2, 1), 3)
TURN = Turn(True, STATE.table, tiles("R4"), table("R1 R2 R3 R4"))


def test_the_library_has_the_rules_of_the_shipped_profiles():
    assert [shipped_profile(name).rules for name in ("tournament", "boxed")] == [TOURNAMENT, BOXED]


@pytest.mark.parametrize(("players", "size", "jokers"), [(2, 14, 2), (3, 1, 1), (4, 20, 0)])
def test_a_new_game_deals_the_whole_box(players, size, jokers):
    state = rk.new_game(players, 1, Rules(rack_size=size, box_jokers=jokers))
    assert [(len(one.rack), one.opened) for one in state.players] == [(size, False)] * players
    dealt = Counter(chain(state.pool, *(one.rack for one in state.players)))
    assert dealt + Counter([rk.JOKER] * (2 - jokers)) == Counter(rk.BOX)


def test_the_seed_alone_decides_a_game():
    assert rk.new_game(2, 1) == rk.new_game(2, 1) != rk.new_game(2, 2)
    assert rk.new_game(2, "final") == rk.new_game(2, "final")
    assert rk.new_game(2) != rk.new_game(2)


@pytest.mark.parametrize(
    ("drawn", "options", "first"),
    [
        ("K3 R9 B5", {}, 1),
        ("K9 R8 B9 K1 K2 K13", {}, 2),
        ("K9 R8 B9", {"first_draw_tie": "first-seat"}, 0),
        ("J R13 J K2 K1", {}, 0),
        ("J R8 B5", {"joker_first_draw": "lowest"}, 1),
        ("J R13 B5 K1 K2", {"joker_first_draw": "thirteen"}, 1),
        ("J R8 B5 K1", {"joker_first_draw": "redraw"}, 1),
        ("K9 R13 B13 J K4 K3", {"joker_first_draw": "redraw"}, 2),
    ],
)
def test_the_first_draw_is_played_out(monkeypatch, drawn, options, first):
    monkeypatch.setattr(hosting, "shuffle", lambda *_: tiles(drawn))
    assert rk.new_game(3, 1, Rules(**options)).turn == first


def test_a_view_hides_the_other_racks_and_the_pool():
    assert rk.player_view(STATE, 0) == VIEW
    assert rk.to_json(VIEW) == {
        **{"opened": True, "table": [["R1", "R2", "R3"]], "rack": ["K1", "J"], "seat": 0},
        **{"rack_sizes": [2, 1], "pool_size": 3, "turns_left": None},
    }


@pytest.mark.parametrize("rules", [TOURNAMENT, BOXED])
def test_every_position_of_a_game_is_possible(rules):
    state = rk.new_game(4, 3, rules)
    while state.result is None:
        state = rk.step(state, Action("draw" if state.pool else "pass", state.turn), rules)
        rk.require_possible(state, rules)
        rk.require_possible(rk.player_view(state, 0), rules)
    assert state.turns_left == 0


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (replace(STATE, pool=tiles("K1 K1")), "there are 3 of K1"),
        (replace(STATE, turn=2), "turn must be a seat from 0 to 1"),
        (replace(STATE, players=(Player(()), STATE.players[1])), "result is missing"),
        (replace(STATE, result=Result((2,), (1, -1))), "result must have"),
        (replace(STATE, result=Result((0,), (0,))), "result must have"),
        (replace(TURN, table=table("R1 R2")), r"table\[0\] is not a valid set"),
        (replace(VIEW, rack=tiles("R1 R1")), "there are 3 of R1"),
        (replace(VIEW, seat=1), r"rack_sizes\[1\] must be 2"),
        (replace(VIEW, seat=-1), "seat must be a seat"),
        (replace(VIEW, rack_sizes=(2,)), "2 to 4 players"),
        (replace(VIEW, pool_size=-1), "pool_size cannot be negative"),
        (replace(VIEW, pool_size=101), "107 tiles"),
        (replace(VIEW, turns_left=1), "must be null while the pool has tiles"),
    ],
)
def test_an_impossible_position_is_named(position, cause):
    with pytest.raises(ValueError, match=cause):
        rk.require_possible(position)


@pytest.mark.parametrize(
    ("kind", "value", "write"),
    [
        (rk.Tile, rk.JOKER, str),
        (rk.Tiles, VIEW.rack, shapes.write_tiles),
        (rk.Table, VIEW.table, shapes.write_table),
        (Rules, BOXED, vars),
        (Turn, TURN, shapes.write_turn),
        (Player, STATE.players[0], shapes.write_player),
        (State, replace(STATE, result=Result((0,), (7, -7))), shapes.write_state),
        (Action, Action("draw", 1), shapes.write_action),
        (Action, Action("timeout", 1, VIEW.table, 40.5), shapes.write_action),
        (View, replace(VIEW, turns_left=2), shapes.write_view),
        (rk.Refusal, rk.check_set(VIEW.rack), shapes.write_refusal),
        (rk.FirstDraw, rk.FirstDraw((1,), False), lambda _: {"seats": [1], "redraw": False}),
        (rk.Deal, rk.Deal((VIEW.rack,), ()), lambda _: {"racks": [["K1", "J"]], "pool": []}),
        (rk.Standings, rk.Standings((1,), (2,), (3,)), lambda _: {"wins": [1], "points": [2], "ranks": [3]}),
    ],
)
def test_a_value_goes_to_the_json_of_the_wire_and_back(kind, value, write):
    assert rk.to_json(value) == write(value)
    assert rk.from_json(kind, json.loads(json.dumps(rk.to_json(value)))) == value
