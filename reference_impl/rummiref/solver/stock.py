"""The tiles that a search may use.

A *grid* counts tiles in one integer, with a hexadecimal digit for each: four digits to a number, by colour.
The lowest digit counts jokers. So grids are added and subtracted as numbers. A 1 that follows a 13 has the
place of a 14.
"""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from ..tiles import COLOURS, COPIES, HIGHEST, JOKER, LOWEST, NUMBERED, Tile, Tiles, without

TILE_BITS, NUMBER_BITS = 4, 16
#: The grid of each single tile.
ONE = {tile: 1 << NUMBER_BITS * tile.number + TILE_BITS * COLOURS.index(tile.colour) for tile in NUMBERED}
ONE[JOKER] = 1
#: The shift from the place of a 1 to that of a 14.
PAST_THIRTEEN = NUMBER_BITS * HIGHEST
_BLACK = sum(1 << NUMBER_BITS * number for number in range(LOWEST, HIGHEST + 2))
_EACH = 0x1111 * _BLACK
_BY_DIGIT = {unit.bit_length() // TILE_BITS: tile for tile, unit in ONE.items()}
_BY_DIGIT |= {
    (ONE[tile] << PAST_THIRTEEN).bit_length() // TILE_BITS: tile for tile in NUMBERED if tile.number == LOWEST
}


def grid(tiles: Iterable[Tile]) -> int:
    return sum(map(ONE.__getitem__, tiles))


def tiles_of(counts: int) -> list[Tile]:
    tiles = []
    while counts:
        digit = (counts.bit_length() - 1) // TILE_BITS
        tiles.append(_BY_DIGIT[digit])
        counts -= 1 << TILE_BITS * digit
    return tiles


def copies(tile: Tile, counts: int) -> int:
    return counts >> ONE[tile].bit_length() - 1 & 15


def checked_grid(tiles: Tiles) -> int:
    counts = grid(tiles)
    once, twice = counts & (_EACH + 1), counts >> 1 & (_EACH + 1)
    if once & twice or once.bit_count() + 2 * twice.bit_count() != len(tiles):
        raise ValueError(f"the position has more than {COPIES} copies of a tile")
    return counts


def faces(counts: int) -> int:
    """One of each numbered tile that a grid has."""
    return (counts | counts >> 1 | counts >> 2) & _EACH


def highest(held: int) -> int:
    """The highest number among these faces, or 0."""
    return held.bit_length() // NUMBER_BITS


def usable(held: int, jokers: int) -> int:
    """Those of these faces that fit into some set. The shifts lead to the next colours and numbers."""
    if jokers == 2:
        return held
    a, b, c, d = held & _BLACK, held >> 4 & _BLACK, held >> 8 & _BLACK, held >> 12 & _BLACK
    if jokers:
        numbers = a & b | c & d | (a | b) & (c | d)
        return held & (numbers * 0x1111 | held << 16 | held >> 16 | held << 32 | held >> 32)
    numbers = a & b & (c | d) | c & d & (a | b)
    middles = held & held << 16 & held >> 16
    return held & (numbers * 0x1111 | middles | middles << 16 | middles >> 16)


class Stock(NamedTuple):
    """Grids of the numbered tiles that `must` be laid and of all that there are, and the free jokers.

    Of the jokers, `optional` are the rack's. A `pinned` one stands for a given tile, and the grids count it
    as one more copy of that tile. A `demanded` tile is the rack's, and must be laid unless a joker is.
    """

    must: int
    have: int
    jokers: int
    optional: int
    pinned: Tiles = ()
    demanded: Tiles = ()
    last_number: int = HIGHEST

    @classmethod
    def of(cls, table: int, rack: int) -> "Stock":
        """The table's tiles must be laid, and the rack's may be."""
        both = table + rack
        return cls(table & ~15, both & ~15, both & 15, rack & 15)

    def pin(self, tile: Tile) -> "Stock":
        """This stock, with one of its free jokers laid as this tile. It meets a demand for the tile too."""
        must, have, jokers, optional, pinned, demanded, _ = self
        must += 0 if tile in demanded else ONE[tile]
        return Stock(must, have + ONE[tile], jokers - 1, optional, (*pinned, tile), without(demanded, [tile]))

    def demand(self, tile: Tile, wanted: int) -> "Stock":
        """This stock, with at least this many of this tile laid: real ones first, then jokers."""
        must, have, jokers, optional, pinned, demanded, _ = self
        while copies(tile, must) < wanted:
            if copies(tile, must) < copies(tile, have):
                demanded += (tile,)
            else:
                have, jokers, pinned = have + ONE[tile], jokers - 1, (*pinned, tile)
            must += ONE[tile]
        return Stock(must, have, jokers, optional, pinned, demanded)

    def is_laid_in(self, sets: Iterable[Iterable[Tile]]) -> bool:
        """Whether these sets hold every demanded tile, beside the table's own copies."""
        laid = grid(chain(*sets))
        return all(copies(tile, laid) >= copies(tile, self.must) for tile in self.demanded)

    def after(self, real: Tiles, roles: Tiles) -> "Stock | None":
        """What remains after these real tiles are laid, and the jokers that are pinned to these roles.

        It is None if a real tile is missing. The table's copy of a tile is taken first.
        """
        must, have, jokers, optional, pinned, demanded, _ = self
        for tile in real:
            if copies(tile, have) == pinned.count(tile):
                return None
            have -= ONE[tile]
            if needed := copies(tile, must) - pinned.count(tile):
                must -= ONE[tile]
                if needed == demanded.count(tile):
                    demanded = without(demanded, [tile])
        return Stock(
            must - grid(roles), have - grid(roles), jokers, optional, without(pinned, roles), demanded
        )
