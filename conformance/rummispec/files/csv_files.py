"""CSV as spreadsheets save it: with commas, semicolons or tabs, and with empty rows and padded cells."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from ..errors import FileError

#: Of two that fit equally well the first is taken, since cells hold commas most often.
_DELIMITERS = "\t;,"
_SAMPLE_LINES = 50
_EXCELS_HINT = re.compile(r'"?sep=([^"\n])"?[,;\s]*', re.IGNORECASE)


class CsvRow(NamedTuple):
    #: The line on which the row starts, counted from 1.
    line: int
    #: Without the spaces around them.
    cells: list[str]


def csv_rows(lines: Iterable[str], path: Path, is_known: Callable[[list[str]], bool]) -> Iterator[CsvRow]:
    """The rows that hold anything, one at a time. `lines` come from `text.read_lines` or `decode_lines`.

    `is_known` tells a row that was cut at the right delimiter, such as a header.
    """
    lines = iter(lines)
    sample = list(islice(lines, _SAMPLE_LINES))
    if sample and (hint := _EXCELS_HINT.fullmatch(sample[0])):
        delimiter, sample[0] = hint[1], "\n"
    else:
        delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(sample, delimiter, is_known))
    # The empty line that is added makes a row of its own, unless an open quotation mark swallows it.
    reader = csv.reader(chain(sample, lines, ["\n"]), delimiter=delimiter, skipinitialspace=True)
    held = CsvRow(0, [])
    try:
        start = 1
        for cells in reader:
            if any(held.cells):
                yield held
            held, start = CsvRow(start, [cell.strip() for cell in cells]), reader.line_num + 1
    except csv.Error:
        cause = f"a cell is longer than the limit of {csv.field_size_limit():,} characters"
        raise FileError(path, start, f"{cause}: is a quotation mark left open?") from None
    if held.cells:
        raise FileError(path, held.line, "a quotation mark is opened in this row, and never closed")


def _fit(sample: list[str], delimiter: str, is_known: Callable[[list[str]], bool]) -> tuple[int, int]:
    """How many rows are then known, and how many have one width. `csv.Sniffer` fails on title rows."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        for cells in csv.reader(sample, delimiter=delimiter, skipinitialspace=True):
            if len(cells) > 1:
                rows.append([cell.strip() for cell in cells])
    return sum(map(is_known, rows)), max(Counter(map(len, rows)).values(), default=0)
