"""The JSON report as a file."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import convert, to_builtins

from rummiref.wire.fields import Json

from ..errors import KitError
from ..files.document import MAX_DEPTH, TOO_DEEP
from ..files.json_files import parsed, read_json
from ..judge.verdict import count_areas, decide, find_problems
from ..model.report import Area, Failure, Outcome, Report
from ..plan import Plan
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
    report = parsed(path, data, "report", from_json)
    if fault := next(_contradictions(report), None):
        raise KitError(
            f"{path}: this report contradicts itself: {fault}. Run the engine again for a new one."
        )
    return report


def _contradictions(report: Report) -> Iterator[str]:
    """Where it claims what its cases do not give, by the code that judges a run."""
    plan, stored = Plan(), {area.name for area in report.areas}
    counted = {area.name: area for area in count_areas(report.cases)}
    for name in sorted({case.area for case in report.cases} - stored):
        yield f"it has cases of the area {name}, but no such area"
    for area in report.areas:
        ours = counted[area.name]
        if (area.passed, area.failed) != (ours.passed, ours.failed):
            yield (
                f"in the area {area.name} it counts {area.passed:,} passed and {area.failed:,} failed, "
                f"but its cases give {ours.passed:,} and {ours.failed:,}"
            )
        # Cases that were never asked also make an area incomplete, and the report does not list those.
        if area.status != ours.status and (area.status, ours.status) != ("incomplete", "pass"):
            yield f"the area {area.name} has the status {area.status}, but its cases give {ours.status}"
    decided = decide(report.areas, report.narrowed, report.stopped)
    for field, given, right in zip(
        ("result", "verdict"), (report.result, report.verdict), decided, strict=True
    ):
        if given != right:
            yield f"its {field} is {given}, but its cases give {right}"
    problems = find_problems(report.cases, report.areas, report.stale_known_failures, report.stopped, plan)
    is_red = bool(report.problems) or any(problems)
    if report.exit_status != (status := 2 if report.stopped == "interrupted" else int(is_red)):
        yield f"its exit status is {report.exit_status}, but its cases and problems give {status}"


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
