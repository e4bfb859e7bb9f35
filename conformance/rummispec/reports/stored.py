"""The JSON report as a file."""

import json
from pathlib import Path
from typing import Any

from rummiref.wire.fields import Json

from ..errors import FileError, FileErrors, KitError
from ..files.document import MAX_DEPTH, TOO_DEEP, Document
from ..files.schemas import validate
from ..files.text import read_text
from ..wording import printable

MAX_BYTES = 32 << 20

_ADVICE = "`rummispec run --json FILE` writes a report."


def render(report: Json) -> str:
    """One line for each case, so that two reports can be compared with diff."""
    head = json.dumps({key: value for key, value in report.items() if key != "cases"}, indent=2)
    cases = ",\n".join(f"    {json.dumps(case)}" for case in report["cases"])
    return f'{head[:-2]},\n  "cases": [\n{cases}\n  ]\n}}\n'


def read_report(path: Path) -> Json:
    """A saved report that every renderer can take. It may have come from anyone, so its text is made safe."""
    try:
        report = _made_printable(json.loads(read_text(path, MAX_BYTES)), MAX_DEPTH)
    except json.JSONDecodeError as error:
        cause = f"this is not JSON ({error.msg.removesuffix(' at')}, column {error.colno})"
        raise FileError(path, error.lineno, f"{cause}. {_ADVICE}") from None
    except RecursionError:
        raise KitError(f"{path}: {TOO_DEEP}") from None
    except ValueError:
        raise KitError(f"{path}: a number has too many digits") from None
    if not isinstance(report, dict) or report.keys().isdisjoint({"verdict", "kit"}):
        raise KitError(f"{path}: this is not a report. {_ADVICE}")
    if "shards" in report:
        raise KitError(f"{path}: this is a report of the fuzzer, which `rummispec merge` shows")
    try:
        validate(Document(path, report, lambda place: 1), "report")
    except FileErrors as found:  # JSON keeps no lines, but each cause names its place.
        raise KitError("\n".join(f"{path}: {error.cause}" for error in found.errors[:5])) from None
    return report


def _made_printable(value: Any, depth: int, lines: bool = False) -> Any:
    """Only the suggested profile, under the key ``yaml``, keeps its line ends."""
    if depth < 0:
        raise RecursionError
    if isinstance(value, str):
        return "\n".join(map(printable, value.split("\n"))) if lines else printable(value)
    if isinstance(value, list):
        return [_made_printable(item, depth - 1) for item in value]
    if isinstance(value, dict):
        return {
            printable(key): _made_printable(item, depth - 1, key == "yaml") for key, item in value.items()
        }
    return value
