"""The engine stage of a run in one call, and a whole run in another."""

from collections.abc import Callable
from dataclasses import replace

from .engine.asking import Progress, no_progress, take_transcript
from .engine.launch import Launch
from .engine.session import Session
from .judging.report import judge
from .model.report import Report
from .plan import Plan
from .transcript import Transcript


def question(
    launch: Launch,
    plan: Plan,
    progress: Progress = no_progress,
    then: Callable[[Session, Transcript], Transcript] = lambda session, transcript: transcript,
) -> Transcript:
    """`then` may ask more, while the engine is still running."""
    cases = plan.cases  # A bad file is reported before the engine starts.
    with Session(launch, plan.held_profile) as session:
        transcript = then(session, take_transcript(session, cases, progress))
    return replace(transcript, engine=session.record())


def certify(launch: Launch, plan: Plan) -> Report:
    return judge(question(launch, plan), plan)
