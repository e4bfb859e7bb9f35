"""From an audit to its report."""

from rummiref import __version__

from ..files.schemas import FORMAT
from ..games.findings import Finding
from ..model.audit_report import AuditReport, ProfileName, RecordCause, RecordFault, RecordNote, Unchecked
from ..model.report import ClauseText, Kit
from ..wording import literal
from . import content
from .auditing import Audit, AuditCause
from .reading import Recorded
from .terminal import _ABOUT_EVERY_RACK, _rows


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
            clause.id: ClauseText(clause.title["en"], clause.statement(audit.findings.rules))
            for clause in clauses
        },
        unchecked=[
            Unchecked(gap.name.lower().replace("_", "-"), audit.gaps[gap], sentence)
            for gap, sentence in content.unchecked(audit)
        ],
        first_note=RecordNote(*_place(noted), noted.line.note or "") if noted else None,
        notes=list(content.notes(audit)),
        exit_status=audit.exit_status,
    )


def _cause(found: AuditCause, audit: Audit) -> RecordCause:
    first = found.faults[0]
    cause = RecordCause(
        id=f"symptom:{'-'.join(first.fault.deeds[-1].split())}",
        kind="symptom",
        summary=found.summary,
        position={row.label: row.shown for row in _rows(first.place, first.fault.check in _ABOUT_EVERY_RACK)},
        faults=list(map(_fault, found.faults)),
    )
    if found.option:
        cause.kind, cause.option = "house-rule", found.option
        cause.value = audit.findings.house_rules[found.option]
        cause.id = f"rule:{cause.option}={literal(cause.value)}"
    return cause


def _fault(found: Finding[Recorded]) -> RecordFault:
    fault = found.fault
    return RecordFault(
        *_place(found.place), fault.check.word, fault.clause, fault.why, dict(found.other_reading)
    )


def _place(written: Recorded) -> tuple[str, int, str, int | None]:
    return str(written.path), written.number, written.game, written.line.player
