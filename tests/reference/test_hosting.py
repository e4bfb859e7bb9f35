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
from rummiref.wire.server import Engine
from rummispec.plan import Plan
from rummispec.spec.profiles import shipped_profile

STATE = State((Player(tiles("K1 J"), True), Player(tiles("O7"))), table("R1 R2 R3"), tiles("B4 B5 B6"), 1)
VIEW = View(True, table("R1 R2 R3"), tiles("K1 J"), 0, (2, 1), 3, None, 1, None, (True, False))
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
        **{"turn": 1, "result": None, "opened_by_seat": [True, False]},
    }


def test_a_view_shows_the_result():
    state = replace(STATE, players=(Player(tiles("R4"), True), Player(tiles("O7"), True)), turn=0)
    view = rk.player_view(rk.step(state, Action("play", 0, TURN.table_after)), 1)
    assert view.result == Result((0,), (7, -7))
    assert rk.from_json(View, rk.to_json(view)) == view


def test_a_view_that_does_not_say_whose_turn_it_is_makes_no_guess():
    data = {"opened": False, "table": [], "rack": ["K1"], "seat": 1, "rack_sizes": [2, 1], "pool_size": 3}
    rk.require_possible(view := rk.from_json(View, data))
    assert (view.turn, view.opened_by_seat) == (None, None)


def test_a_deck_is_dealt_from_its_start():
    state = rk.new_game(3, rules=BOXED, deck=rk.BOX)
    assert [player.rack for player in state.players] == [rk.BOX[:14], rk.BOX[14:28], rk.BOX[28:42]]
    assert (state.pool, state.turn, state.rules) == (rk.BOX[42:], 0, BOXED)
    with pytest.raises(ValueError, match="deck must be the whole box of 106 tiles"):
        rk.new_game(2, deck=rk.BOX[1:])
    with pytest.raises(ValueError, match="seed has no use beside a deck"):
        rk.new_game(2, 1, deck=rk.BOX)


@pytest.mark.parametrize(("given", "drawn"), [({}, 1), ({"table_after": None}, 1), ({"table_after": []}, 3)])
def test_a_timeout_without_a_table_leaves_it_untouched_and_an_empty_one_does_not(given, drawn):
    """Under the boxed rules, an idle timeout costs one tile, and an unfinished move three."""
    action = {"type": "timeout", "player": 1, **given}
    after = rk.step(STATE, Action(**action), BOXED)
    assert (after.table, after.pool) == (STATE.table, STATE.pool[drawn:])
    assert rk.step(STATE, rk.from_json(Action, action), BOXED) == after
    assert rk.step(STATE, rk.from_json(Action, rk.to_json(Action(**action))), BOXED) == after
    (engine := Engine())({"op": "hello", "rules": vars(BOXED)})
    assert engine({"op": "step", "state": rk.to_json(STATE), "action": action})["state"] == rk.to_json(after)


def test_a_play_without_a_table_lays_nothing():
    for action in (Action("play", 1), rk.from_json(Action, {"type": "play", "player": 1})):
        assert rk.step(STATE, action).reason == "nothing-played"


def test_a_scenario_may_leave_out_an_untouched_table(tmp_path):
    game = {"players": [{"rack": "K1"}, {"rack": "K2"}], "table": "R1 R2 R3", "pool": "B1 B2 B3 B4"}
    scenario = {"id": "idle", "step": game | {"action": {"type": "timeout"}}, "clauses": ["4.3"]}
    scenario |= {"title": "Idle", "expect": {"legal": True, "draws": "B1 B2 B3"}}
    (path := tmp_path / "own.yaml").write_text(json.dumps({"format": 1, "scenarios": [scenario]}))
    (case,) = (case for case in Plan(scenarios=[path]).cases if case.id == "idle")
    assert case.request(TOURNAMENT)["action"]["table_after"] == [["R1a", "R2a", "R3a"]]


def test_a_game_keeps_its_rules_through_steps_and_saving():
    """An idle timeout costs one tile under the boxed rules, and three in a tournament."""
    state = rk.new_game(2, 1, BOXED)
    for _ in range(2):
        state = rk.from_json(State, json.loads(json.dumps(rk.to_json(state))))
        state = rk.step(state, Action("timeout", state.turn))
    assert (state.rules, len(state.pool)) == (BOXED, 78 - 2)
    assert len(rk.step(state, Action("timeout", state.turn), TOURNAMENT).pool) == 78 - 2 - 3


def test_a_state_is_checked_by_its_own_rules():
    state = replace(STATE, table=table("R12 R13 R1"), rules=Rules(after_thirteen="one"))
    rk.require_possible(state)
    with pytest.raises(ValueError, match="not a valid set"):
        rk.require_possible(state, TOURNAMENT)


def test_an_unknown_option_is_an_error_except_on_the_wire():
    typo, hint = (
        {"opening_point": 20},
        r"has the unknown option 'opening_point'\. Did you mean opening_points\?",
    )
    with pytest.raises(ValueError, match=f"^data {hint}"):
        rk.from_json(Rules, typo)
    with pytest.raises(ValueError, match=f"^rules {hint}"):
        rk.from_json(State, rk.to_json(STATE) | {"rules": typo})
    with pytest.raises(ValueError, match=r"'zzz'\. Choose from: opening_points, "):
        rk.from_json(Rules, {"zzz": 1})
    assert Engine()({"op": "hello", "rules": typo})["name"] == "rummiref"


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
        (replace(VIEW, turn=2), "turn must be a seat"),
        (replace(VIEW, result=Result((0,), (0,))), "result must have"),
        (replace(VIEW, opened_by_seat=(True,)), "opened_by_seat must have a value for each seat"),
        (replace(VIEW, opened_by_seat=(False, False)), "agree with opened"),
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
        (Action, Action("timeout", 1), lambda _: {"type": "timeout", "player": 1}),
        (rk.FirstDraw, rk.FirstDraw((1,), False), lambda _: {"seats": [1], "redraw": False}),
        (rk.Deal, rk.Deal((VIEW.rack,), ()), lambda _: {"racks": [["K1", "J"]], "pool": []}),
        (rk.Standings, rk.Standings((1,), (2,), (3,)), lambda _: {"wins": [1], "points": [2], "ranks": [3]}),
    ],
)
def test_a_value_goes_to_the_json_of_the_wire_and_back(kind, value, write):
    assert rk.to_json(value) == write(value)
    assert rk.from_json(kind, json.loads(json.dumps(rk.to_json(value)))) == value
