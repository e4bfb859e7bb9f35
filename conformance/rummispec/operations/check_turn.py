"""``check_turn``: is this play legal?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from rummiref import Refusal, Rules, Turn
from rummiref.turns import check_turn
from rummiref.wire import possible
from rummiref.wire.fields import Json

from ..generating.games import Moment
from ..generating.positions import random_turn
from ..model.facts import Rows
from .base import Decision, Part
from .check_set import CheckSet, LaidSet
from .conditions import Condition
from .derived_fields import TurnIds, marked_table
from .edits import Edit, setting
from .moves import MoveOperation, runs_ascend, turn_conditions
from .open_questions import Doubt, open_in_turn
from .symptoms import Symptom, accepted, refused_turn
from .turn_edits import turn_edits

PLAIN_START = {"opened": True, "table": "R1 R2 R3", "rack": "R4 K9 K9"}


@dataclass(frozen=True)
class Legal:
    pass


class CheckTurn(MoveOperation[Turn, Legal]):
    name, area, clause, weight = "check_turn", "turns", "0.4", 40
    defaults = {"table": ""}
    decision = Decision("legal", "legal", "refused")
    plain_positions = (
        {**PLAIN_START, "table_after": "R1 R2 R3 R4"},
        {"opened": False, "rack": "K12 B12 O12 R2", "table_after": "K12 B12 O12"},
        {**PLAIN_START, "table_after": "R1 R2 R3 K9"},
    )
    telltale_positions = ({"opened": False, "rack": "K1 B1 O1 R2", "table_after": "K1 B1 O1"},)

    def turn(self, position: Turn) -> Turn:
        return position

    def require(self, position: Turn, rules: Rules) -> None:
        possible.require_table(position.table, rules, position.rack)
        possible.require_jokers(rules, *position.table_after)

    def reference(self, position: Turn, rules: Rules) -> Legal | Refusal:
        self.require(position, rules)
        return check_turn(position, rules) or Legal()

    def unfit(self, position: Turn, in_suite: bool) -> str | None:
        return None if position.rack else "a player with an empty rack has no turn to take"

    def open_question(self, position: Turn, answer: Legal | Refusal, rules: Rules) -> Doubt | None:
        plainly_refused = isinstance(answer, Refusal) and (position.opened or rules.opening_turn == "ends")
        return None if plainly_refused else open_in_turn(position, rules)

    def request(self, position: Turn, rules: Rules) -> Json:
        ids = TurnIds.of(position, rules, self.from_nowhere)
        return {"opened": position.opened, "table": ids.table, "rack": ids.rack, **ids.move(position, rules)}

    def describe(self, position: Turn) -> Rows:
        rows = super().describe(position)
        del rows["table_after"]
        return rows | {"table after": marked_table(position)}

    def symptom(self, position: Turn, expected: Any, actual: Any, topics: list[str], rules: Rules) -> Symptom:
        return refused_turn(position.opened) if isinstance(actual, Refusal) else accepted(expected.reason)

    def generate(self, random: Random, moment: Moment, rules: Rules) -> Turn:
        return random_turn(random, moment, rules, whole_rack=random.random() < 0.1)

    def is_reachable(self, position: Turn, rules: Rules) -> bool:
        return runs_ascend(position.table, rules)

    def conditions(self, position: Turn, answer: object, rules: Rules) -> Iterator[Condition]:
        return turn_conditions(position, answer, rules)

    def edits(self, position: Turn) -> Iterator[Edit[Turn]]:
        if not position.opened:
            yield setting(opened=True)
        yield from turn_edits(position)

    def variants(self, position: Turn) -> Iterator[Turn]:
        yield replace(position, opened=False)
        for tiles in position.moved[1]:  # The same set, laid from the rack beside an untouched table.
            yield Turn(
                position.opened, position.table, (*tiles, *position.rack[:1]), (*position.table, tiles)
            )
        yield from super().variants(position)

    def parts(self, position: Turn, expected: object, actual: object) -> Iterator[Part]:
        gone, come = position.moved
        yield from ((CheckSet(), LaidSet(tiles)) for tiles in dict.fromkeys((*come, *gone, *position.table)))
        if isinstance(actual, Refusal) and not position.opened:  # Is it refused for being an opening?
            yield self, replace(position, opened=True)
