"""From a tally to the readings, the faults and their causes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple

from rummiref import Rules

from ..judge.rulebooks import describe_house_rule
from ..plan import Plan
from ..spec.options import Allowed, Values, other_readings, with_values
from .faults import Fault, common_deed
from .house_rules import count_faults, find_house_rules, option_behind
from .tally import P, Tally


class Finding(NamedTuple, Generic[P]):
    place: P
    fault: Fault
    #: The house rule that explains it, if one does.
    option: str
    #: An allowed reading under which it would be right, and which the other events do not follow.
    other_reading: Values
    #: The options that it depends on.
    read: Collection[str]


@dataclass(frozen=True)
class Findings(Generic[P]):
    #: The rules that the games are judged by, and for each ruling the readings that fit as well.
    rules: Rules
    readings: Allowed
    house_rules: Values
    faults: Sequence[Finding[P]]
    #: Further faults of the same kinds, past the most that a tally keeps.
    unlisted: int

    def summary(self, alike: Sequence[Finding[P]], plan: Plan) -> str:
        """The sentence for faults with one house rule, or for faults of one check that have none."""
        if not (option := alike[0].option):
            return f"Your engine {common_deed([one.fault for one in alike])}."
        played = with_values(self.rules, self.house_rules)
        said = describe_house_rule(option, played, self.rules, plan, "", is_sure=False)
        return f"{said[0].upper()}{said[1:]}."


def conclude(tally: Tally[P], sees_refusals: bool = False, known: Values | None = None) -> Findings[P]:
    """`known` are the house rules that the engine's other answers have shown."""
    rules, profile = tally.fitted(), tally.profile
    failing, others = tally.failing(rules), list(other_readings(rules, profile.allowed))
    readings = {option: [getattr(rules, option)] for option in profile.allowed}
    for option, reading, other in others:
        readings[option] += [reading] * (tally.failing(other) == failing)
    as_fitted = replace(profile, rules=rules, allowed={one: (readings[one][0],) for one in readings})
    entries = list(tally.entries())
    house_rules = find_house_rules(profile, entries, known or {}, sees_refusals) if failing else {}
    if failing and sees_refusals and not house_rules:
        # Refusals rule other readings out. So beside a fault that none allows, those that one allows count.
        found = find_house_rules(as_fitted, entries, known or {}, sees_refusals)
        house_rules = (
            found if count_faults(entries, profile, found) < count_faults(entries, profile, {}) else {}
        )
    faults = []
    for alike in failing:
        escape = next(({option: reading} for option, reading, other in others if not alike.fails(other)), {})
        for entry in alike.entries:
            if fault := entry.fault(rules):
                option = option_behind(entry, as_fitted if escape else profile, house_rules)
                other_reading = {} if option else escape
                faults.append(Finding(entry.place, fault, option, other_reading, entry.options_read(rules)))
    named = {one.option for one in faults}
    house_rules = {option: value for option, value in house_rules.items() if option in named}
    return Findings(rules, readings, house_rules, faults, sum(one.count for one in failing) - len(faults))
