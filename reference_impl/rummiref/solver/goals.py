"""What a best play lays the most of."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..rules import Rules
from ..tiles import HIGHEST, JOKER, LOWEST, Tile, Tiles

Goal = Literal["tiles", "points"]


class Worth(NamedTuple):
    """What it counts to lay a tile of each number. A joker's number is 0."""

    by_number: tuple[int, ...]

    def of(self, tiles: Iterable[Tile]) -> int:
        return sum([self.by_number[tile.number] for tile in tiles])


ONE_EACH = Worth((1,) * (HIGHEST + 1))


def worth_for(goal: Goal, rack: Tiles, rules: Rules) -> Worth:
    """Points are what the tiles would count on the rack (clause 4.2)."""
    if goal == "tiles":
        return ONE_EACH
    if goal != "points":
        raise ValueError(f"goal must be tiles or points, not {goal!r:.40}")
    return Worth((rules.joker_penalty if JOKER in rack else 0, *range(LOWEST, HIGHEST + 1)))
