"""From the search's moves to sets of tiles."""

from functools import cache
from itertools import chain, repeat
from operator import itemgetter

from ..sets import SHORTEST_SET
from ..tiles import COLOURS, FACES, HIGHEST, JOKER, Table, Tile, Tiles
from .moves import COUNT_BITS, GROUPED, IN_RUNS, SPENT, counts
from .stock import Stock, copies

Sets = list[list[Tile]]

_TILES = [FACES[HIGHEST * colour :][:HIGHEST] for colour in range(len(COLOURS))]


def lay_out(stock: Stock, moves: list[int]) -> Sets:
    """The sets that the moves describe. Jokers that no move needed are not among them."""
    sets: Sets = []
    for colour, tiles in enumerate(_TILES):
        shift = IN_RUNS + COUNT_BITS * colour
        growing: Sets = []  # The newest runs come first, so the runs that end are the longest.
        for tile, move in zip(tiles, moves, strict=True):
            if (count := move >> shift & 7) != len(growing):
                del growing[count:]
                while len(growing) < count:
                    sets.append([])
                    growing.insert(0, sets[-1])
            if count:
                real = copies(tile, stock.have) if move >> SPENT & 15 else count
                for run in growing:
                    run.append(tile if real > 0 else JOKER)
                    real -= 1
    for index, move in enumerate(moves):
        if grouped := move >> GROUPED & 0xFFF:
            for group in _groups(grouped):
                sets.append([JOKER if colour is None else _TILES[colour][index] for colour in group])
    for tile in stock.pinned:
        holder = next(tiles for tiles in sets if tile in tiles)
        holder[holder.index(tile)] = JOKER
    return sets


@cache
def _groups(move: int) -> list[list[int | None]]:
    """Spread the colours over as few groups as possible, and fill each gap with None for a joker."""
    grouped = counts(move, GROUPED)
    colours: list[int | None] = [colour for colour, count in enumerate(grouped) for _ in range(count)]
    groups = [colours[first :: max(grouped)] for first in range(max(grouped))]
    return [group + [None] * (SHORTEST_SET - len(group)) for group in groups]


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
