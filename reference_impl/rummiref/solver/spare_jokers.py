"""Placing spare jokers: the search lays a joker only where a set needs one, but counts all as laid.

A spare joker fits into any run (a full one is split first) and any group of three. Two split a group of four.
Where neither helps, the joker is tried as each of the 52 tiles, in case an equally good layout has room.
If none has, the joker stays on the rack, or a tile gives way to it.
"""

from ..sets import SHORTEST_SET
from ..tiles import COLOURS, HIGHEST, JOKER, NUMBERED, Tile
from .goals import Worth
from .layout import Sets, lay_out
from .search import search
from .stock import Stock
from .work import Work


def arrange(stock: Stock, worth: Worth, most_left: int, work: Work) -> tuple[int, Sets] | None:
    """The least worth that can stay on the rack, and the sets, unless that is more than `most_left`."""
    found = search(stock, worth, most_left, work)
    if found is None:
        return None
    sets = lay_out(stock, found.moves)
    work.spend(200)
    if not _add_spare_jokers(sets, stock):
        return found.left, sets
    # Every set is a full group. The joker stays on the rack, or it is laid as some tile in other sets.
    staying = stock._replace(jokers=stock.jokers - 1, optional=stock.optional - 1)
    ways = [(worth.of([JOKER]), staying)] if stock.optional else []
    best = None
    for cost, way in ways + [(0, stock.pin(tile)) for tile in NUMBERED if sets]:
        if found.left + cost <= most_left and (other := arrange(way, worth, most_left - cost, work)):
            best = other[0] + cost, other[1]
            most_left = best[0] - 1
    return best


def _add_spare_jokers(sets: Sets, stock: Stock) -> int:
    """Add them where they change no other joker's role. Returns how many found no room."""
    spare = stock.jokers and stock.jokers + len(stock.pinned) - sum(tiles.count(JOKER) for tiles in sets)
    for tiles in sets:  # A set that is split adds its other part to the list.
        while spare and (laid := _add_to(tiles, spare, sets)):
            spare -= laid
    return spare


def _add_to(tiles: list[Tile], spare: int, sets: Sets) -> int:
    """Add as many jokers as this set can take in one step, and return how many."""
    real = [tile for tile in tiles if tile != JOKER]
    if real[0].number != real[-1].number:
        if len(tiles) == HIGHEST:
            sets.append(tiles[-SHORTEST_SET:])
            del tiles[-SHORTEST_SET:]
        ends_at = real[0].number - tiles.index(real[0]) + len(tiles) - 1
        tiles.insert(len(tiles) if ends_at < HIGHEST else 0, JOKER)
        return 1
    if len(tiles) < len(COLOURS):
        tiles.append(JOKER)
        return 1
    if spare == 2:
        sets.append([tiles.pop(), JOKER, JOKER])
        return 2
    return 0
