"""One trial of each measure. A seed decides the engine's deals, and so the whole trial."""

from random import Random

from rummispec.causes.finder import CauseFinder
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.games.events import event_of
from rummispec.judge.readings import Readings
from rummispec.live.series import Series
from rummispec.model.report import Report
from rummispec.plan import Plan
from rummispec.run import certify, question
from rummispec.spec.checks import check_of
from rummispec.spec.profiles import SHIPPED, shipped_profile
from rummispec.spec.selection import Selection
from tools.engines.behaviours import BEHAVIOURS, TableEngine, with_deck
from tools.engines.mid_turn import MidTurnMistake

_LIVE = Selection(areas=["live"])


def is_found(mistake: type[MidTurnMistake], seed: int) -> bool:
    """Whether a default run fails the mistake's check. It stops there, since later games cannot undo that."""
    launch, plan = Launch(function=mistake(seed=seed)), Plan(selection=_LIVE)
    transcript = question(launch, plan)
    series = Series.of(transcript, CauseFinder(plan, transcript).rules)
    tally, readings = series.notebook.tally, Readings(transcript.profile)

    def has_shown() -> bool:
        for event in filter(None, map(event_of, tally.exchanges)):
            faults = [event.fault(rules) for rules in readings.each(event.options_read)]
            if all(fault and fault.check is mistake.check for fault in faults):
                return True
        return False

    with Session(launch, transcript.profile) as session:
        return any(has_shown() for _ in series.games(session, None, None)) or has_shown()


def with_a_deck(mistake: type[MidTurnMistake], dealer: str, seed: int = 0) -> Report:
    engine = mistake(with_deck(mistake.behaviour, dealer), seed)
    return certify(Launch(function=engine), Plan(selection=_LIVE))


def is_one_cause(mistake: type[MidTurnMistake], report: Report) -> bool:
    """Whether the only cause is a symptom that fails the mistake's check, and has the mistake's words."""
    checks = {check_of(failure.id) for failure in report.failures}
    said = [cause.summary for cause in report.causes or ()]
    return checks == {mistake.check} and len(said) == 1 and mistake.words in said[0]


def is_repeatable(behaviour: str, dealer: str) -> bool:
    """Whether two engines with other sources of chance get the same games and the same verdicts."""
    engines = (TableEngine(with_deck(BEHAVIOURS[behaviour], dealer), seed) for seed in (1, 2))
    first, second = (certify(Launch(function=engine), Plan(selection=_LIVE)) for engine in engines)
    return (first.cases, first.live, first.readings) == (second.cases, second.live, second.readings)


def accusations(behaviour: str, games: int | None, seed: int, dealer: str = "") -> tuple[int, list[str]]:
    """The games played against a right engine with a shipped profile and allowed readings, and each cause."""
    random = Random(seed)
    profile = shipped_profile(random.choice(list(SHIPPED)))
    readings = {ruling: random.choice(values) for ruling, values in profile.allowed.items()}
    way = with_deck(BEHAVIOURS[behaviour], dealer) if dealer else BEHAVIOURS[behaviour]
    engine = TableEngine(way, seed, **readings)  # type: ignore[arg-type]
    report = certify(Launch(function=engine), Plan(profile.name, selection=_LIVE, live_games=games))
    played = report.live.scripted + report.live.games - report.live.unfinished if report.live else 0
    return played, [
        f"{behaviour}, {dealer or 'no deck'}, seed {seed}: {cause.summary}" for cause in report.causes or ()
    ]
