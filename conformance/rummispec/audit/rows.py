"""A record file as rows of named values, from JSON lines or from CSV."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from unicodedata import normalize

from msgspec import DecodeError
from msgspec.json import decode

from rummiref.wire.fields import Json

from ..errors import FileError, KitError
from ..files.csv_files import csv_rows
from ..files.text import read_lines
from ..games.records import Line

REQUIRED = ("player", "table")
FIELDS = frozenset(("format", "game", *Line._fields))
#: A CSV file may have a title and notes above its header.
_MOST_ROWS_ABOVE = 20
_WORDS = {"": None, "null": None, "none": None, "true": True, "false": False}
_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.0*)?")

Rows = Iterator[tuple[int, Json]]


def read_rows(path: Path) -> Rows:
    """Each with the number of its line. The first character tells the format, whatever the file's name."""
    lines = enumerate(read_lines(path), start=1)
    number, first = next((line for line in lines if line[1].strip()), (0, ""))
    if not first:
        raise KitError(f"{path}: the file is empty")
    if first.lstrip().startswith("["):
        raise FileError(
            path, number, "this is a JSON list. Write one object on each line, as jq -c '.[]' does"
        )
    if first.lstrip().startswith("{"):
        return _json_rows(chain([(number, first)], lines), path)
    return _csv_rows(chain("\n" * (number - 1), [first], (text for _, text in lines)), path)


def _json_rows(lines: Iterator[tuple[int, str]], path: Path) -> Rows:
    for number, text in lines:
        try:
            row = decode(text)
        except (DecodeError, RecursionError):
            if text.isspace():
                continue
            row = _slowly(text, path, number)
        if type(row) is not dict:
            raise FileError(path, number, "this is no JSON object. Write one on each line")
        yield number, row


def _slowly(text: str, path: Path, number: int) -> object:
    """The standard library's errors name the column."""
    try:
        return json.loads(text.strip())
    except json.JSONDecodeError as error:
        cause = f"this is not JSON ({error.msg.removesuffix(' at')}, column {error.colno})"
    except (ValueError, RecursionError):
        cause = "this has too long a number, or lists that go too deep"
    raise FileError(path, number, f"{cause}. Write one whole object on each line, and nothing else")


def _csv_rows(lines: Iterator[str], path: Path) -> Rows:
    rows = csv_rows(lines, path)
    for header in islice(rows, _MOST_ROWS_ABOVE + 1):
        names = [re.sub("[ -]", "_", cell.lower()) for cell in header.cells]
        if all(name in names for name in REQUIRED):
            break
    else:
        raise FileError(path, 1, "this is neither JSON lines, nor CSV with the columns player and table")
    if twice := [name for name in sorted(FIELDS) if names.count(name) > 1]:
        raise FileError(path, header.line, f"there are two columns {twice[0]}")
    needed = max(map(names.index, REQUIRED))
    for number, cells in rows:
        if cells == header.cells:  # Files that were joined have it again.
            continue
        if len(cells) <= needed:
            raise FileError(path, number, f"the row ends before the column {names[needed]}")
        if any(cells[len(names) :]):
            cause = "the row has more cells than the header: put quotation marks around a cell with commas"
            raise FileError(path, number, cause)
        yield number, {name: _value(name, cell) for name, cell in zip(names, cells, strict=False) if name}


def _value(name: str, cell: str) -> object:
    """A cell as JSON would have it."""
    if name in ("game", "note") or name not in FIELDS:
        return cell or None
    if cell.startswith("["):  # As JSON or Python writes a list.
        for text in (cell, cell.replace("'", '"').replace("None", "null")):
            with suppress(DecodeError, RecursionError):
                return decode(text)
    if name in ("table", "actions"):
        return cell
    if name in ("scores", "winners") and cell.lower() not in _WORDS:
        return [scalar(word) for word in re.split(r"\s*[|/;]\s*|,?\s+|,", cell)]
    return scalar(cell)


def scalar(cell: str) -> object:
    """The number, truth value or null that a text spells, or else the text."""
    if _NUMBER.fullmatch(number := normalize("NFKC", cell).replace("\N{MINUS SIGN}", "-")):
        return int(number.partition(".")[0])
    return _WORDS.get(cell.lower(), cell)
