"""What can be wrong in a game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rummiref import Refusal, Rules

from ..model.facts import Difference
from ..operations.observations import allowing
from ..spec.checks import Check


class Fault(NamedTuple):
    check: Check
    #: What the engine did, to follow "Your engine". Each is true, and the most exact comes first.
    deeds: tuple[str, ...]
    #: A sentence about this one position.
    why: str
    #: Where it is more exact than the check's own.
    own_clause: str = ""
    differences: Sequence[Difference] = ()

    @property
    def clause(self) -> str:
        return self.own_clause or self.check.clauses[0]


#: Something that happened, which is a fault under some rules and may be right under others.
Event = Callable[[Rules], Fault | None]

_CHECKS = {
    "invalid set": Check.VALID_SETS,
    "rack": Check.OWN_TILES,
    "table": Check.TABLE_STAYS,
    "laying": Check.LAY_OR_DRAW,
    "opening": Check.OPENING,
    "opener": Check.OPENING,
    "release": Check.JOKER_RELEASE,
}


def accepted(refusal: Refusal) -> Fault:
    """A play stands that should have been refused."""
    subject, deeds = allowing("accepted", refusal.reason, "play")
    return Fault(_CHECKS[subject], deeds, refusal.message, refusal.clause)


def always(check: Check, deed: str, why: str, clause: str = "", kind: str = "") -> Event:
    """A fault under any rules. `kind` is a less exact deed."""
    fault = Fault(check, (deed, kind) if kind else (deed,), why, clause)
    return lambda rules: fault


def common_deed(faults: Sequence[Fault]) -> str:
    """The most exact words that are true of all these faults."""
    common = [deed for deed in faults[0].deeds if all(deed in one.deeds for one in faults)]
    return common[0] if common else ", and ".join(dict.fromkeys(one.deeds[-1] for one in faults))
