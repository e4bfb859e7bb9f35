"""One trial of each measure. A seed decides the engine's deals, and so the whole trial."""

from random import Random

from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.live.series import Series
from rummispec.plan import Plan
from rummispec.run import certify, find_causes, question
from rummispec.spec.profiles import SHIPPED, shipped_profile
from rummispec.spec.selection import Selection
from tools.engines.manners import MANNERS, TableEngine
from tools.engines.mid_turn import MidTurnMistake

_LIVE = Selection(areas=["live"])


def is_found(mistake: type[MidTurnMistake], seed: int) -> bool:
    """Whether a default run fails the mistake's check. It stops there, since later games cannot undo that."""
    launch, plan = Launch(function=mistake(seed=seed)), Plan(selection=_LIVE)
    transcript = question(launch, plan)
    series = Series.of(transcript, find_causes(launch, plan, transcript))
    tally = series.notebook.tally
    with Session(launch, transcript.profile) as session:
        for _ in series.games(session, plan.live_games, plan.live_seconds):
            if any(set(one.broken.values()) == {mistake.check} for one in tally.failing(tally.profile.rules)):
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
