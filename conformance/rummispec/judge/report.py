"""Judge a transcript, and put all that was found into a `Report`."""

import dataclasses
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rummiref import Rules, __version__
from rummiref.rules import PARAMETERS

from ..files.schemas import FORMAT
from ..model.facts import Difference, as_text
from ..model.report import (
    ClauseText,
    Failure,
    Kit,
    Mismatch,
    Outcome,
    OwnRule,
    ProfileRecord,
    Report,
    SuiteRecord,
)
from ..operations.base import why_refused, without_words
from ..plan import Plan
from ..spec.options import Values, changes, other_readings, spell, with_values
from ..spec.profiles import DEFAULT, shipped_profile
from ..spec.scenarios import Case
from ..spec.suite import Suite
from ..transcript import Exchange, Skip, Transcript
from ..wording import command_line, printable
from .captions import caption
from .diagnosis import Diagnosis
from .fitting import Fit
from .marking import expect, skip_of
from .notes import notes_on
from .options_read import Watched
from .played import Played, unplayed
from .rulebooks import suggest_profile
from .verdict import decide, find_problems, stale_entries, summarise_areas
from .way_in import way_in_rows, with_pool_counted

_OPEN = Skip("open-question", "under these rules, right engines may differ on this position")


def judge(transcript: Transcript, plan: Plan, diagnosis: Diagnosis, played: Played | None = None) -> Report:
    played = played or unplayed(plan.checks, transcript.engine)
    suite, fit, stopped = plan.suite, diagnosis.fit, transcript.stopped or played.stopped
    cases = [_outcome(exchange, diagnosis, plan, transcript) for exchange in transcript.exchanges]
    cases += [_of_games(outcome, plan) for outcome in played.outcomes]
    asked = set(transcript.exchanges)
    causes = []
    for cause, failures in diagnosis.causes:
        names = [failure.case.id for failure in failures if failure in asked]
        if names := [*names, *played.cases.get(cause.id, ())]:
            causes.append(replace(cause, cases=names))
    result, verdict = decide(areas := list(summarise_areas(cases, plan)), plan.narrowed, stopped)
    stale = list(map(printable, stale_entries(cases, plan, not plan.narrowed and not stopped)))
    problems = list(find_problems(cases, areas, stale, stopped, plan))
    failed_clauses = {case.clauses[0] for case in cases if isinstance(case, Failure)}
    return Report(
        format=FORMAT,
        kit=Kit(__version__),
        result=result,
        verdict=verdict,
        narrowed=plan.narrowed,
        stopped=stopped,
        engine=replace(transcript.engine, restarts=transcript.engine.restarts + played.restarts),
        suite=SuiteRecord(suite.version, suite.hash, len(plan.own_cases)),
        profile=_profile_record(plan, fit.rules),
        readings=diagnosis.determined,
        undetermined=diagnosis.undetermined,
        fixed_rulings=plan.held_profile.fixed_rulings,
        areas=areas,
        causes=causes,
        suggestion=suggest_profile(diagnosis, plan.profile),
        supplied_by_reference=sum(case.supplied_by_reference for case in cases),
        stale_known_failures=stale,
        notes=[*notes_on(transcript, cases, plan), *diagnosis.notes, *played.notes],
        sweep=transcript.sweep,
        live=played.record,
        clauses={
            name: ClauseText(clause.title["en"], clause.statement(fit.rules, without=diagnosis.undetermined))
            for name, clause in suite.clauses.items()
            if name in failed_clauses
        },
        problems=[problem.text for problem in problems],
        problem_kinds=[problem.kind for problem in problems],
        exit_status=2 if stopped == "interrupted" else 1 if problems else 0,
        cases=cases,
    )


def _of_games(outcome: Outcome, plan: Plan) -> Outcome:
    if not isinstance(outcome, Failure):
        return outcome
    return replace(outcome, known=printable(plan.known_reason(outcome.id)))


def _profile_record(plan: Plan, rules: Rules) -> ProfileRecord:
    profile, parameters = plan.profile, {option: getattr(rules, option) for option in PARAMETERS}
    record = ProfileRecord(
        profile.name, profile.hash, parameters, plan.preferred, profile.label, profile.base
    )
    for option, value in profile.house_rules:
        text = plan.suite.describe_option(option, with_values(profile.rules, {option: value}))
        record.house_rules.append(OwnRule(option, value, text))
    record.waived_areas = profile.waived_areas
    return record


def _outcome(exchange: Exchange[Case], diagnosis: Diagnosis, plan: Plan, transcript: Transcript) -> Outcome:
    case, fit = exchange.case, diagnosis.fit
    outcome = Outcome(id=case.id, op=case.op.name, area=case.area, clauses=list(case.clauses), status="pass")
    if not (skip := skip_of(exchange)):
        expected, differences, *_ = fit.marker.mark(exchange, fit.rules)
        skip = _OPEN if expected.answer is None else None
    if readings := diagnosis.excused.get(exchange):
        skip = Skip("undetermined", f"right under {spell(readings)}, which the engine may follow")
    if skip:
        outcome.status, outcome.untested, outcome.message = "untested", *skip
        return outcome
    outcome.supplied_by_reference, outcome.by_play = expected.written is None, exchange.way_in is not None
    if not differences and not exchange.error:
        return outcome

    allowed = diagnosis.allowed
    escapes = fit.marker.escapes(exchange, fit.rules, allowed) if differences else []
    overlooked = not escapes and fit.marker.passes(exchange, case.baseline)
    title, catches = caption(case, fit.rules, plan.suite, overlooked)
    failure = failure_of(exchange, differences, fit.rules, outcome.clauses, printable(title))
    if failure.clauses[0] != case.clauses[0]:  # It is not the mistake that the scenario looks for.
        case, catches = dataclasses.replace(case, clauses=tuple(failure.clauses)), ""
    expected_under = _decisive_readings(exchange, fit, plan.profile.rules)
    decisive = [*escapes, *({ruling: getattr(fit.rules, ruling)} for ruling in expected_under)]
    if not exchange.error:
        failure.also_right += _under_other_readings(exchange, diagnosis)
    return replace(
        failure,
        area=case.area,
        supplied_by_reference=outcome.supplied_by_reference,
        catches=printable(catches),
        by_play=outcome.by_play,
        request=exchange.way_in.request if exchange.way_in else case.request(transcript.profile.rules),
        expected=case.op.write_reply(expected.answer),
        source="profile" if _follows_the_profile(exchange, fit) else _source(case, plan.suite),
        ruling=plan.suite.ruling_behind(case),
        other_readings=dict(escapes[0]) if escapes and len(escapes[0]) == 1 else {},
        expected_under=expected_under,
        known=printable(plan.known_reason(case.id)),
        rerun="" if (flags := transcript.rerun_flags) is None else _rerun(case, decisive, fit, plan, flags),
    )


def _decisive_readings(exchange: Exchange[Case], fit: Fit, preferred: Rules) -> dict[str, object]:
    def expected(rules: Rules) -> object:
        return without_words(fit.marker.right_answer(exchange, rules))

    return {
        option: reading
        for option, reading in sorted(changes(vars(fit.rules), preferred).items())
        if expected(with_values(fit.rules, {option: getattr(preferred, option)})) != expected(fit.rules)
    }


def _under_other_readings(exchange: Exchange[Case], diagnosis: Diagnosis) -> Iterator[str]:
    """Where a ruling is not determined, the answers that its other readings would expect."""
    op, position, fit = exchange.case.op, exchange.case.position, diagnosis.fit
    expected = fit.marker.right_answer(exchange, fit.rules)
    open_rulings = {ruling: diagnosis.readings[ruling] for ruling in diagnosis.undetermined}
    for ruling, reading, rules in other_readings(fit.rules, open_rulings):
        other = fit.marker.right_answer(exchange, rules)
        if other is not None and (facts := op.differences(position, other, expected, rules)):
            answer = ", ".join(f"{fact.about} {as_text(fact.expected)}" for fact in facts)
            yield f"{answer}, under {ruling}: {reading}"


def _follows_the_profile(exchange: Exchange[Case], fit: Fit) -> bool:
    """Whether the right answer is another one than under the tournament's rules with the same readings."""
    case, rulebook = exchange.case, shipped_profile(DEFAULT)
    own = {
        option: getattr(rulebook.rules, option)
        for option, value in vars(fit.rules).items()
        if value not in rulebook.values(option)
    }
    if not own or not case.complete:
        return False
    ours, usual = (expect(case, Watched(rules)).answer for rules in (fit.rules, with_values(fit.rules, own)))
    return usual is None or bool(case.op.differences(case.position, usual, ours, fit.rules))


def _source(case: Case, suite: Suite) -> str:
    """A user's own scenario has none, and nor has a case from the sweep."""
    if not case.complete:
        return ""
    if (scenario := suite.scenario_of(case)).is_official and case.answers:
        return "example-numbers" if scenario.has_invented_tiles else "example"
    return "interpretation" if suite.ruling_behind(case) else suite.clauses[case.clauses[0]].source


def failure_of(
    exchange: Exchange[Case], differences: list[Difference], rules: Rules, clauses: list[str], title: str
) -> Failure:
    case = exchange.case
    # The reason for a refusal is beside the point where the engine may accept, and did so wrongly.
    is_about_legality = case.op.decision and any(fact.topic == case.op.decision.topic for fact in differences)
    answer = case.op.reference(case.position, rules)
    if broken := case.op.broken_clause(case.position, exchange.answer, rules):
        clauses = list(dict.fromkeys([broken, *clauses]))
    rows = case.op.describe(case.position)
    if exchange.way_in:
        rows, differences = rows | way_in_rows(exchange.way_in), list(map(with_pool_counted, differences))
    return Failure(
        id=case.id,
        op=case.op.name,
        clauses=clauses,
        status="error" if exchange.error else "fail",
        message=exchange.error.message if exchange.error else "",
        title=title,
        catches="",
        position=rows,
        differences=[Mismatch(str(fact.about), fact.expected, fact.actual) for fact in differences],
        expected=case.op.write_reply(answer),
        why=why_refused(answer) if is_about_legality or exchange.error else "",
        also_right=case.op.also_right(case.position, answer, rules),
        said=exchange.said,
        reply=printable(exchange.line),
        stderr=list(exchange.stderr),
        log=list(exchange.log),
    )


def _rerun(case: Case, decisive: list[Values], fit: Fit, plan: Plan, flags: Sequence[str]) -> str:
    """The command for one case. Alone it might fit other readings, so the `decisive` ones are pinned."""
    pins, files = dict(plan.readings), []
    for readings in decisive:
        if pins.keys().isdisjoint(readings):
            pins[min(readings)] = getattr(fit.rules, min(readings))
    if not case.complete:
        files = [word for path in plan.scenarios for word in ("--scenarios", str(path))]
        files += [] if plan.with_suite else ["--no-suite"]
    return run_command(plan.profile_source, pins, *files, "--id", case.id, *flags, preferred=plan.preferred)


def run_command(profile: str, readings: Values, *more: str, preferred: bool = False) -> str:
    pins = (word for option, reading in readings.items() for word in ("--reading", f"{option}={reading}"))
    only_preferred = ["--preferred"] if preferred else []
    return command_line(["rummispec", "run", "--profile", profile, *only_preferred, *pins, *more])
