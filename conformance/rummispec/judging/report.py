"""Judge a transcript, and put all that was found into a `Report`."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rummiref import Rules, __version__
from rummiref.rules import PARAMETERS, RULINGS

from ..errors import suggest
from ..files.schemas import FORMAT
from ..model.facts import Difference
from ..model.report import ClauseText, Failure, Kit, Mismatch, Outcome, ProfileRecord, Report, SuiteRecord
from ..operations import OPERATIONS
from ..operations.base import SampledOperation, why_refused
from ..plan import Plan
from ..spec.options import Values
from ..spec.scenarios import Case
from ..transcript import Exchange, Skip, Transcript
from ..wording import command_line, counted, printable
from .captions import caption
from .explaining import Explanation, explain
from .fitting import Fit, with_declared
from .marking import skip_of
from .rulebooks import describe_cause, suggest_profile
from .verdict import decide, find_problems, stale_entries, summarise_areas

_OPEN = Skip("open-question", "under these rules, right engines may differ on this position")


def judge(transcript: Transcript, plan: Plan) -> Report:
    suite, fit, stopped = plan.suite, Fit.of(transcript), transcript.stopped
    # A handful of chosen cases fits some other rulebook only too easily.
    handpicked = plan.selection.ids or plan.selection.clauses or not plan.with_suite
    explanation = Explanation(fit.rules, []) if handpicked else explain(fit)
    causes = {one: cause.option for cause in explanation.causes for one in cause.failures}
    cases = [_outcome(one, causes.get(one, ""), fit, plan, transcript) for one in transcript.exchanges]
    result, verdict = decide(areas := list(summarise_areas(cases, plan)), plan.narrowed, stopped)
    stale = list(map(printable, stale_entries(cases, plan, not plan.narrowed and not stopped)))
    problems, undetermined = list(find_problems(cases, areas, stale, stopped, plan)), fit.undetermined()
    failed_clauses = {case.clauses[0] for case in cases if isinstance(case, Failure)}
    parameters = {option: getattr(fit.rules, option) for option in PARAMETERS}
    return Report(
        format=FORMAT,
        kit=Kit(__version__),
        result=result,
        verdict=verdict,
        narrowed=plan.narrowed,
        stopped=stopped,
        engine=transcript.engine,
        suite=SuiteRecord(suite.version, suite.hash, len(plan.own_cases)),
        profile=ProfileRecord(plan.profile.name, plan.profile.hash, parameters, plan.preferred),
        readings={option: getattr(fit.rules, option) for option in RULINGS if option not in undetermined},
        undetermined=undetermined,
        areas=areas,
        explanations=[describe_cause(cause, explanation, fit, plan) for cause in explanation.causes],
        suggestion=suggest_profile(explanation, fit, plan.profile),
        supplied_by_reference=sum(case.supplied_by_reference for case in cases),
        stale_known_failures=stale,
        notes=[*with_declared(transcript)[1], *_notes(transcript, cases), *remarks_on(transcript)],
        sweep=transcript.sweep,
        clauses={
            name: ClauseText(clause.title["en"], clause.statement(fit.rules))
            for name, clause in suite.clauses.items()
            if name in failed_clauses
        },
        problems=problems,
        exit_status=2 if stopped == "interrupted" else 1 if problems else 0,
        cases=cases,
    )


def _outcome(exchange: Exchange[Case], cause: str, fit: Fit, plan: Plan, transcript: Transcript) -> Outcome:
    case = exchange.case
    outcome = Outcome(id=case.id, op=case.op.name, area=case.area, clauses=list(case.clauses), status="pass")
    if not (skip := skip_of(exchange)):
        expected, differences, _ = fit.marker.mark(exchange, fit.rules)
        skip = _OPEN if expected.answer is None else None
    if skip:
        outcome.status, outcome.untested, outcome.message = "untested", *skip
        return outcome
    outcome.supplied_by_reference = expected.written is None
    if not differences and not exchange.error:
        return outcome

    escapes = fit.escapes(exchange) if differences else []
    overlooked = not escapes and fit.marker.passes(exchange, case.baseline)
    title, catches = caption(case, fit.rules, plan.suite, overlooked)
    return replace(
        failure_of(exchange, differences, fit.rules, outcome.clauses, printable(title)),
        area=case.area,
        supplied_by_reference=outcome.supplied_by_reference,
        catches=printable(catches),
        request=case.request(transcript.profile.rules),
        expected=case.op.write_reply(expected.answer),
        explained_by=cause,
        other_readings=dict(escapes[0]) if escapes and len(escapes[0]) == 1 else {},
        known=printable(plan.known_failures.get(case.id, "")),
        rerun="" if (flags := transcript.rerun_flags) is None else _rerun(case, escapes, fit, plan, flags),
    )


def failure_of(
    exchange: Exchange[Case], differences: list[Difference], rules: Rules, clauses: list[str], title: str
) -> Failure:
    case = exchange.case
    return Failure(
        id=case.id,
        op=case.op.name,
        clauses=clauses,
        status="error" if exchange.error else "fail",
        message=exchange.error.message if exchange.error else "",
        title=title,
        catches="",
        position=case.op.describe(case.position),
        differences=[Mismatch(str(one.about), one.expected, one.actual) for one in differences],
        why=why_refused(case.op.reference(case.position, rules)),
        said=exchange.said,
        reply=printable(exchange.line),
        stderr=list(exchange.stderr),
        log=list(exchange.log),
    )


def _rerun(case: Case, escapes: list[Values], fit: Fit, plan: Plan, flags: Sequence[str]) -> str:
    """The command for one case. It pins each reading by which the case, fitted alone, would pass."""
    pins, files = dict(plan.readings), []
    for escape in escapes:
        if pins.keys().isdisjoint(escape):
            pins[min(escape)] = getattr(fit.rules, min(escape))
    if not case.complete:
        files = [word for path in plan.scenarios for word in ("--scenarios", str(path))]
        files += [] if plan.with_suite else ["--no-suite"]
    return run_command(plan.profile_source, pins, *files, "--id", case.id, *flags, preferred=plan.preferred)


def run_command(profile: str, readings: Values, *more: str, preferred: bool = False) -> str:
    pins = (word for option, reading in readings.items() for word in ("--reading", f"{option}={reading}"))
    more = (*["--preferred"] * preferred, *pins, *more)
    return command_line(["rummispec", "run", "--profile", profile, *more])


def remarks_on(transcript: Transcript) -> list[str]:
    """What a sample showed that is no failure, and then what happened while the cases were asked."""
    samples = {one.case.op: one.answer for one in transcript.exchanges if one.answer is not None}
    remarks = (op.remark(sample) for op, sample in samples.items() if isinstance(op, SampledOperation))
    return [*filter(None, remarks), *transcript.notes]


def _notes(transcript: Transcript, cases: Sequence[Outcome]) -> Iterator[str]:
    for op in transcript.engine.ops[:20]:
        if op not in OPERATIONS and op != "hello":
            yield f"The engine offers {op}, which is no operation of this kit.{suggest(op, OPERATIONS)}"
    if transcript.engine.moves_only:
        waived = sum(case.untested == "moves-only" for case in cases)
        yield f"The engine is moves_only, so it was not asked about {counted(waived, 'forged table')}."
    if forged := sum(
        outcome.status == "fail" and one.case.op.is_forged(one.case.position)
        for one, outcome in zip(transcript.exchanges, cases, strict=True)
    ):
        yield (
            f"{counted(forged, 'failure')} came of a table with a tile that the player never had. If your "
            "engine only lets a player move tiles, and takes no table on trust, say moves_only in hello."
        )
