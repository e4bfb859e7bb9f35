"""The statistics that judge a sample of shuffles. An order is bytes, each the index of a face.

Each of the two tables of counts is tested as a whole (Pearson's statistic) and cell by cell (a Chernoff
bound). Each of the four tests is set to accuse a fair shuffle about once in a billion runs, which leaves the
promised one in a million a wide margin for the chi-square approximation.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product
from math import log, sqrt
from sys import byteorder

from rummiref import JOKER, format_tiles
from rummiref.tiles import FACES, JOKERS, box_with

from ..wording import counted

FEWEST_ORDERS = 100
FALSE_ALARM = 1e-9
#: A normal variable lies this many standard deviations above its mean with that chance.
SIGMAS = 6.0

_JOKER = FACES.index(JOKER)
_BOXES = [sorted(map(FACES.index, box_with(jokers))) for jokers in range(JOKERS + 1)]


def jokers_in(order: bytes) -> int | None:
    """How many jokers there are, if this is a whole box under some rules."""
    jokers = order.count(_JOKER)
    return jokers if jokers <= JOKERS and sorted(order) == _BOXES[jokers] else None


def wrong_contents(order: bytes, jokers: int) -> str:
    given, box = Counter(FACES[index] for index in order), Counter(box_with(jokers))
    parts = [f"{len(order)} tiles"]
    for word, tiles in (("without", box - given), ("with an extra", given - box)):
        if tiles:
            shown = list(tiles.elements())
            parts.append(f"{word} {format_tiles(shown[:8])}{' ...' if len(shown) > 8 else ''}")
    return ", ".join(parts)


def flaws(orders: Sequence[bytes], repeats: int) -> dict[str, str | None]:
    """For each test that can be made on these orders of one whole box, what is wrong or None."""
    distinct = list(dict.fromkeys(orders))
    # A 32-bit seed for each shuffle repeats an order now and then. That is no fault.
    if len(distinct) < FEWEST_ORDERS or len(orders) - len(distinct) > max(5, len(orders) // 100):
        shuffles = len(orders) + repeats
        return {"variety": f"only {counted(len(distinct), 'distinct order')} in {shuffles:,} shuffles"}
    return {"variety": None} | {test.__name__: test(distinct) for test in (positions, neighbours)}


def positions(orders: list[bytes]) -> str | None:
    data, places, copies = b"".join(orders), len(orders[0]), Counter(sorted(orders[0]))
    columns = [Counter(data[place::places]) for place in range(places)]
    cells = list(product(range(places), copies))
    return _uneven(
        [columns[place][face] for place, face in cells],
        [copies[face] / places for _, face in cells],
        [len(orders)] * len(cells),
        freedom=(len(copies) - 1) * (places - 1),
        name=lambda cell: f"{FACES[cells[cell][1]]} was in place {cells[cell][0]}",
    )


def neighbours(orders: list[bytes]) -> str | None:
    # Two bytes read as one number are a pair. A byte that is no face keeps the orders apart.
    data, places, copies = b"\xff".join(orders) + b"\xff\xff", len(orders[0]), Counter(sorted(orders[0]))
    pairs: Counter[int] = Counter()
    for start in (0, 1):
        pairs.update(memoryview(data)[start : start + (len(data) - 1) // 2 * 2].cast("H"))
    cells = [
        (first, second) for first, second in product(copies, copies) if copies[second] > (first == second)
    ]
    # The chance is for one copy of the first tile, so a pair has a try for each copy in each shuffle.
    return _uneven(
        [pairs[int.from_bytes(cell, byteorder)] for cell in cells],
        [(copies[second] - (first == second)) / places for first, second in cells],
        [len(orders) * copies[first] for first, _ in cells],
        freedom=(len(copies) - 1) ** 2,
        name=lambda cell: f"{FACES[cells[cell][0]]} was followed by {FACES[cells[cell][1]]}",
    )


def _uneven(
    counts: list[int], chances: list[float], tries: list[int], freedom: int, name: Callable[[int], str]
) -> str | None:
    """The most telling cell, if the counts are further from their chances than luck allows."""
    means = [chance * count for chance, count in zip(chances, tries, strict=True)]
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
