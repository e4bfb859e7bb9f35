"""Between the notation of scenarios (``R1 R2 R3 | K9 B9 J``) and the lists of the wire."""

from collections.abc import Callable
from typing import Any

from rummiref import parse_table, parse_tiles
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
            return write_tiles(parse_tiles(_joined(value, " ")))
        if key in _TABLES:
            return write_table(parse_table(_joined(value, "|")))
        return _within(value, _read)
    except BadMessage as error:
        raise error.within(key) from None
    except ValueError as error:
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


def _joined(value: Any, between: str) -> str:
    """Tiles and sets may also be written as YAML lists, or left empty."""
    return between.join(_joined(item, " ") for item in value) if isinstance(value, list) else value or ""
