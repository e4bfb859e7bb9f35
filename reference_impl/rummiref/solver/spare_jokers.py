"""Placing spare jokers: the search lays a joker only where a set needs one, but counts all as laid."""

from collections import Counter

from ..sets import SHORTEST_SET
from ..tiles import COLOURS, FACES, HIGHEST, JOKER, Table, Tile, count_tiles
from .layout import Sets, lay_out, swap_for_joker
from .search import search
from .stock import Stock


def arrange(stock: Stock, table: Table, most_left: int) -> tuple[int, Sets] | None:
    """The fewest tiles that can stay on the rack, and the sets, unless that is more than `most_left`."""
    found = search(stock, most_left)
    if found is None:
        return None
    sets = lay_out(stock, found.moves)
    homeless = _add_spare_jokers(sets, stock)
    if homeless and sets and (other := _with_room(stock, found.left)):
        return found.left, other
    if found.left + homeless > most_left:
        return None
    if homeless:
        _give_way(count_tiles(table), sets)
    return found.left + homeless, sets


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


def _with_room(stock: Stock, left: int) -> Sets | None:
    """Every set is a full group. Look for an equally good layout, trying a joker as each tile in turn."""
    for tile in FACES[:-1]:
        pinned = stock.pin(tile)
        if found := search(pinned, left):
            sets = lay_out(pinned, found.moves)
            if answer := _with_room(pinned, left) if _add_spare_jokers(sets, pinned) else sets:
                return answer
    return None


def _give_way(before: Counter[Tile], sets: Sets) -> None:
    """A joker with no room stays on the rack. If it is the table's, a played tile stays there instead."""
    after = count_tiles(sets)
    if after[JOKER] < before[JOKER]:
        swap_for_joker(sets, next(iter(after - before)))
