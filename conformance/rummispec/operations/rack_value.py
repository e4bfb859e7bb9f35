"""``rack_value``: what does this rack count at the end of a game?"""

from dataclasses import dataclass
from random import Random
from typing import Any

from rummiref import Rules
from rummiref.scoring import rack_value
from rummiref.tiles import JOKER, Tiles, without_jokers
from rummiref.wire import possible

from ..generating.games import Moment
from .base import Operation
from .codes import Code
from .symptoms import Symptom, wrong


@dataclass(frozen=True)
class FinalRack:
    rack: Tiles


@dataclass(frozen=True)
class Total:
    value: int


class RackValue(Operation[FinalRack, Total]):
    name, area, clause, weight = "rack_value", "racks", "4.2", 1
    plain_positions = ({"rack": "R5"}, {"rack": "K13 O2 O2"})

    def require(self, position: FinalRack, rules: Rules) -> None:
        possible.require_copies(rules, position.rack)

    def reference(self, position: FinalRack, rules: Rules) -> Total:
        self.require(position, rules)
        return Total(rack_value(position.rack, rules))

    def symptom(
        self, position: FinalRack, expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Symptom:
        code = Code.RACK_TOO_LOW if actual.value < expected.value else Code.RACK_TOO_HIGH
        return wrong("rack-value", code, Code.RACK_VALUE)

    def generate(self, random: Random, moment: Moment, rules: Rules) -> FinalRack:
        rack = without_jokers(random.choice(moment.state.players).rack)
        rack += [JOKER] * random.randint(0, rules.box_jokers)
        return FinalRack(tuple(random.sample(rack, len(rack))))
