"""What live games add to a run, and how it joins what the scenarios have shown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from ..model.report import Cause, EngineRecord, LiveRecord, Outcome, Stopped
from ..operations import LIVE, LIVE_OPS
from ..spec.checks import Check
from ..spec.options import Allowed, Values
from ..spec.profiles import Profile
from ..transcript import Skip


@dataclass(frozen=True)
class Played:
    #: One for each check, or for a check that failed, one for each of its causes.
    outcomes: Sequence[Outcome]
    causes: Sequence[Cause] = ()
    record: LiveRecord | None = None
    #: Of the readings that the scenarios left open, those that the games leave open too.
    readings: Allowed = field(default_factory=dict)
    house_rules: Values = field(default_factory=dict)
    #: How many faults the games would have under a profile with some house rules.
    faults_under: Callable[[Profile, Values], int] = lambda profile, values: 0
    notes: Sequence[str] = ()
    stopped: Stopped | None = None
    restarts: int = 0
    #: As records: the game that shows each failed case, and every game if the plan keeps them.
    failed_games: Mapping[str, str] = field(default_factory=dict)
    games: Sequence[str] = ()


def offers_games(engine: EngineRecord) -> bool:
    return all(op in engine.ops for op in LIVE_OPS)


def unplayed(checks: Sequence[Check], engine: EngineRecord) -> Played:
    lacking = " and ".join(op for op in LIVE_OPS if op not in engine.ops)
    skip = (
        Skip("not-offered", f"the engine does not offer {lacking}")
        if lacking
        else Skip("stopped", "the run stopped early")
    )
    return Played([outcome_of(check, skip) for check in checks])


def outcome_of(check: Check, skip: Skip | None) -> Outcome:
    outcome = Outcome(
        id=check.id,
        op=LIVE_OPS[check is not Check.DEAL],
        area=LIVE,
        clauses=list(check.clauses),
        status="pass",
    )
    if skip:
        outcome.status, outcome.untested, outcome.message = "untested", *skip
    return outcome


def joined(causes: Sequence[Cause], others: Sequence[Cause]) -> Iterator[Cause]:
    """A house rule or a named mistake is one cause, wherever it shows. Bugs come before house rules."""
    named: dict[object, Cause] = {}
    for cause in (*causes, *others):
        key = cause.option or cause.mistake or id(cause)
        first = named.get(key)
        named[key] = replace(first, cases=[*first.cases, *cause.cases]) if first else cause
    yield from sorted(named.values(), key=lambda cause: bool(cause.option))
