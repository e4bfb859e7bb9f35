"""Every valid set, and the near misses of a set."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations

from rummiref import JOKER, Tile
from rummiref.sets import SHORTEST_SET
from rummiref.tiles import COLOURS, HIGHEST, JOKERS, LOWEST, Tiles, without_jokers

NUMBERS = range(LOWEST, HIGHEST + 1)


@cache
def valid_sets() -> tuple[Tiles, ...]:
    """Runs ascending and groups in every order, the shortest and plainest first."""
    runs = [
        tuple(Tile(colour, number) for number in range(first, last + 1))
        for colour in COLOURS
        for first in NUMBERS
        for last in NUMBERS[first + SHORTEST_SET - 2 :]
    ]
    groups = [
        tuple(Tile(colour, number) for colour in colours)
        for number in NUMBERS
        for size in (SHORTEST_SET, len(COLOURS))
        for colours in permutations(COLOURS, size)
    ]
    laid = dict.fromkeys(
        tuple(JOKER if place in places else tile for place, tile in enumerate(tiles))
        for tiles in (*runs, *groups)
        for jokers in range(JOKERS + 1)
        for places in combinations(range(len(tiles)), jokers)
    )
    return tuple(sorted(laid, key=plainness))


@cache
def valid_sets_with(jokers: int) -> tuple[Tiles, ...]:
    return tuple(tiles for tiles in valid_sets() if tiles.count(JOKER) == jokers)


def plainness(tiles: Tiles) -> tuple[int, int, int]:
    return len(tiles), tiles.count(JOKER), sum(tile.number for tile in tiles)


def shifted(tile: Tile, by: int) -> Tile:
    """Up or down its colour, with 1 after 13."""
    return Tile(tile.colour, (tile.number - LOWEST + by) % HIGHEST + LOWEST)


def near_misses(tiles: Tiles) -> Iterator[Tiles]:
    """A set with one tile changed, added, dropped or moved. Some are valid, and some cannot exist.

    A tile is changed to one that nearly fits its place, and added at an end where it nearly fits.
    """
    real = without_jokers(tiles)
    first = tiles.index(real[0])
    is_run = real[0].colour == real[-1].colour

    def nearly_fitting(place: int) -> list[Tile]:
        fitting = shifted(real[0], place - first) if is_run else real[0]
        if 0 <= place < len(tiles) and tiles[place] != JOKER:
            fitting = tiles[place]
        others = [Tile(colour, fitting.number) for colour in COLOURS]
        if is_run and len(tiles) > len(COLOURS):  # Long runs are many, so they take the colours in turn.
            others = [fitting, [tile for tile in others if tile != fitting][(first + place + len(real)) % 3]]
        return [*others, shifted(fitting, -1), shifted(fitting, 1), JOKER]

    for place, tile in enumerate(tiles):
        before, after = tiles[:place], tiles[place + 1 :]
        yield before + after
        yield from ((*before, other, *after) for other in nearly_fitting(place) if other != tile)
        if after:
            yield (*before, after[0], tile, *after[1:])
    yield (*tiles[1:], tiles[0])
    yield (tiles[-1], *tiles[:-1])
    yield from ((other, *tiles) for other in nearly_fitting(-1))
    yield from ((*tiles, other) for other in nearly_fitting(len(tiles)))
