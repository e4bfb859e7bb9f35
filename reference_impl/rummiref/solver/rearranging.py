"""The best play of a player who may rearrange the table (clauses 0.4 and 3.3)."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from ..jokers import joker_roles
from ..rules import Rules
from ..tiles import FACES, JOKER, Table, Tile, Tiles, count_tiles
from .layout import Sets, add_jokers, lay_out
from .search import search
from .stock import ROW, Stock, take_stock


def rearrange(
    table: Table, rack: Tiles, rules: Rules, at_least: int, kept: Table = (), added: Table = ()
) -> Table | None:
    """The table's tiles and the most of the rack's, in valid sets. None if that is under `at_least` rack tiles.

    Other sets may lie beside these and stay as they are: `kept` from before the turn, and `added` in it.
    They are not in the answer, but count when a joker is released.
    """
    old = list(chain.from_iterable(table))
    most_left, best = len(rack) - at_least, None
    for stock in _stocks(take_stock(old, rack), table, kept, added, rules):
        found = search(stock, most_left) if most_left >= 0 else None
        if found is None:
            continue
        left, moves = found
        sets, homeless = _with_jokers(stock, moves)
        if homeless:
            if not sets:
                left += homeless
            elif other := _with_every_joker(stock, left):
                sets = other
            elif (left := left + 1) <= most_left:
                _give_way(sets, old)
        if left <= most_left:
            most_left, best = left - 1, tuple(map(tuple, sets))
    return best


def _stocks(stock: Stock, table: Table, kept: Table, added: Table, rules: Rules) -> Iterator[Stock]:
    """Clause 3.3 as a demand for tiles: each role of a table joker must be filled, by a tile or by a joker.

    There is one stock for each way to read the table.
    """
    if not any(JOKER in tiles for tiles in table) or rules.joker_release == "free":
        yield stock
        return
    from_rack = rules.joker_release == "replace-from-rack"
    substitutes = count_tiles(added if from_rack else kept + added)
    demands = set()
    for before in joker_roles(table + kept, rules):
        for still in joker_roles(kept + added, rules):
            demand = set()
            for tile, copies in (before - still - substitutes).items():
                on_table = stock.must[ROW[tile.colour]][tile.number]
                if from_rack or copies > on_table:
                    demand.add((tile, copies + on_table if from_rack else copies))
            demands.add(frozenset(demand))
    for wanted in sorted(sorted(one) for one in demands if not any(other < one for other in demands)):
        demanding = stock
        for tile, copies in wanted:
            demanding = demanding.demand(tile, copies)
        if demanding.jokers >= 0:
            yield demanding


def _with_jokers(stock: Stock, moves: list[int]) -> tuple[Sets, int]:
    """The sets with the spare jokers added, and how many of those found no room."""
    sets = lay_out(stock, moves)
    spare = stock.jokers + len(stock.pinned) - sum(tiles.count(JOKER) for tiles in sets)
    return sets, add_jokers(sets, spare) if spare else 0


def _with_every_joker(stock: Stock, left: int) -> Sets | None:
    """Another layout that leaves as few tiles and has room for all jokers: try a joker as each tile in turn."""
    for tile in FACES[:-1]:
        pinned = stock.pin(tile)
        if found := search(pinned, left):
            sets, homeless = _with_jokers(pinned, found[1])
            if answer := _with_every_joker(pinned, left) if homeless else sets:
                return answer
    return None


def _give_way(sets: Sets, old: list[Tile]) -> None:
    """One joker has no room. If it is the table's, it takes the place of a played tile."""
    before, after = Counter(old), count_tiles(sets)
    if after[JOKER] < before[JOKER]:
        played = next(iter(after - before))
        holder = next(tiles for tiles in sets if played in tiles)
        holder[holder.index(played)] = JOKER
