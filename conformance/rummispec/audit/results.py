"""From an audit to its report."""

from collections.abc import Iterator

from rummiref import __version__

from ..files.schemas import FORMAT
from ..games.findings import Finding
from ..games.judge import Gap
from ..model.audit_report import (
    AuditReport,
    ProfileName,
    RecordCause,
    RecordFault,
    RecordNote,
    RecordPlace,
    Unchecked,
)
from ..model.report import ClauseText, Kit
from ..render.pages.audit import place_words
from ..spec.checks import Check
from ..wording import counted, literal, printable
from .auditing import Audit, AuditCause
from .positions import TurnRows
from .reading import Recorded


def report_of(audit: Audit) -> AuditReport:
    profile, (readings, undetermined), noted = audit.plan.profile, audit.readings, audit.first_noted
    clauses = [audit.plan.suite.clauses[cause.faults[0].fault.clause] for cause in audit.causes]
    return AuditReport(
        format=FORMAT,
        kit=Kit(__version__),
        profile=ProfileName(profile.name, profile.hash, profile.label),
        files=list(map(str, audit.paths)),
        games=audit.games,
        turns=audit.turns,
        fault_count=audit.fault_count,
        readings=readings,
        undetermined=undetermined,
        fixed_rulings=audit.plan.held_profile.fixed_rulings,
        causes=[_cause(cause, audit) for cause in audit.causes],
        clauses={
            clause.id: ClauseText(
                clause.title["en"], clause.statement(audit.diagnosis.fit.rules, without=undetermined)
            )
            for clause in clauses
        },
        unchecked=[_unchecked(gap, audit.gaps[gap]) for gap in Gap if audit.gaps[gap]],
        first_note=RecordNote(*_place(noted), noted.line.note or "") if noted else None,
        notes=list(_notes(audit)),
        exit_status=audit.exit_status,
    )


def _cause(found: AuditCause, audit: Audit) -> RecordCause:
    cause, first = found.cause, found.faults[0]
    return RecordCause(
        id=cause.id,
        kind=cause.kind,
        option=cause.option,
        value=cause.value,
        summary=cause.summary,
        position=dict(TurnRows(first.place, [first.fault.check], audit.diagnosis.fit.rules).changes()),
        faults=list(map(_fault, found.faults)),
    )


def _fault(found: Finding[Recorded]) -> RecordFault:
    fault = found.fault
    return RecordFault(
        *_place(found.place), fault.check.word, fault.clause, fault.why, dict(found.other_reading)
    )


def _place(written: Recorded) -> tuple[str, int, str, int | None]:
    return str(written.path), written.number, written.game, written.line.player


def _unchecked(gap: Gap, count: int) -> Unchecked:
    unit, _, what = gap.partition(": ")
    return Unchecked(gap.name.lower().replace("_", "-"), count, f"In {counted(count, unit)}: {what}.")


def _notes(audit: Audit) -> Iterator[str]:
    if _may_be_misrecorded(audit):
        yield (
            "Such faults can also come from the record. It needs one line after every turn, draws and passes"
            " too. Its player is the seat that has just moved, not the next. Only the last turn has scores."
        )
    if audit.better_profile:
        yield f"If the house rules are meant, audit with --profile {audit.better_profile}."
    elif house_rules := audit.diagnosis.house_rules.items():
        rules = ", ".join(f"{option}: {literal(value)}" for option, value in house_rules)
        yield f"If the house rules are meant, audit with --profile and a file that has rules: {{{rules}}}."
    if more := audit.unlisted:
        yield f"The causes leave out {counted(more, 'further fault')} of the same kinds."
    if audit.first_timeout:
        place = place_words(RecordPlace(*_place(audit.first_timeout)))
        yield (
            f"The first turn that was taken for a timeout is {place}."
            " If your games have no clock, add --untimed, and such turns are faults."
        )
    if audit.ignored_fields:
        yield f"Fields that were not read: {', '.join(printable(name, 40) for name in audit.ignored_fields)}."


def _may_be_misrecorded(audit: Audit) -> bool:
    """A line that is missing, doubled or misread shows as a wrong order or end, or as faults everywhere."""
    checks = {faults[0].fault.check for cause, faults in audit.causes if not cause.option}
    is_everywhere = audit.fault_count > max(audit.turns / 4, 3)
    return Check.TURN_ORDER in checks or Check.END in checks or (is_everywhere and Check.TILES in checks)
