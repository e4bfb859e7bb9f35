"""Results as JSON text, and the saved reports that the kit reads back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins

from rummiref.wire.fields import Json

from ..errors import FileError, KitError
from ..files.document import MAX_DEPTH, TOO_DEEP, parse_json
from ..files.schemas import newer_format
from ..files.text import read_text
from ..judge.verdict import count_areas, decide, find_problems
from ..model.fuzz_report import FuzzReport
from ..model.match_report import MatchReport
from ..model.report import Failure, Report
from ..operations import AREAS, SOLVER
from ..plan import Plan
from ..wording import printable
from .upgrade import upgrade_fuzz_report, upgrade_report

MAX_BYTES, MAX_FUZZ_BYTES, MAX_MATCH_BYTES = 32 << 20, 16 << 20, 64 << 20


def json_text(result: Struct) -> str:
    """A run's cases have one line each, so that two reports can be compared with diff."""
    data = to_builtins(result)
    if not isinstance(result, Report):
        return json.dumps(data, indent=1) + "\n"
    cases = ",\n".join(f"    {json.dumps(case)}" for case in data.pop("cases"))
    return f'{json.dumps(data, indent=2)[:-2]},\n  "cases": [\n{cases}\n  ]\n}}\n'


def report_from(data: Json) -> Report:
    report = convert(data, Report)
    for place, case in enumerate(report.cases):
        if case.status in ("fail", "error"):
            try:
                report.cases[place] = convert(data["cases"][place], Failure)
            except ValidationError as error:
                raise ValidationError(f"in cases[{place}]: {error}") from None
    return report


def read_report(path: Path) -> Report:
    advice = "`rummispec run --json FILE` writes a report."
    data = _read(path, MAX_BYTES, advice)
    if data.keys().isdisjoint({"verdict", "kit"}):
        raise KitError(f"{path}: this is not a report. {advice}")
    if "shards" in data:
        raise KitError(f"{path}: this is a report of the fuzzer, which `rummispec merge` shows")
    with _refusing_damage(path):
        report = report_from(upgrade_report(data))
    if fault := next(_contradictions(report), None):
        raise KitError(
            f"{path}: this report contradicts itself: {fault}. Run the engine again for a new one."
        )
    return report


def read_fuzz_report(path: Path) -> FuzzReport:
    data = _read(path, MAX_FUZZ_BYTES, "`rummispec fuzz --json FILE` writes a report.")
    if "shards" not in data:
        raise FileError(path, 1, "this is not a report of `rummispec fuzz --json`")
    with _refusing_damage(path):
        return convert(upgrade_fuzz_report(data), FuzzReport)


def read_match_report(path: Path) -> MatchReport:
    data = _read(path, MAX_MATCH_BYTES, "`rummispec match --json FILE` writes a report.")
    if "bots" not in data:
        raise FileError(path, 1, "this is not a report of `rummispec match --json`")
    with _refusing_damage(path):
        return convert(data, MatchReport, str_keys=True)


def _read(path: Path, max_bytes: int, advice: str) -> Json:
    """The file may have come from anyone, so its text is made safe. `advice` says what writes such a file."""
    data = parse_json(read_text(path, max_bytes), path, 1, advice)
    safe: Json = _made_printable(data, MAX_DEPTH, path) if isinstance(data, dict) else {}
    if cause := newer_format(safe.get("format")):
        raise KitError(f"{path}: {cause}")
    return safe


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise KitError(f"{path}: this report is damaged: {error}") from None


def _contradictions(report: Report) -> Iterator[str]:
    """Each claim of the report that its cases do not give, by the code that judges a run."""
    plan, stored = Plan(), {area.name for area in report.areas}
    counted = {area.name: area for area in count_areas(report.cases)}
    for name in sorted({case.area for case in report.cases} - stored):
        yield f"it has cases of the area {name}, but no such area"
    if SOLVER not in stored or not stored.issubset(AREAS):
        yield "its areas are not those of the suite"
    if len(report.problems) != len(report.problem_kinds):
        yield "its problems and their kinds differ in number"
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
    result, verdict = decide(report.areas, report.narrowed, report.stopped)
    if report.result != result:
        yield f"its result is {report.result}, but its cases give {result}"
    if report.verdict != verdict:
        yield f"its verdict is {report.verdict}, but its cases give {verdict}"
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
        return {
            printable(key): _made_printable(item, depth - 1, path, key == "yaml")
            for key, item in value.items()
        }
    return value
