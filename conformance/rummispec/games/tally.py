"""Events by how the allowed readings judge them, in memory that does not grow with their number."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from rummiref import Rules
from rummiref.options import Value

from ..judge.readings import Combination, Readings
from ..judge.watching import Remembered, Watched
from ..spec.checks import Check
from ..spec.profiles import Profile
from .faults import Event, Fault

#: Where an event happened. Only the caller looks inside.
P = TypeVar("P")

#: Of events that are judged alike, this many are kept: of those that may be faults, and of the others.
MOST_FAULTS, MOST_SOUND = 1_000, 200


@dataclass(eq=False, slots=True)
class Noted(Generic[P]):
    event: Event
    place: P
    #: Each result so far, with the options that it read.
    _results: Remembered[tuple[Mapping[str, Value], Fault | None]] = field(default_factory=Remembered)

    def fault(self, rules: Rules) -> Fault | None:
        return self._result(rules)[1]

    def options_read(self, rules: Rules) -> Mapping[str, Value]:
        return self._result(rules)[0]

    def _result(self, rules: Rules) -> tuple[Mapping[str, Value], Fault | None]:
        if not (result := self._results.under(rules)):
            watched = Watched(rules)
            self._results.keep(watched, result := (watched.read, self.event(watched.rules)))
        return result


@dataclass(eq=False)
class Bin(Generic[P]):
    """Events that break the same check under the same readings."""

    rulings: tuple[str, ...]
    broken: Mapping[Combination, Check | None]
    count: int = 0
    entries: list[Noted[P]] = field(default_factory=list)

    def fails(self, rules: Rules) -> bool:
        return bool(self.broken[tuple([getattr(rules, ruling) for ruling in self.rulings])])


class Tally(Generic[P]):
    def __init__(self, profile: Profile) -> None:
        self.profile, self._readings = profile, Readings(profile)
        self._bins: dict[object, Bin[P]] = {}

    def add(self, event: Event, place: P) -> Fault | None:
        """Return its fault, if it is one under every allowed reading."""
        entry = Noted(event, place)
        rulings, combinations = self._readings.that_matter(entry.options_read)
        faults = [entry.fault(rules) for rules in combinations.values()]
        checks = tuple([fault and fault.check for fault in faults])
        # Sound events are kept by the options that they read, as evidence against a house rule for each.
        # Faults are kept by their kind, so that a common one does not crowd out a rare one.
        kind = next((fault.deeds[-1] for fault in faults if fault), None)
        key = rulings, checks, kind or frozenset(entry.options_read(self.profile.rules))
        if key not in self._bins:
            self._bins[key] = Bin(rulings, dict(zip(combinations, checks, strict=True)))
        alike = self._bins[key]
        alike.count += 1
        if len(alike.entries) < (MOST_FAULTS if any(checks) else MOST_SOUND):
            alike.entries.append(entry)
        return faults[0] if all(faults) else None

    def fitted(self) -> Rules:
        """The profile's parameters, with the readings under which the fewest events are faults."""
        return self._readings.cheapest(
            self._readings.cost(one.rulings, {key: bool(bad) for key, bad in one.broken.items()}, one.count)
            for one in self._bins.values()
        )

    def failing(self, rules: Rules) -> list[Bin[P]]:
        """For rules that the profile allows."""
        return [one for one in self._bins.values() if one.fails(rules)]

    def entries(self) -> Iterator[Noted[P]]:
        return (entry for one in self._bins.values() for entry in one.entries)
