"""What can be wrong in a game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rummiref import Refusal, Result, Rules

from ..model.facts import Difference
from ..operations import symptoms
from ..operations.symptoms import Symptom
from ..spec.checks import Check
from ..transcript import Error


class Fault(NamedTuple):
    check: Check
    symptom: Symptom
    #: A sentence about this one position.
    why: str
    #: Where it is more exact than the check's own.
    own_clause: str = ""
    differences: Sequence[Difference] = ()
    #: The numbers that the game showed, such as scores. A house rule may have one of them as its value.
    numbers: Sequence[int] = ()
    #: For wrong scores, the right ones. For a live engine that gave no answer, why.
    result: Result | None = None
    error: Error | None = None
    #: For a play that stands, why it should have been refused.
    refusal: Refusal | None = None

    @property
    def clause(self) -> str:
        return self.own_clause or self.check.clauses[0]


#: Something that happened, which is a fault under some rules and may be right under others.
Event = Callable[[Rules], Fault | None]

#: For each subject on which a turn may be wrongly accepted.
_CHECKS = {
    "invalid-table": Check.VALID_SETS,
    "forged-tile": Check.OWN_TILES,
    "tile-taken": Check.TABLE_STAYS,
    "nothing-laid": Check.LAY_OR_DRAW,
    "opening": Check.OPENING,
    "opener-uses-table": Check.OPENING,
    "joker-release": Check.JOKER_RELEASE,
}


def accepted(refusal: Refusal) -> Fault:
    """A play stands that should have been refused."""
    symptom = symptoms.accepted(refusal.reason)
    return Fault(_CHECKS[symptom.subject], symptom, refusal.message, refusal.clause, refusal=refusal)


def always(check: Check, symptom: Symptom, why: str, clause: str = "") -> Event:
    """A fault under any rules."""
    fault = Fault(check, symptom, why, clause)
    return lambda rules: fault
