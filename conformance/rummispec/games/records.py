"""A game as it is written down: one line for its start, and one after each turn."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from rummiref import State
from rummiref.tiles import Table, Tiles
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_table, write_tiles

from ..files.schemas import FORMAT


class Line(NamedTuple):
    """None is what the record does not say."""

    #: The seat that has just moved. None for the position at the start.
    player: int | None
    table: Table
    racks: tuple[Tiles | None, ...] | None = None
    pool_size: int | None = None
    #: Either of these marks a game's last line.
    scores: tuple[int, ...] | None = None
    winners: tuple[int, ...] | None = None
    #: Whether the turn ended in a penalty, for a timeout or a refused play.
    penalty: bool | None = None
    #: These two are only shown: the moves that made the turn, and any remark.
    actions: tuple[str, ...] | None = None
    note: str | None = None
    #: Whether it shows the middle of a turn, and so is not judged.
    unfinished: bool | None = None

    @classmethod
    def of(cls, player: int | None, state: State, penalty: bool | None = None) -> "Line":
        racks, result = tuple([seated.rack for seated in state.players]), state.result
        scores, winners = (result.scores, result.winners) if result else (None, None)
        return cls(player, state.table, racks, len(state.pool), scores, winners, penalty)

    @property
    def is_last(self) -> bool:
        return self.scores is not None or self.winners is not None


def write_game(game: int | str, lines: Iterable[Line], more: Json | None = None) -> str:
    """As JSON lines. The first also gets the fields in `more`."""
    written = [{"game": game, **_written(line)} for line in lines]
    written[:1] = [first | (more or {}) for first in written[:1]]
    return "".join(json.dumps(line) + "\n" for line in written)


def _written(line: Line) -> Json:
    racks = line.racks and [None if rack is None else write_tiles(rack) for rack in line.racks]
    known = line._asdict() | {"table": write_table(line.table), "racks": racks}
    head = {"format": FORMAT, "player": None} if line.player is None else {}
    return head | {name: value for name, value in known.items() if value is not None}
