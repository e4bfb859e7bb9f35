"""Between the notation of scenarios (``R1 R2 R3 | K9 B9 J``) and the lists of the wire."""

from collections.abc import Callable
from typing import Any

from rummiref.notation import NotationError, parse_table, parse_tiles
from rummiref.sets import SHORTEST_SET
from rummiref.tiles import Table
from rummiref.wire.fields import BadMessage, Json
from rummiref.wire.shapes import write_table, write_tiles

_PILES = ("tiles", "rack", "pool", "draws", "played")
_TABLES = ("table", "table_after", "racks")


def from_notation(written: Json) -> Json:
    """Read the tiles in a mapping, at any depth. A bad tile raises `BadMessage`."""
    return {key: _read(key, value) for key, value in written.items()}


def to_notation(data: Json) -> Json:
    """The reverse of `from_notation`."""
    return {key: _write(key, value) for key, value in data.items()}


def _read(key: str | int, value: Any) -> Any:
    try:
        if key in _PILES:
            return write_tiles(parse_tiles(_joined(value)))
        if key in _TABLES:
            return write_table(_racks(value) if key == "racks" else _table(value))
        return _within(value, _read)
    except BadMessage as error:
        raise error.within(key) from None
    except NotationError as error:
        raise BadMessage(f"cannot be read: {error}", key) from None


def _write(key: str | int, value: Any) -> Any:
    if key in _PILES:
        return " ".join(value)
    return " | ".join(map(" ".join, value)) if key in _TABLES else _within(value, _write)


def _within(value: Any, convert: Callable[[str | int, Any], Any]) -> Any:
    if isinstance(value, dict):
        return {key: convert(key, item) for key, item in value.items()}
    if isinstance(value, list):
        return [convert(index, item) for index, item in enumerate(value)]
    return value


def _table(value: Any) -> Table:
    """In a YAML list each item is a set, unless YAML has cut sets into tiles at their commas."""
    items = [item for item in value if item] if isinstance(value, list) else [value]
    tables = [parse_table(_joined(item)) for item in items]
    lone = sum(
        isinstance(item, str) and list(map(len, sets)) == [1]
        for item, sets in zip(items, tables, strict=True)
    )
    if lone == len(items) or lone >= SHORTEST_SET or (lone and any(len(sets) > 1 for sets in tables)):
        return parse_table(_joined(items))
    return sum(tables, ())


def _racks(value: Any) -> Table:
    """Where a list or ``|`` separates the racks, commas and line breaks only sort the tiles of one."""
    text = "|".join(map(_joined, value)) if isinstance(value, list) else _joined(value)
    return tuple(filter(None, map(parse_tiles, text.split("|")))) if "|" in text else parse_table(text)


def _joined(value: Any) -> str:
    """Tiles may also be written as a YAML list, or left empty."""
    return ", ".join(map(_joined, value)) if isinstance(value, list) else value or ""
