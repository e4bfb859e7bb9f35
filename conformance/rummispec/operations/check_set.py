"""``check_set``: is this a set, and what is it worth?"""

from collections.abc import Iterator

from rummiref import Rules
from rummiref.tiles import Table
from rummiref.wire import fields, possible
from rummiref.wire.fields import Json

from .base import Facts, LeftOut, Operation
from .chores import Copies, kind_of


class CheckSet(Operation):
    name = "check_set"
    area = "sets"
    verdict = "valid"

    def variants(self, position: Json, answer: Json) -> Iterator[tuple[str, Operation, Json]]:
        if "value" in answer:
            yield "value", SetValue(), position

    def reference(self, position: Json, rules: Rules) -> Json:
        possible.require_copies(*self.laid(position))
        return super().reference(position, rules)

    def request(self, position: Json, rules: Rules) -> Json:
        return {"tiles": Copies()(position["tiles"]), "kind": kind_of(self.laid(position)[0], rules)}

    def laid(self, position: Json) -> Table:
        return (fields.tiles(position["tiles"]),)

    def read_reply(self, reply: Json) -> Json:
        return {"valid": fields.field(reply, "valid", fields.boolean)}

    def describe(self, position: Json) -> Facts:
        return {"set": [position["tiles"]]}

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        facts: Facts = {"answer": "valid" if answer["valid"] else "invalid"}
        if "value" in answer:
            facts["value"] = str(answer["value"])
        return facts


class SetValue(CheckSet):
    """The same question, judged on its optional `value`."""

    area = "values"

    def read_reply(self, reply: Json) -> Json:
        if not super().read_reply(reply)["valid"]:
            raise LeftOut("the engine refused the set, so it gave no value")
        value = fields.optional(reply, "value", fields.integer)
        if value is None:
            raise LeftOut("the engine leaves value out")
        return {"valid": True, "value": value}
