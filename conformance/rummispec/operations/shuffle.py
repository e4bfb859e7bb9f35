"""``shuffle``: is the box whole, and is every order as likely as any other?"""

from rummiref import Rules
from rummiref.tiles import FACES, SPELLINGS
from rummiref.wire import fields
from rummiref.wire.fields import Json

from . import uniformity
from .base import Difference, Facts, Operation

_INDEX = {spelling: FACES.index(tile) for spelling, tile in SPELLINGS.items()}

_FAIR = {
    "contents": "two of each tile, and two jokers",
    "variety": "a new order nearly every time",
    "positions": "each tile about equally often in each place",
    "neighbours": "each tile about equally often after each other",
}


class Shuffle(Operation):
    """All of its cases are judged on one sample, whose summary stands in for the reply."""

    name = "shuffle"
    area = "shuffle"

    def reference(self, position: Json, rules: Rules) -> Json:
        return {"fair": True}

    def request(self, position: Json, rules: Rules) -> Json:
        return {}

    def read_reply(self, reply: Json) -> Json:
        """The order as bytes, each the index of a face."""
        tiles = reply.get("tiles")
        try:
            if isinstance(tiles, list) and len(tiles) <= fields.MAX_ITEMS:
                return {"order": bytes(map(_INDEX.__getitem__, tiles))}
        except (KeyError, TypeError):
            pass  # The general reader names the fault.
        return {"order": bytes(map(FACES.index, fields.field(reply, "tiles", fields.tiles)))}

    def describe(self, position: Json) -> Facts:
        return {"sample": f"{uniformity.CALLS:,} shuffles"}

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        return {position["test"]: answer.get("finding") or _FAIR[position["test"]]}

    def differences(self, position: Json, expected: Json, actual: Json, rules: Rules) -> list[Difference]:
        return [] if actual["fair"] else super().differences(position, expected, actual, rules)
