"""What is special about a position: what a fuzz run has reached, and when a symptom shows."""

from collections.abc import Iterable, Iterator
from enum import Enum

from rummiref.tiles import JOKER, Table, Tiles

LONG_RUN_TILES, FULL_TABLE_TILES = 8, 50


class Condition(Enum):
    """The words that end a symptom's sentence. A corner case also has its key in the fuzzer's reports.

    The name is part of a cause's id. Of two conditions that are equally good, the earlier one is given.
    """

    DRAW = "on a draw"
    PASS = "on a pass"
    PLAY = "on a play"
    MOVE = "on a move of one tile"
    UNDO = "on an undo"
    TWO_JOKERS = "with both jokers", "two jokers"
    LONE_JOKER = "when the only tile laid was a joker"
    JOKER_MOVED = "when a table joker was moved", "a joker moved"
    JOKER = "with a joker", "a joker"
    LONG_RUN = f"with {LONG_RUN_TILES} tiles or more in a set", "a long run"
    OPENING = "before the player had opened", "an opening"
    REARRANGEMENT = "when the table was rearranged", "a rearrangement"
    TWIN_SETS = "with two identical sets", "twin sets"
    FULL_TABLE = "with a crowded table", "a full table"
    GOING_OUT = "when a player went out", "going out"
    TIMEOUT = "on a timeout", "a timeout"
    TIMEOUT_KEEPS_TILES = "when some laid tiles should stay", "a timeout that keeps tiles"
    CLOCK = "when the action gave its seconds", "the clock"
    SHORT_POOL = "with a short pool", "a short pool"
    LAST_TILE = "when the pool's last tile was drawn", "the last tile drawn"
    LAST_ROUND = "with an empty pool", "the last round"
    ENDING = "when the game was to end", "a game ending"
    NEVER_OPENED = "with a player who never opened", "a player who never opened"
    TIE = "with a tie", "a tie"

    POOL_RAN_OUT = "when the pool ran out"
    TABLE_USED = "when a set on the table was changed or moved"
    OPENED = "after the player had opened"
    MORE_SEATS = "with more than two players"

    # Only a live game has these.
    REFUSED_TURN = "when it refused a turn"
    UNFINISHED = "when tiles had been moved in that turn"
    TABLE_ONLY = "when only table tiles had been moved"
    TAKEN_BACK = "after a tile was taken back to the rack"
    UNDONE = "after that player had undone a turn"
    REFUSED_BEFORE = "after a turn of that player had been refused"
    TIMED_OUT_BEFORE = "after a timeout of that player"
    NOWHERE = "on a move to a place that does not exist"

    def __init__(self, words: str, corner: str = "") -> None:
        self.words, self.corner = words, corner


#: The corner cases. The fuzzer counts them, and a smaller position has none that the larger one lacks.
CORNERS = frozenset(condition for condition in Condition if condition.corner)

#: A move is about the clause of the first of these conditions that it has.
_CLAUSES = {
    Condition.TIMEOUT: "4.3",
    Condition.NEVER_OPENED: "4.1",
    Condition.LAST_ROUND: "5.2",
    Condition.LAST_TILE: "5.2",
    Condition.CLOCK: "2.4",
    Condition.OPENING: "2.1",
    Condition.JOKER_MOVED: "3.3",
    Condition.GOING_OUT: "2.5",
}


def clause_among(conditions: Iterable[Condition]) -> str | None:
    found = set(conditions)
    return next((clause for condition, clause in _CLAUSES.items() if condition in found), None)


def joker_conditions(*piles: Tiles) -> tuple[Condition, ...]:
    return (Condition.JOKER, Condition.TWO_JOKERS)[: sum([tiles.count(JOKER) for tiles in piles])]


def set_conditions(sets: Table) -> Iterator[Condition]:
    yield from joker_conditions(*sets)
    if sum(map(len, sets)) >= FULL_TABLE_TILES:
        yield Condition.FULL_TABLE
    if max(map(len, sets), default=0) >= LONG_RUN_TILES:
        yield Condition.LONG_RUN
