"""What a diagnosis finds. Judging puts it into the report."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from rummiref import Rules

from ..model.report import CauseKind
from ..spec.options import Allowed, Values, with_values
from ..spec.scenarios import Case
from ..transcript import Exchange
from .fitting import Fit


@dataclass(frozen=True)
class FoundCause:
    kind: CauseKind
    #: A mistake's name in the catalogue, or a house rule's option.
    name: str
    summary: str
    #: The first shows it best.
    failures: Sequence[Exchange[Case]]
    #: A further question that shows it more simply.
    smaller: Exchange[Case] | None = None
    #: For an unstable engine, its other answer to the first case.
    again: Exchange[Case] | None = None


@dataclass(frozen=True)
class Diagnosis:
    #: The rules to judge by, and for each ruling the readings that the engine may well follow.
    fit: Fit
    readings: Allowed
    #: The values that the engine plays by, and that the run does not allow.
    house_rules: Values = field(default_factory=dict)
    causes: Sequence[FoundCause] = ()
    #: Failures under `fit` that are right under other such readings.
    excused: Mapping[Exchange[Case], Values] = field(default_factory=dict)
    notes: Sequence[str] = ()
    #: The name of the cause that is a mistake and gives this further wrong answer too. Empty if none does.
    mistake_behind: Callable[[Exchange[Case]], str] = lambda exchange: ""

    @property
    def played(self) -> Rules:
        return with_values(self.fit.rules, self.house_rules)

    @property
    def undetermined(self) -> list[str]:
        return [one for one, values in self.readings.items() if values[1:] and one not in self.house_rules]

    @property
    def determined(self) -> dict[str, str]:
        """A ruling on which the engine plays a house rule is neither this nor undetermined."""
        left_out = {*self.undetermined, *self.house_rules}
        return {one: values[0] for one, values in self.readings.items() if one not in left_out}
