"""The search: lay out the numbers from 1 to 13, leaving as few tiles on the rack as possible."""

from collections.abc import Sequence
from itertools import accumulate, repeat
from typing import NamedTuple

from ..tiles import COLOURS, HIGHEST, LOWEST
from .moves import JOKERS_AFTER, LEFT, MOST_RUNS, OFF_THE_END, RUNS, Cell, cell, finished_runs
from .stock import Stock

#: A search that expands this many nodes starts again with floors, worked out above each of these numbers.
PATIENCE = 200
_FLOOR_NUMBERS = (10, 7, 4)

#: The number laid out last, the tiles left on the rack so far, the jokers in hand, the move, the node before.
Node = tuple[int, int, int, int, "Node | None"]
#: By number and jokers in hand: at least this many higher tiles will stay on the rack.
Floors = Sequence[Sequence[int]]

_NO_FLOORS = [(0, 0, 0)] * (HIGHEST + 1)
_NO_RUNS = finished_runs([0] * len(COLOURS))
_LAST_START = [number == HIGHEST - 2 for number in range(LOWEST, HIGHEST + 1)]


class Solution(NamedTuple):
    """How many tiles stay on the rack, and the move for each number."""

    left: int
    moves: list[int]


class _OutOfPatience(Exception):
    pass


def search(stock: Stock, most_left: int) -> Solution | None:
    """The way to leave the fewest tiles, unless that is more than `most_left`. Jokers may be left over."""
    if most_left < 0:
        return None
    columns = _columns(stock)
    start = (0, 0, stock.jokers, _NO_RUNS, None)
    try:
        return _best_first(columns, start, most_left, _NO_FLOORS, PATIENCE)
    except _OutOfPatience:
        return _best_first(columns, start, most_left, _floors(stock, columns, most_left))


def _best_first(
    columns: list[tuple[Cell, ...]], start: Node, most_left: int, floors: Floors, patience: int = -1
) -> Solution | None:
    """Always go on from a node that may leave the fewest tiles in the end, and of those from the newest."""
    queues: list[list[Node]] = [[start], *([] for _ in range(most_left))]
    expanded: list[list[int]] = [[] for _ in columns]
    for bound, queue in enumerate(queues):
        while queue:
            number, left, jokers, move, _ = node = queue.pop()
            if number == HIGHEST:
                return Solution(left, _moves_to(node))
            runs = move >> RUNS
            # Above the runs' 48 bits, one for each joker not in hand and one for each tile left.
            handicaps = ((4 << left) - 4 | 3 >> jokers) << 48 | runs
            rivals = expanded[number]
            for rival in rivals:
                if rival | handicaps == handicaps:
                    break  # The other node allows every move that this one does.
            else:
                rivals.append(handicaps)
                if (patience := patience - 1) == 0:
                    raise _OutOfPatience
                # A colour's runs take 12 bits. The loops are written out: most of the time goes here.
                black, red, blue, orange = columns[number]
                reds = red[(runs >> 12 & 0xFFF) << 2 | jokers]
                blues = blue[(runs >> 24 & 0xFFF) << 2 | jokers]
                oranges = orange[(runs >> 36) << 2 | jokers]
                jokers_after, floor = JOKERS_AFTER[jokers], floors[number + 1]
                for black_move in black[(runs & 0xFFF) << 2 | jokers]:
                    for red_move in reds:
                        for blue_move in blues:
                            three_colours = black_move + red_move + blue_move
                            for orange_move in oranges:
                                move = three_colours + orange_move
                                if (in_hand := jokers_after[move & 0xFFFFF]) < 0:
                                    continue
                                now_left = left + (move >> LEFT & 15)
                                if (at_end := now_left + floor[in_hand]) <= most_left:
                                    child = (number + 1, now_left, in_hand, move, node)
                                    (queues[at_end] if at_end > bound else queue).append(child)
    return None


def _floors(stock: Stock, columns: list[tuple[Cell, ...]], most_left: int) -> Floors:
    """Solve longer and longer ranges of the top numbers, assuming the best possible runs below each."""
    floors: list[Sequence[int]] = list(_NO_FLOORS)
    for number in _FLOOR_NUMBERS:
        floor = []
        for jokers in range(stock.jokers + 1):
            runs = finished_runs([min(row[number] + stock.jokers - jokers, MOST_RUNS) for row in stock.have])
            found = _best_first(columns, (number, 0, jokers, runs, None), most_left, floors)
            floor.append(found.left if found else most_left + 1)
        # A node further down may still use some of its jokers before this number.
        floors[: number + 1] = [*[list(accumulate(floor, min))] * number, floor]
    return floors


def _columns(stock: Stock) -> list[tuple[Cell, ...]]:
    """The four cells of each number."""
    rows = []
    for colour, have in enumerate(stock.have):
        row = [*have, OFF_THE_END, OFF_THE_END]
        rows.append(map(cell, repeat(colour), stock.must[colour][1:], row[1:], row[2:], row[3:], _LAST_START))
    return list(zip(*rows, strict=True))


def _moves_to(node: Node) -> list[int]:
    moves = []
    while parent := node[4]:
        moves.append(node[3])
        node = parent
    return moves[::-1]
