"""Play a run's games in one process of the engine."""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine.asking import Progress, until_stopped
from ..engine.launch import Launch
from ..engine.session import GaveUp, NoGreeting, Session
from ..errors import KitError
from ..games.records import write_game
from ..judge.diagnosis import Diagnosis
from ..model.report import Stopped
from ..plan import Plan
from ..spec.profiles import Profile
from ..spec.scenarios import Case
from ..transcript import Exchange, Transcript
from .replays import play_again, read_replay
from .series import Series


class Games(NamedTuple):
    launch: Launch
    profile: Profile
    series: Series
    events: list[Exchange[Case]]
    stopped: Stopped | None
    notes: list[str]
    restarts: int
    #: Every game as a record, if the plan keeps them.
    records: list[str]


def play(launch: Launch, plan: Plan, transcript: Transcript, rules: Diagnosis, progress: Progress) -> Games:
    """`rules` are what the scenarios have shown."""
    series = Series.of(transcript, rules)
    session, records = Session(launch, transcript.profile), list[str]()

    replay = read_replay(plan.replay, transcript.profile.rules) if plan.replay else None
    if replay and not transcript.engine.deck:
        raise KitError("--replay needs an engine that says deck in its reply to hello")

    def games() -> Iterator[str]:
        try:
            with session, progress(None if transcript.engine.deck else plan.live_games) as advance:
                if replay:
                    series.scripted, series.is_replay = 1, True
                    play_again(session, series.notebook, series.experience, replay)
                    return
                for game in series.games(session, plan.live_games, plan.live_seconds):
                    advance(1, "live")
                    if plan.keeps_games:
                        yield write_game(game.number, game.lines, {"by": "run"})
        except NoGreeting as error:
            raise GaveUp(f"the engine did not start again for the live games ({error.cause})") from None

    stopped, notes = until_stopped(games(), records.append)
    return Games(
        launch,
        transcript.profile,
        series,
        series.notebook.tally.exchanges,
        stopped,
        notes,
        session.restarts,
        records,
    )
