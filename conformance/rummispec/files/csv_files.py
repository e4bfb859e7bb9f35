"""CSV as spreadsheets save it: with commas, semicolons or tabs, and with empty rows and padded cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from ..errors import FileError

_DELIMITERS = ",;\t"
_SAMPLE_LINES = 50
_EXCELS_HINT = re.compile(r'"?sep=([^"\n])"?[,;\s]*', re.IGNORECASE)


class CsvRow(NamedTuple):
    #: The line on which the row starts, counted from 1.
    line: int
    #: Without the spaces around them.
    cells: list[str]


def csv_rows(lines: Iterable[str], path: Path) -> Iterator[CsvRow]:
    """The rows that hold anything, one at a time. `lines` come from `text.read_lines` or `decode_lines`."""
    lines = iter(lines)
    sample = list(islice(lines, _SAMPLE_LINES))
    if sample and (hint := _EXCELS_HINT.fullmatch(sample[0])):
        delimiter, sample[0] = hint[1], "\n"
    else:
        delimiter = max(_DELIMITERS, key=lambda one: _regularity(sample, one))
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


def _regularity(sample: list[str], delimiter: str) -> tuple[int, int]:
    """How many rows this delimiter cuts to one width, and that width. `csv.Sniffer` fails on title rows."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(map(len, csv.reader(sample, delimiter=delimiter, skipinitialspace=True)))
    return max(((rows, width) for width, rows in widths.items() if width > 1), default=(0, 0))
