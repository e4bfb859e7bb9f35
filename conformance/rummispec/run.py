"""The one pipeline of a run, for the command, the pytest plugin and the Action.

It gathers evidence (scenarios, their causes, the sweep, live games), judges it, and writes the outputs.
"""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .causes.finder import CauseFinder
from .engine.asking import Progress, no_progress, take_transcript
from .engine.launch import Launch
from .engine.session import Session
from .engine.signals import surviving_one_interrupt, termination_as_interrupt
from .files.findings import save_finding
from .files.outputs import Outputs
from .judge.diagnosis import Diagnosis
from .judge.played import SAVED_GAME, Played, offers_games
from .judge.report import judge
from .model.report import Report
from .plan import Plan
from .render.formats import render_into
from .spec.known_failures import known_failures_text, updated
from .transcript import Transcript
from .wording import command_line, printable


class Evidence(NamedTuple):
    transcript: Transcript
    diagnosis: Diagnosis
    played: Played | None


def certify(
    launch: Launch, plan: Plan, outputs: Outputs | None = None, progress: Progress = no_progress
) -> Report:
    """`outputs` may name each format of a report, ``records``, ``write-profile`` and ``known-failures``."""
    outputs = outputs or Outputs("run", {})
    with ExitStack() as signals:
        signals.enter_context(termination_as_interrupt())
        evidence = gather(launch, plan, progress, signals)
        report = _judge(evidence, plan)
        if "known-failures" in outputs.paths:
            report = _judge(evidence, _update_known_failures(plan, report, outputs))
        if evidence.played and evidence.played.games:
            outputs.write("records", "".join(evidence.played.games))
        if evidence.played and plan.games_folder:
            _save_failed_games(evidence.played, report, plan.games_folder, outputs)
        if report.suggestion:
            outputs.write("write-profile", report.suggestion.yaml)
        render_into(outputs, report)
    return report


def gather(launch: Launch, plan: Plan, progress: Progress, signals: ExitStack) -> Evidence:
    """Once the scenarios are answered, Ctrl-C ends only the further questions.

    When the evidence is in, one more Ctrl-C is ignored until `signals` is closed, so that it is not lost.
    """
    transcript, games, is_sweep_due = question(launch, plan, progress), None, plan.sweep
    are_games_due = bool(plan.checks) and offers_games(transcript.engine)
    try:
        finder = CauseFinder(plan, transcript, launch, progress)
        if is_sweep_due:
            from .sweep import sweep

            transcript, is_sweep_due = sweep(launch, transcript, finder.rules, progress), False
            if transcript.sweep and transcript.sweep.groups:
                finder = CauseFinder(plan, transcript, launch, progress)
        if are_games_due and not transcript.stopped:
            from .live.running import play

            games = play(launch, plan, transcript, finder.rules, progress)
            if games.stopped:
                finder.stop_asking()
        diagnosis = finder.diagnose(games.events if games else ())
        signals.enter_context(surviving_one_interrupt())
    except KeyboardInterrupt:
        signals.enter_context(surviving_one_interrupt())
        if is_sweep_due or (are_games_due and not games):  # Some cases were not reached.
            transcript = replace(transcript, stopped="interrupted")
        finder = CauseFinder(plan, transcript, launch)
        finder.stop_asking()
        diagnosis = finder.diagnose(games.events if games else ())
    if not games:
        return Evidence(transcript, diagnosis, None)
    from .live.results import results_of

    return Evidence(transcript, diagnosis, results_of(games, plan, diagnosis, transcript))


def question(launch: Launch, plan: Plan, progress: Progress = no_progress) -> Transcript:
    _ = plan.own_cases  # A bad file is reported before the engine starts.
    with Session(launch, plan.held_profile, meanwhile=lambda: plan.cases) as session:
        transcript = take_transcript(session, plan.cases, progress)
    return replace(transcript, engine=session.record())


def _judge(evidence: Evidence, plan: Plan) -> Report:
    return judge(evidence.transcript, plan, evidence.diagnosis, evidence.played)


def _update_known_failures(plan: Plan, report: Report, outputs: Outputs) -> Plan:
    """Return the plan with the list that the file now has."""
    path, known = outputs.paths["known-failures"], updated(plan.known_failures, report)
    if known != plan.known_failures or not path.exists():
        with outputs.attempt(path):
            outputs.write("known-failures", known_failures_text(known, path))
    return replace(plan, known_failures=known) if path in outputs.written else plan


def _save_failed_games(played: Played, report: Report, folder: Path, outputs: Outputs) -> None:
    """The report names a game only once it is on the disk."""
    for case in report.failures:
        if not case.known and (game := played.failed_games.get(case.id)):
            with outputs.attempt(folder):
                path = save_finding(folder, case.id.replace("/", "."), ".jsonl", game)
                case.game = printable(str(path))
                if command := played.replay_commands.get(case.id):
                    case.rerun = command.replace(SAVED_GAME, command_line([str(path)]), 1)
