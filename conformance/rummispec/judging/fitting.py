"""Find the one consistent set of allowed readings that fits an engine's answers best."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, product
from math import inf

from rummiref import Rules
from rummiref.wire.fields import Json

from ..engine.exam import Asked
from ..operations import SOLVER
from ..spec.profiles import Profile
from ..wording import literal, printable
from .marking import Marker, changes

#: A verdict on one set shows a reading directly, while one bug in valuing sets comes back in many turns.
SET_WEIGHT = 3


def with_declared(profile: Profile, declared: Json) -> tuple[Profile, list[str]]:
    """The profile held to the readings that an engine declares, and a note on each that it cannot allow."""
    held, notes = {}, []
    for option, reading in list(declared.items())[:100]:
        if reading in profile.allowed.get(option, ()):
            held[option] = reading
        elif reading is not None:
            said = printable(f"{option}: {literal(reading)}", 80)
            allowed = " or ".join(profile.allowed.get(option, ()))
            why = f"this run allows only {allowed}" if allowed else "there is no such ruling"
            notes.append(f"The engine declares {said}, which was set aside: {why}.")
    return profile.held_to(held), notes


class Fit:
    """`rules` are the profile's parameters with the best-fitting readings. Ties go to the preferred."""

    def __init__(self, asked: Sequence[Asked], profile: Profile, marker: Marker) -> None:
        self.profile, self.marker = profile, marker
        # The solver changes no verdict, so all of its cases together weigh less than one other.
        usual = len(asked) + 1
        weights = {SOLVER: 1, "sets": SET_WEIGHT * usual}
        self._weights = {one: weights.get(one.case.area, usual) for one in asked if one.status == "answered"}
        self.answered = sorted(self._weights, key=lambda one: -self._weights[one])
        self.rules, self.failures = self._search()

    @cached_property
    def _candidates(self) -> list[Rules]:
        """Every other combination, the nearest to the preferred first."""
        usual = self.profile.rules
        allowed = self.profile.allowed
        combinations = (dict(zip(allowed, one, strict=True)) for one in product(*allowed.values()))
        changed = sorted((changes(readings, usual) for readings in combinations), key=len)
        return [replace(usual, **readings) for readings in changed if readings]

    def _search(self) -> tuple[Rules, list[Asked]]:
        """Branch and bound. Cases that failed before are tried first, so a bad candidate is dropped early."""
        suspects: dict[Asked, None] = {}

        def failures(rules: Rules, bound: float) -> Iterator[Asked]:
            cost = 0
            for group in (list(suspects), (one for one in self.answered if one not in suspects)):
                for one in group:
                    if not self.marker.passes(one, rules):
                        suspects[one] = None
                        yield one
                        if (cost := cost + self._weights[one]) >= bound:
                            return

        best, failed = self.profile.rules, list(failures(self.profile.rules, inf))
        for rules in self._candidates if failed else ():
            found = list(failures(rules, bound := self._cost(failed)))
            if self._cost(found) < bound:
                best, failed = rules, found
            if not failed:
                break
        return best, failed

    def _cost(self, failures: list[Asked]) -> int:
        return sum(map(self._weights.__getitem__, failures))

    def undetermined(self) -> list[str]:
        """The rulings on which another allowed reading would pass and fail just the same cases."""
        failed = set(self.failures)

        def makes_no_difference(option: str, rules: Rules) -> bool:
            telling = chain((one for one in self.answered if _mentions(one, option)), self.answered)
            return all(self.marker.passes(one, rules) == (one not in failed) for one in telling)

        return [
            option
            for option, readings in self.profile.allowed.items()
            if any(
                makes_no_difference(option, replace(self.rules, **{option: reading}))  # type: ignore[arg-type]
                for reading in readings
                if reading != getattr(self.rules, option)
            )
        ]

    def escapes(self, asked: Asked) -> list[Json]:
        """Each change of readings under which a failed case would pass, the smallest first."""
        passing = (
            rules for rules in (self.profile.rules, *self._candidates) if self.marker.passes(asked, rules)
        )
        return sorted((changes(vars(rules), self.rules) for rules in passing), key=len)


def _mentions(asked: Asked, option: str) -> bool:
    return any(option in written.conditions for written in asked.case.answers)
