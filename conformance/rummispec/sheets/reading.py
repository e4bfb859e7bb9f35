"""Find the sheet in a CSV file, among its title rows, totals, notes and spare columns."""

import io
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat
from pathlib import Path

from rummiref.wire.possible import FEWEST_PLAYERS, MOST_PLAYERS

from ..files.csv_files import CsvRow, csv_rows
from ..files.text import decode_lines
from .cells import plain, read_entry
from .labels import from_text, kind_of, numbers_a_game
from .phrases import SheetFault
from .sheet import FORMAT, MAX_CELL, MAX_GAMES, ScoreSheet, SheetRow

MAX_SHEET_BYTES = 1 << 20
_SUMMARIES = ("points", "wins", "ranks")


def read_sheet(data: bytes, path: Path, encoding: str | None = None) -> ScoreSheet:
    """Raises `FileError` if it is not CSV, and `SheetFault` if it is not laid out as a sheet."""
    rows = _without_margin(list(csv_rows(decode_lines(io.BytesIO(data), path, encoding), path)))
    profile, readings = _rules_named(rows)
    rows = [row for row in rows if not _is_setting(row)]
    start = _header_place(rows)
    header, title = (
        rows[start],
        " ".join(from_text(cell) for row in rows[:start] for cell in row.cells if cell),
    )
    label, seats = _columns(header)
    found = [_row(row, header, label, seats) for row in rows[start + 1 :]]
    body = _with_last_total([row for row in found if row])
    _require_games(body, header, label)
    names = tuple(_short(from_text(header.cells[column]), header.line) for column in seats)
    skipped = tuple(row.line for row, kept in zip(rows[start + 1 :], found, strict=True) if not kept)
    spare = tuple(cell for place, cell in enumerate(header.cells) if cell and place not in (label, *seats))
    return ScoreSheet(names, tuple(body), title[:MAX_CELL], profile, readings, skipped, spare)


def _without_margin(rows: list[CsvRow]) -> list[CsvRow]:
    """Drop the empty columns on the left, and the empty cells that end each row."""
    filled = [[place for place, cell in enumerate(row.cells) if cell] for row in rows]
    margin = min((places[0] for places in filled if len(places) > 2), default=0)
    return [
        CsvRow(row.line, row.cells[min(margin, places[0]) : places[-1] + 1])
        for row, places in zip(rows, filled, strict=True)
    ]


def _is_setting(row: CsvRow) -> bool:
    return len(row.cells) == 2 and kind_of(row.cells[0]) in ("rules", "format")


def _rules_named(rows: Sequence[CsvRow]) -> tuple[str | None, dict[str, str]]:
    """From a row such as ``Rules,boxed lowest_tie=first-seat``."""
    words: list[str] = []
    for line, (label, value) in filter(_is_setting, rows):
        if kind_of(label) == "rules":
            words = plain(value).split()
        elif (entry := read_entry(value)) is None or entry.number != FORMAT:
            raise SheetFault("newer-format", line=line, cell=value[:20], format=FORMAT)
    profile = " ".join(word for word in words if "=" not in word)
    return profile or None, dict(word.split("=", 1) for word in words if "=" in word)


def _header_place(rows: Sequence[CsvRow]) -> int:
    """The names are the last wide row before the first game. One with "Game" in it is preferred."""
    wide: list[int] = []
    for place, (_, cells) in enumerate(rows):
        others = list(filter(None, cells[1:]))
        if any(kind_of(cell) == "game" for cell in cells) and len(others) > 1:
            wide.append(place)
        elif len(others) > 1:
            entries = sum(read_entry(cell[:MAX_CELL]) is not None for cell in others)
            if numbers_a_game(cells[0]) or (wide and entries > max(1, len(others) / 2)):
                break
            wide.append(place)
    if not wide:
        raise SheetFault("no-names", line=rows[0].line if rows else 1)
    wide = [place for place in wide if not all(map(kind_of, rows[place].cells))] or wide  # "Game,Score,Score"
    headed = [place for place in wide if kind_of(rows[place].cells[0]) == "game"]
    # "Round,2,Table,3" is a title.
    named = [place for place in headed if not any(map(str.isdigit, rows[place].cells))]
    return (named or wide)[-1]


def _columns(header: CsvRow) -> tuple[int, list[int]]:
    """The column of the games' labels, and those of the players."""
    kinds = [kind_of(cell) for cell in header.cells]
    label = kinds.index("game") if "game" in kinds else 0
    seats = [
        place
        for place, kind in enumerate(kinds)
        if place != label and header.cells[place] and (kind is None or (kind == "corner" and place > label))
    ]
    if seats and all(numbers_a_game(name := header.cells[at]) and not name.isdigit() for at in seats):
        raise SheetFault("turned-round", line=header.line)
    if not FEWEST_PLAYERS <= len(seats) <= MOST_PLAYERS:
        raise SheetFault(
            "player-count", line=header.line, fewest=FEWEST_PLAYERS, most=MOST_PLAYERS, count=len(seats)
        )
    return label, seats


def _row(row: CsvRow, header: CsvRow, label_column: int, seats: list[int]) -> SheetRow | None:
    """None for a note, a game that is yet to be played, or the names again."""
    label, *cells = (
        _short(row.cells[at], row.line) if at < len(row.cells) else "" for at in (label_column, *seats)
    )
    kind = kind_of(label or row.cells[0])
    if not any(cells) or kind in ("game", "aside") or row.cells == header.cells:
        return None
    if kind in _SUMMARIES:
        return SheetRow(label, tuple(cells), kind, row.line)
    if not numbers_a_game(label) and not any(map(read_entry, cells)):
        return None
    for cell, name in zip(row.cells[1:], chain(header.cells[1:], repeat("")), strict=False):
        if cell and not name and read_entry(cell):
            raise SheetFault("nameless", line=row.line, cell=cell[:20])
    return SheetRow(label, tuple(cells), None, row.line)


def _short(cell: str, line: int) -> str:
    if len(cell) > MAX_CELL:
        raise SheetFault("long-cell", line=line, limit=MAX_CELL)
    return " ".join(cell.split())


def _with_last_total(rows: list[SheetRow]) -> list[SheetRow]:
    """Under games that all have labels, a last row of scores with none is the total."""
    if len(rows) < 3 or rows[-1].label or not all(row.label and not row.sums_up for row in rows[:-1]):
        return rows
    has_scores = any(entry and entry.is_signed for entry in map(read_entry, rows[-1].cells))
    return [*rows[:-1], replace(rows[-1], sums_up="points")] if has_scores else rows


def _require_games(rows: Sequence[SheetRow], header: CsvRow, label_column: int) -> None:
    games = [row for row in rows if not row.sums_up]
    if not games:
        raise SheetFault("no-games", line=header.line)
    if len(rows) > MAX_GAMES + len(_SUMMARIES) or len(games) > MAX_GAMES:
        raise SheetFault("too-many-games", line=rows[MAX_GAMES].line, limit=f"{MAX_GAMES:,}")
    # Without a column of labels, the first player would be taken for one.
    if kind_of(header.cells[label_column]) is None:
        entries = [entry for game in games if (entry := read_entry(game.label))]
        if entries and [entry.number for entry in entries] != list(range(1, len(games) + 1)):
            raise SheetFault("no-labels", line=header.line)
