"""The search: lay out the numbers from 1 to 13, leaving as little on the rack as possible.

Each shortcut keeps it exact:

- Nodes are taken in order of the least worth that they can leave, so the first to pass 13 is the best.
- A node is dropped if another at the same number has left no more, has at least as many jokers, and allows
  at least the same moves in every colour.
- A run is not started if the next two numbers lack more tiles than there are jokers.
- A joker is laid only where a set needs it. Any other can be moved or taken out without harm.
- A node is dropped if a table tile three or more numbers higher fits into no set with the jokers in hand.
- A long search first solves the top numbers, as if the best possible runs led into them. No real layout
  leaves less there, so that is a floor. `floors.py` says what else such a search shows.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..tiles import COLOURS, Tile
from .floors import IMPOSSIBLE, JokerFloors, RunFloors, saving_jokers
from .goals import Worth
from .moves import GROUPINGS, MOST_RUNS, RUNS, RUNS_BITS, Column, columns, finished_runs
from .stock import Stock, copies, faces, highest, tiles_of, usable
from .terms import Terms
from .work import Work

#: A search that takes this many steps starts again with better floors, worked out above these numbers.
PATIENCE = 6_000
_FLOOR_NUMBERS = (9, 6, 3)

#: The number laid out last, the worth left on the rack so far, the jokers in hand, the move, the groups
#: that it makes, and the node before.
Node = tuple[int, int, int, int, int, "Node | None"]

_NO_RUNS = finished_runs([0] * len(COLOURS))
#: By jokers in hand: a bit for each of the others, beside the runs of every colour.
_LACKING = [sum(3 >> jokers << RUNS_BITS * colour for colour in range(len(COLOURS))) for jokers in range(3)]


class Solution(NamedTuple):
    """The worth that stays on the rack, and the move and the count of groups for each number."""

    left: int
    moves: list[int]
    groups: list[int]


class _Task(NamedTuple):
    columns: list[Column]
    worth: Worth
    most_left: int
    work: Work
    joker_floors: JokerFloors
    #: By number. The first, quick try has none.
    run_floors: Sequence[RunFloors] = ()


class _OutOfPatience(Exception):
    pass


def search(stock: Stock, terms: Terms, most_left: int) -> Solution | None:
    """The way to leave the least, unless that is more than `most_left`. Jokers may be left over."""
    _, worth, work, shown = terms
    work.spend(40)
    held, must = faces(stock.have), faces(stock.must)
    stranded = 15 * (held ^ usable(held, stock.jokers)) & stock.have  # These fit into no set.
    if stranded & 15 * must or (left := worth.of(tiles_of(stranded))) > most_left:
        return None
    floors = saving_jokers(*[highest(must & ~usable(held, jokers)) for jokers in range(stock.jokers)])
    cells = columns(stock.must, stock.have - stranded, stock.last_number)
    task = _Task(cells, worth, min(most_left, IMPOSSIBLE - 1), work, floors)
    start = (0, left, stock.jokers, _NO_RUNS, 0, None)
    if not shown:  # After one long search, the others for the same answer are likely to be long too.
        with suppress(_OutOfPatience):
            return _best_first(task, start, PATIENCE)
    stock = stock._replace(have=stock.have - stranded)
    task = task._replace(run_floors=shown.by_number(stock, worth))
    return _best_first(task._replace(joker_floors=_solve_the_top(task, stock, task.most_left - left)), start)


def _solve_the_top(task: _Task, stock: Stock, most_left: int) -> JokerFloors:
    """Solve longer and longer ranges of the top numbers, assuming the best possible runs below each."""
    floors = [list(by_jokers) for by_jokers in task.joker_floors]
    for number in _FLOOR_NUMBERS:
        floor, have = most_left + 1, [copies(Tile(colour, number), stock.have) for colour in COLOURS]
        for jokers in range(stock.jokers + 1):
            runs = finished_runs([min(count + stock.jokers - jokers, MOST_RUNS) for count in have])
            # The floor only falls as the jokers rise, so it holds for a node that uses some on its way here.
            top = task._replace(most_left=floor - 1, joker_floors=floors)
            if found := _best_first(top, (number, 0, jokers, runs, 0, None)):
                floor = found.left
            for by_jokers in floors[: number + 1]:
                by_jokers[jokers] = max(by_jokers[jokers], floor)
    return floors


def _best_first(task: _Task, start: Node, patience: int | None = None) -> Solution | None:
    """Always go on from a node that may leave the least in the end, and of those from the newest."""
    columns, (worth,), most_left, work, joker_floors, run_floors = task
    queues: defaultdict[int, list[Node]] = defaultdict(list, {0: [start]})
    expanded: list[list[int]] = [[] for _ in columns]
    last_number, steps, most_steps = len(columns), 0, patience or work.steps_left
    while queues and (bound := min(queues)) <= most_left:
        queue = queues.pop(bound)
        while queue:
            number, left, jokers, move, _, _ = node = queue.pop()
            if number == last_number:
                work.spend(steps)
                _note_floors(run_floors, expanded, left)
                return _solution(node)
            runs = move >> RUNS | _LACKING[jokers]
            # Above the runs' 56 bits, one for each unit of worth left.
            handicaps = (1 << left) - 1 << 56 | runs
            rivals = expanded[number]
            for rival in rivals:
                if rival | handicaps == handicaps:
                    break  # The other node allows every move that this one does.
            else:
                if run_floors:
                    steps += 4 + len(run_floors[number].highest_first) // 16
                    if (at_end := left + run_floors[number].raised(bound - left, runs)) > bound:
                        queues[at_end].append(node)
                        continue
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
                groupings, floor, each = GROUPINGS[jokers], joker_floors[number], worth[number]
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
    _note_floors(run_floors, expanded, most_left + 1)
    return None


def _note_floors(run_floors: Sequence[RunFloors], expanded: list[list[int]], least_left: int) -> None:
    """No layout leaves less than `least_left`, so each node must still leave what it has not left yet."""
    for floors, nodes in zip(run_floors, expanded, strict=False):
        if nodes:
            floors.add([(least_left - (node >> 56).bit_length(), node & (1 << 56) - 1) for node in nodes])


def _solution(last: Node) -> Solution:
    moves, groups, node = [], [], last
    while parent := node[5]:
        moves.append(node[3])
        groups.append(node[4])
        node = parent
    return Solution(last[1], moves[::-1], groups[::-1])
