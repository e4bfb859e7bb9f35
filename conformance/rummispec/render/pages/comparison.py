"""Several reports as one table, with a column for each. For two, also what changed."""

from collections.abc import Iterator, Mapping

from ...model.report import Report
from ...wording import counted, some_ids
from .. import blocks as b
from ..blocks import Block, Line, Span
from .changes import Change, Fate, changes
from .run import asked_areas
from .verdicts import claim, status_span

#: The most cases that are named under one cause.
NAMED = 5

_FATES: dict[Fate, tuple[str, b.Tone]] = {
    "gone": ("Gone", "pass"),
    "new": ("New", "fail"),
    "still": ("Still there", "partial"),
    "unclear": ("Cannot tell", "partial"),
    "untested-before": ("Failing, and not tested before", "fail"),
    "untested-now": ("Not tested now", "none"),
}


def comparison_page(files: Mapping[str, Report]) -> b.Page:
    """`files` maps each file's name to its report. Engines of one name are told apart by their files."""
    reports = list(files.values())
    names = [str(report.engine) for report in reports]
    engines = [
        name if names.count(name) == 1 else f"{name} ({file})"
        for name, file in zip(names, files, strict=True)
    ]
    blocks: list[Block] = [b.Table(["", *engines], list(_rows(reports)))]
    if len(reports) == 2:
        found = list(changes(*reports))
        cards = [_card(fate, [change for change in found if change.fate == fate]) for fate in _FATES]
        changed: list[Block] = [card for card in cards if card.blocks]
        changed = changed or [b.Paragraph("No case fails in either report.")]
        blocks.append(b.Section(f"From {engines[0]} to {engines[1]}", changed))
    blocks.append(b.Notes(list(_warnings(dict(zip(engines, reports, strict=True))))))
    return b.Page("comparison", counted(len(reports), "report"), "side by side", None, blocks)


def _rows(reports: list[Report]) -> Iterator[list[Line]]:
    yield ["verdict", *(status_span(claim(report)) for report in reports)]
    yield ["profile", *(report.profile.label for report in reports)]
    yield ["suite", *(report.suite.version for report in reports)]
    for area in dict.fromkeys(area.name for report in reports for area in asked_areas(report)):
        yield [area, *(_area(report, area) for report in reports)]
    for ruling in dict.fromkeys(ruling for report in reports for ruling in report.readings):
        readings = ["" if ruling in own.fixed_rulings else own.readings.get(ruling, "") for own in reports]
        if len(set(readings) - {""}) > 1:
            yield [ruling, *readings]


def _area(report: Report, name: str) -> Line:
    area = next((area for area in report.areas if area.name == name), None)
    if area is None or area.status == "untested":
        return status_span("untested")
    words = {
        "pass": f"all {area.passed:,}",
        "fail": f"{area.failed:,} of {area.passed + area.failed:,}",
        "incomplete": f"({area.passed:,} passed)",
    }
    return [status_span(area.status), Span(words[area.status])]


def _card(fate: Fate, found: list[Change]) -> b.Card:
    blocks: list[Block] = []
    for change in found:
        group, ids = change.group, [case.id for case in change.group.cases]
        title = [Span(group.title, "strong"), Span(f"({group.tally})", "quiet")]
        rows = [*_evidence_rows(change), b.Row("cases", some_ids(ids, NAMED))]
        blocks.append(b.Example(title, [b.Facts(rows)]))
    heading, tone = _FATES[fate]
    return b.Card(heading, blocks, tally=counted(len(found), "cause"), tone=tone)


def _evidence_rows(change: Change) -> Iterator[b.Row]:
    for earlier in change.earlier:
        yield b.Row("was" if change.fate == "still" else "may be", earlier.title)
    if (evidence := change.evidence) and evidence.is_tested and evidence.passed < len(change.group.cases):
        counts = {
            "passed": evidence.passed,
            "failed with the same answer": evidence.same,
            "failed in another way": evidence.otherwise,
            "not tested": evidence.untested,
        }
        words = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
        yield b.Row("before" if change.fate == "new" else "now", words)


def _warnings(reports: Mapping[str, Report]) -> Iterator[str]:
    suites = {report.suite.hash: report.suite.version for report in reports.values()}
    profiles = {report.profile.hash: report.profile.label for report in reports.values()}
    for part, used in (("suite", suites), ("profile", profiles)):
        if len(used) > 1:
            named = ", ".join(f"{name} ({digest[:8]})" for digest, name in used.items())
            yield f"The {part}s differ, so the columns are not like for like: {named}."
    if len({report.profile.preferred_only for report in reports.values()}) > 1:
        yield "Only some of the engines were held to the preferred readings."
    for engine, report in reports.items():
        if not report.is_whole:
            yield f"The run of {engine} was {'narrowed' if report.narrowed else 'interrupted'}."
        if report.suite.own_cases:
            yield f"The counts of {engine} include its own scenarios."
