"""Hypothesis strategies for your own property tests. They give `rummiref` values, and only possible ones.

from hypothesis import given
from rummiref import check_turn
from rummispec import strategies

@given(strategies.turns())
def test_turns(turn):
    assert my_engine_allows(turn) == (check_turn(turn) is None)
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, filterfalse

from hypothesis import strategies as st

from rummiref import TOURNAMENT, Player, Rules, State, Tile, Turn, check_turn
from rummiref.dealing import RACK_SIZE
from rummiref.tiles import BOX, FACES, Table, Tiles
from rummiref.wire.possible import surplus

from .generating import moves, sets
from .operations.check_turn import CheckTurn
from .operations.open_questions import open_in_turn

__all__ = ["game_states", "near_sets", "racks", "tables", "tiles", "turns", "valid_sets"]


def tiles() -> st.SearchStrategy[Tile]:
    """One tile, which may be a joker."""
    return st.sampled_from(FACES)


def racks(min_size: int = 1, max_size: int = RACK_SIZE) -> st.SearchStrategy[Tiles]:
    """Loose tiles, with at most two of any."""
    return _from_box((), min_size, max_size)


def valid_sets() -> st.SearchStrategy[Tiles]:
    """A group in any order or an ascending run, with up to two jokers."""

    def with_jokers(jokers: int) -> st.SearchStrategy[Tiles]:
        return st.sampled_from(sets.valid_sets_with(jokers))

    return st.sampled_from((0, 0, 0, 1, 1, 2)).flatmap(with_jokers)


def near_sets() -> st.SearchStrategy[Tiles]:
    """A valid set with one tile changed, added, dropped or moved. Most are invalid, and some are not."""
    misses = valid_sets().map(lambda valid: list(filterfalse(surplus, sets.near_misses(valid))))
    return misses.flatmap(st.sampled_from)


def tables(max_sets: int = 6) -> st.SearchStrategy[Table]:
    """Valid sets that can lie on one table together."""
    return st.lists(valid_sets(), max_size=max_sets).map(_possible)


def turns(rules: Rules = TOURNAMENT, legal: bool | None = None) -> st.SearchStrategy[Turn]:
    """A play that is legal or a near miss, or with `legal` only one of the two.

    Turns on which right engines may differ are left out.
    """

    def wanted(turn: Turn) -> bool:
        if CheckTurn().ruled_out(turn, rules):
            return False
        fits = legal is None or legal == (check_turn(turn, rules) is None)
        return fits and not open_in_turn(turn, rules)

    return _any_turn(rules).filter(wanted)


@st.composite
def game_states(draw: st.DrawFn) -> State:
    """A game in progress, of 2 to 4 players. Its pool is short, or empty in the last round."""
    opened = draw(st.lists(st.booleans(), min_size=2, max_size=4))
    table = draw(tables(max_sets=3)) if any(opened) else ()
    used, players = list(chain(*table)), []
    for has_opened in opened:
        rack = draw(_from_box(used, 1 if has_opened else RACK_SIZE, RACK_SIZE))
        players.append(Player(rack, has_opened))
        used += rack
    pool = draw(_from_box(used, 0, 8))
    turns_left = None if pool else draw(st.integers(1, len(players)))
    return State(tuple(players), table, pool, draw(st.integers(0, len(players) - 1)), turns_left)


@st.composite
def _any_turn(draw: st.DrawFn, rules: Rules) -> Turn:
    table = draw(tables(max_sets=4))
    turn = Turn(not draw(st.booleans()), table, draw(_from_box(chain(*table), 1, 3)), table)
    return moves.vary(draw(st.randoms(use_true_random=True)), turn, rules)


def _from_box(used: Iterable[Tile], least: int, most: int) -> st.SearchStrategy[Tiles]:
    left = list((Counter(BOX) - Counter(used)).elements())
    places = st.lists(st.sampled_from(range(len(left))), min_size=least, max_size=most, unique=True)
    return places.map(lambda chosen: tuple(left[place] for place in chosen))


def _possible(wanted: list[Tiles]) -> Table:
    table: list[Tiles] = []
    for laid in wanted:
        if not surplus(chain(laid, *table)):
            table.append(laid)
    return tuple(table)
