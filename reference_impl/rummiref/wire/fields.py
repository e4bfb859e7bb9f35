"""Typed fields of a JSON message. A wrong one raises `BadMessage`, which names the field."""

import json
import math
from collections.abc import Callable
from typing import Any, TypeVar

from ..tiles import SPELLINGS, Table, Tile, Tiles

Json = dict[str, Any]
T = TypeVar("T")
Reader = Callable[[Any], T]

#: The longest list in any message. A forged table can hold more than the box's 106 tiles.
MAX_ITEMS = 1_000
MAX_NUMBER = 10**15


class BadMessage(ValueError):
    """A message that the protocol does not allow. `place` leads from the message to the bad value."""

    def __init__(self, cause: str, *place: str | int) -> None:
        super().__init__(cause)
        self.cause, self.place = cause, place

    def within(self, key: str | int) -> "BadMessage":
        return BadMessage(self.cause, key, *self.place)

    def __str__(self) -> str:
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.place)
        return f"{path.removeprefix('.')} {self.cause}".lstrip()


def wrong(wanted: str, value: object) -> BadMessage:
    containers: dict[type, str] = {list: "a list", dict: "an object"}
    shown = containers.get(type(value)) or json.dumps(value, default=repr, ensure_ascii=False)[:40]
    return BadMessage(f"must be {wanted}, not {shown}")


def field(message: object, name: str, read: Reader[T]) -> T:
    value = mapping(message).get(name)
    if value is None:
        raise BadMessage("is missing", name)
    try:
        return read(value)
    except BadMessage as error:
        raise error.within(name) from None


def optional(message: object, name: str, read: Reader[T]) -> T | None:
    """A null field is absent."""
    return None if mapping(message).get(name) is None else field(message, name, read)


def list_of(read: Reader[T]) -> Reader[tuple[T, ...]]:
    def read_list(value: object) -> tuple[T, ...]:
        if not isinstance(value, list):
            raise wrong("a list", value)
        if len(value) > MAX_ITEMS:
            raise BadMessage(f"has more than {MAX_ITEMS} items")
        items: list[T] = []
        try:
            for item in value:
                items.append(read(item))
        except BadMessage as error:
            raise error.within(len(items)) from None
        return tuple(items)

    return read_list


def mapping(value: object) -> Json:
    if not isinstance(value, dict):
        raise wrong("an object", value)
    return value


def boolean(value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong("true or false", value)
    return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise wrong("a string", value)
    return value


def number(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise wrong("a number", value)
    if abs(value) > MAX_NUMBER or math.isnan(value):
        raise BadMessage("is out of range")
    return value


def integer(value: object) -> int:
    """JSON has one kind of number, so 30.0 is 30."""
    whole = int(number(value))
    if whole != value:
        raise wrong("a whole number", value)
    return whole


def tile(value: object) -> Tile:
    if not isinstance(value, str) or value not in SPELLINGS:
        raise wrong('a tile such as "R13", "K1a" or "J"', value)
    return SPELLINGS[value]


def tiles(value: Any) -> Tiles:
    if isinstance(value, list) and len(value) <= MAX_ITEMS:
        try:
            return tuple(map(SPELLINGS.__getitem__, value))
        except (KeyError, TypeError):
            pass  # Read it again below, tile by tile, to name the bad one.
    return list_of(tile)(value)


table: Reader[Table] = list_of(tiles)
integers = list_of(integer)
booleans = list_of(boolean)
