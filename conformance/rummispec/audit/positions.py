"""A line of a record as labelled rows. ``+`` marks a new tile, and ``!`` one that a fault is about."""

from collections.abc import Collection, Iterator
from itertools import chain

from rummiref import Rules, Turn
from rummiref.highlights import highlighted
from rummiref.tiles import Table, Tile, Tiles
from rummiref.wire.possible import surplus

from ..games.faults import Fault
from ..games.records import Line
from ..games.tiles import difference
from ..model.facts import Shown, in_order, numbers, signed
from ..model.tables import changed_sets
from ..operations.codes import Code
from ..spec.checks import Check
from ..wording import counted
from .reading import Recorded

_ACTIONS_SHOWN = 8
_ABOUT_EVERY_RACK = (Check.DEAL, Check.TILES, Check.END, Check.SCORES)

Row = tuple[str, Shown]


class TurnRows:
    """A line beside the one before it. `faults` are those that it has."""

    def __init__(self, recorded: Recorded, faults: Collection[Fault], rules: Rules) -> None:
        self._line, self._before = recorded.line, recorded.before
        self._checks = [fault.check for fault in faults]
        line, before = self._line, self._before
        self._table_before = before.table if before else line.table if line.player is None else ()
        self._gone, self._come = changed_sets(self._table_before, line.table)
        self._taken, self._laid = difference(tuple(chain(*self._gone)), tuple(chain(*self._come)))
        # A game that was saved in the middle of a turn has no fault that an audit judges, but has a note.
        is_saved_in_a_turn = bool(line.note and line.unfinished)
        self._marks_tiles = is_saved_in_a_turn or any(map(_loses_or_doubles_tiles, faults))
        in_sight = tuple(chain(*line.table, *filter(None, line.racks or ()))) if self._marks_tiles else ()
        self._too_many = set(surplus(in_sight))
        rack = _rack(before, line.player)
        turn = Turn(True, self._table_before, self._laid if rack is None else rack, line.table)
        refusal = next((highlighted(fault.refusal, turn, rules) for fault in faults if fault.refusal), None)
        self._refused_sets = [line.table[place] for place in refusal.sets] if refusal else []
        self._refused_tiles = refusal.tiles if refusal else ()

    def changes(self) -> Iterator[Row]:
        """Only what the turn changed."""
        line, actions = self._line, self._line.actions or ()
        has_every_rack = any(check in _ABOUT_EVERY_RACK for check in self._checks)
        if earlier := len(actions[:-_ACTIONS_SHOWN]):
            yield "first", f"{counted(earlier, 'action')}, which the replay of --html shows"
        for number, action in enumerate(actions[earlier:], start=earlier + 1):
            yield f"action {number}", action
        if line.note:
            yield "note", line.note
        if self._gone:
            yield "sets before", self._sets_before(self._gone)
        if self._gone or self._come:
            yield "sets after", self._sets_after(self._come)
        else:
            yield "table", "not changed"
        for seat in self._seats:
            was, rack = _rack(self._before, seat), _rack(line, seat)
            if seat == line.player or has_every_rack:
                if was is not None and was != rack:
                    yield f"rack {seat} before", self._rack_before(seat)
                if rack is not None:
                    yield f"rack {seat}" if was == rack else f"rack {seat} after", self._rack_after(seat)
        yield from self._ending(has_every_rack)

    def position(self) -> Iterator[Row]:
        """The whole position. With a fault or a note, what lay before comes first."""
        line = self._line
        if self._before and (self._checks or line.note):
            if self._before.table != line.table:
                yield "table before", self._sets_before(self._table_before) or "empty"
            for seat in self._seats:
                if _rack(self._before, seat) and (seat == line.player or self._lost(seat)):
                    yield f"rack {seat} before", self._rack_before(seat)
        yield "table", self._sets_after(line.table) or "empty"
        for seat, rack in enumerate(line.racks or ()):
            label = f"rack {seat} (moved)" if seat == line.player and not line.unfinished else f"rack {seat}"
            yield label, "not known" if rack is None else self._rack_after(seat) or "empty"
        yield from self._ending(has_pool=True)

    def _ending(self, has_pool: bool) -> Iterator[Row]:
        line = self._line
        if line.pool_size is not None and has_pool:
            yield "pool", counted(line.pool_size, "tile")
        if line.scores:
            yield "scores", signed(line.scores)
        if line.winners is not None:
            yield "winners", numbers(line.winners)

    @property
    def _seats(self) -> range:
        return range(len(self._line.racks or (self._before and self._before.racks) or ()))

    def _rack_change(self, seat: int | None) -> tuple[Tiles, Tiles] | None:
        """The tiles that the rack has lost and gained, if both lines show it."""
        was, rack = _rack(self._before, seat), _rack(self._line, seat)
        return None if was is None or rack is None else difference(was, rack)

    def _lost(self, seat: int) -> Tiles:
        """What has left a rack, and has not come to the table."""
        if not self._marks_tiles or not (change := self._rack_change(seat)):
            return ()
        return difference(change[0], self._laid if seat == self._line.player else ())[0]

    def _rack_before(self, seat: int) -> list[list[str]]:
        rack = _rack(self._before, seat)
        return [_marked(rack, [], list(self._lost(seat)))] if rack else []

    def _rack_after(self, seat: int) -> list[list[str]]:
        rack, change = _rack(self._line, seat) or (), self._rack_change(seat)
        wrong = [tile for tile in rack if tile in self._too_many]
        return [_marked(rack, list(change[1]) if change else [], wrong)] if rack else []

    def _sets_before(self, sets: Table) -> list[list[str]]:
        refused = () if self._refused_sets else self._refused_tiles  # With no set, they have left the table.
        taken = list(self._taken if self._marks_tiles else refused)
        return [_marked(tiles, [], taken if tiles in self._gone else []) for tiles in sets]

    def _sets_after(self, sets: Table) -> list[list[str]]:
        laid, changed, refused, shown = list(self._laid), list(self._come), list(self._refused_sets), []
        change = self._rack_change(self._line.player) if self._marks_tiles else None
        not_from_rack = list(difference(self._laid, change[0])[0]) if change else []
        for tiles in reversed(sets):  # New sets mostly lie last, so of two copies the later is marked.
            if tiles in refused:
                refused.remove(tiles)
                wrong = list(self._refused_tiles)
            else:
                wrong = [tile for tile in tiles if tile in self._too_many]
            if tiles in changed:
                changed.remove(tiles)
                shown.append(_marked(tiles, laid, wrong or not_from_rack))
            else:
                shown.append(_marked(tiles, [], wrong))
        return shown[::-1]


def _loses_or_doubles_tiles(fault: Fault) -> bool:
    """No refusal names those tiles."""
    return fault.check in (Check.DEAL, Check.TILES) or Code.FORGED_FOR_JOKER in fault.symptom.codes


def _rack(line: Line | None, seat: int | None) -> Tiles | None:
    rack = line.racks[seat] if line and line.racks and seat is not None else None
    return rack and in_order(rack)


def _marked(tiles: Tiles, new: list[Tile], wrong: list[Tile]) -> list[str]:
    """Each tile that gets a mark is taken out of that mark's list."""
    names = []
    for tile in reversed(tiles):
        name = str(tile)
        for mark, unmarked in (("+", new), ("!", wrong)):
            if tile in unmarked:
                unmarked.remove(tile)
                name = mark + name
        names.append(name)
    return names[::-1]
