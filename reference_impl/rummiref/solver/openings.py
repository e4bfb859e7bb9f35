"""The sets with which a rack can open (clauses 2.1 and 4.1).

A rack is two grids, of the faces held at all and of those held twice, and a count of jokers.
"""

from collections.abc import Callable, Generator, Iterator
from functools import cache
from itertools import combinations

from ..rules import TOURNAMENT, Rules
from ..sets import SHORTEST_SET, set_value
from ..tiles import COLOURS, HIGHEST, JOKER, LOWEST, Table, Tile, Tiles, without_jokers
from .house_rules import has_plain_openings, house_openings
from .stock import NUMBER_BITS, ONE, TILE_BITS, checked_grid, faces, grid, usable
from .work import Work

#: For each binary digit, the tiles whose number has it.
_ONES, _TWOS, _FOURS, _EIGHTS = (grid(tile for tile in ONE if tile.number & digit) for digit in (1, 2, 4, 8))


def can_open(rack: Tiles, rules: Rules = TOURNAMENT) -> bool:
    """Whether some sets made of this rack alone reach the opening points."""
    work = Work()
    # The search under house rules lists every set first. A large rack has far fewer without its jokers.
    if JOKER in rack and not has_plain_openings(rules):
        checked_grid(rack)
        if any(openings(tuple(without_jokers(rack)), rules, work)):
            return True
    return any(openings(rack, rules, work))


def openings(
    rack: Tiles, rules: Rules, work: Work, promising: Callable[[Table], bool] = bool
) -> Iterator[Table]:
    """The ways to reach the opening points, adding sets from the highest down until they are enough.

    Sets that are not enough yet are built on only if they are `promising`.
    """
    hopeless: dict[tuple[int, int, int], int] = {}  # The points that what is left of the rack cannot reach.

    def reach(own: Table, points: int, held: int, twice: int, jokers: int) -> Generator[Table, None, bool]:
        """Returns False if the points certainly cannot be reached."""
        work.spend(12)
        held = usable(held, jokers)
        twice &= held
        within_reach = _points(held) + _points(twice) + HIGHEST * jokers
        if within_reach < points or hopeless.get(left := (held, twice, jokers), points + 1) <= points:
            return False
        if own and not promising(own):
            return True
        hope = False
        while held and within_reach >= points:
            top = held.bit_length() - 1
            work.spend(4 + len(sets := _sets_topped_by(top, jokers)) // 3)
            for mask, used, value, tiles in sets:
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
            within_reach -= top // NUMBER_BITS * (1 + (twice >> top))
            held ^= 1 << top
            twice &= held
        if not hope:
            hopeless[left] = points
        return hope

    counts = checked_grid(rack)
    held, jokers = faces(counts), counts & 15
    if not has_plain_openings(rules):
        return house_openings(rack, rules, work, promising)
    twice = counts >> 1 & held
    return reach((), rules.opening_points, held, twice, jokers) if usable(held, jokers) else iter(())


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
    number, digit = divmod(top, NUMBER_BITS)
    tile = Tile(COLOURS[digit // TILE_BITS], number)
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
        whole, value = grid((*lower, tile)), sum(member.number for member in shape)
        for used in range(len(higher), jokers + 1):
            for replaced in combinations(lower, used - len(higher)):
                tiles = (
                    *[JOKER if member in replaced else member for member in lower],
                    tile,
                    *[JOKER] * len(higher),
                )
                sets[tiles] = (whole - grid(replaced), used, value, tiles)
    return sorted(sets.values(), key=lambda entry: (-entry[2], entry[1]))
