"""The fuzzer's report: its counts and problems, and merging those of shards."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from rummiref.refusals import REASONS

from ..errors import KitError
from ..model.fuzz_report import COLUMNS, FuzzFinding, FuzzReport, Shards
from ..model.report import Cause
from ..operations import OPERATIONS
from ..operations.conditions import Condition
from ..wording import counted
from .batches import BATCH_CASES

Counts = Counter[tuple[str, str]]


def with_counts(report: FuzzReport, counts: Counts) -> FuzzReport:
    operations = {op: {column: counts[column, op] for column in COLUMNS} for op in OPERATIONS}
    asked = {op: row for op, row in operations.items() if any(row.values())}
    noted = {corner for op in asked for corner in OPERATIONS[op].noted_conditions}
    corners = [condition.corner for condition in Condition if condition in noted]
    return replace(
        report,
        cases=sum(row["answered"] + row["untested"] for row in operations.values()),
        operations=asked,
        corners={corner: counts["corner", corner] for corner in corners},
        reasons={reason: counts["reason", reason] for reason in REASONS if counts["reason", reason]},
    )


def _counts(report: FuzzReport) -> Counts:
    """The reverse of `with_counts`."""
    counts = Counter[tuple[str, str]]()
    counts.update({(key, op): row[key] for op, row in report.operations.items() for key in COLUMNS})
    for what, named in (("corner", report.corners), ("reason", report.reasons)):
        counts.update({(what, name): count for name, count in named.items()})
    return counts


def concluded(report: FuzzReport, missing_shards: Sequence[int] = ()) -> FuzzReport:
    """The report with its problems and its exit status."""
    problems = list(_faults(report))
    is_unfinished = report.stopped == "interrupted" or (missing_shards and not problems)
    status = 2 if is_unfinished else int(bool(problems))
    if missing_shards:
        names = ", ".join(map(str, missing_shards[:20]))
        problems.append(f"Missing from the {report.shards.of} shards: {names}.")
    return replace(report, problems=problems, exit_status=status)


def _faults(report: FuzzReport) -> Iterator[str]:
    if report.findings:
        yield f"{counted(len(report.findings), 'finding')}."
    if failed := report.suite.failed:
        yield f"The engine also fails {counted(failed, 'case')} of the suite, which `rummispec run` explains."
    if report.stopped == "gave-up":
        yield "The engine crashed or gave no reply in time too often for the run to finish."
    if not any(row["answered"] for row in report.operations.values()) and not report.stopped:
        why = f" Shards share out batches of {BATCH_CASES} cases." if report.shards.of > 1 else ""
        yield f"Nothing was tested.{why}"


def merge(files: dict[Path, FuzzReport]) -> FuzzReport:
    """One report from those of one run's shards. Findings of the same bug become one."""
    (first_path, first), *_ = ordered = sorted(files.items(), key=lambda item: item[1].shards.done)
    done: dict[int, Path] = {}
    for path, report in ordered:
        for what, value in _identity(report).items():
            if value != _identity(first)[what]:
                raise KitError(f"{path} and {first_path} are not of one run: they differ in {what}")
        for shard in report.shards.done:
            if done.setdefault(shard, path) != path:
                raise KitError(f"shard {shard} is in both {done[shard]} and {path}")
    reports = [report for _, report in ordered]
    findings, causes = _merged_findings(reports)
    merged = replace(
        with_counts(first, sum(map(_counts, reports), Counter())),
        suite=max((report.suite for report in reports), key=lambda suite: suite.failed),
        shards=Shards(first.shards.of, sorted(done)),
        stopped=max((report.stopped for report in reports), key=[None, "gave-up", "interrupted"].index),
        findings=findings,
        causes=causes,
        merged=True,
    )
    return concluded(merged, [shard for shard in range(1, first.shards.of + 1) if shard not in done])


def _merged_findings(reports: Sequence[FuzzReport]) -> tuple[list[FuzzFinding], list[Cause]]:
    """One shard may find a condition for a symptom that another finds without it. The wider one is kept."""
    found = []
    for report in reports:
        causes = {name: cause for cause in report.causes for name in cause.cases}
        for finding in report.findings:
            cause = causes.get(finding.id)
            found.append((set(re.split("[@+]", cause.id)) if cause else {finding.symptom}, finding, cause))
    found.sort(key=lambda entry: (len(entry[0]), len(entry[1].corners), len(str(entry[1].position))))
    kept: list[tuple[set[str], FuzzFinding, Cause | None]] = []
    for id_parts, finding, cause in found:
        if same := next((known for parts, known, _ in kept if parts <= id_parts), None):
            same.count += finding.count
        else:
            kept.append((id_parts, finding, cause))
    return [finding for _, finding, _ in kept], [cause for _, _, cause in kept if cause]


def _identity(report: FuzzReport) -> dict[str, object]:
    return {
        **{f"the {key}": getattr(report, key) for key in ("kit", "engine", "seed", "budget", "readings")},
        "the profile": report.profile.hash,
        "the number of shards": report.shards.of,
    }
