"""The search: lay out the numbers from 1 to 13, leaving as few tiles on the rack as possible."""

from ..tiles import HIGHEST
from .moves import JOKERS_AFTER, LEFT, NO_RUNS, OFF_THE_END, RUNS, Cell, cell
from .stock import Stock

#: The number laid out last, the jokers in hand, the move that was made, and the node before.
Node = tuple[int, int, int, "Node | None"]


def search(stock: Stock, most_left: int) -> tuple[int, list[int]] | None:
    """The fewest tiles that can be left, if that is at most `most_left`, and each number's move."""
    columns = _columns(stock)
    queues: list[list[Node]] = [[] for _ in range(most_left + 1)]
    queues[0].append((0, stock.jokers, NO_RUNS << RUNS, None))
    seen: list[list[int]] = [[] for _ in columns]
    for left, queue in enumerate(queues):
        while queue:
            number, jokers, move, _ = node = queue.pop()
            if number == HIGHEST:
                return left, _path(node)
            runs = move >> RUNS
            handicaps = runs << 2 | 3 >> jokers
            for other in seen[number]:
                if other | handicaps == handicaps:
                    break
            else:
                seen[number].append(handicaps)
                black, red, blue, orange = columns[number]
                firsts = [
                    a + b
                    for a in black[(runs & 4095) << 2 | jokers]
                    for b in red[(runs >> 12 & 4095) << 2 | jokers]
                ]
                seconds = [
                    a + b
                    for a in blue[(runs >> 24 & 4095) << 2 | jokers]
                    for b in orange[(runs >> 36) << 2 | jokers]
                ]
                after = JOKERS_AFTER[jokers]
                for first in firsts:
                    for second in seconds:
                        move = first + second
                        remaining = after[move & 0xFFFFF]
                        if remaining >= 0 and (cost := left + (move >> LEFT & 15)) <= most_left:
                            queues[cost].append((number + 1, remaining, move, node))
    return None


def _columns(stock: Stock) -> list[tuple[Cell, ...]]:
    rows = []
    for colour, (must, have) in enumerate(zip(stock.must, stock.have, strict=True)):
        row = [*have, OFF_THE_END, OFF_THE_END]
        rows.append(
            [
                cell(colour, must[n], row[n], row[n + 1], row[n + 2], n == HIGHEST - 2)
                for n in range(1, HIGHEST + 1)
            ]
        )
    return list(zip(*rows, strict=True))


def _path(node: Node) -> list[int]:
    moves = []
    while node[3]:
        moves.append(node[2])
        node = node[3]
    return moves[::-1]
