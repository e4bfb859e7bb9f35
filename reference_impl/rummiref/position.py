"""What the rules are asked about: a turn, a game in progress, and a player's action."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Literal

from .rules import TOURNAMENT, Rules
from .tiles import Table, Tile, Tiles, without


@dataclass(frozen=True)
class Turn:
    """The table before and after one player's move, with the rack and the `opened` flag before it."""

    opened: bool
    table: Table
    rack: Tiles
    table_after: Table

    @cached_property
    def origins(self) -> list[int | None]:
        """For each set after the turn, its place on the table before, or None if it is not as it was."""
        left: list[Tiles | None] = list(self.table)
        places = []
        for tiles in self.table_after:
            places.append(place := left.index(tiles) if tiles in left else None)
            if place is not None:
                left[place] = None
        return places

    @cached_property
    def moved(self) -> tuple[Table, Table]:
        """The sets that the turn removed, and those that it added."""
        return (
            tuple([tiles for place, tiles in enumerate(self.table) if place not in self.origins]),
            tuple([tiles for index, tiles in enumerate(self.table_after) if self.origins[index] is None]),
        )

    @cached_property
    def played(self) -> Counter[Tile]:
        """The tiles that the table has gained."""
        gone, come = self.moved
        return Counter(without(chain(*come), chain(*gone)))

    @property
    def forged(self) -> Tiles:
        """The tiles that the table has gained, and that the player did not hold."""
        return without(self.played.elements(), self.rack)

    @property
    def taken(self) -> Tiles:
        """The tiles that the table has lost."""
        gone, come = self.moved
        return without(chain(*gone), chain(*come))


@dataclass(frozen=True)
class Player:
    """A seat. `declined_opening` is set while a player who could have opened has not (clause 4.1)."""

    rack: Tiles
    opened: bool = False
    declined_opening: bool = False


@dataclass(frozen=True)
class Result:
    """One game's line on the score sheet: the winning seats, and each seat's score."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class State:
    """A game. ``pool[0]`` is drawn next, and `turns_left` counts down once the pool is empty."""

    players: tuple[Player, ...]
    table: Table = ()
    pool: Tiles = ()
    turn: int = 0
    turns_left: int | None = None
    result: Result | None = None
    #: What the game is played by, where a call names no rules.
    rules: Rules = field(default=TOURNAMENT, compare=False, repr=False)


@dataclass(frozen=True)
class Action:
    """What a player does, `seconds` into the turn. Without `seconds`, the clock is not consulted.

    A play or a timeout carries `table_after`: for a timeout, the table at that time, with unfinished piles.
    Without `table_after`, the table is untouched.
    """

    type: Literal["play", "draw", "pass", "timeout"]
    player: int
    table_after: Table | None = None
    seconds: float | None = None

    def table_in(self, state: State) -> Table:
        """The table as this action leaves it lying."""
        return state.table if self.table_after is None else self.table_after
