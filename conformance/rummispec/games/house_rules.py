"""Find the house rules under which the faults of some games would be none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any, NamedTuple

from rummiref.options import Value
from rummiref.rules import OPTIONS

from ..judge.readings import Readings
from ..spec.options import Values, with_values
from ..spec.profiles import SHIPPED, Profile, shipped_profile
from .tally import Noted

Entries = Sequence[Noted[Any]]

#: A value must put this many faults right, unless the engine's other answers have shown it already.
LEAST_MENDED = 2
#: Guesses are ranked on this many of the faults that read their option.
_SAMPLE = 20
#: The round ones first, since the first of equally good guesses is taken.
_NUMBERS = (
    None,
    *sorted((*range(61), 70, 75, 80, 90, 100, 150, 200, 250, 300, 500), key=lambda n: n % 5 > 0),
)


class Guesses(NamedTuple):
    changes: Sequence[Values]
    least_mended: int


class Rulebook:
    """A profile with some house rules. An event is right if any of its allowed readings makes it so."""

    def __init__(self, profile: Profile, values: Values) -> None:
        allowed = {
            **profile.allowed,
            **{one: (str(values[one]),) for one in values if one in profile.allowed},
        }
        self.rules = with_values(profile.rules, values)
        self._readings = Readings(replace(profile, rules=self.rules, allowed=allowed))

    def allows(self, entry: Noted[Any]) -> bool:
        return any(not entry.fault(rules) for rules in self._readings.each(entry.options_read))


def find_house_rules(
    profile: Profile, entries: Entries, known: Values, sees_refusals: bool
) -> dict[str, Value]:
    """Take the change that puts most faults right and makes no new one, until there is none.

    `known` are the house rules that scenarios have shown. Without refusals to look at, any low opening would
    pass for a house rule, so `opening_points` is then never named.
    """
    values: dict[str, Value] = {}
    while True:
        rulebook = Rulebook(profile, values)
        wrong = [one for one in entries if not rulebook.allows(one)]
        ranked = (
            _ranked(guesses, wrong, profile, values) for guesses in _guesses(profile, wrong, values, known)
        )
        for guess, trial in chain.from_iterable(ranked):
            sound = (one for one in entries if _reads(one, guess, rulebook) and rulebook.allows(one))
            if (sees_refusals or "opening_points" not in guess) and all(map(trial.allows, sound)):
                values |= guess
                break
        else:
            # A number that leaves other faults which depend on it may be a bug that only looks like one.
            doubted = {option for one in wrong for option in one.options_read(rulebook.rules)} - known.keys()
            numbers = {option for option in doubted if OPTIONS[option].span}
            return _only_needed(profile, entries, {one: values[one] for one in values if one not in numbers})


def count_faults(entries: Entries, profile: Profile, values: Values) -> int:
    rulebook = Rulebook(profile, values)
    return sum(not rulebook.allows(one) for one in entries)


def option_behind(entry: Noted[Any], profile: Profile, values: Values) -> str:
    """The first of these house rules without which this fault would stay one. Empty if it does anyway."""
    if not values or not Rulebook(profile, values).allows(entry):
        return ""
    return next((one for one in values if not Rulebook(profile, _without(values, one)).allows(entry)), "")


def _guesses(profile: Profile, wrong: Entries, values: Values, known: Values) -> Iterator[Guesses]:
    """In rounds, the likeliest first. Whole rulebooks come early, since one score may need two values."""

    def new(others: Values) -> Values:
        return {
            one: value
            for one, value in others.items()
            if one not in values and value not in profile.values(one)
        }

    yield Guesses([new(known)], 1)
    # A number was ranked on a sample, and another may put more right.
    numbers = [one for one in values if OPTIONS[one].span and one not in known]
    yield Guesses([{one: value} for one in numbers for value in _NUMBERS if OPTIONS[one].accepts(value)], 1)
    yield Guesses([new(vars(shipped_profile(name).rules)) for name in SHIPPED], LEAST_MENDED)
    rules = with_values(profile.rules, values)
    read = {option for one in wrong for option in one.options_read(rules)}
    settings = (
        (name, value) for name, one in OPTIONS.items() if name in read for value in one.choices or _NUMBERS
    )
    yield Guesses(
        [new({name: value}) for name, value in settings if OPTIONS[name].accepts(value)], LEAST_MENDED
    )


def _ranked(
    guesses: Guesses, wrong: Entries, profile: Profile, values: Values
) -> list[tuple[Values, Rulebook]]:
    rulebook, ranked = Rulebook(profile, values), []
    for guess in filter(None, guesses.changes):
        trial = Rulebook(profile, {**values, **guess})
        concerned = islice((one for one in wrong if _reads(one, guess, rulebook)), _SAMPLE)
        if (mended := sum(map(trial.allows, concerned))) >= guesses.least_mended:
            ranked.append((mended, guess, trial))
    return [(guess, trial) for _, guess, trial in sorted(ranked, key=lambda one: -one[0])]


def _reads(entry: Noted[Any], guess: Values, rulebook: Rulebook) -> bool:
    return not guess.keys().isdisjoint(entry.options_read(rulebook.rules))


def _only_needed(profile: Profile, entries: Entries, values: dict[str, Value]) -> dict[str, Value]:
    for option in [one for one in OPTIONS if one in values]:
        whole, rest = Rulebook(profile, values), Rulebook(profile, _without(values, option))
        if all(
            rest.allows(one) for one in entries if _reads(one, {option: None}, whole) and whole.allows(one)
        ):
            values = _without(values, option)
    return {option: values[option] for option in OPTIONS if option in values}


def _without(values: Values, option: str) -> dict[str, Value]:
    return {one: value for one, value in values.items() if one != option}
