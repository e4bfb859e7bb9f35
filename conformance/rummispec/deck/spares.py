"""The tiles that a position does not need. They make the openings on the way to it, and fill the racks."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from rummiref import JOKER, NotOffered, Rules, Tile
from rummiref.opening import opening_value
from rummiref.sets import SHORTEST_SET, Kind
from rummiref.solver import best_play
from rummiref.tiles import COLOURS, COPIES, FACES, HIGHEST, LOWEST, NUMBERED, Table, Tiles

_LONGEST_PIECE = 5


class NoRoute(Exception):
    """The position cannot be reached with these spare tiles."""


class SpareSet(NamedTuple):
    tiles: Tiles
    points: int


@cache
def plain_sets(kind: Kind) -> list[SpareSet]:
    """Every set without a joker, the shortest first. Of one length, those least likely to meet a bug lead."""
    numbers = range(LOWEST, HIGHEST + 1)
    runs = [
        tuple(Tile(colour, number) for number in range(first, last + 1))
        for colour in COLOURS[::-1]
        for first, last in combinations(numbers, 2)
        if last - first + 1 >= SHORTEST_SET
    ]
    groups = [
        tuple(Tile(colour, number) for colour in colours)
        for size in (3, 4)
        for colours in combinations(COLOURS, size)
        for number in numbers
    ]
    sets = [SpareSet(tiles, sum(tile.number for tile in tiles)) for tiles in (*runs, *groups)]

    def rank(spare: SpareSet) -> tuple[int, bool, bool, int]:
        first, last = spare.tiles[0], spare.tiles[-1]
        is_run, is_at_an_end = first.colour == last.colour, first.number == LOWEST or last.number == HIGHEST
        return len(spare.tiles), is_run != (kind == "run"), is_at_an_end, -spare.points

    return sorted(sets, key=rank)


#: Low tiles first. No set can be made of the first half, so a rack that is filled with them cannot open.
_FILLERS = sorted(NUMBERED, key=lambda tile: ((tile.colour in "KR") == (tile.number % 3 == 0), tile.number))


class Spares:
    """Each method takes its tiles out of the stock, or raises `NoRoute`."""

    def __init__(self, stock: Counter[Tile], shunned: Collection[Tile], kind: Kind) -> None:
        """Tiles that are `shunned` are taken only when no others will do. Sets are of this `kind` first."""
        self.stock, self._shunned, self._sets = stock, frozenset(shunned), plain_sets(kind)

    def opening(self, points: int, rules: Rules) -> Table:
        """One set that is worth these points if there is one, or else the richest sets until they are."""
        if tiles := self._take_set(spare.tiles for spare in self._sets if spare.points >= points):
            return (tiles,)
        richest = [spare.tiles for spare in sorted(self._sets, key=lambda spare: -spare.points)]
        sets: Table = ()
        while opening_value(sets, rules) < points:
            if not (tiles := self._take_set(richest)):
                raise NoRoute
            sets += (tiles,)
        return sets

    def worth(self, points: int) -> Table | None:
        """Up to two short sets with exactly these points in all. None if there are none."""
        by_points: dict[int, list[Tiles]] = {0: [()]}
        for spare in self._sets:
            if len(spare.tiles) <= _LONGEST_PIECE:
                by_points.setdefault(spare.points, []).append(spare.tiles)
        for part in range(points // 2 + 1):
            if part in by_points and points - part in by_points:
                sets = self._take_set(by_points[points - part]), self._take_set(by_points[part])
                if None not in sets:
                    return tuple(filter(None, sets))
        return None

    def sets(self, count: int) -> Table:
        """Sets with this many tiles in all."""
        sets: Table = ()
        while count:
            size = count if count <= _LONGEST_PIECE else SHORTEST_SET
            if not (tiles := self._take_set(spare.tiles for spare in self._sets if len(spare.tiles) == size)):
                raise NoRoute
            sets, count = (*sets, tiles), count - size
        return sets

    def loose(self, count: int) -> Tiles:
        """Tiles to fill a rack with."""
        tiles: list[Tile] = []
        for tile in (*sorted(_FILLERS, key=self._shunned.__contains__), JOKER):
            if len(tiles) == count:
                break
            copies = min(self.stock[tile], count - len(tiles))
            tiles += [tile] * copies
            self.stock[tile] -= copies
        if len(tiles) < count:
            raise NoRoute
        return tuple(tiles)

    def rest(self) -> Tiles:
        """All that is left. Twins lie apart, since an engine may draw for the first turn until none tie."""
        return tuple([tile for copy in range(COPIES) for tile in FACES if self.stock[tile] > copy])

    def shares(self, counts: Iterable[int], rules: Rules, random: Random) -> list[Table]:
        """Sets with each of these numbers of tiles, where they must use up most or all of the stock."""
        try:
            whole = best_play(True, (), tuple(self.stock.elements()), rules) or ()
        except NotOffered:
            raise NoRoute from None
        pieces = [piece for tiles in whole for piece in _pieces(tiles, random)]
        random.shuffle(pieces)
        shares = []
        for count in counts:
            shares.append(share := _adding_up_to(count, pieces))
            for tiles in share:
                pieces.remove(tiles)
                self.stock.subtract(tiles)
        return shares

    def _take_set(self, candidates: Iterable[Tiles]) -> Tiles | None:
        found = None
        for tiles in candidates:
            if all(map(self.stock.get, tiles)):
                if self._shunned.isdisjoint(tiles):
                    found = tiles
                    break
                found = found or tiles
        self.stock.subtract(found or ())
        return found


def _pieces(tiles: Tiles, random: Random) -> Iterator[Tiles]:
    """A long run without a joker, cut into short ones."""
    while len(tiles) >= 2 * SHORTEST_SET and JOKER not in tiles:
        size = random.randint(SHORTEST_SET, min(_LONGEST_PIECE, len(tiles) - SHORTEST_SET))
        yield tiles[:size]
        tiles = tiles[size:]
    yield tiles


def _adding_up_to(count: int, sets: Iterable[Tiles]) -> Table:
    """Some of these sets, with this many tiles in all."""
    by_count: dict[int, Table] = {0: ()}
    for tiles in sets:
        for total, chosen in list(by_count.items()):
            by_count.setdefault(total + len(tiles), (*chosen, tiles))
        if count in by_count:
            return by_count[count]
    raise NoRoute
