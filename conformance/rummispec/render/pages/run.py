"""The report of a run."""

from collections import Counter
from collections.abc import Iterator

from ...model.report import NO_CHECKS, Area, Failure, Report
from ...spec.options import spell
from ...spec.profiles import CUSTOM
from ...wording import counted, literal
from .. import blocks as b
from ..blocks import Block, Row, Section, Span
from ..text import show
from .causes import cause_sections, missed_cards
from .failures import profile_words, reading_rows
from .verdicts import status_span, verdict_of

#: A narrowed run with so few failures draws them all.
_FEW = 6


def print_report(report: Report, everything: bool = False) -> None:
    show(run_page(report), everything=everything or (report.narrowed and len(report.failures) <= _FEW))


def run_page(report: Report, with_particulars: bool = False) -> b.Page:
    blocks = [*cause_sections(report), *_advice(report), *missed_cards(report)]
    if report.failures:
        blocks.append(b.Legend())
    meters = [_meter(report, area) for area in asked_areas(report)]
    blocks.append(Section("Areas", [b.Meters(meters)], needs_heading=False))
    readings = reading_rows(report.readings, report.undetermined, report.fixed_rulings)
    if rows := [*_profile_rows(report), *readings, *coverage_rows(report)]:
        blocks.append(Section("Rules and coverage", [b.Facts(rows)], needs_heading=False))
    blocks.append(b.Notes(list(remarks(report))))
    if with_particulars:
        blocks.append(Section("This run", list(_particulars(report))))
    terms = f"under {profile_words(report.profile.label)}, suite {report.suite.version}"
    return b.Page("conformance report", str(report.engine), terms, verdict_of(report), blocks)


def asked_areas(report: Report) -> list[Area]:
    """The areas that have a case in this run."""
    return [area for area in report.areas if area.passed or area.failed or area.untested]


def _advice(report: Report) -> Iterator[Section]:
    """How to be judged by the rules that the engine plays."""
    if not any(cause.option for cause in report.causes):
        return
    blocks: list[Block]
    if not (suggestion := report.suggestion):
        advice = "If you mean those readings, leave out whichever of these names another:"
        blocks = [b.Paragraph(f"{advice} --preferred, --reading, readings in hello")]
    elif suggestion.profile != CUSTOM:
        blocks = [b.Paragraph(f"If you mean those house rules, run with: --profile {suggestion.profile}")]
    else:
        advice = "If you mean those house rules, save this profile, which has them all, and run with"
        blocks = [b.Paragraph(f"{advice} --profile FILE:"), b.Code(suggestion.yaml.rstrip())]
    yield Section("House rules", blocks, needs_heading=False)


def _meter(report: Report, area: Area) -> b.Meter:
    """The meter counts every untested check, also one that does not keep the area from passing."""
    reasons = Counter(
        case.message
        for case in report.cases
        if case.area == area.name and case.status == "untested" and case.untested not in NO_CHECKS
    )
    return b.Meter(
        area.name if area.required else f"{area.name} (optional)",
        status_span(area.status),
        {"passed": area.passed, "failed": area.failed, "untested": reasons.total()},
        "; ".join(reason for reason, _ in reasons.most_common(3))[:200],
    )


def coverage_rows(report: Report) -> Iterator[Row]:
    """How far the live games got."""
    if not (live := report.live):
        return
    never = [situation.text for situation in live.situations if not situation.times]
    games = counted(live.games, "game")
    if live.scripted:
        games = f"{counted(live.scripted, 'scripted game')}, {counted(live.games, 'random game')}"
    if live.unfinished:
        games += f" ({live.unfinished:,} not played to the end)"
    reached = f"{len(live.situations) - len(never)} of {len(live.situations)} situations"
    yield Row("live games", f"{games} and {counted(live.turns, 'turn')} reached {reached}")
    if never and live.turns:
        yield Row("never reached", "; ".join(never))


def _profile_rows(report: Report) -> Iterator[Row]:
    """How the profile differs from its base."""
    for rule in report.profile.house_rules:
        yield Row("house rule", f"{rule.text} ({spell({rule.option: rule.value})})")
    if report.profile.waived_areas:
        yield Row("not required", ", ".join(report.profile.waived_areas))


def remarks(report: Report) -> Iterator[str]:
    """Things worth knowing that are not failures."""
    yield from report.notes
    if supplied := report.supplied_by_reference:
        what = "combination of rules and seats" if report.engine.seats else "combination of rules"
        if any(case.by_play for case in report.cases):
            what += ", or the position that real play reached"
        yield (
            f"The reference engine supplied the answer to {counted(supplied, 'case')}, "
            f"whose scenarios do not spell out this {what}."
        )
    if known := sum(bool(case.known) for case in report.failures):
        yield f"Known failures: {known:,}. They keep CI green, and still count against the verdict."
    if restarts := report.engine.restarts:
        yield f"The engine was restarted {counted(restarts, 'time')}."


def _particulars(report: Report) -> Iterator[Block]:
    """What only a page has room for."""
    engine, suite, profile = report.engine, report.suite, report.profile
    fixed = {ruling: reading for ruling, reading in report.readings.items() if ruling in report.fixed_rulings}
    identity = {
        "command": " ".join(engine.command) or "a Python callable",
        "operations": ", ".join(engine.ops),
        "suite": f"{suite.version}, hash {suite.hash}",
        "profile": f"{profile.label}, hash {profile.hash}",
        "own cases": suite.own_cases,
    }
    for title, values in (
        ("The parameters and readings that this run fixed", {**profile.parameters, **fixed}),
        ("Engine, suite and profile", identity),
    ):
        yield b.More(title, [b.Facts([Row(name, literal(value)) for name, value in values.items()])])
    for stream, lines in (("stdout that were not replies", engine.log), ("stderr", engine.stderr)):
        if lines:
            yield b.More(f"The last lines on {stream}", [b.Code("\n".join(lines))])
    cases = [
        [status_span(case.status), Span(case.id, link=f"case-{case.id}" if isinstance(case, Failure) else "")]
        for case in report.cases
    ]
    yield b.More(f"Every case ({len(cases):,})", [b.Items(cases)])
