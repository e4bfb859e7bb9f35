"""A sheet's grammar: each row under the names is a game, a total, the names again, or plainly a note."""

import io
import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from ..files.csv_files import CsvRow, csv_rows
from ..files.text import decode_lines
from .cells import ABSENT, plain, read_entry
from .columns import Columns, find_header, first_cell
from .labels import from_text, kind_of, labels_a_game, row_kind
from .phrases import SheetFault
from .sheet import FORMAT, MAX_CELL, MAX_COLUMNS, MAX_GAMES, MAX_ROWS, SUMMARIES, ScoreSheet, SheetRow


def read_sheet(data: bytes, path: Path, encoding: str | None = None) -> ScoreSheet:
    """Raises `FileError` if it is not CSV, and `SheetFault` if it is not laid out as a sheet."""
    return sheet_of(csv_rows(decode_lines(io.BytesIO(data), path, encoding), path, _is_labelled))


def _is_labelled(cells: list[str]) -> bool:
    label = first_cell(cells)[:MAX_CELL]
    return bool(row_kind(label)) or labels_a_game(label)


def sheet_of(source: Iterable[CsvRow]) -> ScoreSheet:
    rows = list(islice(source, MAX_ROWS + 1))
    for count, (line, cells) in enumerate(rows, start=1):
        if count > MAX_ROWS or any(cells[MAX_COLUMNS:]):
            raise SheetFault("too-large", line=line, rows=f"{MAX_ROWS:,}", columns=MAX_COLUMNS)
    rules, formats = _settings(rows, "rules"), _settings(rows, "format")
    for line, version in formats.items():
        if (entry := read_entry(version)) is None or entry.number != FORMAT:
            raise SheetFault("newer-format", line=line, cell=version[:20], format=FORMAT)
    if len(set(rules.values())) > 1:
        raise SheetFault("two-rules", line=max(rules))
    rows = [row for row in rows if row.line not in rules and row.line not in formats]
    start, columns = find_header(rows, is_from_the_site=bool(formats))
    names, spare = columns.names, dict.fromkeys(columns.spare)
    body: list[SheetRow] = []
    skipped, line_of_other_names = [], 0
    for row in rows[start + 1 :]:
        if later := columns.of_later_header(row):
            columns, line_of_other_names = later, 0
            spare |= dict.fromkeys(columns.spare)
        elif found := _row(row, columns, body):
            if line_of_other_names:
                raise SheetFault("other-names", line=line_of_other_names)
            body.append(found)
        else:
            skipped.append(row.line)
            if body and columns.could_be_names(row):
                line_of_other_names = row.line
    games = [row for row in body if not row.sums_up]
    if not games:
        raise SheetFault("no-games", line=rows[start].line)
    if games[MAX_GAMES:]:
        raise SheetFault("too-many-games", line=games[MAX_GAMES].line, limit=f"{MAX_GAMES:,}")
    columns.require_labels(games)
    title = " ".join(from_text(cell) for row in rows[:start] for cell in row.cells if cell)[:MAX_CELL]
    line, words = max(rules, default=0), max(rules.values(), default="").split()
    profile = " ".join(word for word in words if "=" not in word) or None
    readings = dict(word.split("=", 1) for word in words if "=" in word)
    return ScoreSheet(names, tuple(body), title, profile, readings, line, tuple(skipped), tuple(spare))


def _settings(rows: list[CsvRow], kind: str) -> dict[int, str]:
    """By line, the rest of each row such as ``Rules,boxed``, or without one, such as ``Rules: boxed``."""
    in_cells, in_prose = {}, {}
    for line, cells in rows:
        label, *values = (cell[:MAX_CELL] for cell in cells if cell)
        if kind == "rules" and "rules" in map(kind_of, values):
            raise SheetFault("stray-rules", line=line)
        heading, _, value = label.partition(":")
        if values and row_kind(label) == kind:
            in_cells[line] = plain(" ".join(values))
        elif value and row_kind(heading) == kind:
            in_prose[line] = plain(" ".join([value, *values]))
    return in_cells or in_prose


def _row(row: CsvRow, columns: Columns, above: list[SheetRow]) -> SheetRow | None:
    """A game or a total. None for a note, or for a game that is yet to be played."""
    label, cells = columns.cut(row)
    # "Absent" makes no row a game, since a row of attendance has it too.
    kind, entries = (
        row_kind(label),
        [entry for entry in map(read_entry, cells) if entry and entry.mark != ABSENT],
    )
    if kind in ("note", "aside", "place"):
        return None
    columns.require_nothing_beside(row, is_total=kind in SUMMARIES)
    if kind in SUMMARIES:
        return SheetRow(label, cells, kind, row.line) if any(cells) else None
    # Numbers alone could be seats, totals or penalties. A mark such as "out" stands only in a game.
    has_mark = any(entry.mark and entry.number is None for entry in entries)
    if labels_a_game(label, columns.heading) or (has_mark and (label or not above or not above[-1].label)):
        return SheetRow(label, cells, None, row.line) if any(cells) else None
    if entries:
        raise SheetFault("unclear-row", line=row.line, cell=label[:20])
    words = re.split(r"[\s,;|]+", label)
    if len(words) > len(cells) and labels_a_game(words[0]) and all(map(read_entry, words[1:])):
        raise SheetFault("one-cell", line=row.line)
    return None
