"""From the search's moves to sets of tiles."""

from ..sets import SHORTEST_SET
from ..tiles import COLOURS, FACES, HIGHEST, JOKER, Tile
from .moves import COUNT_BITS, GROUPED, IN_RUNS, counts
from .stock import Stock

Sets = list[list[Tile]]


def lay_out(stock: Stock, moves: list[int]) -> Sets:
    """The sets that the moves describe. Jokers that no move needed are not among them."""
    sets: Sets = []
    for colour in range(len(COLOURS)):
        shift = IN_RUNS + COUNT_BITS * colour
        sets += _runs(colour, [move >> shift & 7 for move in moves], stock.have[colour])
    for number, move in enumerate(moves, 1):
        if move >> GROUPED & 4095:
            sets += _groups(number, counts(move, GROUPED))
    for tile in stock.pinned:
        holder = next(tiles for tiles in sets if tile in tiles)
        holder[holder.index(tile)] = JOKER
    return sets


def _runs(colour: int, in_runs: list[int], have: list[int]) -> Sets:
    runs: Sets = []
    growing: Sets = []  # The youngest come first, so the runs that end are the longest.
    for number, count in enumerate(in_runs, 1):
        if count != len(growing):
            started: Sets = [[] for _ in range(count - len(growing))]
            runs += started
            growing = (started + growing)[:count]
        for copy, run in enumerate(growing):
            run.append(FACES[colour * HIGHEST + number - 1] if copy < have[number] else JOKER)
    return runs


def _groups(number: int, grouped: list[int]) -> Sets:
    """Deal the tiles round to as few groups as can hold them, and fill up with jokers."""
    tiles = [
        FACES[colour * HIGHEST + number - 1] for colour, count in enumerate(grouped) for _ in range(count)
    ]
    groups = [tiles[first :: max(grouped)] for first in range(max(grouped))]
    return [group + [JOKER] * (SHORTEST_SET - len(group)) for group in groups]


def add_jokers(sets: Sets, spare: int) -> int:
    """Find room for spare jokers, changing no other joker's role. Returns how many found none."""
    for tiles in sets:  # A set that is split adds its other half to the list.
        while spare and (laid := _add_to(tiles, spare, sets)):
            spare -= laid
    return spare


def _add_to(tiles: list[Tile], spare: int, sets: Sets) -> int:
    (place, first), *others = ((place, tile) for place, tile in enumerate(tiles) if tile != JOKER)
    if not others or others[0][1].number == first.number:
        if len(tiles) < len(COLOURS):
            tiles.append(JOKER)
            return 1
        if spare < 2:
            return 0
        sets.append([tiles.pop(), JOKER, JOKER])
        return 2
    if len(tiles) == HIGHEST:
        sets.append(tiles[-SHORTEST_SET:])
        tiles[-SHORTEST_SET:] = [JOKER]
        return 1
    tiles.insert(len(tiles) if first.number - place + len(tiles) <= HIGHEST else 0, JOKER)
    return 1
