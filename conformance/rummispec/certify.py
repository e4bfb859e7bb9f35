"""The stages of a run: question the engine, find the causes of its failures, play it, and judge it."""

from dataclasses import replace

from .engine.asking import Progress, no_progress, take_transcript
from .engine.launch import Launch
from .engine.session import Session
from .judge.causes import Diagnosis
from .judge.fitting import Fit
from .judge.played import Played, offers_games
from .judge.report import judge
from .model.report import Report
from .plan import Plan
from .transcript import Transcript


def question(launch: Launch, plan: Plan, progress: Progress = no_progress) -> Transcript:
    cases = plan.cases  # A bad file is reported before the engine starts.
    with Session(launch, plan.held_profile) as session:
        transcript = take_transcript(session, cases, progress)
    return replace(transcript, engine=session.record())


def find_causes(
    launch: Launch, plan: Plan, transcript: Transcript, progress: Progress = no_progress, may_ask: bool = True
) -> Diagnosis:
    """An engine that broke no rule is asked nothing more, and the diagnosis is not even imported."""
    fit = Fit.of(transcript)
    lawful = all(fit.marker.is_lawful(one, fit.rules) for one in fit.failures)
    if lawful and not any(one.error for one in transcript.exchanges):
        return Diagnosis(fit, fit.plausible())
    from .causes.running import diagnose

    return diagnose(launch, plan, transcript, fit, progress, may_ask)


def play_games(
    launch: Launch, plan: Plan, transcript: Transcript, diagnosis: Diagnosis, progress: Progress = no_progress
) -> Played | None:
    if not plan.checks or transcript.stopped or not offers_games(transcript.engine):
        return None
    from .live.running import play

    return play(launch, plan, transcript, diagnosis, progress)


def certify(launch: Launch, plan: Plan) -> Report:
    transcript = question(launch, plan)
    diagnosis = find_causes(launch, plan, transcript)
    return judge(transcript, plan, diagnosis, play_games(launch, plan, transcript, diagnosis))
