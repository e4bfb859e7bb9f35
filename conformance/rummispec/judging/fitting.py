"""Find the one consistent set of allowed readings that fits an engine's answers best."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from math import inf

from rummiref import Rules

from ..operations import SOLVER
from ..spec.options import Values, changes, every_combination, other_readings
from ..spec.profiles import Profile
from ..spec.scenarios import Case
from ..transcript import Exchange, Transcript
from ..wording import literal, printable
from .marking import Marker, is_answered

#: A verdict on one set shows a reading directly, while one bug in valuing sets comes back in many turns.
SET_WEIGHT = 3


def with_declared(transcript: Transcript) -> tuple[Profile, list[str]]:
    """The profile held to the readings that an engine declares, and a note on each that it cannot allow."""
    profile, held, notes = transcript.profile, {}, []
    for option, reading in transcript.declared:
        if reading in profile.allowed.get(option, ()):
            held[option] = str(reading)
        elif reading is not None:
            said = printable(f"{option}: {literal(reading)}", 80)
            allowed = " or ".join(profile.allowed.get(option, ()))
            why = f"this run allows only {allowed}" if allowed else "there is no such ruling"
            notes.append(f"The engine declares {said}, which was set aside: {why}.")
    return profile.held_to(held), notes


class Fit:
    """`rules` are the profile's parameters with the best-fitting readings. Ties go to the preferred."""

    def __init__(self, exchanges: Iterable[Exchange[Case]], profile: Profile, marker: Marker) -> None:
        self.profile, self.marker = profile, marker
        answered = list(filter(is_answered, exchanges))
        # The solver changes no verdict, so all of its cases together weigh less than one other.
        usual = len(answered) + 1
        weights = {SOLVER: 1, "sets": SET_WEIGHT * usual}
        self._weights = {one: weights.get(one.case.area, usual) for one in answered}
        self.answered = sorted(answered, key=lambda one: -self._weights[one])
        self.rules, self.failures = self._search()

    @classmethod
    def of(cls, transcript: Transcript) -> "Fit":
        return cls(transcript.exchanges, with_declared(transcript)[0], Marker(transcript.profile.rules))

    @cached_property
    def _candidates(self) -> list[Rules]:
        """Every combination, the nearest to the preferred first."""
        combinations = every_combination(usual := self.profile.rules, self.profile.allowed)
        return sorted(combinations, key=lambda rules: len(changes(vars(rules), usual)))

    def _search(self) -> tuple[Rules, list[Exchange[Case]]]:
        """Branch and bound. Cases that failed before are tried first, so a bad candidate is dropped early."""
        suspects: dict[Exchange[Case], None] = {}

        def failures(rules: Rules, bound: float) -> Iterator[Exchange[Case]]:
            cost = 0
            for one in chain(list(suspects), (one for one in self.answered if one not in suspects)):
                if not self.marker.passes(one, rules):
                    suspects[one] = None
                    yield one
                    if (cost := cost + self._weights[one]) >= bound:
                        return

        best, failed = self.profile.rules, list(failures(self.profile.rules, inf))
        for rules in self._candidates[1:] if failed else ():
            found = list(failures(rules, bound := self._cost(failed)))
            if self._cost(found) < bound:
                best, failed = rules, found
            if not failed:
                break
        return best, failed

    def _cost(self, failures: list[Exchange[Case]]) -> int:
        return sum(map(self._weights.__getitem__, failures))

    def undetermined(self) -> list[str]:
        """The rulings on which another allowed reading would pass and fail just the same cases."""
        failed = set(self.failures)

        def makes_no_difference(option: str, rules: Rules) -> bool:
            telling = chain((one for one in self.answered if option in one.case.options), self.answered)
            return all(self.marker.passes(one, rules) == (one not in failed) for one in telling)

        others = other_readings(self.rules, self.profile.allowed)
        return list(dict.fromkeys(one for one, _, rules in others if makes_no_difference(one, rules)))

    def escapes(self, exchange: Exchange[Case]) -> list[Values]:
        """Each change of readings under which a failed case would pass, the smallest first."""
        passing = (rules for rules in self._candidates if self.marker.passes(exchange, rules))
        return sorted((changes(vars(rules), self.rules) for rules in passing), key=len)
