"""Tiles (clause 0.1), and how they are written on one line: ``R1 R2 R3 | K9 B9 J``."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

COLOURS = "KRBO"
LOWEST, HIGHEST = 1, 13
#: The box has this many of each numbered tile, and this many jokers.
COPIES, JOKERS = 2, 2


class Tile(NamedTuple):
    """A colour letter and a number. The two copies of a tile are equal: no rule tells them apart."""

    colour: str
    number: int

    def __repr__(self) -> str:
        return f"{self.colour}{self.number or ''}"


Tiles = tuple[Tile, ...]
Table = tuple[Tiles, ...]

JOKER = Tile("J", 0)
NUMBERED: Tiles = tuple(Tile(colour, n) for colour in COLOURS for n in range(LOWEST, HIGHEST + 1))
FACES: Tiles = (*NUMBERED, JOKER)
#: How many of each tile the box has.
IN_BOX = Counter(NUMBERED * COPIES + (JOKER,) * JOKERS)
BOX: Tiles = (*FACES, *(IN_BOX - Counter(FACES)).elements())

#: Every way that the wire may write a tile: with its copy letter, or without.
SPELLINGS = {f"{tile}{copy}": tile for tile in FACES for copy in ("", "a", "b")}


def box_with(jokers: int) -> Tiles:
    """The whole box, where it has this many jokers."""
    return without(BOX, [JOKER] * (JOKERS - jokers))


def format_tiles(tiles: Iterable[Tile]) -> str:
    """Write tiles in the notation that `parse_tiles` reads."""
    return " ".join(map(str, tiles))


def format_table(table: Iterable[Iterable[Tile]]) -> str:
    """Write sets in the notation that `parse_table` reads."""
    return " | ".join(map(format_tiles, table))


def count_tiles(table: Iterable[Iterable[Tile]]) -> Counter[Tile]:
    """How many of each tile these sets hold."""
    return Counter(chain.from_iterable(table))


def without_jokers(tiles: Iterable[Tile]) -> list[Tile]:
    return [tile for tile in tiles if tile != JOKER]


def without(tiles: Iterable[Tile], others: Iterable[Tile]) -> Tiles:
    """These tiles, minus one copy for each of the others."""
    left = list(tiles)
    for tile in others:
        if tile in left:
            left.remove(tile)
    return tuple(left)
