"""The fuzzer's report: its counts and problems, and merging those of shards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from rummiref.refusals import REASONS

from ..errors import KitError
from ..model.fuzz_report import COLUMNS, FuzzFinding, FuzzReport, Shards
from ..operations import OPERATIONS
from ..operations.corners import Corner
from ..wording import counted
from .batches import BATCH_CASES

Counts = Counter[tuple[str, str]]


def with_counts(report: FuzzReport, counts: Counts) -> FuzzReport:
    operations = {op: {column: counts[column, op] for column in COLUMNS} for op in OPERATIONS}
    asked = {op: row for op, row in operations.items() if any(row.values())}
    noted = [one for one in Corner if any(one in OPERATIONS[op].noted_corners for op in asked)]
    return replace(
        report,
        cases=sum(row["answered"] + row["untested"] for row in operations.values()),
        operations=asked,
        corners={corner.value: counts["corner", corner] for corner in noted},
        reasons={reason: counts["reason", reason] for reason in REASONS if counts["reason", reason]},
    )


def _counts(report: FuzzReport) -> Counts:
    """The reverse of `with_counts`."""
    counts: Counts = Counter(
        {(key, op): row[key] for op, row in report.operations.items() for key in COLUMNS}
    )
    for what, named in (("corner", report.corners), ("reason", report.reasons)):
        counts.update({(what, name): count for name, count in named.items()})
    return counts


def concluded(report: FuzzReport, missing_shards: Sequence[int] = ()) -> FuzzReport:
    """The report with its problems and its exit status."""
    problems = list(_faults(report))
    status = 2 if report.stopped == "interrupted" else 1 if problems else 2 if missing_shards else 0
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
    reports, findings = [report for _, report in ordered], list[FuzzFinding]()
    found = [finding for report in reports for finding in report.findings]
    for finding in sorted(found, key=lambda one: (len(one.corners), len(str(one.position)))):
        if known := next((one for one in findings if _is_same(one, finding)), None):
            known.count += finding.count
        else:
            findings.append(finding)
    merged = replace(
        with_counts(first, sum(map(_counts, reports), Counter())),
        suite=max((report.suite for report in reports), key=lambda suite: suite.failed),
        shards=Shards(first.shards.of, sorted(done)),
        stopped=max((report.stopped for report in reports), key=[None, "gave-up", "interrupted"].index),
        findings=findings,
        merged=True,
    )
    return concluded(merged, [shard for shard in range(1, first.shards.of + 1) if shard not in done])


def _is_same(one: FuzzFinding, other: FuzzFinding) -> bool:
    """Two shards may word one symptom differently, as each has seen other cases of it."""
    if one.cause and one.cause == other.cause:
        return True
    is_named = one.kind in ("mistake", "house-rule") or other.kind in ("mistake", "house-rule")
    return not is_named and (one.op, one.symptom) == (other.op, other.symptom)


def _identity(report: FuzzReport) -> dict[str, object]:
    return {
        **{f"the {key}": getattr(report, key) for key in ("kit", "engine", "seed", "budget", "readings")},
        "the profile": report.profile.hash,
        "the number of shards": report.shards.of,
    }
