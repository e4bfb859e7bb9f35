"""The JSON report as a file."""

import json
from pathlib import Path
from typing import Any

from msgspec import convert, to_builtins

from rummiref.wire.fields import Json

from ..errors import KitError
from ..files.document import MAX_DEPTH, TOO_DEEP
from ..files.json_files import parsed, read_json
from ..judging.verdict import decide
from ..model.report import Area, Failure, Outcome, Report
from ..wording import printable

MAX_BYTES = 32 << 20

_ADVICE = "`rummispec run --json FILE` writes a report."


def to_json(report: Report) -> Json:
    kinds, texts = [one.kind for one in report.problems], [one.text for one in report.problems]
    return {**to_builtins(report), "problems": texts, "problem_kinds": kinds}


def from_json(data: Json) -> Report:
    """From JSON that fits the schema. What release 1.0.0 did not store is worked out from the rest."""
    cases = [
        convert(case, Failure if case["outcome"] in ("fail", "error") else Outcome, strict=False)
        for case in data["cases"]
    ]
    kinds = data.get("problem_kinds", [])
    known = [bool(case.known) for case in cases if isinstance(case, Failure)]
    if not kinds and not all(known):  # Failed cases were always the first problem.
        kinds = ["new-failures" if any(known) or data["stale_known_failures"] else "failures"]
    problems = list(zip([*kinds, *["other"] * len(data["problems"])], data["problems"], strict=False))
    areas = convert(data["areas"], list[Area], strict=False)
    result, _ = decide(areas, data["narrowed"], data["stopped"])
    report = convert({"result": result, **data, "problems": problems, "cases": []}, Report, strict=False)
    report.cases = cases
    return report


def render(report: Report) -> str:
    """One line for each case, so that two reports can be compared with diff."""
    head = to_json(report)
    cases = ",\n".join(f"    {json.dumps(case)}" for case in head.pop("cases"))
    return f'{json.dumps(head, indent=2)[:-2]},\n  "cases": [\n{cases}\n  ]\n}}\n'


def read_report(path: Path) -> Report:
    """A saved report that every renderer can take. It may have come from anyone, so its text is made safe."""
    data = _made_printable(read_json(path, MAX_BYTES, _ADVICE), MAX_DEPTH, path)
    if not isinstance(data, dict) or data.keys().isdisjoint({"verdict", "kit"}):
        raise KitError(f"{path}: this is not a report. {_ADVICE}")
    if "shards" in data:
        raise KitError(f"{path}: this is a report of the fuzzer, which `rummispec merge` shows")
    return parsed(path, data, "report", from_json)


def _made_printable(value: Any, depth: int, path: Path, lines: bool = False) -> Any:
    """Only the suggested profile, under the key ``yaml``, keeps its line ends."""
    if depth < 0:
        raise KitError(f"{path}: {TOO_DEEP}")
    if isinstance(value, str):
        return "\n".join(map(printable, value.split("\n"))) if lines else printable(value)
    if isinstance(value, list):
        return [_made_printable(item, depth - 1, path) for item in value]
    if isinstance(value, dict):
        return {printable(k): _made_printable(v, depth - 1, path, k == "yaml") for k, v in value.items()}
    return value
