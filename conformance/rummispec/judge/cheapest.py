"""The readings with the least total cost, by variable elimination.

The work grows with the rulings that one case reads together, and not with the number of rulings.
"""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple


class Cost(NamedTuple):
    rulings: tuple[str, ...]
    #: A figure for every combination of their readings.
    table: Mapping[tuple[str, ...], int]

    def under(self, readings: Mapping[str, str]) -> int:
        return self.table[tuple(readings[ruling] for ruling in self.rulings)]


def cheapest(costs: Iterable[Cost]) -> Iterable[tuple[str, str]]:
    """Each ruling that the costs name, with its reading."""
    left = list(costs)
    choices = {
        ruling: list(dict.fromkeys(key[place] for key in cost.table))
        for cost in left
        for place, ruling in enumerate(cost.rulings)
    }

    def partners(ruling: str) -> list[str]:
        return sorted({other for cost in left if ruling in cost.rulings for other in cost.rulings} - {ruling})

    def best(ruling: str, own: list[Cost], others: Mapping[str, str]) -> tuple[int, str]:
        return min(
            (sum(cost.under({**others, ruling: reading}) for cost in own), reading)
            for reading in choices[ruling]
        )

    steps, remaining = [], list(choices)
    while remaining:
        remaining.remove(ruling := min(remaining, key=lambda name: len(partners(name))))
        others, own = partners(ruling), [cost for cost in left if ruling in cost.rulings]
        keys = product(*(choices[other] for other in others))
        table = {key: best(ruling, own, dict(zip(others, key, strict=True)))[0] for key in keys}
        left = [*(cost for cost in left if ruling not in cost.rulings), Cost(tuple(others), table)]
        steps.append((ruling, own))
    chosen: dict[str, str] = {}
    for ruling, own in reversed(steps):
        chosen[ruling] = best(ruling, own, chosen)[1]
    return chosen.items()
