"""``may_redeal``: may this player demand a new deal?"""

from dataclasses import dataclass
from random import Random
from typing import Any

from rummiref import Rules
from rummiref.dealing import RACK_SIZE, may_redeal
from rummiref.tiles import FACES, JOKER, NUMBERED, Tiles, without
from rummiref.wire import possible
from rummiref.wire.fields import BadMessage

from ..generating.games import Moment
from ..model.facts import Facts, Rows, pile, yes_no
from .base import Operation
from .codes import Code
from .symptoms import Symptom, wrong


@dataclass(frozen=True)
class Demand:
    rack: Tiles
    started: bool


@dataclass(frozen=True)
class Permission:
    allowed: bool


class MayRedeal(Operation[Demand, Permission]):
    name, area, clause, weight = "may_redeal", "setup", "5.1", 1.5
    defaults = {"started": False}
    plain_positions = (
        {"rack": "R1 R1 K2 K2 B3 B3 O4 O4 R5 K6 B7 O8 R12 K13"},
        {"rack": "R1 K2 B3 O4 R5 K6 B7 O8 R9 K10 B11 O12 R13 K1"},
    )

    def require(self, position: Demand, rules: Rules) -> None:
        possible.require_copies(rules, position.rack)
        if not position.started and rules.rack_size not in (RACK_SIZE, len(position.rack)):
            raise BadMessage(f"has {len(position.rack)} tiles, and {rules.rack_size} are dealt", "rack")

    def under(self, position: Demand, rules: Rules) -> Demand:
        """Single tiles leave first, or more come in front, until the rack has the size that is dealt."""
        rack, lacking = position.rack, rules.rack_size - len(position.rack)
        if position.started:
            return position
        if lacking >= 0:
            singles = [tile for tile in NUMBERED if tile not in rack][:lacking]
            return Demand((*singles, *rack), started=False)
        by_need = sorted(rack, key=lambda tile: (-rack.count(tile), tile != JOKER, rack.index(tile)))
        return Demand(without(rack, by_need[rules.rack_size :]), started=False)

    def reference(self, position: Demand, rules: Rules) -> Permission:
        self.require(position, rules)
        return Permission(may_redeal(position.rack, position.started, rules))

    def unfit(self, position: Demand, in_suite: bool) -> str | None:
        if in_suite and not position.started and len(position.rack) != RACK_SIZE:
            return f"a dealt rack has {RACK_SIZE} tiles, not {len(position.rack)}"
        return None

    def describe(self, position: Demand) -> Rows:
        return {"rack": pile(position.rack), "play has started": yes_no(position.started)}

    def details(self, answer: Permission, position: Demand, rules: Rules) -> Facts:
        return {"new deal": "allowed" if answer.allowed else "not allowed"}

    def symptom(
        self, position: Demand, expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Symptom:
        return wrong("may-redeal", Code.REDEAL_ALLOWED if actual.allowed else Code.REDEAL_REFUSED)

    def generate(self, random: Random, moment: Moment, rules: Rules) -> Demand:
        size = rules.rack_size
        doubles = max(0, (rules.redeal_pairs or 3) + random.choice((-2, -1, -1, 0, 0, 1, 4)))
        faces = list(dict.fromkeys((*[JOKER] * random.randint(0, 1), *random.sample(FACES, size))))
        rack = [*faces[: min(doubles, size // 2)], *faces][:size]
        random.shuffle(rack)
        return Demand(tuple(rack), started=random.random() < 0.15)
