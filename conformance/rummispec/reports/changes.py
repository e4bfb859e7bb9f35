"""What was fixed and what broke between two reports, by cause and by case."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.report import Failure, Report
from ..wording import counted
from . import causes


class ChangedCases(NamedTuple):
    """A cause, and those of its cases that changed."""

    words: str
    ids: list[str]


class Section(NamedTuple):
    heading: str
    status: str
    changes: list[ChangedCases]


def between(old: Report, new: Report) -> list[Section]:
    was, now = ({case.id: case.status for case in report.cases} for report in (old, new))
    failed, fails = ({case.id for case in report.failures} for report in (old, new))
    passes = {name for name, status in now.items() if status == "pass"}
    broken = {name for name in fails if was.get(name) == "pass"}
    sections = []
    for heading, status, report, ids in (
        ("Fixed", "pass", old, failed & passes),
        ("Broken", "fail", new, broken),
        ("Failing, and not tested before", "fail", new, fails - failed - broken),
        ("Failed before, and not tested now", "incomplete", old, failed - fails - passes),
        ("Still failing", "incomplete", new, failed & fails),
    ):
        if ids:
            sections.append(
                Section(f"{heading}: {counted(len(ids), 'case')}", status, list(_changes(report, ids)))
            )
    return sections or [Section("No case fails in either report.", "pass", [])]


def _changes(report: Report, ids: set[str]) -> Iterator[ChangedCases]:
    heading, _, missed = causes.missed_plays(report)
    named: list[tuple[str, list[Failure]]] = [(one.cause.summary, one.cases) for one in causes.groups(report)]
    for summary, cases in (*named, (heading, missed)):
        if changed := [case.id for case in cases if case.id in ids]:
            share = "" if len(changed) == len(cases) else f"{len(changed):,} of its "
            yield ChangedCases(
                f"{summary.removesuffix('.')} ({share}{counted(len(cases), 'failure')})", changed
            )
