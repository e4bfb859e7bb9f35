"""A tile is a pair such as ("red", 13), and a set is a list of tiles."""

from collections import Counter
from itertools import chain

JOKER = ("joker", 0)


def set_value(tiles):
    """The points of a set, or 0 if it is none."""
    real = [(place, *tile) for place, tile in enumerate(tiles) if tile != JOKER]
    colours = {colour for _, colour, _ in real}
    numbers = {number for _, _, number in real}
    starts = {number - place for place, _, number in real}
    size, values = len(tiles), [0]
    if size in (3, 4) and len(numbers) == 1 and len(colours) == len(real):
        values.append(size * min(numbers))
    if size >= 3 and len(colours) == len(starts) == 1 and 1 <= min(starts) <= 14 - size:
        values.append(sum(range(min(starts), min(starts) + size)))
    return max(values)


def count_sets(table):
    return Counter((tuple(sorted(tiles)), set_value(tiles)) for tiles in table)


def is_legal(opened, table, rack, table_after):
    before, after = Counter(chain(*table)), Counter(chain(*table_after))
    played = after - before
    if any(tile not in after for tile in before):
        return False
    if not played or played - Counter(rack) or not all(map(set_value, table_after)):
        return False
    if opened:
        return True
    old, new = count_sets(table), count_sets(table_after)
    return not old - new and sum(value for _, value in (new - old).elements()) >= 30


def scores(racks):
    totals = [sum(number or 30 for _, number in rack) for rack in racks]
    points = [min(totals) - total for total in totals]
    points[totals.index(min(totals))] = -sum(points)
    return points
