"""``check_turn``: is this play legal?"""

from collections.abc import Mapping
from typing import Any, ClassVar

from rummiref import Rules, Turn
from rummiref.wire import fields, shapes
from rummiref.wire.fields import Json
from rummiref.wire.operations import answer_turn

from .base import Facts, pile, yes_no
from .chores import FROM_NOWHERE, Copies, move_with_chores
from .moves import MoveOperation, legality, marked_table
from .open_questions import open_in_turn


class TurnPosition(dict[str, Any]):
    """A position that keeps the turn it was written from, so that the fuzzer does not read each one back."""

    def __init__(self, turn: Turn) -> None:
        super().__init__(shapes.write_turn(turn))
        self.turn = turn


class CheckTurn(MoveOperation):
    name = "check_turn"
    area = "turns"
    defaults: ClassVar[Mapping[str, Any]] = {"opened": None, "table": []}

    def turn(self, position: Json) -> Turn:
        return position.turn if isinstance(position, TurnPosition) else shapes.read_turn(position)

    def reference(self, position: Json, rules: Rules) -> Json:
        return answer_turn(self.turn(position), rules)

    def unfit(self, position: Json, in_suite: bool) -> str | None:
        return None if position["rack"] else "a player with an empty rack has no turn to take"

    def open_question(self, position: Json, answer: Json, rules: Rules) -> str | None:
        # Few turns are worth reading again: each doubt is about a moved joker, or an opening that goes on.
        before, after = position["table"], position["table_after"]
        with_joker = answer["legal"] and any("J" in s and after.count(s) < before.count(s) for s in before)
        if with_joker or (not position["opened"] and rules.opening_turn == "continues"):
            return open_in_turn(self.turn(position), rules)
        return None

    def request(self, position: Json, rules: Rules) -> Json:
        copies = Copies()
        table, rack = [copies(tiles) for tiles in position["table"]], copies(position["rack"])
        move = move_with_chores(self.turn(position), table, rack, rules, FROM_NOWHERE in position)
        return {"opened": position["opened"], "table": table, "rack": rack, **move}

    def read_reply(self, reply: Json) -> Json:
        return {"legal": fields.field(reply, "legal", fields.boolean)}

    def describe(self, position: Json) -> Facts:
        return {
            "opened": yes_no(position["opened"]),
            "table": position["table"],
            "rack": pile(position["rack"]),
            "table after": marked_table(self.turn(position)),
        }

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        return {"answer": legality(answer)}
