"""From the games of a run to its cases and their causes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rummiref import Player, Turn

from ..engine.asking import REPLY_CHARACTERS
from ..engine.session import MESSAGE_CHARACTERS
from ..games.findings import Finding, Findings, conclude
from ..games.house_rules import count_faults
from ..games.records import write_game
from ..judge.causes import Diagnosis
from ..judge.played import Played, outcome_of
from ..judge.report import run_command
from ..model.report import Cause, Failure, LiveRecord, Mismatch, Outcome, Reached
from ..operations.base import REFUSED
from ..operations.check_turn import CheckTurn, Legal
from ..operations.score_game import Ending, ScoreGame, Scores
from ..plan import Plan
from ..spec.checks import Check, Situation
from ..spec.scenarios import Case
from ..transcript import Exchange, Skip, Transcript
from ..wording import counted, literal, printable
from .game import Scene
from .series import Series
from .showing import game_of, move_in_words, occasion, rows_of

Found = Sequence[Finding[Scene]]

#: A mistake that the scenarios have named is tried on this many of a check's faults.
_TRIED = 20
_OF_TURNS = (
    Check.VALID_SETS,
    Check.OWN_TILES,
    Check.TABLE_STAYS,
    Check.OPENING,
    Check.JOKER_RELEASE,
    Check.LAY_OR_DRAW,
)


def results_of(series: Series, plan: Plan, diagnosis: Diagnosis, transcript: Transcript) -> Played:
    tally = series.notebook.tally
    findings = conclude(tally, sees_refusals=True, known=diagnosis.house_rules)
    # Where the scenarios have shown another value, the engine keeps to neither.
    values = {
        one: value
        for one, value in findings.house_rules.items()
        if diagnosis.house_rules.get(one, value) == value
    }
    outcomes, causes, games = list[Outcome](), list[Cause](), {}
    for check in plan.checks:
        by_cause: dict[tuple[str, str], list[Finding[Scene]]] = {}
        for one in (one for one in findings.faults if one.fault.check is check):
            option = one.option if one.option in values else ""
            key = option, "" if option else one.fault.deeds[-1]
            by_cause.setdefault(key, []).append(one._replace(option=option))
        outcomes += [] if by_cause else [outcome_of(check, _skip(check, series))]
        for place, ((option, deed), found) in enumerate(sorted(by_cause.items())):
            suffix = option or (place and re.sub(r"\W+", "-", deed))
            name = f"{check.id}/{suffix}" if suffix else check.id
            example = min(found, key=lambda one: _size(one.place))
            outcomes.append(failure := _failure(name, example, len(found), findings, plan, transcript))
            summary = findings.summary(found, plan)
            if check is Check.TILES:
                summary = f"{summary[:-1]}{occasion([one.place for one in found])}."
            cause = Cause(f"symptom:{'-'.join(deed.split())}", "symptom", printable(summary), [failure.id])
            if option:
                cause.kind, cause.option, cause.value = "house-rule", option, values[option]
                cause.id = f"rule:{option}={literal(cause.value)}"
            elif mistake := _mistake(found, diagnosis):
                cause.id, cause.mistake = f"mistake:{mistake}", mistake
            causes.append(cause)
            games[failure.id] = write_game(example.place.game, game_of(example.place, example.fault.why))
    return Played(
        outcomes,
        causes,
        _record(series),
        findings.readings,
        {cause.option: values[cause.option] for cause in causes if cause.option},
        partial(count_faults, list(tally.entries())),
        list(_notes(series)),
        failed_games=games,
    )


def _skip(check: Check, series: Series) -> Skip | None:
    reached = series.notebook.reached
    if not reached[Situation.DEAL]:
        return Skip("unsupported", next(iter(series.declined.values()), "no game was started"))
    if check is Check.COVERAGE and (lacking := [one.value for one in series.lacking_basics]):
        return Skip("left-out", f"never reached: {'; '.join(lacking)}")
    if check is Check.COVERAGE and series.declined:
        seats = " or ".join(map(str, sorted(series.declined)))
        return Skip(
            "unsupported", f"it starts no game of {seats} players, and hello does not say so in seats"
        )
    return (
        None if reached[check.situation] else Skip("not-reached", f"never reached: {check.situation.value}")
    )


def _size(scene: Scene) -> tuple[int, int]:
    return len(scene.actions), sum(map(len, scene.start.table)) if scene.start else 0


def _failure(
    name: str,
    found: Finding[Scene],
    times: int,
    findings: Findings[Scene],
    plan: Plan,
    transcript: Transcript,
) -> Failure:
    (scene, fault, _, other_reading, read), held = found, plan.held_profile
    check, response, flags = fault.check, scene.response, transcript.rerun_flags
    # Played alone, the games might fit another reading than the scenarios did.
    pins = {
        one: getattr(findings.rules, one)
        for one in read
        if held.allowed.get(one, ())[1:] and not findings.readings[one][1:]
    }
    reason = response.reply.get("reason")
    return Failure(
        id=name,
        op=outcome_of(check, None).op,
        area=check.area,
        clauses=list(dict.fromkeys((fault.clause, *check.clauses))),
        status="error" if response.error and check is Check.REPLIES else "fail",
        message=response.error.message if response.error and check is Check.REPLIES else "",
        title=check.title,
        catches="",
        position=rows_of(scene, check),
        differences=[Mismatch(str(one.about), one.expected, one.actual) for one in fault.differences],
        why="" if fault.differences else printable(fault.why),
        said=printable(reason, MESSAGE_CHARACTERS) if isinstance(reason, str) else "",
        other_readings=dict(other_reading),
        reply=printable(response.line[:REPLY_CHARACTERS]),
        stderr=list(scene.stderr),
        times=times,
        rerun=""
        if flags is None
        else run_command(
            plan.profile_source, {**plan.readings, **pins}, "--id", check.id, *flags, preferred=plan.preferred
        ),
    )


def _mistake(found: Found, diagnosis: Diagnosis) -> str:
    """The named mistake of the scenarios that gives all these faults too, if there is one."""
    names = {(exchange := _as_exchange(one)) and diagnosis.mistake_behind(exchange) for one in found[:_TRIED]}
    return (names.pop() or "") if len(names) == 1 else ""


def _as_exchange(found: Finding[Scene]) -> Exchange[Case] | None:
    """The same question and answer, as a scenario would have them."""
    scene, check = found.place, found.fault.check
    start, sight = scene.start, scene.sight
    if not start or not sight:
        return None
    turn = Turn(start.turn in scene.opened, start.table, start.racks[start.turn], sight.table)
    if check is Check.SCORES and sight.scores is not None:
        players = (Player(rack, seat in scene.opened or not rack) for seat, rack in enumerate(sight.racks))
        return Exchange(Case(ScoreGame(), Ending(tuple(players))), Scores(sight.scores, sight.winners))
    if scene.offered is not None and check is Check.LEGAL_TURN:
        return Exchange(Case(CheckTurn(), replace(turn, table_after=scene.offered)), REFUSED)
    return (
        Exchange(Case(CheckTurn(), turn), Legal())
        if scene.offered is not None and check in _OF_TURNS
        else None
    )


def _record(series: Series) -> LiveRecord:
    notebook = series.notebook
    reached = [
        Reached(one.name.lower().replace("_", "-"), one.value, notebook.reached[one])
        for one in series.situations
    ]
    return LiveRecord(series.finished + series.left, series.left, notebook.turns, notebook.actions, reached)


def _notes(series: Series) -> Iterator[str]:
    if series.notebook.has_unscored:
        yield "The engine's live games ended without scores, so only their winners were judged."
    if unlaid := series.experience.unlaid:
        moves = "; ".join(map(move_in_words, series.experience.unmade))
        yield (
            f"{counted(unlaid, 'legal play')} could not be laid, since the engine did not make one of "
            f"the single moves{moves and f' ({moves})'}. That is no failure, but those plays went untested."
        )
    if stuck := series.experience.stuck:
        yield (
            f"{counted(stuck, 'game')} could not go on: the pool was empty, pass is unsupported, and no "
            "other action ended the turn. Let pass do what a player with no play does in your engine."
        )
