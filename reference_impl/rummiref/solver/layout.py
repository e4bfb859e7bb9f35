"""From the search's moves to sets of tiles."""

from itertools import chain, repeat
from operator import itemgetter

from ..sets import RUN_NUMBERS, SHORTEST_SET
from ..tiles import COLOURS, JOKER, Table, Tile, Tiles
from .moves import COUNT_BITS, IN_RUNS
from .stock import NUMBER_BITS, TILE_BITS, Stock

Sets = list[list[Tile]]

_TILES = [[Tile(colour, number) for number in RUN_NUMBERS] for colour in COLOURS]


def lay_out(stock: Stock, moves: list[tuple[int, int]]) -> Sets:
    """The sets that the moves describe. Jokers that no move needed are not among them."""
    sets: Sets = []
    grouped: Sets = [[] for _ in moves]
    for colour, tiles in enumerate(_TILES):
        shift, have = IN_RUNS + COUNT_BITS * colour, stock.have >> TILE_BITS * colour
        growing: Sets = []  # The newest runs come first, so the runs that end are the longest.
        for tile, (move, groups), in_groups in zip(tiles, moves, grouped, strict=False):
            if (count := move >> shift & 7) != len(growing):
                del growing[count:]
                while len(growing) < count:
                    sets.append([])
                    growing.insert(0, sets[-1])
            have >>= NUMBER_BITS
            real = have & 15
            for run in growing:
                run.append(tile if real > 0 else JOKER)
                real -= 1
            if groups and real > 0:
                in_groups += [tile] * min(real, groups)
    for (_, groups), tiles in zip(moves, grouped, strict=True):
        for first in range(groups):
            group = tiles[first::groups]
            sets.append(group + [JOKER] * (SHORTEST_SET - len(group)))
    for tiles in sets:
        if len(tiles) == len(RUN_NUMBERS):  # It is an open question whether a run may have a 1 at each end.
            sets.append(tiles[-SHORTEST_SET:])
            del tiles[-SHORTEST_SET:]
    for tile in stock.pinned:
        holder = next(tiles for tiles in sets if tile in tiles)
        holder[holder.index(tile)] = JOKER
    return sets


def in_old_order(sets: Table, table: Table) -> Table:
    """The sets, with those that the table had in their old places, and the changed ones near theirs."""
    new: dict[object, list[Tiles]] = {}
    for tiles in sets:
        new.setdefault(likeness(tiles), []).append(tiles)
    placed: list[tuple[int, Tiles]] = []
    homes: dict[Tile, int] = {}
    for place, tiles in enumerate(table):
        if alike := new.get(likeness(tiles)):
            alike.pop()
            placed.append((place, tiles))
        else:
            homes |= dict.fromkeys(tiles, place)
    for tiles in chain.from_iterable(new.values()):
        placed.append((min(map(homes.get, tiles, repeat(len(table)))), tiles))
    return tuple(map(itemgetter(1), sorted(placed, key=itemgetter(0))))


def likeness(tiles: Tiles) -> object:
    """Order does not matter, except that it can say what a joker stands for."""
    return tiles if JOKER in tiles else frozenset(tiles)
