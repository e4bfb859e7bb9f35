"""The report of an audit."""

from collections.abc import Callable

from ...model.audit_report import AuditReport, RecordCause, RecordFault, RecordPlace
from ...spec.options import spell
from ...wording import counted, printable
from .. import blocks as b
from ..blocks import Block, Span
from .causes import clause_paragraph
from .failures import profile_words, reading_rows

#: The faults of each cause that are named before the rest is folded.
NAMED = 5

#: Gives the anchor of a line in the replay, or nothing if the replay does not have it.
Linker = Callable[[RecordPlace], str]


def audit_page(report: AuditReport, link: Linker = lambda place: "") -> b.Page:
    blocks: list[Block] = [_card(report, cause, n, link) for n, cause in enumerate(report.causes, start=1)]
    if report.causes:
        blocks.append(b.Legend(marks_faults=True))
    if report.unchecked:
        blocks.append(b.Section("Not checked", [b.Items([gap.summary for gap in report.unchecked])]))
    if readings := reading_rows(report.readings, report.undetermined, report.fixed_rulings):
        blocks.append(b.Section("Rules", [b.Facts(readings)], needs_heading=False))
    notes = list(report.notes)
    if report.causes and (noted := report.first_note):
        notes.append(f"The record's notes are not judged. The first is at {place_words(noted)}: {noted.note}")
    files = printable(report.files[0]) if len(report.files) == 1 else counted(len(report.files), "file")
    played = f"{counted(report.games, 'game')} and {counted(report.turns, 'turn')}"
    terms = f"with {played}, under {profile_words(report.profile.label)}"
    return b.Page("audit", files, terms, _verdict(report), [*blocks, b.Notes(notes)])


def _verdict(report: AuditReport) -> b.Verdict:
    if report.fault_count:
        ways = counted(len(report.causes), "way")
        return b.Verdict(counted(report.fault_count, "fault"), "fail", f"The rules are broken in {ways}.")
    if noted := report.first_note:  # A live game may have failed in the middle of a turn.
        words = "No finished turn breaks a rule, but the record has a note, which is not judged."
        return b.Verdict("see the note", "partial", f"{words} At {place_words(noted)}: {noted.note}")
    sentence = "No rule is broken in what could be checked." if report.unchecked else "No rule is broken."
    return b.Verdict("no faults", "pass", sentence)


def place_words(place: RecordPlace) -> str:
    mover = "the start" if place.player is None else f"seat {place.player}"
    return f"{printable(place.file)}:{place.line}, game {printable(place.game, 40)}, {mover}"


def explanation(fault: RecordFault) -> str:
    words = f"{fault.why} (Clause {fault.clause})"
    if fault.right_under:
        words += f" It is right under {spell(fault.right_under)}, but other turns are wrong under that."
    return words


def _card(report: AuditReport, cause: RecordCause, number: int, link: Linker) -> b.Card:
    first, *others = (
        b.Paragraph([Span(f"{place_words(fault)}:", link=link(fault)), Span(explanation(fault))], wraps=False)
        for fault in cause.faults
    )
    clause, position = cause.faults[0].clause, b.Facts([b.Row(*row) for row in cause.position.items()])
    rule = clause_paragraph(clause, report.clauses.get(clause))
    blocks: list[Block] = [rule, first, position, *others[: NAMED - 1]]
    if folded := others[NAMED - 1 :]:
        blocks.append(b.More(counted(len(folded), "more fault"), folded))
    tally = counted(len(cause.faults), "fault")
    if report.fault_count > sum(len(listed.faults) for listed in report.causes):
        tally = f"at least {tally}"
    title = cause.summary.removesuffix(".")
    return b.Card(title, blocks, number, tally, "partial" if cause.option else "fail")
