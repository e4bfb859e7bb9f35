"""Floors: the least worth that must stay on the rack, among the tiles above a number.

A search that ends shows a floor for each node that it went on from. If the whole leaves 5, and a node has
left 2 so far, then at least 3 more must stay. So must they after any node with no better runs and no more
jokers. That depends only on the higher tiles, so it also holds in a later search that has the same ones.
"""

from collections.abc import Sequence
from functools import cache

from ..sets import SHORTEST_SET
from ..tiles import HIGHEST
from .goals import Worth
from .stock import NUMBER_BITS, Stock

#: More than all the numbered tiles are worth.
IMPOSSIBLE = 1_000

#: By number, and then by the jokers in hand.
JokerFloors = Sequence[Sequence[int]]


@cache
def saving_jokers(needs_one: int = 0, needs_two: int = 0) -> JokerFloors:
    """Floors that keep jokers for tiles of these numbers, which fit into no set with fewer of them.

    Such a tile's jokers lie at most two numbers below it.
    """
    return [
        [IMPOSSIBLE if number + SHORTEST_SET <= needs else 0 for needs in (needs_one, needs_two, 0)]
        for number in range(HIGHEST + 2)
    ]


class RunFloors:
    """The floors that searches have shown above one number, each with its node's packed runs and jokers."""

    def __init__(self) -> None:
        self.highest_first: list[tuple[int, int]] = []

    def add(self, shown: list[tuple[int, int]]) -> None:
        self.highest_first = sorted(self.highest_first + shown, reverse=True)

    def raised(self, floor: int, runs: int) -> int:
        """The highest floor known for these runs, or the given one if that is as high."""
        for shown, rival in self.highest_first:
            if shown <= floor:
                break
            if rival | runs == runs:
                return shown
        return floor


class ShownFloors(dict[object, RunFloors]):
    """All the floors that the searches for one answer have shown, by the tiles that they are about."""

    def by_number(self, stock: Stock, worth: Worth) -> list[RunFloors]:
        floors = []
        for number in range(stock.last_number):
            higher = -1 << NUMBER_BITS * (number + 1)
            about = worth, number, stock.last_number, stock.must & higher, stock.have & higher
            floors.append(self.setdefault(about, RunFloors()))
        return floors
