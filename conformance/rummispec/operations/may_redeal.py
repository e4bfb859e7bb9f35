"""``may_redeal``: may this player demand a new deal?"""

from dataclasses import dataclass
from random import Random

from rummiref import Rules, may_redeal
from rummiref.dealing import RACK_SIZE
from rummiref.tiles import FACES, JOKER, Tiles
from rummiref.wire import possible

from ..generating.games import Moment
from ..model.facts import Facts
from .base import Operation


@dataclass(frozen=True)
class Demand:
    rack: Tiles
    started: bool


@dataclass(frozen=True)
class Permission:
    allowed: bool


class MayRedeal(Operation[Demand, Permission]):
    name, area, clause, weight = "may_redeal", "setup", "5.1", 1.5
    defaults, labels = {"started": False}, {"started": "play has started"}
    plain_positions = (
        {"rack": "R1 R1 K2 K2 B3 B3 O4 O4 R5 K6 B7 O8 R12 K13"},
        {"rack": "R1 K2 B3 O4 R5 K6 B7 O8 R9 K10 B11 O12 R13 K1"},
    )

    def reference(self, position: Demand, rules: Rules) -> Permission:
        possible.require_copies(position.rack)
        return Permission(may_redeal(position.rack, position.started, rules))

    def unfit(self, position: Demand, in_suite: bool) -> str | None:
        if in_suite and not position.started and len(position.rack) != RACK_SIZE:
            return f"a dealt rack has {RACK_SIZE} tiles, not {len(position.rack)}"
        return None

    def details(self, answer: Permission, position: Demand, rules: Rules) -> Facts:
        return {"new deal": "allowed" if answer.allowed else "not allowed"}

    def misdeeds(
        self, position: Demand, expected: Permission, actual: Permission, topics: list[str]
    ) -> tuple[str, ...]:
        return (
            "allowed a new deal that was not due" if actual.allowed else "refused a new deal that was due",
        )

    def generate(self, random: Random, moment: Moment, rules: Rules) -> Demand:
        doubles = max(0, (rules.redeal_pairs or 3) + random.choice((-2, -1, -1, 0, 0, 1, 4)))
        faces = list(dict.fromkeys((*[JOKER] * random.randint(0, 1), *random.sample(FACES, RACK_SIZE))))
        rack = [*faces[: min(doubles, RACK_SIZE // 2)], *faces][:RACK_SIZE]
        random.shuffle(rack)
        return Demand(tuple(rack), started=random.random() < 0.15)
