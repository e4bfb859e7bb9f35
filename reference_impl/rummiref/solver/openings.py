"""The sets with which a rack can open (clauses 2.1 and 4.1).

A rack is two bit masks, of the tiles held at all and of those held twice, and a count of jokers.
"""

from collections.abc import Callable, Generator, Iterator
from functools import cache
from itertools import combinations

from ..rules import TOURNAMENT, Rules
from ..sets import SHORTEST_SET, set_value
from ..tiles import COLOURS, FACES, HIGHEST, JOKER, JOKERS, LOWEST, Table, Tile, Tiles
from .house_rules import has_plain_openings, house_openings
from .stock import TOO_MANY

#: Each number has four bits, one a colour, so the highest bit of a mask is its highest tile.
_BIT = {tile: 1 << (4 * tile.number + COLOURS.index(tile.colour)) for tile in FACES[:-1]} | {JOKER: 0}
_BLACK = sum(1 << (4 * number) for number in range(LOWEST, HIGHEST + 1))
#: For each binary digit, the tiles whose number has it.
_ONES, _TWOS, _FOURS, _EIGHTS = (
    sum(bit for tile, bit in _BIT.items() if tile.number & digit) for digit in (1, 2, 4, 8)
)


def can_open(rack: Tiles, rules: Rules = TOURNAMENT) -> bool:
    """Whether some sets made of this rack alone reach the opening points."""
    return any(openings(rack, rules))


def openings(rack: Tiles, rules: Rules, promising: Callable[[Table], bool] = bool) -> Iterator[Table]:
    """The ways to reach the opening points, adding sets from the highest down until they are enough.

    Sets that are not enough yet are built on only if they are `promising`.
    """
    hopeless: dict[tuple[int, int, int], int] = {}  # The points that what is left of the rack cannot reach.

    def reach(own: Table, points: int, held: int, twice: int, jokers: int) -> Generator[Table, None, bool]:
        """Returns False if the points certainly cannot be reached."""
        held = _usable(held, jokers)
        twice &= held
        within_reach = _points(held) + _points(twice) + HIGHEST * jokers
        if within_reach < points or hopeless.get(left := (held, twice, jokers), points + 1) <= points:
            return False
        if own and not promising(own):
            return True
        hope = False
        while held and within_reach >= points:
            top = held.bit_length() - 1
            for mask, used, value, tiles in _sets_topped_by(top, jokers):
                if mask & held != mask:
                    continue
                if used == 2 and len(tiles) == SHORTEST_SET:
                    value = set_value(tiles, rules)  # It may read both as a run and as a group.
                if value >= points:
                    hope = True
                    yield (*own, tiles)
                else:
                    rest = held ^ mask | twice & mask, twice & ~mask, jokers - used
                    hope |= yield from reach((*own, tiles), points - value, *rest)
            within_reach -= top // 4 * (1 + (twice >> top))
            held ^= 1 << top
            twice &= held
        if not hope:
            hopeless[left] = points
        return hope

    held = twice = 0
    for bit in map(_BIT.__getitem__, rack):
        twice |= held & bit
        held |= bit
    jokers = rack.count(JOKER)
    if jokers > JOKERS or held.bit_count() + twice.bit_count() + jokers < len(rack):
        raise ValueError(TOO_MANY)
    if not has_plain_openings(rules):
        return house_openings(rack, rules, promising)
    return reach((), rules.opening_points, held, twice, jokers) if _usable(held, jokers) else iter(())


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
    """The mask, jokers, points and tiles of each set with this highest bit, most points first."""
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
        lower, higher = shape[: shape.index(tile)], shape[shape.index(tile) + 1 :]
        whole, value = sum(_BIT[one] for one in (*lower, tile)), sum(one.number for one in shape)
        for used in range(len(higher), jokers + 1):
            for replaced in combinations(lower, used - len(higher)):
                tiles = (*[JOKER if one in replaced else one for one in lower], tile, *[JOKER] * len(higher))
                sets[tiles] = (whole - sum(map(_BIT.__getitem__, replaced)), used, value, tiles)
    return sorted(sets.values(), key=lambda entry: (-entry[2], entry[1]))
