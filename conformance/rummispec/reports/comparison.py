"""Several engines' reports as one table, with a column for each."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..model.report import Report
from ..wording import some_ids
from . import content, markdown
from .changes import Section, between
from .terminal import style_of

#: The most cases that are named under one cause.
NAMED = 20
_LEAST_COLUMN = 18


class Mention(NamedTuple):
    """A cell of the table: a verdict or an area's status, which has a colour, and plain words."""

    status: str = ""
    words: str = ""


class Comparison(NamedTuple):
    engines: list[str]
    rows: list[tuple[str, list[Mention]]]
    warnings: list[str]
    #: For two reports, what changed from the first to the second.
    changes: list[Section]


def compare(files: Mapping[str, Report]) -> Comparison:
    """`files` maps each file's name to its report. Engines of one name are told apart by their files."""
    reports = list(files.values())
    names = [str(report.engine) for report in reports]
    uses = Counter(names)
    engines = [
        name if uses[name] == 1 else f"{name} ({file})" for name, file in zip(names, files, strict=True)
    ]
    rows = [
        ("verdict", [Mention(content.claim(report)) for report in reports]),
        ("profile", [Mention(words=content.profile_label(report)) for report in reports]),
        ("suite", [Mention(words=report.suite.version) for report in reports]),
    ]
    for area in dict.fromkeys(area.name for report in reports for area in content.asked_areas(report)):
        rows.append((area, [_area(report, area) for report in reports]))
    for ruling in dict.fromkeys(ruling for report in reports for ruling in report.readings):
        if len({one.readings[ruling] for one in reports if ruling in one.readings}) > 1:
            rows.append((ruling, [Mention(words=one.readings.get(ruling, "")) for one in reports]))
    changes = between(*reports) if len(reports) == 2 else []
    return Comparison(engines, rows, _warnings(dict(zip(engines, reports, strict=True))), changes)


def _area(report: Report, name: str) -> Mention:
    area = next((area for area in report.areas if area.name == name), None)
    if area is None or area.status == "untested":
        return Mention("untested")
    words = {
        "pass": f"all {area.passed:,}",
        "fail": f"{area.failed:,} of {area.passed + area.failed:,}",
        "incomplete": f"({area.passed:,} passed)",
    }
    return Mention(area.status, words[area.status])


def _warnings(reports: Mapping[str, Report]) -> list[str]:
    warnings = []
    suites = {report.suite.hash: report.suite.version for report in reports.values()}
    profiles = {report.profile.hash: content.profile_label(report) for report in reports.values()}
    for part, used in (("suite", suites), ("profile", profiles)):
        if len(used) > 1:
            named = ", ".join(f"{name} ({digest[:8]})" for digest, name in used.items())
            warnings.append(f"The {part}s differ, so the columns are not like for like: {named}.")
    if len({report.profile.preferred_only for report in reports.values()}) > 1:
        warnings.append("Only some of the engines were held to the preferred readings.")
    for engine, report in reports.items():
        if not report.is_whole:
            warnings.append(f"The run of {engine} was {'narrowed' if report.narrowed else 'interrupted'}.")
        if report.suite.own_cases:
            warnings.append(f"The counts of {engine} include its own scenarios.")
    return warnings


def _direction(comparison: Comparison) -> str:
    return "From {} to {}".format(*comparison.engines)


def _table(comparison: Comparison, shown: slice) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column(overflow="fold")
    for engine in comparison.engines[shown]:
        table.add_column(Text(engine), overflow="fold")
    for label, entries in comparison.rows:
        cells = (
            Text(f"{content.word(status)} {words}".strip(), status and style_of(status))
            for status, words in entries[shown]
        )
        table.add_row(Text(label), *cells)
    return table


def print_comparison(console: Console, comparison: Comparison) -> None:
    # Columns that are squeezed would break or lose their counts, so the engines are shown a few at a time.
    labels = max(len(label) for label, _ in comparison.rows)
    at_once = max(1, (console.width - labels) // _LEAST_COLUMN)
    for start in range(0, len(comparison.engines), at_once):
        console.print(_table(comparison, slice(start, start + at_once)))
        console.print()
    if comparison.changes:
        console.print(_direction(comparison), style="bold")
    for heading, status, changes in comparison.changes:
        console.print(heading, style=f"bold {style_of(status)}")
        for words, ids in changes:
            console.print(f"  {words}", soft_wrap=True)
            console.print(Padding.indent(some_ids(ids, NAMED), 4), style="dim")
        console.print()
    for warning in comparison.warnings:
        console.print(f"Warning: {warning}", style="yellow")
    console.print(content.DISCLAIMER, style="dim")


def render(comparison: Comparison) -> str:
    def cell(entry: Mention) -> str:
        return f"{entry.status and markdown.marked(entry.status)} {markdown.text(entry.words)}".strip()

    rows = ([markdown.text(label), *map(cell, entries)] for label, entries in comparison.rows)
    warnings = "\n".join(f"- ⚠️ {markdown.text(warning)}" for warning in comparison.warnings)
    parts = [markdown.table(["", *map(markdown.text, comparison.engines)], rows), warnings]
    parts += [f"### {markdown.text(_direction(comparison))}"] if comparison.changes else []
    for heading, _, changes in comparison.changes:
        lines = (
            f"- {markdown.text(words)}: {some_ids(list(map(markdown.text, ids)), NAMED)}"
            for words, ids in changes
        )
        parts += [f"**{heading}**", "\n".join(lines)]
    return markdown.document(parts)
