"""What can be done with the tiles of one number, given the runs that are open below it.

A move is one integer of bit fields, so that the moves of the four colours combine by addition.
"""

from functools import cache
from typing import NamedTuple

from ..sets import SHORTEST_SET
from ..tiles import COLOURS

#: Two copies of a tile and two jokers can carry four runs of one colour through a number.
MOST_RUNS = 4
#: Stands for the count of a tile above 13. No number of jokers can replace such a tile.
OFF_THE_END = -9

# The fields of a move, from its lowest bit. GROUPED, IN_RUNS and RUNS have a part for each colour.
COUNT_BITS, RUNS_BITS = 3, 3 * MOST_RUNS
GROUPED = 0  # tiles that go into groups
SPENT = GROUPED + COUNT_BITS * len(COLOURS)  # jokers that go into runs
OWED = SPENT + 4  # jokers that the unfinished runs are sure to need further up
LEFT = OWED + 4  # tiles that stay on the rack
IN_RUNS = LEFT + 4  # tiles and jokers that go into runs
RUNS = IN_RUNS + COUNT_BITS * len(COLOURS)  # the `Runs` that are open afterwards


class Runs(NamedTuple):
    """The open runs of one colour: the only thing about lower numbers that affects higher ones."""

    need_two: int  # runs that must take the next two numbers
    need_one: int  # runs that must take the next number, those above included
    total: int  # runs that may take it, all those above included

    def pack(self) -> int:
        """One bit for each restriction. If A's bits are a subset of B's, A allows every move that B does."""
        handicaps = (self.need_two, self.need_one, MOST_RUNS - self.total)
        return sum(((1 << count) - 1) << (MOST_RUNS * place) for place, count in enumerate(handicaps))

    @staticmethod
    def unpack(bits: int) -> "Runs":
        need_two, need_one, closed = ((bits >> (MOST_RUNS * place) & 15).bit_count() for place in range(3))
        return Runs(need_two, need_one, MOST_RUNS - closed)


def finished_runs(totals: list[int]) -> int:
    """A move after which each colour has this many open runs, all of them long enough to end."""
    return sum(Runs(0, 0, total).pack() << (RUNS + RUNS_BITS * colour) for colour, total in enumerate(totals))


class Cell(dict[int, tuple[int, ...]]):
    """The copies of one tile. It maps ``packed runs << 2 | jokers`` to their moves, found on first use.

    `above` and `two_above` count the next two tiles of the colour. `last_start` marks an 11.
    """

    def __init__(
        self, colour: int, must: int, have: int, above: int, two_above: int, last_start: bool
    ) -> None:
        self.colour, self.must, self.have = colour, must, have
        self.above, self.two_above, self.last_start = above, two_above, last_start

    def __missing__(self, key: int) -> tuple[int, ...]:
        runs, jokers = Runs.unpack(key >> 2), key & 3
        moves = (
            self._move(runs, jokers, in_runs, grouped)
            for in_runs in range(runs.need_one, self.have + jokers + 1)
            for grouped in range(self.have + 1)
        )
        # The search tries the last move first: one that needs no joker, and puts most tiles into runs.
        legal = (move for move in moves if move is not None)
        self[key] = found = tuple(sorted(legal, key=lambda move: not move >> SPENT & 0xFF))
        return found

    def _move(self, runs: Runs, jokers: int, in_runs: int, grouped: int) -> int | None:
        """The move that shares out the tiles like this, or None if it is illegal or another is as good."""
        spent = max(0, in_runs + grouped - self.have)
        left = max(0, self.have - in_runs - grouped)
        started = max(0, in_runs - runs.total)
        if self.have - left < self.must:
            return None
        if left and in_runs < runs.total:
            return None  # The tile could lengthen a run that ends here.
        if spent and grouped:
            return None  # The joker could go to the group, and the tile to the run.
        if spent and started and not self.last_start:
            return None  # The joker could lie at the run's other end.
        # A joker that lengthens a finished run is wasted unless the run goes on.
        need_one = in_runs if spent and in_runs > runs.need_one and not started else started + runs.need_two
        owed = _lacking(need_one, self.above) + _lacking(started, self.two_above)
        if spent + owed > jokers:
            return None
        total = max(0, min(in_runs, self.above + jokers - spent))
        return (
            grouped << (GROUPED + COUNT_BITS * self.colour)
            | spent << SPENT
            | owed << OWED
            | left << LEFT
            | in_runs << (IN_RUNS + COUNT_BITS * self.colour)
            | Runs(started, need_one, total).pack() << (RUNS + RUNS_BITS * self.colour)
        )


cell = cache(Cell)


def _lacking(wanted: int, have: int) -> int:
    return max(0, wanted - have) if wanted else 0


def counts(move: int, field: int) -> list[int]:
    """Each colour's part of GROUPED or IN_RUNS."""
    return [move >> (field + COUNT_BITS * colour) & 7 for colour in range(len(COLOURS))]


class JokersAfter(dict[int, int]):
    """Maps a whole number's move, below LEFT, to the jokers that remain, or to -1 if too few do."""

    def __init__(self, jokers: int) -> None:
        self.jokers = jokers

    def __missing__(self, move: int) -> int:
        grouped = counts(move, GROUPED)
        in_groups = max(0, SHORTEST_SET * max(grouped) - sum(grouped))
        remaining = self.jokers - in_groups - (move >> SPENT & 15)
        self[move] = remaining = remaining if remaining >= move >> OWED else -1
        return remaining


JOKERS_AFTER = [JokersAfter(jokers) for jokers in range(3)]
