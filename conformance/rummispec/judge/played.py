"""What live games add to a run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..model.report import EngineRecord, LiveRecord, Outcome, Stopped
from ..operations import LIVE, LIVE_OPS
from ..spec.checks import Check
from ..transcript import Skip

SAVED_GAME = "SAVED_GAME"


@dataclass(frozen=True)
class Played:
    #: One for each check, or for a check that failed, one for each of its causes.
    outcomes: Sequence[Outcome]
    #: For the id of each cause that the games show, its cases among those.
    cases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    record: LiveRecord | None = None
    notes: Sequence[str] = ()
    stopped: Stopped | None = None
    restarts: int = 0
    #: As records: the game that shows each failed case, and every game if the plan keeps them.
    failed_games: Mapping[str, str] = field(default_factory=dict)
    games: Sequence[str] = ()
    #: For a failed case whose game can be played again, the command. It has `SAVED_GAME` for the file.
    replay_commands: Mapping[str, str] = field(default_factory=dict)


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
