"""From an audit to its report."""

from collections.abc import Iterator

from rummiref import __version__

from ..files.schemas import FORMAT
from ..games.findings import Finding
from ..games.judge import Gap
from ..judge.rulebooks import suggest_profile
from ..model.audit_report import AuditReport, RecordCause, RecordFault, RecordNote, RecordPlace, Unchecked
from ..model.report import Cause, ClauseText, Kit
from ..render.pages.audit import place_words
from ..spec.checks import Check
from ..spec.profiles import SHIPPED
from ..wording import counted, literal, printable
from .auditing import Audit
from .positions import TurnRows
from .reading import Recorded


def report_of(audit: Audit) -> AuditReport:
    plan, diagnosis, noted = audit.plan, audit.diagnosis, audit.first_noted
    determined = diagnosis.determined.items()
    clauses = {}
    for _, faults in audit.causes:
        clause = plan.suite.clauses[faults[0].fault.clause]
        statement = clause.statement(diagnosis.fit.rules, without=diagnosis.undetermined)
        clauses[clause.id] = ClauseText(clause.title["en"], statement)
    return AuditReport(
        format=FORMAT,
        kit=Kit(__version__),
        profile=plan.profile_identity,
        files=list(map(str, audit.paths)),
        games=audit.games,
        turns=audit.turns,
        fault_count=audit.fault_count,
        readings={ruling: reading for ruling, reading in determined if plan.profile.allowed[ruling][1:]},
        undetermined=diagnosis.undetermined,
        fixed_rulings=plan.held_profile.fixed_rulings,
        causes=[_cause(cause, faults, audit) for cause, faults in audit.causes],
        clauses=clauses,
        unchecked=[_unchecked(gap, audit.gaps[gap]) for gap in Gap if audit.gaps[gap] > 0],
        first_note=RecordNote(*_place(noted), noted.line.note or "") if noted else None,
        notes=list(_notes(audit)),
        exit_status=int(audit.fault_count > 0),
    )


def _cause(cause: Cause, faults: list[Finding[Recorded]], audit: Audit) -> RecordCause:
    first = faults[0]
    return RecordCause(
        id=cause.id,
        kind=cause.kind,
        option=cause.option,
        value=cause.value,
        summary=cause.summary,
        position=dict(TurnRows(first.place, [first.fault], audit.diagnosis.fit.rules).changes()),
        faults=list(map(_fault, faults)),
    )


def _fault(found: Finding[Recorded]) -> RecordFault:
    fault, right_under = found.fault, dict[str, object](found.other_reading)
    return RecordFault(*_place(found.place), fault.check.word, fault.clause, fault.why, right_under)


def _place(recorded: Recorded) -> tuple[str, int, str, int | None]:
    return str(recorded.path), recorded.number, recorded.game, recorded.line.player


def _unchecked(gap: Gap, count: int) -> Unchecked:
    unit, _, what = gap.partition(": ")
    return Unchecked(gap.name.lower().replace("_", "-"), count, f"In {counted(count, unit)}: {what}.")


def _notes(audit: Audit) -> Iterator[str]:
    if _may_be_misrecorded(audit):
        yield (
            "Such faults can also come from the record. It needs one line after every turn, draws and passes"
            " too. Its player is the seat that has just moved, not the next. Only the last turn has scores."
        )
    suggestion = suggest_profile(audit.diagnosis, audit.plan.profile)
    if suggestion and suggestion.profile in SHIPPED:
        yield f"If the house rules are meant, audit with --profile {suggestion.profile}."
    elif house_rules := audit.diagnosis.house_rules.items():
        rules = ", ".join(f"{option}: {literal(value)}" for option, value in house_rules)
        yield f"If the house rules are meant, audit with --profile and a file that has rules: {{{rules}}}."
    if more := audit.fault_count - sum(len(faults) for _, faults in audit.causes):
        yield f"The causes leave out {counted(more, 'further fault')} of the same kinds."
    if audit.first_timeout:
        place = place_words(RecordPlace(*_place(audit.first_timeout)))
        yield (
            f"The first turn that was taken for a timeout is {place}."
            " If your games have no clock, add --untimed, and such turns are faults."
        )
    if fields := sorted(audit.unread.fields):
        yield f"Fields that were not read: {', '.join(printable(name, 40) for name in fields)}."
    if count := audit.unread.row_count:
        places = ", ".join(f"{printable(str(path))}:{line}" for path, line in sorted(audit.unread.rows))
        ending = " and others." if count > len(audit.unread.rows) else "."
        yield f"Skipped {counted(count, 'row')} with no turn, as a remark or a total: {places}{ending}"


def _may_be_misrecorded(audit: Audit) -> bool:
    """A line that is missing, doubled or misread shows as a wrong order or end, or as faults everywhere."""
    checks = {faults[0].fault.check for cause, faults in audit.causes if not cause.option}
    is_everywhere = audit.fault_count > max(audit.turns / 4, 3)
    return Check.TURN_ORDER in checks or Check.END in checks or (is_everywhere and Check.TILES in checks)
