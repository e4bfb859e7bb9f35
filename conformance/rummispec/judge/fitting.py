"""Find the one consistent set of allowed readings that fits an engine's answers best."""

from collections.abc import Iterable
from copy import copy
from functools import partial
from itertools import chain

from rummiref import Rules

from ..operations import SOLVER
from ..spec.options import Allowed, Values, other_readings
from ..spec.profiles import Profile
from ..spec.scenarios import Case
from ..transcript import Exchange, Transcript
from ..wording import literal, printable
from .cheapest import Cost
from .marking import Marker, is_answered
from .readings import Readings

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
        self._weights = {answer: answer.times * weights.get(answer.case.area, usual) for answer in answered}
        self.answered = sorted(answered, key=lambda answer: -self._weights[answer])
        self._readings = Readings(profile)
        self.rules, self.failures = self._search()

    def on(self, exchanges: Iterable[Exchange[Case]]) -> "Fit":
        """This fit, for only some of its answers."""
        kept, part = set(exchanges), copy(self)
        part.answered = [answer for answer in self.answered if answer in kept]
        part.failures = [failure for failure in self.failures if failure in kept]
        return part

    def _search(self) -> tuple[Rules, list[Exchange[Case]]]:
        """Take the best readings for the cases that have failed so far, until no further case fails."""
        rules, costs = self.profile.rules, dict[Exchange[Case], Cost | None]()
        while True:
            failed = [answer for answer in self.answered if not self.marker.passes(answer, rules)]
            new = {failure: self._cost_of(failure) for failure in failed if failure not in costs}
            costs |= new
            if not any(new.values()):
                return rules, failed
            rules = self._readings.cheapest(filter(None, costs.values()))

    def _cost_of(self, exchange: Exchange[Case]) -> Cost | None:
        """What a case costs under each combination of the rulings that it reads. None if it always fails."""
        rulings, combinations = self._readings.that_matter(partial(self.marker.options_read, exchange))
        fails = {key: not self.marker.passes(exchange, rules) for key, rules in combinations.items()}
        return None if all(fails.values()) else self._readings.cost(rulings, fails, self._weights[exchange])

    def plausible(self) -> Allowed:
        """For each ruling, the allowed readings under which just the same answers break the rules."""
        failed = {failure for failure in self.failures if not self.marker.is_lawful(failure, self.rules)}

        def makes_no_difference(option: str, rules: Rules) -> bool:
            telling = chain(
                (answer for answer in self.answered if option in answer.case.options), self.answered
            )
            return all(self.marker.is_lawful(answer, rules) == (answer not in failed) for answer in telling)

        readings = {option: [getattr(self.rules, option)] for option in self.profile.allowed}
        for option, reading, rules in other_readings(self.rules, self.profile.allowed):
            if makes_no_difference(option, rules):
                readings[option].append(reading)
        return readings

    def escapes(self, exchange: Exchange[Case]) -> list[Values]:
        return self.marker.escapes(exchange, self.rules, self.profile.allowed)
