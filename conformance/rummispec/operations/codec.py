"""Between positions or answers and JSON. Each is a dataclass whose fields have the names of the wire."""

import dataclasses
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args

from rummiref import Action, Player, Result, State, Tile
from rummiref.tiles import Table, Tiles
from rummiref.wire import fields, shapes
from rummiref.wire.fields import Json, Reader

from ..model.facts import Shown, numbers, pile, yes_no

T = TypeVar("T")
Namer = Callable[[Tiles], list[str]]
Writer = Callable[[Any, Namer], object]


def _write_each(items: tuple[object, ...], name_tiles: Namer) -> list[Json]:
    return [write(item, name_tiles) for item in items]


#: How to read and write each type that a field may have.
_SHAPES: dict[object, tuple[Reader[object], Writer]] = {
    bool: (fields.boolean, lambda value, _: value),
    int: (fields.integer, lambda value, _: value),
    str: (fields.text, lambda value, _: value),
    tuple[bool, ...]: (fields.booleans, lambda value, _: list(value)),
    tuple[int, ...]: (fields.integers, lambda value, _: list(value)),
    tuple[tuple[int, ...], ...]: (fields.list_of(fields.integers), lambda value, _: list(map(list, value))),
    Tiles: (fields.tiles, lambda value, name: name(value)),
    Table: (fields.table, lambda value, name: list(map(name, value))),
    tuple[Player, ...]: (fields.list_of(shapes.read_player), _write_each),
    tuple[Result, ...]: (fields.list_of(shapes.read_result), _write_each),
    Result: (shapes.read_result, lambda value, _: shapes.write_result(value)),
    State: (shapes.read_state, lambda value, _: shapes.write_state(value)),
    Action: (shapes.read_action, lambda value, _: shapes.write_action(value)),
}


@cache
def _layout(kind: Any) -> list[tuple[dataclasses.Field[Any], bool, Reader[object], Writer]]:
    """Each field, whether it may be None, and its reader and writer."""
    layout = []
    for field in dataclasses.fields(kind):
        hint = get_args(field.type)[0] if isinstance(field.type, UnionType) else field.type
        layout.append((field, hint != field.type, *_SHAPES[hint]))
    return layout


def read(kind: type[T], message: Json) -> T:
    """A wrong shape raises `BadMessage`."""
    parts = [
        (fields.optional if optional else fields.field)(message, field.name, reader)
        for field, optional, reader, _ in _layout(kind)  # type: ignore[arg-type]
    ]
    return kind(*parts)


def write(value: Any, name_tiles: Namer = shapes.write_tiles) -> Json:
    """A None is left out if that is its field's default."""
    return {
        field.name: None if part is None else writer(part, name_tiles)
        for field, _, _, writer in _layout(value.__class__)
        if (part := getattr(value, field.name)) is not None or field.default is not None
    }


def values(whole: Any) -> dict[str, Any]:
    return {field.name: getattr(whole, field.name) for field, *_ in _layout(whole.__class__)}


def show(value: Any) -> Shown:
    """A flag, a number, numbers, tiles or a table."""
    if not isinstance(value, tuple):
        return yes_no(value) if isinstance(value, bool) else str(value)
    if not value or isinstance(value[0], Tile):
        return pile(value)
    return numbers(value) if isinstance(value[0], int) else shapes.write_table(value)
