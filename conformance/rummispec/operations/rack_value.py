"""``rack_value``: what does this rack count at the end of a game?"""

from dataclasses import dataclass
from random import Random

from rummiref import Rules
from rummiref.scoring import rack_value
from rummiref.tiles import JOKER, Tiles, without_jokers
from rummiref.wire import possible

from ..generating.games import Moment
from .base import Operation
from .codes import Code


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

    def codes(
        self, position: FinalRack, expected: Total, actual: Total, topics: list[str]
    ) -> tuple[Code, ...]:
        return Code.RACK_TOO_LOW if actual.value < expected.value else Code.RACK_TOO_HIGH, Code.RACK_VALUE

    def generate(self, random: Random, moment: Moment, rules: Rules) -> FinalRack:
        rack = without_jokers(random.choice(moment.state.players).rack) + [JOKER] * random.randint(
            0, rules.box_jokers
        )
        return FinalRack(tuple(random.sample(rack, len(rack))))
