"""Play a run's games in one process of the engine."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.asking import Progress, until_stopped
from ..engine.launch import Launch
from ..engine.session import GaveUp, NoGreeting, Session
from ..games.records import write_game
from ..judge.causes import Diagnosis
from ..judge.played import Played
from ..plan import Plan
from ..transcript import Transcript
from .results import results_of
from .series import Series


def play(
    launch: Launch,
    plan: Plan,
    transcript: Transcript,
    diagnosis: Diagnosis,
    progress: Progress,
) -> Played:
    series = Series.of(transcript, diagnosis)
    session, kept = Session(launch, transcript.profile), list[str]()

    def games() -> Iterator[str]:
        try:
            with session, progress(plan.live_games) as advance:
                for game in series.games(session, plan.live_games, plan.live_seconds):
                    advance(1, "live")
                    yield from [write_game(game.number, game.lines)] if plan.keeps_games else ()
        except NoGreeting as error:
            raise GaveUp(f"the engine did not start again for the live games ({error.cause})") from None

    stopped, notes = until_stopped(games(), kept.append)
    played = results_of(series, plan, diagnosis, transcript)
    return replace(
        played, stopped=stopped, notes=[*played.notes, *notes], restarts=session.restarts, games=kept
    )
