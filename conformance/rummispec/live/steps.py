"""A game's actions, written so that they keep their meaning when earlier ones are left out."""

from collections.abc import Sequence
from typing import NamedTuple

from rummiref import Tile
from rummiref.tiles import SPELLINGS, Table, Tiles
from rummiref.wire import fields
from rummiref.wire.fields import Json

from ..engine.sight import Sight
from ..games.turns import changed_sets

#: Beside the wire's actions: a move to a place that does not exist, and a draw or pass by any button.
NOWHERE, WAIT = "nowhere", "wait"
TYPES = ("play", "move", "undo", "end_turn", "draw", "pass", "timeout", NOWHERE, WAIT)


class Step(NamedTuple):
    type: str
    #: How many seats after the mover its player sits.
    seat: int = 0
    #: A move takes its tile from a pile, and puts it at a place in another. None is the rack.
    tile: Tile | None = None
    source: Tiles | None = None
    target: Tiles | None = None
    place: int = 0
    #: A whole turn takes these sets off the table, and lays those.
    gone: Table = ()
    come: Table = ()
    #: Whether a tile that it forges has an id of its own.
    new_ids: bool = False


class TakenTurn(NamedTuple):
    start: Sight
    opened: frozenset[int]
    steps: Sequence[Step]


def step_of(action: Json, table: Table, seat: int) -> Step:
    """`table` is as it lay before the action."""
    kind = action["type"]
    if kind == "move":
        source, to = action["from"], action["to"]
        step = Step(kind, seat, SPELLINGS[action["tile"]], None if source == "rack" else table[source[0]])
        if to == "rack":
            return step
        if to[0] > len(table):
            return Step(NOWHERE)
        return step._replace(target=(*table, ())[to[0]], place=to[1])
    if "table_after" not in action:
        return Step(kind, seat)
    gone, come = changed_sets(table, fields.table(action["table_after"]))
    ids = [name for names in action["table_after"] for name in names]
    return Step(kind, seat, gone=gone, come=come, new_ids=len(set(ids)) == len(ids))
