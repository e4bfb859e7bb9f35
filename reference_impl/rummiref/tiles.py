"""Tiles (clause 0.1), and the one-line notation for them: ``R1 R2 R3 | K9 B9 J``."""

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
_TYPED = {name.upper(): tile for name, tile in SPELLINGS.items()}


def box_with(jokers: int) -> Tiles:
    """The whole box, where it has this many jokers."""
    return without(BOX, [JOKER] * (JOKERS - jokers))


def parse_tiles(text: str) -> Tiles:
    """Read tiles as people type them: any case, spaces or commas between, and ``Y`` for orange."""
    tiles = []
    for word in text.replace(",", " ").split():
        tile = _TYPED.get(word.upper().replace("Y", "O"))
        if tile is None:
            raise ValueError(
                f"{word[:20]!r} is not a tile: write K, R, B or O and a number from 1 to 13, or J for a joker"
            )
        tiles.append(tile)
    return tuple(tiles)


def parse_table(text: str) -> Table:
    """Read sets with ``|`` between them."""
    return tuple(filter(None, map(parse_tiles, text.split("|"))))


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
