"""The events of some games that are evidence, in memory that does not grow with their number."""

from collections import Counter
from typing import Any

from ..judge.readings import Readings
from ..spec.profiles import Profile
from ..spec.scenarios import Case
from ..transcript import Exchange
from .events import GameEvent, as_exchange
from .faults import Fault

#: Of events that are judged alike, this many are kept: of those that may be faults, and of the others.
MOST_FAULTS, MOST_SOUND = 1_000, 200


class Tally:
    def __init__(self, profile: Profile) -> None:
        self.profile, self._readings = profile, Readings(profile)
        #: In the order in which they happened. The last of each kind also counts those that are left out.
        self.exchanges: list[Exchange[Case]] = []
        self._kept: Counter[object] = Counter()
        self._last: dict[object, Exchange[Case]] = {}

    def add(self, event: GameEvent[Any]) -> Fault | None:
        """Return its fault, if it is one under every allowed reading."""
        rulings, combinations = self._readings.that_matter(event.options_read)
        faults = [event.fault(rules) for rules in combinations.values()]
        fault = next(filter(None, faults), None)
        # Sound events are kept by the options that they read, as evidence against a house rule for each.
        # Faults are kept by their symptom, so that a common one does not crowd out a rare one.
        about = fault.symptom if fault else frozenset(event.options_read(self.profile.rules))
        kind = rulings, tuple(map(bool, faults)), about
        if self._kept[kind] >= (MOST_FAULTS if fault else MOST_SOUND):
            self._last[kind].times += 1
        elif about:
            self._kept[kind] += 1
            self._last[kind] = as_exchange(event, fault)
            self.exchanges.append(self._last[kind])
        return faults[0] if all(faults) else None
