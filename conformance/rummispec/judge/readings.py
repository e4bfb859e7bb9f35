"""The combinations of readings that a profile allows, and the one that costs least."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from math import prod

from rummiref import Rules

from ..spec.options import with_values
from ..spec.profiles import Profile
from .cheapest import Cost, cheapest

#: One reading for each of some rulings.
Combination = tuple[str, ...]


class Readings:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._choices = {ruling: readings for ruling, readings in profile.allowed.items() if readings[1:]}
        #: One reading that is not preferred costs this much, and one failure more than all of those.
        self._unit = prod(map(len, profile.allowed.values()))
        self._made: dict[frozenset[tuple[str, str]], Rules] = {}
        self._combinations: dict[tuple[str, ...], dict[Combination, Rules]] = {}

    def that_matter(
        self, options_read: Callable[[Rules], Iterable[str]]
    ) -> tuple[tuple[str, ...], Mapping[Combination, Rules]]:
        """The rulings that a question reads, and the rules with each combination of their readings."""
        rulings, read = tuple[str, ...](), set[str]()
        while True:  # Under another reading, it may read a further ruling.
            if rulings not in self._combinations:
                keys = product(*(self._choices[ruling] for ruling in rulings))
                self._combinations[rulings] = {
                    key: self._with(zip(rulings, key, strict=True)) for key in keys
                }
            for rules in self._combinations[rulings].values():
                read.update(options_read(rules))
            if len(rulings) == len(read & self._choices.keys()):
                return rulings, self._combinations[rulings]
            rulings = tuple(ruling for ruling in self._choices if ruling in read)

    def each(self, options_read: Callable[[Rules], Iterable[str]]) -> Iterator[Rules]:
        """Rules that lead a question down each of its paths, the preferred first."""
        changes = list[dict[str, str]]([{}])
        for change in changes:
            yield (rules := self._with(change.items()))
            fixed = dict(change)
            for ruling in options_read(rules):
                if ruling in self._choices and ruling not in fixed:
                    fixed[ruling] = getattr(rules, ruling)
                    changes += [
                        {**fixed, ruling: reading}
                        for reading in self._choices[ruling]
                        if reading != fixed[ruling]
                    ]

    def cost(self, rulings: tuple[str, ...], fails: Mapping[Combination, bool], weight: int) -> Cost:
        weight *= self._unit * (len(self._choices) + 1)
        return Cost(rulings, {key: weight * failed for key, failed in fails.items()})

    def cheapest(self, costs: Iterable[Cost]) -> Rules:
        return self._with(cheapest([*costs, *self._preferences()]))

    def _preferences(self) -> Iterator[Cost]:
        """These break ties: the fewest readings that are not preferred, then the earliest listed."""
        worth = self._unit
        for ruling, readings in self.profile.allowed.items():
            worth //= len(readings)
            yield Cost(
                (ruling,), {(reading,): n and self._unit + n * worth for n, reading in enumerate(readings)}
            )

    def _with(self, readings: Iterable[tuple[str, str]]) -> Rules:
        key = frozenset(pair for pair in readings if pair[1] != getattr(self.profile.rules, pair[0]))
        if key not in self._made:
            self._made[key] = with_values(self.profile.rules, dict(key))
        return self._made[key]
