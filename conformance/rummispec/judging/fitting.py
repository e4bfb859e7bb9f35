"""Find the one consistent set of allowed readings that fits an engine's answers best."""

from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse

from rummiref import Rules

from ..operations import SOLVER
from ..spec.options import Allowed, Values, changes, every_combination, other_readings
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

    def _search(self) -> tuple[Rules, list[Exchange[Case]]]:
        """Branch and bound. Cases that failed before are tried first, so a bad candidate is dropped early."""
        best = self.profile.rules
        failed = [one for one in self.answered if not self.marker.passes(one, best)]
        suspects = {one: None for one in failed if self.marker.escapes(one, best, self.profile.allowed)}
        hopeless = [one for one in failed if one not in suspects]
        others = list(filterfalse(set(failed).__contains__, self.answered))

        def failures(rules: Rules, bound: int) -> Iterator[Exchange[Case]]:
            cost = 0
            for one in chain(list(suspects), (one for one in others if one not in suspects)):
                if not self.marker.passes(one, rules):
                    suspects[one] = None
                    yield one
                    if (cost := cost + self._weights[one]) >= bound:
                        return

        failed = list(suspects)
        for rules in self._candidates()[1:] if failed else ():
            found = list(failures(rules, bound := self._cost(failed)))
            if self._cost(found) < bound:
                best, failed = rules, found
            if not failed:
                break
        return best, [*hopeless, *failed]

    def _candidates(self) -> list[Rules]:
        """Every combination, the nearest to the preferred first."""
        combinations = every_combination(usual := self.profile.rules, self.profile.allowed)
        return sorted(combinations, key=lambda rules: len(changes(vars(rules), usual)))

    def _cost(self, failures: list[Exchange[Case]]) -> int:
        return sum(map(self._weights.__getitem__, failures))

    def plausible(self) -> Allowed:
        """For each ruling, the allowed readings under which just the same answers break the rules."""
        failed = {one for one in self.failures if not self.marker.is_lawful(one, self.rules)}

        def makes_no_difference(option: str, rules: Rules) -> bool:
            telling = chain((one for one in self.answered if option in one.case.options), self.answered)
            return all(self.marker.is_lawful(one, rules) == (one not in failed) for one in telling)

        readings = {option: [getattr(self.rules, option)] for option in self.profile.allowed}
        for option, reading, rules in other_readings(self.rules, self.profile.allowed):
            readings[option] += [reading] * makes_no_difference(option, rules)
        return readings

    def escapes(self, exchange: Exchange[Case]) -> list[Values]:
        return self.marker.escapes(exchange, self.rules, self.profile.allowed)
