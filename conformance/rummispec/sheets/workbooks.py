"""The rows of an .xlsx workbook, as its CSV would have them."""

import io
import warnings
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl

from ..errors import KitError
from ..files.csv_files import CsvRow
from ..files.text import composed
from ..wording import printable
from .cells import read_entry
from .sheet import MAX_CELL

#: Of a workbook's XML once it is unpacked, and of the cells up to each row's last, empty ones too.
MAX_XML_BYTES, MAX_CELLS = 4 << 20, 500_000


def read_worksheet(data: bytes, path: Path, wanted: str | None) -> tuple[str, list[CsvRow]]:
    """The name and rows of the worksheet that is wanted, or else of the only one that holds scores."""
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions that it drops.
            worksheets = _worksheets(data, path)
    except KitError:
        raise
    except Exception:  # openpyxl passes on whatever a damaged part raises.
        cause = "this is no .xlsx workbook, or a damaged one: save it as .xlsx or CSV"
        raise KitError(f"{path}: {cause}") from None
    if wanted:
        names = [wanted] if wanted in worksheets else []
    else:
        filled = [name for name, rows in worksheets.items() if rows]
        with_scores = [name for name in filled if _holds_scores(worksheets[name])]
        names = with_scores or filled[:1] or [*worksheets][:1]
    if len(names) != 1:
        cause = f"there is no worksheet {wanted}" if wanted else "several worksheets hold scores"
        choices = ", ".join(names or worksheets)
        raise KitError(printable(f"{path}: {cause}. Choose with --worksheet from: {choices}"))
    return names[0], worksheets[names[0]]


def _worksheets(data: bytes, path: Path) -> dict[str, list[CsvRow]]:
    parts = [part for part in ZipFile(io.BytesIO(data)).infolist() if "/media/" not in part.filename]
    if sum(part.file_size for part in parts) > MAX_XML_BYTES:
        limit = f"{MAX_XML_BYTES >> 20} MiB"
        raise KitError(f"{path}: unpacked, the workbook is larger than the limit of {limit}")
    results, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=wants_results).worksheets
        for wants_results in (True, False)
    )
    worksheets: dict[str, list[CsvRow]] = {}
    cells_read = 0
    for with_results, with_formulas in zip(results, formulas, strict=True):
        rows = worksheets[with_results.title] = []
        pairs = zip(_rows(with_results), _rows(with_formulas), strict=True)
        for line, (result_row, formula_row) in enumerate(pairs, start=1):
            cells_read += len(result_row) or 1
            if cells_read > MAX_CELLS:
                raise KitError(f"{path}: the workbook has more than the limit of {MAX_CELLS:,} cells")
            if any(cells := list(map(_text, result_row, formula_row))):
                rows.append(CsvRow(line, cells))
    return worksheets


def _rows(worksheet: Any) -> Any:
    worksheet.reset_dimensions()  # Some programs state too small a size, and the rest would be left out.
    return worksheet.rows


def _text(result: Any, formula: Any) -> str:
    """A formula stays as it is if the file has no result for it. An empty text is a result."""
    value = result.value
    if value is None and formula.data_type == "f" and result.data_type != "str":
        value = formula.value if isinstance(formula.value, str) else "={array}"
    if isinstance(value, float):
        return f"{round(value, 9) + 0:.15g}"
    return "" if value is None else composed(str(value)).removesuffix(" 00:00:00").strip()


def _holds_scores(rows: list[CsvRow]) -> bool:
    """Whether any row has two cells that could be racks, beside its label."""
    for _, cells in rows:
        filled = [cell[:MAX_CELL] for cell in cells if cell]
        if sum(read_entry(cell) is not None for cell in filled[1:]) > 1:
            return True
    return False
