"""The statistics that judge a sample of shuffles. An order is bytes, each the index of a face.

Each of the two tables of counts is tested as a whole (Pearson's statistic) and cell by cell (a Chernoff
bound). Each of the four tests is set to accuse a fair shuffle about once in a billion runs, which leaves the
promised one in a million a wide margin for the chi-square approximation.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from math import log, sqrt
from sys import byteorder

from rummiref import BOX, format_tiles
from rummiref.tiles import FACES

from ..wording import counted

FEWEST_ORDERS = 100
FALSE_ALARM = 1e-9
#: A normal variable lies this many standard deviations above its mean with that chance.
SIGMAS = 6.0

_KINDS, _PLACES = len(FACES), len(BOX)
_WHOLE_BOX = sorted(map(FACES.index, BOX))
#: The statistics need a box that has as many jokers as copies of any other tile.
(_EACH,) = set(Counter(BOX).values())


def is_whole(order: bytes) -> bool:
    return sorted(order) == _WHOLE_BOX


def without_repeats(orders: Sequence[bytes]) -> list[bytes]:
    """Without each order that repeats the one before, as it does if the seed comes from the clock."""
    return [order for order, _ in groupby(orders)]


def flaws(orders: Sequence[bytes]) -> dict[str, str | None]:
    """For each test that can be made, what is wrong or None. All orders but the last are whole boxes."""
    if not is_whole(orders[-1]):
        return {"contents": _wrong_contents(orders[-1])}
    kept = without_repeats(orders)
    distinct = list(dict.fromkeys(kept))
    # A 32-bit seed for each shuffle repeats an order now and then. That is no fault.
    if len(distinct) < FEWEST_ORDERS or len(kept) - len(distinct) > max(5, len(kept) // 100):
        variety = f"only {counted(len(distinct), 'distinct order')} in {len(orders):,} shuffles"
        return {"contents": None, "variety": variety}
    return {"contents": None, "variety": None} | {t.__name__: t(distinct) for t in (positions, neighbours)}


def _wrong_contents(order: bytes) -> str:
    given, box = Counter(FACES[index] for index in order), Counter(BOX)
    parts = [f"{len(order)} tiles"]
    for word, tiles in (("without", box - given), ("with an extra", given - box)):
        if tiles:
            shown = list(tiles.elements())
            parts.append(f"{word} {format_tiles(shown[:8])}{' ...' if len(shown) > 8 else ''}")
    return ", ".join(parts)


def positions(orders: list[bytes]) -> str | None:
    data = b"".join(orders)
    columns = [Counter(data[place::_PLACES]) for place in range(_PLACES)]
    counts = [column[face] for column in columns for face in range(_KINDS)]
    chances = [_EACH / _PLACES] * len(counts)
    return _uneven(
        counts,
        chances,
        len(orders),
        freedom=(_KINDS - 1) * (_PLACES - 1),
        name=lambda cell: f"{FACES[cell % _KINDS]} was in place {cell // _KINDS}",
    )


def neighbours(orders: list[bytes]) -> str | None:
    # Two bytes read as one number are a pair. A byte that is no face keeps the orders apart.
    data = b"\xff".join(orders) + b"\xff\xff"
    pairs: Counter[int] = Counter()
    for start in (0, 1):
        pairs.update(memoryview(data)[start : start + (len(data) - 1) // 2 * 2].cast("H"))
    cells = [(first, second) for first in range(_KINDS) for second in range(_KINDS)]
    counts = [pairs[int.from_bytes(cell, byteorder)] for cell in cells]
    # The chance for one copy of the first tile, so that a pair has two tries in each shuffle.
    chances = [(_EACH - (first == second)) / _PLACES for first, second in cells]
    return _uneven(
        counts,
        chances,
        len(orders) * _EACH,
        freedom=(_KINDS - 1) ** 2,
        name=lambda cell: f"{FACES[cell // _KINDS]} was followed by {FACES[cell % _KINDS]}",
    )


def _uneven(
    counts: list[int], chances: list[float], tries: int, freedom: int, name: Callable[[int], str]
) -> str | None:
    """The most telling cell, if the counts are further from their chances than luck allows."""
    means = [chance * tries for chance in chances]
    pearson = sum((count - mean) ** 2 / mean for count, mean in zip(counts, means, strict=True))
    # Scale by the statistic's mean under fairness, then take Wilson and Hilferty's cube root.
    ratio, variance = pearson / sum(1 - chance for chance in chances), 2 / (9 * freedom)
    sigmas = (ratio ** (1 / 3) - 1 + variance) / sqrt(variance)
    surprises = [
        (count * log(count / mean) if count else 0) - count + mean
        for count, mean in zip(counts, means, strict=True)
    ]
    worst = max(range(len(counts)), key=surprises.__getitem__)
    if sigmas < SIGMAS and surprises[worst] < log(2 * len(counts) / FALSE_ALARM):
        return None
    return f"uneven counts: {name(worst)} {counts[worst]:,} times, where about {means[worst]:.0f} is fair"
