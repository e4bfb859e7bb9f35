from itertools import chain

import pytest
from hypothesis import Phase, find, given, settings

from rummiref import JOKER, TOURNAMENT, Action, State, check_set, check_turn, step
from rummiref.wire import possible
from rummispec import strategies

few = settings(max_examples=40)


@few
@given(strategies.valid_sets(), strategies.near_sets(), strategies.racks(3, 5), strategies.tables())
def test_tiles_are_possible(valid, near, rack, table):
    assert check_set(valid) is None
    possible.require_copies(near)
    possible.require_copies(rack)
    assert 3 <= len(rack) <= 5
    possible.require_table(table, TOURNAMENT)


@few
@given(strategies.turns(legal=True), strategies.turns(legal=False))
def test_turns_are_possible_and_as_asked(legal, refused):
    assert check_turn(legal) is None
    assert check_turn(refused) is not None
    for turn in (legal, refused):
        possible.require_table(turn.table, TOURNAMENT, turn.rack)


@few
@given(strategies.game_states())
def test_a_game_state_can_be_played_on(state):
    possible.require_state(state, TOURNAMENT)
    assert isinstance(step(state, Action("draw" if state.pool else "pass", state.turn)), State)


@pytest.mark.parametrize(
    ("strategy", "corner"),
    [
        (strategies.tiles(), lambda tile: tile == JOKER),
        (strategies.near_sets(), check_set),
        (strategies.turns(legal=True), lambda turn: not turn.opened and JOKER in chain(*turn.table_after)),
        (strategies.game_states(), lambda state: state.turns_left == 1),
    ],
)
def test_corners_are_reached(strategy, corner):
    assert corner(find(strategy, corner, settings=settings(max_examples=500, phases=[Phase.generate])))
