"""From the search's moves to sets of tiles."""

from itertools import chain, repeat
from operator import itemgetter

from ..sets import RUN_NUMBERS, SHORTEST_SET
from ..tiles import COLOURS, JOKER, Table, Tile, Tiles
from .moves import COUNT_BITS, IN_RUNS, SPENT
from .stock import NUMBER_BITS, TILE_BITS, Stock

Sets = list[list[Tile]]

_TILES = [[Tile(colour, number) for number in RUN_NUMBERS] for colour in COLOURS]


def lay_out(stock: Stock, moves: list[int], groups: list[int]) -> Sets:
    """The sets that the moves describe. Jokers that no move needed are not among them."""
    sets = [*_runs(stock, moves), *_groups(stock, moves, groups)]
    for tile in stock.pinned:
        holder = next(tiles for tiles in sets if tile in tiles)
        holder[holder.index(tile)] = JOKER
    return sets


def _runs(stock: Stock, moves: list[int]) -> Sets:
    runs: Sets = []
    for colour, tiles in enumerate(_TILES):
        shift = IN_RUNS + COUNT_BITS * colour
        growing: Sets = []  # The newest runs come first, so the runs that end are the longest.
        for index, move in enumerate(moves):
            if (count := move >> shift & 7) != len(growing):
                del growing[count:]
                while len(growing) < count:
                    runs.append([])
                    growing.insert(0, runs[-1])
            if count:
                real = _copies(stock, colour, index) if move >> SPENT & 15 else count
                for run in growing:
                    run.append(tiles[index] if real > 0 else JOKER)
                    real -= 1
    for run in runs:
        if len(run) == len(RUN_NUMBERS):  # It is an open question whether a run may have a 1 at each end.
            runs.append(run[-SHORTEST_SET:])
            del run[-SHORTEST_SET:]
    return runs


def _groups(stock: Stock, moves: list[int], groups: list[int]) -> Sets:
    """Each number's groups take all that they can of the tiles in no run. Jokers fill the gaps."""
    sets = []
    for index, count in enumerate(groups):
        if count:
            grouped = []
            for colour, tiles in enumerate(_TILES):
                free = _copies(stock, colour, index) - (moves[index] >> IN_RUNS + COUNT_BITS * colour & 7)
                grouped += [tiles[index]] * min(free, count)
            for first in range(count):
                group = grouped[first::count]
                sets.append(group + [JOKER] * (SHORTEST_SET - len(group)))
    return sets


def _copies(stock: Stock, colour: int, index: int) -> int:
    return stock.have >> NUMBER_BITS * (index + 1) + TILE_BITS * colour & 15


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
