"""Holds the arguments of a function to its annotations. A list becomes a tuple, and a wrong value raises."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import InitVar, is_dataclass, replace
from functools import cache, partial, wraps
from numbers import Real
from random import Random
from types import NoneType, UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin, get_type_hints

from .rules import Rules
from .tiles import FACES, Tile
from .wire.fields import BadMessage

P = ParamSpec("P")
T = TypeVar("T")
#: Returns a value in the form that the rules expect, or raises `BadMessage`.
Converter = Callable[[Any], Any]

_FACES, _TILE_TYPE = frozenset(FACES), frozenset([Tile])
_WANTED = {bool: "True or False", int: "a whole number", float: "a number", str: "a string", NoneType: "None"}


def checked(function: Callable[P, T], require: Callable[..., None] | None = None) -> Callable[P, T]:
    """The function with its arguments converted. `require` gets them first, to check what no type can say."""
    converters = cache(partial(_converters, function))

    @wraps(function)
    def public(*arguments: Any, **keywords: Any) -> T:
        known = converters()
        given = [*map(_at, known, known.values(), arguments), *arguments[len(known) :]]
        for name in keywords.keys() & known.keys() if keywords else ():
            keywords[name] = _at(name, known[name], keywords[name])
        if require:
            require(*given, **keywords)
        return function(*given, **keywords)

    public.__module__ = str(__package__)  # Where pickle, and so a pool of processes, will look for it.
    return public


@cache
def converter(hint: Any) -> Converter:
    hint = hint.type if isinstance(hint, InitVar) else hint
    origin, parts = get_origin(hint), get_args(hint)
    if hint in _SPECIAL:
        return _SPECIAL[hint]
    if origin is Literal:
        return partial(_choice, parts)
    if origin in (Union, UnionType):
        return partial(_either, parts)
    if origin and issubclass(origin, Iterable):
        return _tiles if parts[0] is Tile else partial(_items, converter(parts[0]))
    if is_dataclass(hint):
        return partial(_record, hint, _converters(hint))
    return partial(_instance, hint)


def _converters(annotated: Any) -> dict[str, Converter]:
    return {name: converter(hint) for name, hint in get_type_hints(annotated).items() if name != "return"}


def _at(key: str | int, convert: Converter, value: object) -> Any:
    try:
        return convert(value)
    except BadMessage as error:
        raise error.within(key) from None


def _wrong(wanted: str, value: object) -> BadMessage:
    shown = repr(value) if isinstance(value, Tile | str | float | int | None) else f"a {type(value).__name__}"
    return BadMessage(f"must be {wanted}, not {shown:.40}")


def _wanted(kind: Any) -> str:
    return _WANTED.get(kind) or f"of type {kind.__name__}"


def _instance(kind: Any, value: object) -> object:
    if not isinstance(value, kind):
        raise _wrong(_wanted(kind), value)
    return value


def _choice(choices: tuple[str, ...], value: object) -> object:
    if not isinstance(value, str) or value not in choices:
        raise _wrong(" or ".join(map(repr, choices)), value)
    return value


def _either(kinds: tuple[Any, ...], value: object) -> object:
    if value is None and NoneType in kinds:
        return None
    for kind in kinds:
        if kinds == (kind, NoneType) or (is_dataclass(value) and isinstance(value, kind)):
            return converter(kind)(value)  # Its own message says more.
        with suppress(BadMessage):
            return converter(kind)(value)
    raise _wrong(" or ".join(map(_wanted, kinds)), value)


def _record(kind: Any, fields: dict[str, Converter], value: Any) -> object:
    _instance(kind, value)
    changes = {}
    for name, convert in fields.items():
        if (new := _at(name, convert, old := getattr(value, name))) is not old:
            changes[name] = new
    return replace(value, **changes) if changes else value


def _items(convert: Converter, value: Any) -> tuple[Any, ...]:
    if isinstance(value, str):
        raise BadMessage("must be a list or a tuple, not a string: parse_tiles and parse_table read text")
    if isinstance(value, Tile | bytes | Mapping) or not isinstance(value, Iterable):
        raise _wrong("a list or a tuple", value)
    items = tuple([_at(index, convert, item) for index, item in enumerate(value)])
    return value if type(value) is tuple and list(map(id, items)) == list(map(id, value)) else items


def _tiles(value: Any) -> tuple[Any, ...]:
    with suppress(TypeError):  # A Tile may hold anything, even what has no hash.
        if (
            type(value) in (tuple, list)
            and _TILE_TYPE.issuperset(map(type, value))
            and _FACES.issuperset(value)
        ):
            return tuple(value)
    return _items(_tile, value)


def _tile(value: Any) -> Tile:
    if not isinstance(value, Tile):
        raise _wrong("a Tile, such as parse_tiles gives", value)
    if value not in FACES:
        raise BadMessage(
            f"must be JOKER, or have K, R, B or O and a number from 1 to 13, not {tuple(value)!r:.40}"
        )
    return value


def _boolean(value: Any) -> bool:
    if isinstance(value, Iterable) or value not in (False, True):
        raise _wrong(_WANTED[bool], value)
    return bool(value)


def _is_number(value: object) -> bool:
    """NumPy's numbers are `Real`, which is slow to ask."""
    return type(value) is int or (isinstance(value, Real) and not isinstance(value, bool))


def _integer(value: Any) -> int:
    if not _is_number(value) or value % 1 != 0:
        raise _wrong(_WANTED[int], value)
    return int(value)


def _number(value: Any) -> object:
    if not _is_number(value) or value != value:
        raise _wrong(_WANTED[float], value)
    return value


def _rules(value: object) -> object:
    """`Rules` has checked its own values. A stand-in that passes each option on will also do."""
    return value if hasattr(type(value), "__getattr__") else _instance(Rules, value)


def _random(value: object) -> object:
    """The module `random` will also do."""
    return value if callable(getattr(value, "random", None)) else _instance(Random, value)


_SPECIAL: dict[object, Converter] = {
    Tile: _tile,
    bool: _boolean,
    int: _integer,
    float: _number,
    Rules: _rules,
    Random: _random,
}
