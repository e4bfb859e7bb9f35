"""One trial of each measure. A seed decides the engine's deals, and so the whole trial."""

from random import Random

from rummispec.causes.finder import CauseFinder
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.games.events import event_of
from rummispec.judge.readings import Readings
from rummispec.live.series import Series
from rummispec.plan import Plan
from rummispec.run import certify, question
from rummispec.spec.profiles import SHIPPED, shipped_profile
from rummispec.spec.selection import Selection
from tools.engines.manners import MANNERS, TableEngine
from tools.engines.mid_turn import MidTurnMistake

_LIVE = Selection(areas=["live"])


def is_found(mistake: type[MidTurnMistake], seed: int) -> bool:
    """Whether a default run fails the mistake's check. It stops there, since later games cannot undo that."""
    launch, plan = Launch(function=mistake(seed=seed)), Plan(selection=_LIVE)
    transcript = question(launch, plan)
    series = Series.of(transcript, CauseFinder(plan, transcript).rules)
    tally, readings = series.notebook.tally, Readings(transcript.profile)
    with Session(launch, transcript.profile) as session:
        for _ in series.games(session, plan.live_games, plan.live_seconds):
            for event in filter(None, map(event_of, tally.exchanges)):
                faults = [event.fault(rules) for rules in readings.each(event.options_read)]
                if all(fault and fault.check is mistake.check for fault in faults):
                    return True
    return False


def accusations(manner: str, games: int, seed: int) -> tuple[int, list[str]]:
    """The games played against a right engine with a shipped profile and allowed readings, and each cause."""
    random = Random(seed)
    profile = shipped_profile(random.choice(list(SHIPPED)))
    readings = {ruling: random.choice(values) for ruling, values in profile.allowed.items()}
    engine = TableEngine(MANNERS[manner], seed, **readings)  # type: ignore[arg-type]
    report = certify(Launch(function=engine), Plan(profile.name, selection=_LIVE, live_games=games))
    played = report.live.games - report.live.unfinished if report.live else 0
    return played, [f"{manner}, seed {seed}: {cause.summary}" for cause in report.causes or ()]
