"""What can be done with the tiles of one number, given the runs that are open below it.

A move is one integer of bit fields, so that the moves of the four colours combine by addition.
"""

from functools import cache

from ..sets import SHORTEST_SET
from ..tiles import COLOURS, COPIES, JOKERS, LOWEST
from .stock import NUMBER_BITS

#: Two copies of a tile and two jokers can carry four runs of one colour through a number, or four groups.
MOST_RUNS = COPIES + JOKERS
#: Stands for the count of a tile above the last number. No number of jokers can replace such a tile.
OFF_THE_END = -9

# The fields of a move, from its lowest bit. FREE and FORCED are tallies: see `_tally`.
COUNT_BITS, RUNS_BITS = 3, 3 * MOST_RUNS + JOKERS
FREE = 0  # tiles that go into no run
FORCED = FREE + COUNT_BITS * MOST_RUNS  # those of them that may not stay on the rack
SPENT = FORCED + COUNT_BITS * MOST_RUNS  # jokers that go into runs
OWED = SPENT + 4  # jokers that the unfinished runs are sure to need further up
IN_RUNS = OWED + 4  # for each colour, the tiles and jokers that go into runs
RUNS = IN_RUNS + COUNT_BITS * len(COLOURS)  # for each colour, the runs that are open afterwards


@cache
def _tally(copies: int) -> int:
    """Added up, these say how many colours have a first copy, how many have a second, and so on."""
    return sum(1 << COUNT_BITS * copy for copy in range(copies))


@cache
def _pack(need_two: int, need_one: int, total: int) -> int:
    """The open runs of one colour: the only thing about lower numbers that affects higher ones.

    Of the `total` that may take the next number, `need_one` must, and `need_two` of those must take two.
    Each restriction is a bit. If A's bits are a subset of B's, A allows every move that B does.
    The two lowest bits are left for the search, which sets one for each joker that is not in hand.
    """
    handicaps = (need_two, need_one, MOST_RUNS - total)
    return sum(((1 << count) - 1) << (JOKERS + MOST_RUNS * place) for place, count in enumerate(handicaps))


def finished_runs(totals: list[int]) -> int:
    """A move after which each colour has this many open runs, all of them long enough to end."""
    return sum(_pack(0, 0, total) << (RUNS + RUNS_BITS * colour) for colour, total in enumerate(totals))


class Cell(dict[int, list[int]]):
    """The copies of one tile. It maps packed runs and jokers to their moves, found on first use."""

    __slots__ = ("count_shift", "counts", "runs_shift")

    def __init__(self, colour: int, counts: int) -> None:
        self.counts = counts
        self.count_shift, self.runs_shift = IN_RUNS + COUNT_BITS * colour, RUNS + RUNS_BITS * colour

    def __missing__(self, key: int) -> list[int]:
        self[key] = moves = []
        for shared, in_runs, runs in _moves(self.counts, key):
            moves.append(shared | in_runs << self.count_shift | runs << self.runs_shift)
        return moves


class Cells(dict[int, Cell]):
    """The cells of one colour, by their counts."""

    def __init__(self, colour: int) -> None:
        self.colour = colour

    def __missing__(self, counts: int) -> Cell:
        return self.setdefault(counts, Cell(self.colour, counts))


_CELLS = [Cells(colour) for colour in range(len(COLOURS))]
#: A cell's counts are five digits, a number's width apart: the copies of its tile, of the next and of the
#: one after that, the copies that must be laid, and which of the last three numbers it has, if any.
_DIGITS = 0xF_000F_000F_000F_000F

Column = tuple[Cell, Cell, Cell, Cell]


@cache
def _places(last: int) -> list[tuple[int, int]]:
    return [(NUMBER_BITS * n, max(0, n + 3 - last) * 0x1111 << 64) for n in range(LOWEST, last + 1)]


def columns(must: int, have: int, last: int) -> list[Column]:
    """The four cells of each number up to the last."""
    black, red, blue, orange = _CELLS
    return [
        (
            black[(four := have >> low & 0xFFFF_FFFF_FFFF | (must >> low & 0xFFFF) << 48 | high) & _DIGITS],
            red[four >> 4 & _DIGITS],
            blue[four >> 8 & _DIGITS],
            orange[four >> 12 & _DIGITS],
        )
        for low, high in _places(last)
    ]


@cache
def _moves(counts: int, key: int) -> list[tuple[int, int, int]]:
    """Each way to put a cell's tiles into runs, unless it is illegal or another is as good.

    A way comes in three parts: the fields that the colours share, its IN_RUNS, and its RUNS.
    """
    have, must, near_end = counts & 15, counts >> 48 & 15, counts >> 64
    above = counts >> 16 & 15 if near_end < 3 else OFF_THE_END
    two_above = counts >> 32 & 15 if near_end < 2 else OFF_THE_END
    need_two, need_one = (key >> 2 & 15).bit_count(), (key >> 6 & 15).bit_count()
    jokers, total = JOKERS - (key & 3).bit_count(), MOST_RUNS - (key >> 10).bit_count()
    with_jokers: list[tuple[int, int, int]] = []
    plain: list[tuple[int, int, int]] = []
    for in_runs in range(need_one, have + jokers + 1):
        # A joker goes into a run only after all the copies. If not, it could change places with one.
        spent, started = in_runs - have if in_runs > have else 0, in_runs - total if in_runs > total else 0
        if spent and started and near_end != 1:
            break  # The joker could lie at the run's other end.
        # A joker that lengthens a finished run is wasted unless the run goes on.
        must_go_on = in_runs if spent and in_runs > need_one and not started else started + need_two
        owed = (must_go_on and max(0, must_go_on - above)) + (started and max(0, started - two_above))
        if spent + owed > jokers:
            continue
        runs = _pack(started, must_go_on, max(0, min(in_runs, above + jokers - spent)))
        free = have + spent - in_runs
        # No copy stays on the rack if it could lengthen a run that ends here.
        forced = free if in_runs < total else max(0, must - in_runs)
        shared = _tally(free) << FREE | _tally(forced) << FORCED | spent << SPENT | owed << OWED
        (with_jokers if spent or owed else plain).append((shared, in_runs, runs))
    return with_jokers + plain  # The search tries the last first.


@cache
def _group_counts(free: int, fewest: int) -> list[tuple[int, int, int]]:
    """Each way to make `fewest` groups or more of a tally: the groups, the tiles left, the jokers needed."""
    colours = [free >> COUNT_BITS * copy & 7 for copy in range(MOST_RUNS)]
    ways = {}  # Of two ways that need as many jokers, the one with more groups leaves less.
    for groups in range(fewest, MOST_RUNS - colours.count(0) + 1):
        gaps = max(0, SHORTEST_SET * groups - sum(colours[:groups]))
        ways[gaps] = groups, sum(colours[groups:]), gaps
    return list(ways.values())


class Groupings(dict[int, list[tuple[int, int, int]]]):
    """Maps a whole number's move, below IN_RUNS, to the ways to make groups of its free tiles.

    A way is the number of groups, the tiles that stay on the rack, and the jokers that remain in hand.
    """

    def __init__(self, jokers: int) -> None:
        self.jokers = jokers

    def __missing__(self, move: int) -> list[tuple[int, int, int]]:
        # A group has one copy of a colour, so the highest part of FORCED says how many groups there must be.
        fewest = ((move >> FORCED & 0xFFF).bit_length() + COUNT_BITS - 1) // COUNT_BITS
        jokers = self.jokers - (move >> SPENT & 15)
        self[move] = ways = []
        for groups, left, gaps in _group_counts(move & 0xFFF, fewest):
            if jokers - gaps >= move >> OWED:
                ways.append((groups, left, jokers - gaps))
        return ways


GROUPINGS = [Groupings(jokers) for jokers in range(JOKERS + 1)]
