"""The search: lay out the numbers from 1 to 13, leaving as little on the rack as possible.

Each shortcut keeps it exact:

- Nodes are taken in order of the worth left on the rack, so the first to pass 13 is the best.
- A node is dropped if another at the same number has left no more, has at least as many jokers, and allows
  at least the same moves in every colour.
- A run is not started if the next two numbers lack more tiles than there are jokers.
- A joker is laid only where a set needs it. Any other can be moved or taken out without harm.
- A node is dropped if a table tile three or more numbers higher fits into no set with the jokers in hand.
- A long search first solves the top numbers, as if the best possible runs led into them. No real layout
  leaves less there, so that is a floor.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from ..sets import SHORTEST_SET
from ..tiles import COLOURS, COPIES, HIGHEST, NUMBERED, Tile
from .goals import Worth
from .moves import GROUPINGS, MOST_RUNS, RUNS, RUNS_BITS, Column, columns, finished_runs
from .stock import Stock, copies, faces, highest, tiles_of, usable
from .work import Work

#: A search that takes this many steps starts again with better floors, worked out above these numbers.
PATIENCE = 10_000
_FLOOR_NUMBERS = (10, 7, 4)

#: The number laid out last, the worth left on the rack so far, the jokers in hand, the move, the groups
#: that it makes, and the node before.
Node = tuple[int, int, int, int, int, "Node | None"]
#: By number and jokers in hand: the higher tiles that stay on the rack are worth at least this.
Floors = Sequence[Sequence[int]]

_NO_FLOORS = [(0, 0, 0)] * (HIGHEST + 2)
_NO_RUNS = finished_runs([0] * len(COLOURS))
#: By jokers in hand: a bit for each of the others, beside the runs of every colour.
_LACKING = [sum(3 >> jokers << RUNS_BITS * colour for colour in range(len(COLOURS))) for jokers in range(3)]
_ALL_POINTS = COPIES * sum(tile.number for tile in NUMBERED)


class Solution(NamedTuple):
    """The worth that stays on the rack, and the move and the count of groups for each number."""

    left: int
    moves: list[tuple[int, int]]


class _Task(NamedTuple):
    columns: list[Column]
    worth: Worth
    most_left: int
    work: Work


class _OutOfPatience(Exception):
    pass


def search(stock: Stock, worth: Worth, most_left: int, work: Work) -> Solution | None:
    """The way to leave the least, unless that is more than `most_left`. Jokers may be left over."""
    work.spend(40)
    held, must = faces(stock.have), faces(stock.must)
    stranded = 15 * (held ^ usable(held, stock.jokers)) & stock.have  # These fit into no set.
    if stranded & 15 * must or (left := worth.of(tiles_of(stranded))) > most_left:
        return None
    task = _Task(
        columns(stock.must, stock.have - stranded, stock.last_number),
        worth,
        min(most_left, _ALL_POINTS),
        work,
    )
    start = (0, left, stock.jokers, _NO_RUNS, 0, None)
    floors = _saving_jokers(*[highest(must & ~usable(held, jokers)) for jokers in range(stock.jokers)])
    try:
        return _best_first(task, start, floors, PATIENCE)
    except _OutOfPatience:
        return _best_first(task, start, _floors(task, stock))


def _best_first(task: _Task, start: Node, floors: Floors, patience: int | None = None) -> Solution | None:
    """Always go on from a node that may leave the least in the end, and of those from the newest."""
    columns, (worth,), most_left, work = task
    queues: defaultdict[int, list[Node]] = defaultdict(list, {0: [start]})
    expanded: list[list[int]] = [[] for _ in columns]
    steps, most_steps = 0, patience or work.steps_left
    while queues:
        queue = queues.pop(bound := min(queues))
        while queue:
            number, left, jokers, move, _, _ = node = queue.pop()
            if number == len(columns):
                work.spend(steps)
                return Solution(left, _moves_to(node))
            runs = move >> RUNS | _LACKING[jokers]
            # Above the runs' 56 bits, one for each unit of worth left.
            handicaps = (1 << left) - 1 << 56 | runs
            rivals = expanded[number]
            for rival in rivals:
                if rival | handicaps == handicaps:
                    break  # The other node allows every move that this one does.
            else:
                rivals.append(handicaps)
                # A colour's runs take 14 bits. The loops are written out: most of the time goes here.
                black, red, blue, orange = columns[number]
                blacks, reds = black[runs & 0x3FFF], red[runs >> 14 & 0x3FFF]
                blues, oranges = blue[runs >> 28 & 0x3FFF], orange[runs >> 42]
                steps += 8 + len(rivals) + 2 * len(blacks) * len(reds) * len(blues) * len(oranges)
                if steps > most_steps:
                    work.spend(steps)  # Without `patience`, this passes the limit of work.
                    raise _OutOfPatience
                number += 1
                groupings, floor, each = GROUPINGS[jokers], floors[number], worth[number]
                for black_move in blacks:
                    for red_move in reds:
                        for blue_move in blues:
                            three_colours = black_move + red_move + blue_move
                            for orange_move in oranges:
                                move = three_colours + orange_move
                                for groups, staying, in_hand in groupings[move & 0xFFFF_FFFF]:
                                    now_left = left + each * staying
                                    if (at_end := now_left + floor[in_hand]) <= most_left:
                                        child = (number, now_left, in_hand, move, groups, node)
                                        (queues[at_end] if at_end > bound else queue).append(child)
    work.spend(steps)
    return None


@cache
def _saving_jokers(needs_one: int = 0, needs_two: int = 0) -> Floors:
    """Floors that keep jokers for tiles of these numbers, which fit into no set with fewer of them.

    Such a tile's jokers lie at most two numbers below it.
    """
    return [
        [_ALL_POINTS + 1 if number + SHORTEST_SET <= needs else 0 for needs in (needs_one, needs_two, 0)]
        for number in range(HIGHEST + 2)
    ]


def _floors(task: _Task, stock: Stock) -> Floors:
    """Solve longer and longer ranges of the top numbers, assuming the best possible runs below each."""
    floors: list[Sequence[int]] = list(_NO_FLOORS)
    for number in _FLOOR_NUMBERS:
        floor, have = [], [copies(Tile(colour, number), stock.have) for colour in COLOURS]
        for jokers in range(stock.jokers + 1):
            runs = finished_runs([min(count + stock.jokers - jokers, MOST_RUNS) for count in have])
            found = _best_first(task, (number, 0, jokers, runs, 0, None), floors)
            floor.append(found.left if found else task.most_left + 1)
        # A node further down may still use some of its jokers before this number.
        floors[: number + 1] = [*[list(accumulate(floor, min))] * number, floor]
    return floors


def _moves_to(node: Node) -> list[tuple[int, int]]:
    moves = []
    while parent := node[5]:
        moves.append((node[3], node[4]))
        node = parent
    return moves[::-1]
