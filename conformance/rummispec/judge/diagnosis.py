"""What all the evidence on an engine comes to: its readings, its house rules, and its causes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rummiref import Rules

from ..model.report import Cause
from ..operations.conditions import Condition
from ..spec.options import Allowed, Values, with_values
from ..spec.scenarios import Case
from ..transcript import Exchange
from .fitting import Fit


class FoundCause(NamedTuple):
    #: Its `cases` are still empty, since each command names the failures in its own way.
    cause: Cause
    #: The first shows it best.
    failures: Sequence[Exchange[Case]]


@dataclass(frozen=True)
class Diagnosis:
    #: The rules to judge by. For each ruling, the readings that are allowed, and those that it may follow.
    fit: Fit
    allowed: Allowed
    readings: Allowed
    #: The values that the engine plays by, and that the run does not allow.
    house_rules: Values = field(default_factory=dict)
    causes: Sequence[FoundCause] = ()
    #: Failures under `fit` that are right under other such readings.
    excused: Mapping[Exchange[Case], Values] = field(default_factory=dict)
    #: Faults of live games that came after another, and may only follow from it.
    later_faults: Sequence[Exchange[Case]] = ()
    #: By the id of a cause, the conditions that its sentence names.
    conditions: Mapping[str, Sequence[Condition]] = field(default_factory=dict)
    notes: Sequence[str] = ()

    @property
    def played(self) -> Rules:
        return with_values(self.fit.rules, self.house_rules)

    @property
    def undetermined(self) -> list[str]:
        open_rulings = (ruling for ruling, readings in self.readings.items() if readings[1:])
        return [ruling for ruling in open_rulings if ruling not in self.house_rules]

    @property
    def determined(self) -> dict[str, str]:
        """A ruling on which the engine plays a house rule is neither this nor undetermined."""
        left_out = {*self.undetermined, *self.house_rules}
        return {ruling: readings[0] for ruling, readings in self.readings.items() if ruling not in left_out}
