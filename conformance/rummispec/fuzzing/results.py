"""The fuzzer's JSON report (``schemas/fuzz-report.schema.json``), and merging those of shards."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from rummiref.refusals import REASONS
from rummiref.wire.fields import Json

from ..errors import FileError, KitError
from ..files.document import Document
from ..files.schemas import validate
from ..files.text import read_text, write_text
from ..wording import counted
from .batches import BATCH_CASES, Kind
from .corners import CORNERS
from .positions import SOURCES
from .triage import same_bug

MAX_REPORT_BYTES = 16 << 20
COLUMNS = ("answered", "refused", "untested")

Counts = Counter[tuple[str, str]]


def reached(counts: Counts) -> Json:
    operations = {op: {column: counts[column, op] for column in COLUMNS} for op in SOURCES}
    return {
        "cases": sum(row["answered"] + row["untested"] for row in operations.values()),
        "operations": {op: row for op, row in operations.items() if any(row.values())},
        "corners": {corner: counts["corner", corner] for corner in CORNERS},
        "reasons": {reason: counts["reason", reason] for reason in REASONS if counts["reason", reason]},
    }


def _counts(report: Json) -> Counts:
    """The reverse of `reached`."""
    counts = Counter(
        {(column, op): row[column] for op, row in report["operations"].items() for column in COLUMNS}
    )
    for what in ("corner", "reason"):
        counts.update({(what, name): count for name, count in report[f"{what}s"].items()})
    return counts


def concluded(report: Json, missing_shards: Sequence[int] = ()) -> Json:
    """The report with its problems and its exit status."""
    problems = list(_faults(report))
    status = 2 if report["stopped"] == "interrupted" else 1 if problems else 2 if missing_shards else 0
    if missing_shards:
        names = ", ".join(map(str, missing_shards[:20]))
        problems.append(f"Missing from the {report['shards']['of']} shards: {names}.")
    return {**report, "problems": problems, "exit_status": status}


def _faults(report: Json) -> Iterator[str]:
    if report["findings"]:
        yield f"{counted(len(report['findings']), 'finding')}."
    if failed := report["suite"]["failed"]:
        yield f"The engine also fails {counted(failed, 'case')} of the suite, which `rummispec run` explains."
    if report["stopped"] == "gave-up":
        yield "The engine crashed or hung too often for the run to finish."
    if not any(row["answered"] for row in report["operations"].values()) and not report["stopped"]:
        shared_out = report["shards"]["of"] > 1
        why = f" Shards share out batches of {BATCH_CASES} cases." if shared_out else ""
        yield f"Nothing was tested.{why}"


def write_report(path: Path, report: Json) -> None:
    write_text(path, json.dumps(report, indent=1) + "\n")


def read_report(path: Path) -> Json:
    try:
        data = json.loads(read_text(path, MAX_REPORT_BYTES))
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"this is not valid JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise FileError(path, 1, "a number is too long, or values are nested too deeply") from None
    if not isinstance(data, dict) or "shards" not in data:
        raise FileError(path, 1, "this is not a report of `rummispec fuzz --json`")
    validate(Document(path, data, lambda place: 1), "fuzz-report")
    return data


def merge(reports: dict[Path, Json]) -> Json:
    """One report from those of one run's shards. Findings of the same bug become one."""
    (first_path, first), *_ = ordered = sorted(reports.items(), key=lambda item: item[1]["shards"]["done"])
    done: dict[int, Path] = {}
    findings: list[tuple[Kind, Json]] = []
    for path, report in ordered:
        for what, value in _identity(report).items():
            if value != _identity(first)[what]:
                raise KitError(f"{path} and {first_path} are not of one run: they differ in {what}")
        for shard in report["shards"]["done"]:
            if done.setdefault(shard, path) != path:
                raise KitError(f"shard {shard} is in both {done[shard]} and {path}")
    entries = [entry for _, report in ordered for entry in report["findings"]]
    for entry in sorted(entries, key=lambda entry: (len(entry["corners"]), len(str(entry["position"])))):
        kind = Kind(entry["op"], entry["symptom"], frozenset(entry["corners"]))
        if known := same_bug(kind, findings):
            known["count"] += entry["count"]
        else:
            findings.append((kind, dict(entry)))
    stops = {report["stopped"] for report in reports.values()}
    merged = {
        **first,
        "suite": max((report["suite"] for _, report in ordered), key=lambda suite: suite["failed"]),
        "shards": {"of": first["shards"]["of"], "done": sorted(done)},
        "stopped": next((stop for stop in ("interrupted", "gave-up") if stop in stops), None),
        **reached(sum(map(_counts, reports.values()), Counter())),
        "findings": [entry for _, entry in findings],
    }
    return concluded(
        merged, [shard for shard in range(1, int(first["shards"]["of"]) + 1) if shard not in done]
    )


def _identity(report: Json) -> Json:
    return {
        **{f"the {key}": report[key] for key in ("kit", "engine", "seed", "budget", "readings")},
        "the profile": report["profile"]["hash"],
        "the number of shards": report["shards"]["of"],
    }
