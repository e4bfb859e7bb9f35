"""Choosing among given sets, for a timeout (clause 4.3). The search is branch and bound."""

from collections import Counter
from collections.abc import Callable

from ..opening import is_enough, richest_sets
from ..position import Turn
from ..rules import Rules
from ..sets import count_sets, set_identity
from ..tiles import JOKER, Table, Tiles, count_tiles


def fullest_choices(sets: Table, turn: Turn, rules: Rules, is_legal: Callable[[Table], bool]) -> list[Table]:
    """The legal choices of these sets that hold the most of the tiles in `turn.table_after`."""
    needed, available = count_tiles(turn.table), count_tiles(turn.table_after)
    best: list[Table] = []

    def choose(chosen: Table, rest: Table) -> None:
        spare = available - count_tiles(chosen)
        rest = tuple(tiles for tiles in rest if Counter(tiles) <= spare)
        reachable = count_tiles(chosen + rest) & available
        record = count_tiles(best[0]).total() if best else 0
        if not needed <= reachable or reachable.total() < record:
            return
        if rest:
            first, *others = rest
            choose((*chosen, first), tuple(others))
            choose(chosen, tuple(tiles for tiles in others if tiles != first))
        elif is_legal(chosen):
            if reachable.total() > record:
                best.clear()
            best.append(chosen)

    # From low numbers to high, sets that need the same tiles are decided together. Jokers come last.
    choose((), tuple(sorted(sets if turn.opened else _fit_to_open(sets, turn, rules), key=_search_order)))
    return best


def _search_order(tiles: Tiles) -> tuple[bool, int]:
    return JOKER in tiles, min(tile.number for tile in tiles)


def _fit_to_open(sets: Table, turn: Turn, rules: Rules) -> Table:
    """Those of the sets that could be part of an opening. Dropping the others only saves time."""
    if not is_enough(richest_sets(sets, turn.played, rules), rules):
        return ()
    if rules.opening_turn == "continues":
        return sets
    old = count_sets(turn.table, rules)
    return tuple(one for one in sets if set_identity(one, rules) in old or Counter(one) <= turn.played)
