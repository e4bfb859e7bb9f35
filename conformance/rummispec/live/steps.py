"""A game's actions, written so that they keep their meaning when earlier ones are left out."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rummiref import Tile
from rummiref.tiles import SPELLINGS, Table, Tiles
from rummiref.wire import fields
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_table, write_tiles

from ..engine.snapshot import Snapshot
from ..model.tables import changed_sets

#: Beside the wire's actions: a move to a place that does not exist, and a draw or pass by any button.
NOWHERE, WAIT = "nowhere", "wait"
_TYPES = ("play", "move", "undo", "end_turn", "draw", "pass", "timeout", NOWHERE, WAIT)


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
    #: Whether the end of a turn must be accepted if it is legal.
    is_due: bool = False


class TakenTurn(NamedTuple):
    start: Snapshot
    opened: frozenset[int]
    steps: Sequence[Step]


def step_of(action: Json, before: Snapshot, seat: int, is_due: bool) -> Step:
    kind, table = action["type"], before.table
    if kind == "move":
        source, to, table = action["from"], action["to"], fields.table(before.piles)
        step = Step(kind, seat, SPELLINGS[action["tile"]], None if source == "rack" else table[source[0]])
        if to == "rack":
            return step
        if to[0] > len(table):
            return Step(NOWHERE)
        return step._replace(target=(*table, ())[to[0]], place=to[1])
    if "table_after" not in action:
        return Step(kind, seat, is_due=is_due)
    gone, come = changed_sets(table, fields.table(action["table_after"]))
    ids = [name for names in action["table_after"] for name in names]
    return Step(kind, seat, gone=gone, come=come, new_ids=len(set(ids)) == len(ids))


def write_step(step: Step) -> Json:
    """Without the fields that have their defaults."""
    written: Json = {}
    for name, value in step._asdict().items():
        if value != Step._field_defaults.get(name):
            written[name] = _WRITERS[name](value) if name in _WRITERS else value
    return written


def read_step(written: object) -> Step:
    if (kind := fields.field(written, "type", fields.text)) not in _TYPES:
        raise fields.wrong(f"one of {', '.join(_TYPES)}", kind)
    given = {name: fields.optional(written, name, read) for name, read in _READERS.items()}
    step = Step(kind, **{name: value for name, value in given.items() if value is not None})
    if (kind == "move") != bool(step.tile) or step.place < 0 or not all(step.come):
        raise fields.wrong("a step as the kit writes it", written)
    return step


_WRITERS: dict[str, Callable[[Any], object]] = {
    "tile": str,
    "source": write_tiles,
    "target": write_tiles,
    "gone": write_table,
    "come": write_table,
}
_READERS: dict[str, fields.Reader[Any]] = {
    "seat": fields.integer,
    "tile": fields.tile,
    "source": fields.tiles,
    "target": fields.tiles,
    "place": fields.integer,
    "gone": fields.table,
    "come": fields.table,
    "new_ids": fields.boolean,
    "is_due": fields.boolean,
}
