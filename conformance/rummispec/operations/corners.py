"""What is special about a position. It shows what a fuzz run reached, and tells one bug from another."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from rummiref.tiles import JOKER, Table, Tiles

LONG_RUN_TILES, FULL_TABLE_TILES = 8, 50


class Corner(StrEnum):
    """The values are keys in stored fuzz reports."""

    JOKER = "a joker"
    TWO_JOKERS = "two jokers"
    LONG_RUN = "a long run"
    OPENING = "an opening"
    REARRANGEMENT = "a rearrangement"
    JOKER_MOVED = "a joker moved"
    TWIN_SETS = "twin sets"
    FULL_TABLE = "a full table"
    GOING_OUT = "going out"
    TIMEOUT = "a timeout"
    TIMEOUT_KEEPS_TILES = "a timeout that keeps tiles"
    CLOCK = "the clock"
    SHORT_POOL = "a short pool"
    LAST_TILE = "the last tile drawn"
    LAST_ROUND = "the last round"
    ENDING = "a game ending"
    NEVER_OPENED = "a player who never opened"
    TIE = "a tie"


#: A move is about the clause of the first of these corners that it has.
_CLAUSES = {
    Corner.TIMEOUT: "4.3",
    Corner.NEVER_OPENED: "4.1",
    Corner.LAST_ROUND: "5.2",
    Corner.LAST_TILE: "5.2",
    Corner.CLOCK: "2.4",
    Corner.OPENING: "2.1",
    Corner.JOKER_MOVED: "3.3",
    Corner.GOING_OUT: "2.5",
}


def clause_among(corners: Iterable[Corner]) -> str | None:
    found = set(corners)
    return next((clause for corner, clause in _CLAUSES.items() if corner in found), None)


def joker_corners(*piles: Tiles) -> tuple[Corner, ...]:
    return (Corner.JOKER, Corner.TWO_JOKERS)[: sum([tiles.count(JOKER) for tiles in piles])]


def set_corners(sets: Table) -> Iterator[Corner]:
    yield from joker_corners(*sets)
    if sum(map(len, sets)) >= FULL_TABLE_TILES:
        yield Corner.FULL_TABLE
    if max(map(len, sets), default=0) >= LONG_RUN_TILES:
        yield Corner.LONG_RUN
