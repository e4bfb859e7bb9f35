"""The work that a player may have done in a turn, and the ways to end that turn."""

from collections.abc import Iterator
from enum import Enum, auto

from rummiref import JOKER, Rules, Turn
from rummiref.sets import SHORTEST_SET, meanings
from rummiref.tiles import Table, Tiles, without, without_jokers

from .plays import Plays


class Work(Enum):
    NONE = auto()
    #: A legal play, alone or with a stray tile beside it.
    PLAY = auto()
    PLAY_AND_STRAY = auto()
    #: One set from the rack. Before the opening, it is worth too little if the rack has such a set.
    SET = auto()
    STRAY = auto()
    #: Only table tiles have moved, and have left invalid sets or valid ones.
    TABLE_BROKEN = auto()
    TABLE_SPLIT = auto()
    #: A rack tile has replaced a joker, which lies alone.
    JOKER_FREED = auto()
    #: Tiles were laid, and are back on the rack.
    TAKEN_BACK = auto()
    #: Beside a legal play, a table tile has gone to the rack.
    TILE_KEPT = auto()


class Ending(Enum):
    """Each value is the type of an action, but for the first two."""

    #: Go on to a legal play, or offer the table as it lies.
    FINISH = "finish"
    OFFER = "offer"
    DRAW = "draw"
    PASS = "pass"
    UNDO = "undo"
    TIMEOUT = "timeout"


def tables_after(work: Work, turn: Turn, plays: Plays, play: Table | None, rules: Rules) -> Iterator[Table]:
    """The ways in which this work may leave the table, if the position allows it. `play` is a legal one."""
    table = turn.table
    match work:
        case Work.NONE | Work.TAKEN_BACK:
            yield table
        case Work.PLAY if play:
            yield play
        case Work.PLAY_AND_STRAY if play:
            yield from ((*play, (tile,)) for tile in plays.left_after(play))
        case Work.SET:
            yield from () if turn.opened else plays.too_low()
            yield from ((*table, tiles) for tiles in plays.own_sets() or ())
        case Work.STRAY:
            yield from ((*table, (tile,)) for tile in turn.rack)
        case Work.TABLE_BROKEN:
            yield from (_replaced(table, tiles, tiles[:-1], tiles[-1:]) for tiles in table if tiles[1:])
        case Work.TABLE_SPLIT:
            for tiles in table:
                parts = tiles[:SHORTEST_SET], tiles[SHORTEST_SET:]
                if all(meanings(part, rules) for part in parts if part) and all(parts):
                    yield _replaced(table, tiles, *parts)
        case Work.JOKER_FREED:
            for tiles in (tiles for tiles in table if JOKER in tiles):
                place = tiles.index(JOKER)
                filled = ((*tiles[:place], tile, *tiles[place + 1 :]) for tile in without_jokers(turn.rack))
                yield from (_replaced(table, tiles, new, (JOKER,)) for new in filled if meanings(new, rules))
        case Work.TILE_KEPT if play:
            for tiles in (tiles for tiles in play if not without(tiles[:1], sum(table, ()))):
                if tiles[0] not in turn.rack and meanings(tiles[1:], rules):
                    yield _replaced(play, tiles, tiles[1:])


def _replaced(table: Table, old: Tiles, *new: Tiles) -> Table:
    place = table.index(old)
    return (*table[:place], new[0], *table[place + 1 :], *new[1:])
