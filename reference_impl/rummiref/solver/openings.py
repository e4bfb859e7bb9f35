"""The sets with which a rack can open (clauses 2.1 and 4.1).

A rack is two bit masks, of the tiles held at all and of those held twice, and a count of jokers.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from ..rules import TOURNAMENT, Rules
from ..sets import SHORTEST_SET, set_value
from ..tiles import COLOURS, FACES, HIGHEST, JOKER, LOWEST, Table, Tile, Tiles

#: Each number has four bits, one a colour, so the highest bit of a mask is its highest tile.
_BIT = {tile: 1 << (4 * tile.number + COLOURS.index(tile.colour)) for tile in FACES[:-1]} | {JOKER: 0}
_BLACK = sum(1 << (4 * number) for number in range(LOWEST, HIGHEST + 1))
#: For each binary digit, the tiles whose number has it.
_ONES, _TWOS, _FOURS, _EIGHTS = (
    sum(bit for tile, bit in _BIT.items() if tile.number & digit) for digit in (1, 2, 4, 8)
)


def can_open(rack: Tiles, rules: Rules = TOURNAMENT) -> bool:
    """Whether some sets made of this rack alone reach the opening points."""
    return next(openings(rack, rules), None) is not None


def openings(rack: Tiles, rules: Rules) -> Iterator[Table]:
    """The ways to reach the opening points, adding sets from the highest down until they are enough."""
    held = twice = jokers = 0
    for tile in rack:
        bit = _BIT[tile]
        twice |= held & bit
        held |= bit
        jokers += not bit
    if not _usable(held, jokers):
        return iter(())
    return _reach(rules.opening_points, held, twice, jokers, rules, {})


def _reach(
    points: int, held: int, twice: int, jokers: int, rules: Rules, failed: dict[tuple[int, int, int], int]
) -> Iterator[Table]:
    """`failed` remembers the points that a rack could not reach."""
    held = _usable(held, jokers)
    twice &= held
    rack = held, twice, jokers
    if failed.get(rack, points + 1) <= points:
        return
    found = False
    within_reach = _points(held) + _points(twice) + HIGHEST * jokers
    while held and within_reach >= points:
        top = held.bit_length() - 1
        for mask, used, value, tiles in _sets_topped_by(top, jokers):
            if mask & held != mask:
                continue
            if used == 2 and len(tiles) == SHORTEST_SET:
                value = set_value(tiles, rules)
            if value >= points:
                found = True
                yield (tiles,)
                continue
            for rest in _reach(
                points - value, held ^ mask | twice & mask, twice & ~mask, jokers - used, rules, failed
            ):
                found = True
                yield (tiles, *rest)
        within_reach -= top // 4 * (1 + (twice >> top))
        held ^= 1 << top
        twice &= held
    if not found:
        failed[rack] = points


def _usable(held: int, jokers: int) -> int:
    """The held tiles that fit into some set."""
    if jokers == 2:
        return held
    a, b, c, d = held & _BLACK, held >> 1 & _BLACK, held >> 2 & _BLACK, held >> 3 & _BLACK
    if jokers:
        numbers = a & b | c & d | (a | b) & (c | d)
        return held & (numbers * 15 | held << 4 | held >> 4 | held << 8 | held >> 8)
    numbers = a & b & (c | d) | c & d & (a | b)
    middles = held & held << 4 & held >> 4
    return held & (numbers * 15 | middles | middles << 4 | middles >> 4)


def _points(mask: int) -> int:
    return (
        (mask & _ONES).bit_count()
        + 2 * (mask & _TWOS).bit_count()
        + 4 * (mask & _FOURS).bit_count()
        + 8 * (mask & _EIGHTS).bit_count()
    )


@cache
def _sets_topped_by(top: int, jokers: int) -> list[tuple[int, int, int, Tiles]]:
    """The mask, jokers, points and tiles of each set whose highest bit is this one. The richest come first."""
    number, colour = divmod(top, 4)
    tile = Tile(COLOURS[colour], number)
    shapes = [
        [Tile(tile.colour, n) for n in range(first, last + 1)]
        for last in range(number, min(number + jokers, HIGHEST) + 1)
        for first in range(LOWEST, min(number, last - 2) + 1)
    ] + [
        [Tile(other, number) for other in colours]
        for size in (3, 4)
        for colours in combinations(COLOURS, size)
        if tile.colour in colours
    ]
    sets = {}
    for shape in shapes:
        for used in range(jokers + 1):
            for replaced in combinations(shape, used):
                tiles = tuple(JOKER if one in replaced else one for one in shape)
                mask = sum(_BIT[one] for one in tiles)
                if mask.bit_length() - 1 == top:
                    sets[tiles] = (mask, used, sum(one.number for one in shape), tiles)
    return sorted(sets.values(), key=lambda entry: (-entry[2], entry[1]))
