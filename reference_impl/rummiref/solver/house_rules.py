"""The search for openings under house rules, which the fast one does not know."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations

from ..opening import is_barred
from ..rules import Rules
from ..sets import RUN_NUMBERS, SHORTEST_SET, meanings, set_value
from ..tiles import COLOURS, HIGHEST, JOKER, LOWEST, Table, Tile, Tiles, without
from .work import Work


def has_plain_openings(rules: Rules) -> bool:
    return (
        rules.opening_sets == "any"
        and rules.opening_joker == "its-tile"
        and rules.two_jokers == "allowed"
        and rules.after_thirteen == "nothing"
    )


def house_openings(
    rack: Tiles, rules: Rules, work: Work, promising: Callable[[Table], bool]
) -> Iterator[Table]:
    """As `openings.openings`, by trying the rack's sets in order of their value."""
    ways = set(_ways_to_lay(rack))
    work.spend(250 * len(ways))
    laid = (way for way in ways if meanings(way, rules) and not is_barred(way, rules))
    sets = sorted(((set_value(way, rules), way, Counter(way)) for way in laid), key=_order)

    def reach(own: Table, points: int, left: Counter[Tile], choices: list[_Choice]) -> Iterator[Table]:
        work.spend(40 + 30 * len(choices))
        choices = [choice for choice in choices if choice[2] <= left]
        usable = {tile for _, tiles, _ in choices for tile in tiles}
        if sum((tile.number or HIGHEST) * left[tile] for tile in usable) < points:
            return
        for place, (value, tiles, needed) in enumerate(choices):
            if value >= points:
                yield (*own, tiles)
            elif rules.opening_sets == "any" and promising((*own, tiles)):
                yield from reach((*own, tiles), points - value, left - needed, choices[place:])

    return reach((), rules.opening_points, Counter(rack), sets)


#: A set's value, the set, and its tiles.
_Choice = tuple[int, Tiles, Counter[Tile]]


def _order(choice: _Choice) -> tuple[int, Tiles]:
    return -choice[0], choice[1]


def _ways_to_lay(rack: Tiles) -> Iterator[Tiles]:
    """Every run and group that the rack can fill, with its jokers in any places."""
    jokers, held = rack.count(JOKER), set(rack)
    for shape in shapes():
        if len(set(shape) - held) <= jokers:
            for used in range(jokers + 1):
                for places in combinations(range(len(shape)), used):
                    tiles = tuple(JOKER if place in places else tile for place, tile in enumerate(shape))
                    if not without(tiles, rack):
                        yield tiles


@cache
def shapes() -> list[Tiles]:
    """Every run and group without jokers that some rules allow."""
    runs = [
        tuple(Tile(colour, number) for number in RUN_NUMBERS[start:end])
        for colour in COLOURS
        for start in range(len(RUN_NUMBERS))
        for end in range(start + SHORTEST_SET, len(RUN_NUMBERS) + 1)
    ]
    return runs + [
        tuple(Tile(colour, number) for colour in colours)
        for number in range(LOWEST, HIGHEST + 1)
        for size in (SHORTEST_SET, len(COLOURS))
        for colours in combinations(COLOURS, size)
    ]
