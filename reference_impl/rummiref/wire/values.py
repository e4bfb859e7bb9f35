"""Any of the library's values as the wire's JSON, and back.

Here a state also has its rules, and a refusal its sets and tiles.
"""

from dataclasses import fields as fields_of
from dataclasses import replace
from typing import Any, TypeVar, cast

from ..arguments import converter
from ..dealing import Deal, FirstDraw
from ..hosting import View
from ..match import Standings
from ..position import Action, Player, Result, State, Turn
from ..refusals import Refusal
from ..rules import OPTIONS, TOURNAMENT, Rules
from ..tiles import Table, Tile, Tiles
from . import fields, shapes
from .fields import BadMessage, Json, Reader, boolean, field, integers, mapping, optional, text

T = TypeVar("T")


def _record(kind: type[T], *readers: Reader[object]) -> Reader[T]:
    """For a dataclass whose every field is required, with a reader for each."""
    names = [part.name for part in fields_of(cast(Any, kind))]
    return lambda data: kind(*(field(data, *pair) for pair in zip(names, readers, strict=True)))


def _read_rules(data: object) -> Rules:
    """An unknown option is an error. Only the wire ignores one, since a later kit may send it."""
    for name in mapping(data):
        if name not in OPTIONS:
            from difflib import get_close_matches  # Not at the top, since the command must start quickly.

            close = get_close_matches(str(name)[:80].lower(), OPTIONS, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(OPTIONS)}."
            raise BadMessage(f"has the unknown option {name!r:.40}. {hint}")
    return shapes.read_rules(data)


def _read_state(data: object) -> State:
    return replace(shapes.read_state(data), rules=optional(data, "rules", _read_rules) or TOURNAMENT)


def _write_state(state: State) -> Json:
    """With the options that are not the tournament's, if there are any."""
    rules = {
        name: value for name in OPTIONS if (value := getattr(state.rules, name)) != OPTIONS[name].default
    }
    return shapes.write_state(state) | ({"rules": rules} if rules else {})


def _read_refusal(data: object) -> Refusal:
    sets, tiles = optional(data, "sets", integers), optional(data, "tiles", fields.tiles)
    return replace(_record(Refusal, text, text, text)(data), sets=sets or (), tiles=tiles or ())


_READERS: dict[object, Reader[Any]] = {
    Tile: fields.tile,
    Tiles: fields.tiles,
    Table: fields.table,
    Rules: _read_rules,
    Turn: shapes.read_turn,
    Player: shapes.read_player,
    State: _read_state,
    Action: shapes.read_action,
    View: shapes.read_view,
    Result: shapes.read_result,
    Refusal: _read_refusal,
    Standings: _record(Standings, integers, integers, integers),
    FirstDraw: _record(FirstDraw, integers, boolean),
    Deal: _record(Deal, fields.table, fields.tiles),
}


def from_json(kind: type[T], data: object) -> T:
    """Read what `json.loads` gave as a value of this kind. A wrong shape raises ValueError."""
    if not any(kind == known for known in _READERS):
        raise ValueError(f"kind must be one of rummiref's types, such as State or Table, not {kind!r:.40}")
    try:
        return cast(T, _READERS[kind](data))
    except BadMessage as error:
        raise (error if error.place else error.within("data")) from None


def to_json(value: object) -> Any:
    """A value as the protocol writes it, ready for `json.dumps`."""
    if isinstance(value, tuple | list) and not isinstance(value, Tile):
        return list(map(to_json, value))
    if value is None or isinstance(value, int | float | str):
        return value
    kind = next((kind for kind in type(value).__mro__ if kind in _READERS), None)
    if kind is None:
        raise ValueError(f"value must be of one of rummiref's types, not a {type(value).__name__}")
    try:
        value = converter(kind)(value)
    except BadMessage as error:
        raise error.within(kind.__name__) from None
    if isinstance(value, Tile):
        return str(value)
    if isinstance(value, Action):
        return shapes.write_action(value)
    if isinstance(value, State):
        return _write_state(value)
    names = [part.name for part in fields_of(kind)]
    if isinstance(value, Refusal):
        names += ["sets", "tiles"]
    return {name: to_json(getattr(value, name)) for name in names}
