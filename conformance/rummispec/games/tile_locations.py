"""Where the tiles of one game are, as far as its lines have shown."""

from functools import partial

from rummiref import Rules
from rummiref.tiles import COPIES, NUMBERED, Table, Tile, Tiles, without

from . import tiles
from .faults import Event
from .records import Line


class TileLocations:
    """Only what is certain is kept, so a rack that may have changed unseen is forgotten."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._box = rules, len(NUMBERED) * COPIES + rules.box_jokers
        self.seats: int | None = None
        self.table: Table = ()
        self.racks: dict[int, Tiles] = {}
        self.pool_size: int | None = None
        #: The pool has at least this many, also where its size is not known.
        self.least_pool = 0
        #: After a tile was lost or forged, the count of the others proves nothing.
        self.is_whole = True
        self._is_counted = False

    @property
    def sees_all(self) -> bool:
        return len(self.racks) == self.seats

    def start(self, line: Line) -> Event:
        self.table = line.table
        self.racks = {seat: rack for seat, rack in enumerate(line.racks or ()) if rack is not None}
        seen = tuple(self._seen())
        total = len(seen) + line.pool_size if line.pool_size is not None and self.sees_all else None
        self._is_counted, self.is_whole = total is not None, not tiles.is_the_box(seen, None, self._rules)
        self._see_pool(line, None)
        if self.pool_size is None and self.racks and not self.table and self.is_whole:
            self.least_pool = max(0, self._box - len(line.racks or ()) * max(map(len, self.racks.values())))
        return partial(tiles.is_the_box, seen, total)

    def follow(self, seat: int, laid: Tiles, line: Line, is_sound: bool) -> tuple[int | None, Event | None]:
        """Take in a turn. Return the number of tiles drawn, if it shows, and any fault.

        `is_sound` is false for a play that forges or takes a tile, which is the one fault of its turn.
        """
        racks, drawn, fault, new = self.racks, None, None, laid
        if line.pool_size is not None and self.pool_size is not None:
            drawn = self.pool_size - line.pool_size
        before, after = racks.pop(seat, None), line.racks[seat] if line.racks else None
        if before is not None:
            kept, new = tiles.difference(before, laid)[0] if laid else before, ()
            if after is not None:
                lost, new = tiles.difference(kept, after)
                fault, drawn = tiles.own_rack(lost, new, drawn), len(new)
            elif drawn == 0 and is_sound:
                racks[seat] = kept
        if drawn and drawn < 0:
            fault = tiles.own_rack((), (), drawn)
        for other, rack in enumerate(line.racks or ()):
            if rack is not None:
                if (known := racks.get(other)) is None:
                    new += rack if other != seat or before is None else ()
                elif known != rack:
                    fault = fault or tiles.other_rack(other, known, rack)
                racks[other] = rack

        self.table = line.table
        if self.is_whole and is_sound and not fault:
            fault = tiles.new_tiles(new, self._seen(), self._rules) if new else None
            if not (fault or self._is_counted) and self.sees_all and line.pool_size is not None:
                self._is_counted = True
                fault = tiles.wrong_total(len(self._seen()) + line.pool_size, self._box)
        if fault or not is_sound:
            self._spoil(laid)
        self._see_pool(line, drawn)
        return (drawn, fault) if is_sound else (0, None)

    def doubt_draw(self, seat: int, before: Tiles, laid: Tiles, drawn: int) -> Event | None:
        """A wrong draw that no pool_size confirms may be laid tiles that stayed on the rack."""
        stayed = without(laid, without(before, self.racks.get(seat, ())))
        if not stayed or len(stayed) != drawn:
            return None
        self._spoil(laid)
        return tiles.left_on_rack(stayed)

    def _spoil(self, laid: Tiles) -> None:
        """The tiles at fault may or may not have come from the pool."""
        least = min(self.least_pool - len(laid), self._box - len(self._seen())) if self.sees_all else 0
        self.is_whole, self.pool_size, self.least_pool = False, None, max(0, least)

    def _see_pool(self, line: Line, drawn: int | None) -> None:
        if line.pool_size is not None:
            self.pool_size = line.pool_size
        elif self.pool_size is not None and drawn is not None and drawn <= self.pool_size:
            self.pool_size -= drawn
        elif self.is_whole and self.sees_all:
            self.pool_size = max(0, self._box - len(self._seen()))
        else:
            self.pool_size = None
        if self.pool_size is not None:
            self.least_pool = self.pool_size
        elif drawn is None:
            self.least_pool = (
                0 if line.penalty else max(0, self.least_pool - max(1, self._rules.timeout_tiles))
            )
        else:
            self.least_pool = max(0, self.least_pool - drawn)

    def _seen(self) -> list[Tile]:
        seen: list[Tile] = []
        for pile in (*self.table, *self.racks.values()):
            seen += pile
        return seen
