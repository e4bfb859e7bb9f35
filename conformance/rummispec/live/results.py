"""From the games of a run and their causes to its cases."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rummiref.wire.shapes import write_result

from ..engine.session import MESSAGE_CHARACTERS, REPLY_CHARACTERS, GaveUp, Session
from ..errors import KitError
from ..games.findings import Finding, findings_among, findings_by_cause
from ..games.records import write_game
from ..judge.diagnosis import Diagnosis
from ..judge.played import SAVED_GAME, Played, outcome_of
from ..judge.report import run_command
from ..model.report import Cause, Failure, LiveRecord, Mismatch, Outcome, Reached
from ..operations.symptoms import describe
from ..plan import Plan
from ..spec.checks import Check, Situation
from ..transcript import Skip, Transcript
from ..wording import counted, printable
from .replays import write_replay
from .running import Games
from .scenes import Scene
from .series import Series
from .showing import game_of, move_in_words, rows_of
from .shrinking import Shrinker, replay_of

Findings = Sequence[Finding[Scene]]


def results_of(games: Games, plan: Plan, diagnosis: Diagnosis, transcript: Transcript) -> Played:
    """A check that failed has one case for each of its causes."""
    series, outcomes, cases, saved = games.series, list[Outcome](), dict[str, list[str]](), {}
    causes = findings_by_cause(diagnosis)
    replay_commands = dict[str, str]()
    later = list(findings_among(diagnosis.later_faults, diagnosis))
    for check in plan.checks:
        names: list[str] = []
        for cause, findings in causes:
            if of_check := [finding for finding in findings if finding.fault.check is check]:
                names.append(name := _case_id(check, cause, is_first=check.id not in names))
                example = min(of_check, key=lambda finding: _size(finding.place))
                shrunk = _shrunk(example, cause, games, diagnosis)
                example = shrunk or example
                outcomes.append(_failure(name, example, of_check, plan, transcript))
                cases.setdefault(cause.id, []).append(name)
                lines, replay = game_of(example.place, example.fault.why), shrunk and replay_of(shrunk)
                saved[name] = write_game(example.place.game, lines, replay and write_replay(replay))
                if shrunk and (command := _rerun(shrunk, plan, transcript, "--replay", SAVED_GAME)):
                    replay_commands[name] = command
        if not names:
            outcomes.append(outcome_of(check, _skip(check, series, later)))
    notes = [*_notes(series), *games.notes]
    return Played(
        outcomes,
        cases,
        _record(series),
        notes,
        games.stopped,
        games.restarts,
        saved,
        games.records,
        replay_commands,
    )


def _shrunk(
    example: Finding[Scene], cause: Cause, games: Games, diagnosis: Diagnosis
) -> Finding[Scene] | None:
    """The smallest game that shows this fault in a new process. Some faults need the games before them."""
    scene, series = example.place, games.series
    if series.is_replay:
        return example
    if not scene.deck or games.stopped:
        return None
    shrinker, profile = Shrinker(example, cause, series, diagnosis), games.profile
    is_hang = scene.response.error and scene.response.error.kind == "hang"  # Each try would cost a timeout.
    with suppress(KitError, KeyboardInterrupt):
        with suppress(GaveUp), Session(games.launch, profile) as session:
            if not is_hang:
                shrinker.shrink(session)
        with Session(games.launch, profile) as session:
            return shrinker.shown_by(session, replay_of(shrinker.best))
    return None


def _case_id(check: Check, cause: Cause, is_first: bool) -> str:
    if is_first and not cause.option:
        return check.id
    return f"{check.id}/{cause.option or cause.id.partition(':')[2].replace('@', '-').replace('+', '-')}"


def _skip(check: Check, series: Series, later: Findings) -> Skip | None:
    reached = series.notebook.reached
    if not reached[Situation.DEAL]:
        return Skip("unsupported", next(iter(series.declined.values()), "no game was started"))
    if symptoms := [finding.fault.symptom for finding in later if finding.fault.check is check]:
        return Skip("left-out", f"the engine {describe(symptoms)}, but only after another fault in that game")
    if check is Check.COVERAGE and series.is_replay:
        return Skip("not-reached", "only a saved game was played")
    if check is Check.COVERAGE and (lacking := [situation.value for situation in series.lacking_basics]):
        return Skip("left-out", f"never reached: {'; '.join(lacking)}")
    if check is Check.COVERAGE and series.declined:
        seats = " or ".join(map(str, sorted(series.declined)))
        return Skip(
            "unsupported", f"it starts no game of {seats} players, and hello does not say so in seats"
        )
    if reached[check.situation]:
        return None
    can_arise = series.is_replay or check.situation in series.situations
    why = "never reached" if can_arise else "not tried with this engine and these rules"
    return Skip("not-reached", f"{why}: {check.situation.value}")


def _size(scene: Scene) -> tuple[int, int]:
    return len(scene.actions), sum(map(len, scene.start.table)) if scene.start else 0


def _failure(
    name: str, example: Finding[Scene], alike: Findings, plan: Plan, transcript: Transcript
) -> Failure:
    scene, fault = example.place, example.fault
    check, response, reason = fault.check, scene.response, scene.response.reply.get("reason")
    error, result = fault.error, fault.result or (scene.due_result() if fault.error else None)
    return Failure(
        id=name,
        op=outcome_of(check, None).op,
        area=check.area,
        clauses=list(dict.fromkeys((fault.clause, *check.clauses))),
        status="error" if error else "fail",
        message=error.message if error else "",
        title=check.title,
        catches="",
        expected={"result": write_result(result)} if result else {},
        position=rows_of(scene, check),
        differences=[Mismatch(str(fact.about), fact.expected, fact.actual) for fact in fault.differences],
        why="" if fault.differences else printable(fault.why),
        said=printable(reason, MESSAGE_CHARACTERS) if isinstance(reason, str) else "",
        other_readings=dict(example.other_reading),
        reply=printable(response.line[:REPLY_CHARACTERS]),
        stderr=list(scene.stderr),
        times=sum(finding.times for finding in alike),
        rerun=_rerun(example, plan, transcript, "--id", check.id),
    )


def _rerun(example: Finding[Scene], plan: Plan, transcript: Transcript, *selection: str) -> str:
    if (flags := transcript.rerun_flags) is None:
        return ""
    pins = {**plan.readings, **example.readings}  # Played alone, the games might fit another reading.
    return run_command(plan.profile_source, pins, *selection, *flags, preferred=plan.preferred)


def _record(series: Series) -> LiveRecord:
    notebook = series.notebook
    reached = [
        Reached(situation.name.lower().replace("_", "-"), situation.value, notebook.reached[situation])
        for situation in series.situations
    ]
    games = series.finished + series.left
    return LiveRecord(games, series.left, notebook.turns, notebook.actions, reached, series.scripted)


def _notes(series: Series) -> Iterator[str]:
    if series.notebook.has_unscored:
        yield "The engine's live games ended without scores, so only their winners were judged."
    if unlaid := series.experience.unlaid:
        moves = "; ".join(map(move_in_words, series.experience.unmade))
        yield (
            f"{counted(unlaid, 'legal play')} could not be laid, since the engine did not make one of "
            f"the single moves{moves and f' ({moves})'}. That is no failure, but those plays went untested."
        )
    if error := series.fatal_move:
        yield (
            f"After a move to a place that does not exist, {error.message}. That is no failure, since it may "
            "be the adapter that tripped. If it was your engine, let it refuse such a move."
        )
    if stuck := series.experience.stuck:
        yield (
            f"{counted(stuck, 'game')} could not go on: the pool was empty, pass is unsupported, and no "
            "other action ended the turn. Let pass do what a player with no play does in your engine."
        )
