"""The tiles that a search may use, counted by colour and number."""

from collections.abc import Iterable
from typing import NamedTuple

from ..tiles import COLOURS, COPIES, HIGHEST, JOKERS, Tile

#: A count for each colour, indexed by number.
Grid = list[list[int]]
ROW = {colour: row for row, colour in enumerate(COLOURS)}

TOO_MANY = f"the position has more than {COPIES} copies of a tile"


class Stock(NamedTuple):
    """Of each tile, the copies that `must` be laid and those that there are, with the jokers that are free.

    A `pinned` joker stands for a given tile. The grids count it as one more copy of that tile.
    """

    must: Grid
    have: Grid
    jokers: int
    pinned: tuple[Tile, ...] = ()

    def pin(self, tile: Tile) -> "Stock":
        """This stock, with one of its free jokers laid as this tile."""
        return Stock(_added(self.must, tile), _added(self.have, tile), self.jokers - 1, (*self.pinned, tile))

    def demand(self, tile: Tile, copies: int) -> "Stock":
        """This stock, with at least this many of this tile laid: real ones first, then jokers."""
        row = ROW[tile.colour]
        if self.must[row][tile.number] >= copies:
            return self
        if self.must[row][tile.number] == self.have[row][tile.number]:
            return self.pin(tile).demand(tile, copies)
        return self._replace(must=_added(self.must, tile)).demand(tile, copies)


def take_stock(table: Iterable[Tile], rack: Iterable[Tile]) -> Stock:
    """The table's tiles must be laid, and the rack's may be."""
    must = [[0] * (HIGHEST + 1) for _ in COLOURS]
    jokers = _count_into(must, table)
    have = [row[:] for row in must]
    jokers += _count_into(have, rack)
    if jokers > JOKERS or max(map(max, have)) > COPIES:
        raise ValueError(TOO_MANY)
    return Stock(must, have, jokers)


def _count_into(grid: Grid, tiles: Iterable[Tile]) -> int:
    """Add the numbered tiles to the grid, and return how many jokers there were."""
    jokers = 0
    for colour, number in tiles:
        if number:
            grid[ROW[colour]][number] += 1
        else:
            jokers += 1
    return jokers


def _added(grid: Grid, tile: Tile) -> Grid:
    grid = [row[:] for row in grid]
    grid[ROW[tile.colour]][tile.number] += 1
    return grid
