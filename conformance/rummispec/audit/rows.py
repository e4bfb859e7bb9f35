"""A record file as rows of named values, from JSON lines or from CSV."""

import ast
import json
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from unicodedata import normalize

from rummiref.wire.fields import Json

from ..errors import FileError, KitError
from ..files.csv_files import csv_rows
from ..files.document import parse_json
from ..files.text import read_lines
from ..games.records import Line

REQUIRED = ("player", "table")
FIELDS = frozenset(("format", "by", "replay", "game", *Line._fields))
#: The table of a CSV row that gives none. It is an empty table only if the row is part of a game.
EMPTY_CELL: list[object] = []
#: A CSV file may have a title and notes above its header.
_MOST_ROWS_ABOVE = 20
_WORDS = {"": None, "null": None, "none": None, "true": True, "false": False}
_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.0*)?")
_TOTAL = re.compile(r"(?i)((grand |sub ?)?totals?|sum|count|average|[합총소] ?계|평균)( ?[:(].*)?")
_NO_LITERAL = (ValueError, TypeError, SyntaxError, MemoryError, RecursionError)

Rows = Iterator[tuple[int, Json]]


def read_rows(path: Path, skip: Callable[[int], None]) -> Rows:
    """Each row with the number of its line. `skip` is given the line of each remark or total.

    The first character tells the format, whatever the file's name.
    """
    lines = enumerate(read_lines(path), start=1)
    number, first = next((line for line in lines if line[1].strip()), (0, ""))
    if not first:
        raise KitError(f"{path}: the file is empty")
    if first.lstrip().startswith("["):
        cause = "this is a JSON list. Write one object on each line, as jq -c '.[]' does"
        raise FileError(path, number, cause)
    if first.lstrip().startswith("{"):
        return _json_rows(chain([(number, first)], lines), path)
    return _csv_rows(chain("\n" * (number - 1), [first], (text for _, text in lines)), path, skip)


def _json_rows(lines: Iterator[tuple[int, str]], path: Path) -> Rows:
    for number, text in lines:
        if text.isspace():
            continue
        row = parse_json(text.strip(), path, number, "Write one whole object on each line, and nothing else")
        if type(row) is not dict:
            raise FileError(path, number, "this is no JSON object. Write one on each line")
        yield number, row


def _csv_rows(lines: Iterator[str], path: Path, skip: Callable[[int], None]) -> Rows:
    rows = csv_rows(lines, path, _is_header)
    header = next((row for row in islice(rows, _MOST_ROWS_ABOVE + 1) if _is_header(row.cells)), None)
    if header is None:
        raise FileError(path, 1, "this is neither JSON lines, nor CSV with the columns player and table")
    names = _field_names(header.cells)
    if twice := [name for name in sorted(FIELDS) if names.count(name) > 1]:
        raise FileError(path, header.line, f"there are two columns {twice[0]}")
    needed = max(map(names.index, REQUIRED))
    for number, cells in rows:
        row = {name: _value(name, cell) for name, cell in zip(names, cells, strict=False) if name}
        if cells == header.cells:  # Files that were joined have the header again.
            continue
        if not row.get("table") and _is_remark(cells):
            skip(number)
            continue
        if len(cells) <= needed:
            raise FileError(path, number, f"the row ends before the column {names[needed]}")
        if any(cells[len(names) :]):
            cause = "the row has more cells than the header: put quotation marks around a cell with commas"
            raise FileError(path, number, cause)
        yield number, row


def _field_names(cells: list[str]) -> list[str]:
    return [re.sub("[ -]", "_", cell.lower()) for cell in cells]


def _is_header(cells: list[str]) -> bool:
    return set(REQUIRED).issubset(_field_names(cells))


def _is_remark(cells: list[str]) -> bool:
    """Whether a row with no table is a total, or a line of prose that has no columns."""
    first = next(filter(None, cells))
    return bool(_TOTAL.fullmatch(first)) or (len(cells) == 1 and isinstance(scalar(first), str))


def _value(name: str, cell: str) -> object:
    """A cell as JSON would have it."""
    if name in ("game", "note") or name not in FIELDS:
        return cell or None
    if cell.startswith("["):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
        with suppress(*_NO_LITERAL), warnings.catch_warnings(action="ignore"):  # As pandas writes a list.
            return json.loads(json.dumps(ast.literal_eval(cell)))
    if name == "table":
        return cell or EMPTY_CELL
    if name == "actions":
        return cell
    if name in ("scores", "winners") and cell.lower() not in _WORDS:
        return [scalar(word) for word in re.split(r"\s*[|/;]\s*|,?\s+|,", cell)]
    return scalar(cell)


def scalar(cell: str) -> object:
    """The number, truth value or null that a text spells, or else the text."""
    if _NUMBER.fullmatch(number := normalize("NFKC", cell).replace("\N{MINUS SIGN}", "-")):
        return int(number.partition(".")[0])
    return _WORDS.get(cell.lower(), cell)
