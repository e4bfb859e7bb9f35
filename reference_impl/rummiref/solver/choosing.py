"""Choosing among given sets, for a timeout (clause 4.3)."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from ..jokers import check_joker_release
from ..opening import is_barred, is_enough, opening_value
from ..position import Turn
from ..rules import Rules
from ..sets import RUN_NUMBERS, SHORTEST_SET, count_sets, meanings, set_identity
from ..tiles import BOX, IN_BOX, JOKER, Table, Tiles, count_tiles
from .packing import Choice, best_first
from .work import Work

#: The steps that it takes to judge a table, and the refusals after which the jokers are looked at sooner.
_CHECK, _PATIENCE = 1_500, 16


def valid_parts(pile: Tiles, rules: Rules) -> Table:
    """The valid sets that lie side by side in a pile. They hold as many of its tiles as possible."""
    if meanings(pile, rules):
        return (pile,)
    best: list[Table] = [()]  # The parts of the first 0, 1, 2, ... tiles.
    for end in range(1, len(pile) + 1):
        choices = [best[-1]]
        for start in range(max(0, end - len(RUN_NUMBERS)), end - SHORTEST_SET + 1):
            if meanings(pile[start:end], rules):
                choices.append((*best[start], pile[start:end]))
        best.append(max(choices, key=lambda parts: sum(map(len, parts))))
    return best[-1]


def fullest_choices(
    lying: Table, others: Table, turn: Turn, rules: Rules, is_legal: Callable[[Table], bool], fewest: int = 0
) -> Iterator[Table]:
    """The legal choices of these sets that hold the most of `turn.table_after`.

    Those with the most tiles in `lying` sets come first. Each has `fewest` tiles or more, which by default is
    one more than the table had.
    """
    work, fewest = Work(), fewest or sum(map(len, turn.table)) + 1
    worth = [(tiles, len(tiles) * (len(BOX) + 1)) for tiles in lying]
    worth += [(tiles, len(tiles) * len(BOX)) for tiles in others]
    fixed, pieces = ((), worth) if turn.opened else _fit_to_open(worth, turn, rules, work)
    pieces.sort(key=lambda piece: _search_order(piece[0]))
    sets = [tiles for tiles, _ in pieces]
    with_jokers = sum(JOKER in tiles for tiles in sets)
    available = count_tiles(turn.table_after) & count_tiles((*turn.table, turn.rack))
    others_hold = count_tiles(sets[with_jokers:])

    def table_of(chosen: Choice) -> Table:
        return (*fixed, *(sets[place] for place in chosen))

    @cache
    def may_release(chosen: Choice) -> bool:
        """Whether the jokers may lie so, if every tile of the other sets is laid as well."""
        work.spend(_CHECK)
        rest = (available - count_tiles(table := table_of(chosen))) & others_hold
        return not check_joker_release(replace(turn, table_after=(*table, tuple(rest.elements()))), rules)

    def promising(chosen: Choice, decided: int) -> bool:
        is_easy = refused < _PATIENCE or decided < with_jokers
        return is_easy or may_release(chosen[: bisect_left(chosen, with_jokers)])

    placed, refused = count_tiles(fixed), 0
    for chosen in best_first(pieces, count_tiles(turn.table) - placed, available - placed, work, promising):
        table = tuple(sorted(table_of(chosen), key=_table_order))
        if (size := sum(map(len, table))) < fewest:
            return
        work.spend(_CHECK)
        if is_legal(table):
            fewest = size
            yield table
        else:
            refused += 1


def _search_order(tiles: Tiles) -> tuple[bool, int, Tiles]:
    """The jokers' sets come first. Then, from low numbers to high, those that need the same tiles."""
    return JOKER not in tiles, min(tile.number for tile in tiles), tiles


def _table_order(tiles: Tiles) -> tuple[bool, int]:
    return JOKER in tiles, min(tile.number for tile in tiles)


_Pieces = list[tuple[Tiles, int]]


def _fit_to_open(pieces: _Pieces, turn: Turn, rules: Rules, work: Work) -> tuple[Table, _Pieces]:
    """The sets that every opening has, and those that it may have. Dropping the others only saves time."""
    if not _may_reach([tiles for tiles, _ in pieces if Counter(tiles) <= turn.played], turn, rules, work):
        return (), []
    if rules.opening_turn == "continues":
        return (), pieces
    old, fixed, own = count_sets(turn.table, rules), [], []
    for tiles, value in pieces:
        if old[identity := set_identity(tiles, rules)]:
            old[identity] -= 1
            fixed.append(tiles)
        elif Counter(tiles) <= turn.played and not is_barred(tiles, rules):
            own.append((tiles, value))
    return tuple(fixed), own


def _may_reach(sets: list[Tiles], turn: Turn, rules: Rules, work: Work) -> bool:
    """Whether some of these sets, made of the played tiles alone, have the opening points."""
    if any(is_enough((tiles,), rules) for tiles in sets):
        return True
    pieces = [(tiles, opening_value((tiles,), rules)) for tiles in sorted(sets, key=_search_order)]
    richest = next(best_first(pieces, Counter(), turn.played & IN_BOX, work))
    return is_enough(tuple(pieces[place][0] for place in richest), rules)
