"""A sheet as CSV that `reading` reads back, and that a spreadsheet opens without running any of it."""

import csv
import io
from typing import Any

from .cells import read_entry
from .labels import as_text
from .match import ScoredMatch
from .sheet import FORMAT

_LABELS = {
    "en": {"game": "Game", "wins": "Wins", "points": "Total", "ranks": "Rank", "rules": "Rules"},
    "ko": {"game": "게임", "wins": "승수", "points": "총점", "ranks": "순위", "rules": "규칙"},
}


def write_sheet(match: ScoredMatch, language: str) -> str:
    """The text starts with a byte order mark, without which Excel does not read UTF-8."""
    sheet, labels, text = match.sheet, _LABELS[language], io.StringIO()
    rules = [sheet.profile or "", *(f"{ruling}={reading}" for ruling, reading in sheet.readings.items())]
    rows: list[list[Any]] = [
        [labels["game"], *map(as_text, sheet.names)],
        *([row.label, *(_cell(cell, language) for cell in row.cells)] for row, _ in match.games),
        *([labels[name], *numbers] for name, numbers in vars(match.standings).items()),
        [labels["rules"], " ".join(rules)],
        ["rummispec format", FORMAT],
    ]
    if sheet.title:
        rows.insert(0, [as_text(sheet.title)])
    for row in rows:
        # Spreadsheets also cut at these, and what follows one could start a formula.
        is_exposed = any(mark in str(cell) for cell in row for mark in ";\t")
        csv.writer(text, quoting=csv.QUOTE_ALL if is_exposed else csv.QUOTE_MINIMAL).writerow(row)
    return "\ufeff" + text.getvalue()


def _cell(cell: str, language: str) -> str:
    entry = read_entry(cell)
    return entry.written(language) if entry else as_text(cell)
