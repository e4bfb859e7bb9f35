"""A sheet's columns: each is the games' labels, a player, or has a known heading and is not read."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from rummiref.wire.possible import FEWEST_PLAYERS, MOST_PLAYERS

from ..files.csv_files import CsvRow
from .cells import OUT, read_entry
from .labels import from_text, kind_of, labels_a_game, numbers_a_game, row_kind
from .phrases import SheetFault
from .sheet import MAX_CELL, MAX_TITLE_ROWS, SheetRow


class Columns:
    """What one row of names says about the rows under it."""

    def __init__(self, header: CsvRow, margin: int, is_from_the_site: bool = False) -> None:
        """`margin` is the column of the labels, unless one is headed Game."""
        self._header, self._is_from_the_site = header, is_from_the_site
        kinds = {place: kind_of(cell[:MAX_CELL]) for place, cell in enumerate(header.cells) if cell}
        self._labels = [place for place, kind in kinds.items() if kind == "game"] or [margin]
        self._label = self._labels[-1]
        self.heading = _cell(header, self._label)
        # The site's page writes only players after the labels, and format 1 does not mark one called Seat.
        free = (None, "place") if is_from_the_site else (None,)
        self._seats = [place for place, kind in kinds.items() if kind in free and place != self._label]
        self._spare = {
            place: kind for place, kind in kinds.items() if place not in self._labels + self._seats
        }
        self.names = tuple(from_text(_cell(header, place)) for place in self._seats)
        self.spare = [header.cells[place] for place in self._spare]

    def require_one_table(self) -> None:
        line, seats = self._header.line, self._seats
        gaps = {not all(self._header.cells[left:right]) for left, right in pairwise(seats)}
        if len(gaps) > 1 or (seats and self._labels[0] < seats[0] < self._label):
            raise SheetFault("two-tables", line=line)
        if seats and seats[0] < self._label < seats[-1]:
            raise SheetFault("unclear-column", line=line, cell=self.names[0])
        headings = [self._header.cells[place] for place in seats]
        if headings and all(numbers_a_game(name) and not name.isdigit() for name in headings):
            raise SheetFault("turned-round", line=line)
        if len(seats) < FEWEST_PLAYERS and self.spare:
            raise SheetFault("unclear-column", line=line, cell=self.spare[0][:20])
        if not FEWEST_PLAYERS <= (count := len(seats)) <= MOST_PLAYERS:
            raise SheetFault("player-count", line=line, fewest=FEWEST_PLAYERS, most=MOST_PLAYERS, count=count)

    def of_later_header(self, row: CsvRow) -> "Columns | None":
        """If this row names the players again, its columns, which give cells in the first header's order."""
        label, cells = self.cut(row)
        is_numbered = labels_a_game(label, self.heading)
        if label.isdigit() or (is_numbered and any(map(read_entry, cells))):
            return None
        has_names = sorted(map(from_text, cells)) == sorted(self.names) and not all(map(read_entry, cells))
        if not _is_headed(row) and not (has_names and (is_numbered or label in ("", self.heading))):
            return None
        other = Columns(row, self._label, self._is_from_the_site)
        if len(other.names) < FEWEST_PLAYERS:
            return None
        other.require_one_table()
        if other.names != self.names or len(set(self.names)) == len(self.names):
            if sorted(other.names) != sorted(set(self.names)):
                raise SheetFault("other-names", line=row.line)
            other._seats = [other._seats[other.names.index(name)] for name in self.names]
        other.names, other.heading = self.names, self.heading
        return other

    def could_be_names(self, row: CsvRow) -> bool:
        label, cells = self.cut(row)
        return row_kind(label) in (None, "place") and all(cells) and not all(map(read_entry, cells))

    def cut(self, row: CsvRow) -> tuple[str, tuple[str, ...]]:
        """The row's label, and each player's cell."""
        label = _cell(row, self._label) or first_cell(row.cells[: min(self._seats)])
        return label[:MAX_CELL], tuple(_cell(row, place) for place in self._seats)

    def require_nothing_beside(self, row: CsvRow, is_total: bool) -> None:
        """Refuse what could be another player's rack."""
        for place, (cell, heading) in enumerate(zip_longest(row.cells, self._header.cells)):
            if not cell or place <= self._label or place in self._seats:
                continue
            if not (entry := read_entry(cell[:MAX_CELL])) or cell in self.names:
                continue
            if not heading:
                raise SheetFault("nameless", line=row.line, cell=cell[:20])
            kind = self._spare[place]
            is_sum = kind in ("points", "aside") and not entry.tiles and entry.number in self._sums(row)
            if kind != "note" and not is_sum and not is_total and len(self._seats) < MOST_PLAYERS:
                raise SheetFault("unclear-column", line=self._header.line, cell=heading)

    def _sums(self, row: CsvRow) -> set[int]:
        """What a column that checks the row may hold. Zero is no player's if another has won."""
        entries = [entry for entry in map(read_entry, self.cut(row)[1]) if entry]
        is_won = any(entry.is_signed or entry.mark == OUT or entry.number == 0 for entry in entries)
        total = sum(entry.number or 0 for entry in entries)
        return {total, 0} if is_won else {total}

    def require_labels(self, games: Sequence[SheetRow]) -> None:
        """Under an unknown heading, only 1, 2, 3 and so on show that a column is no player's."""
        if self.heading and kind_of(self.heading) not in ("game", "corner", "note"):
            numbers = [entry.number for game in games if (entry := read_entry(game.label))]
            if numbers and numbers != list(range(1, max(len(games), 2) + 1)):
                raise SheetFault("no-labels", line=self._header.line)


def find_header(rows: Sequence[CsvRow], is_from_the_site: bool) -> tuple[int, Columns]:
    """The names are in the last row of words above the games. One that is headed Game is preferred."""
    best, margin = None, 0
    for place, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        filled = [cell[:MAX_CELL] for cell in row.cells if cell]
        if len(filled) < 2 or all(kind_of(cell) not in (None, "place") for cell in filled):
            continue
        is_headed = _is_headed(row)
        kind, entries = row_kind(filled[0]), sum(read_entry(cell) is not None for cell in filled[1:])
        is_scores = entries > 1 and (entries == len(filled) - 1 or labels_a_game(filled[0]))
        if not is_headed and kind is None and (is_scores or (best and numbers_a_game(filled[0]))):
            margin = row.cells.index(first_cell(row.cells))
            break
        if row.cells[0] and len(filled) < 3 and not is_headed:
            continue
        # "Round,2,Table,3" is a title.
        preference = (is_headed and not any(map(str.isdigit, filled)), is_headed or kind is None, place)
        best = max(best or preference, preference)
    if best is None:
        raise SheetFault("no-names", line=rows[0].line if rows else 1)
    header = rows[best[-1]]
    columns = Columns(header, min(margin, header.cells.index(first_cell(header.cells))), is_from_the_site)
    columns.require_one_table()
    return best[-1], columns


def _is_headed(row: CsvRow) -> bool:
    kinds = [kind_of(cell[:MAX_CELL]) for cell in row.cells if cell]
    return "game" in kinds or kinds[0] == "corner"


def first_cell(cells: Sequence[str]) -> str:
    return next(filter(None, cells), "")


def _cell(row: CsvRow, place: int) -> str:
    cell = row.cells[place] if place < len(row.cells) else ""
    if len(cell) > MAX_CELL:
        raise SheetFault("long-cell", line=row.line, limit=MAX_CELL)
    return " ".join(cell.split())
