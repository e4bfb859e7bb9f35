"""A record's tables and racks: lists of tiles, or the one-line notation. A wrong one raises `BadMessage`."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from rummiref.notation import NotationError, parse_table, parse_tiles
from rummiref.tiles import SPELLINGS, Table, Tile, Tiles
from rummiref.wire.fields import BadMessage, list_of, wrong

T = TypeVar("T")

#: On the table, or on one rack. It is far above the box, so that doubled tiles are judged and not refused.
MOST_TILES = 300
_MOST_CHARACTERS = 20 * MOST_TILES
_TOO_LONG = f"is longer than the limit of {MOST_TILES} tiles or {_MOST_CHARACTERS:,} characters"
_clean_tile = SPELLINGS.__getitem__


def read_table(value: object) -> Table:
    """An empty set is a free place on the table."""
    try:
        table = _parsed(parse_table, value) if isinstance(value, str) else _listed_sets(value)
    except BadMessage as error:
        raise error.within("table") from None
    if sum(map(len, table)) > MOST_TILES:
        raise BadMessage(_TOO_LONG, "table")
    return table


def read_tiles(value: object) -> Tiles:
    if isinstance(value, list):
        try:
            tiles = tuple(map(_clean_tile, value))
        except (KeyError, TypeError):
            tiles = list_of(_tile)(value)
    elif isinstance(value, str):
        tiles = _parsed(parse_tiles, value)
    else:
        raise wrong('tiles, as in ["R1", "J"] or "R1 J"', value)
    if len(tiles) > MOST_TILES:
        raise BadMessage(_TOO_LONG)
    return tiles


def _listed_sets(value: object) -> Table:
    if isinstance(value, list) and set(map(type, value)) == {list}:
        with suppress(KeyError, TypeError):
            return tuple([tuple(map(_clean_tile, tiles)) for tiles in value if tiles])
    table = tuple(filter(None, list_of(read_tiles)(value)))
    if isinstance(value, list) and table[1:] and isinstance(value[0], str) and max(map(len, table)) == 1:
        raise BadMessage("is a list of tiles, and must be a list of sets")
    return table


def _tile(value: object) -> Tile:
    if isinstance(value, str) and len(tiles := read_tiles(value)) == 1:
        return tiles[0]
    raise wrong('a tile such as "R13" or "J"', value)


def _parsed(parse: Callable[[str], T], text: str) -> T:
    if len(text) > _MOST_CHARACTERS:
        raise BadMessage(_TOO_LONG)
    try:
        return parse(text)
    except NotationError as error:
        raise BadMessage(f"cannot be read: {error}") from None
