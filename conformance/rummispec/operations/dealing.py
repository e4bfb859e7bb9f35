"""``first_player``, ``deal`` and ``may_redeal``."""

from collections.abc import Mapping
from typing import Any, ClassVar

from rummiref import BOX, Rules
from rummiref.dealing import stack_row
from rummiref.wire import fields
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_table, write_tiles

from .base import Facts, Operation, numbers, pile, sorted_pile, yes_no
from .chores import Copies
from .scoring import DEALT_TILES

# Striding through the box gives a row in which no two stacks are alike, and no stack is in order.
_ROW = write_tiles(BOX[index * 31 % len(BOX)] for index in range(len(BOX)))


class FirstPlayer(Operation):
    name = "first_player"
    area = "setup"

    def request(self, position: Json, rules: Rules) -> Json:
        return {"draws": Copies()(position["draws"])}

    def read_reply(self, reply: Json) -> Json:
        seats = list(fields.field(reply, "seats", fields.integers))
        return {"seats": seats, "redraw": fields.field(reply, "redraw", fields.boolean)}

    def describe(self, position: Json) -> Facts:
        return {f"seat {seat}": [[tile]] for seat, tile in enumerate(position["draws"])}

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        return {"seats": numbers(sorted(answer["seats"])), "draw again": yes_no(answer["redraw"])}


class Deal(Operation):
    """A scenario gives its answer as the numbers of stacks."""

    name = "deal"
    area = "setup"
    defaults: ClassVar[Mapping[str, Any]] = {"tiles": _ROW}

    def read_answer(self, written: Json, position: Json) -> Json:
        stacks = _stacks(position)
        return {
            "racks": [[tile for n in pair for tile in stacks[int(n)]] for pair in written["racks"]],
            "pool": [tile for n in written["pool"] for tile in stacks[int(n)]],
        }

    def write_position(self, position: Json) -> Json:
        return {"picks": position["picks"]} if position["tiles"] == _ROW else super().write_position(position)

    def write_answer(self, answer: Json, position: Json) -> Json:
        stacks = _stacks(position)

        def stack_numbers(tiles: list[str]) -> list[int]:
            found = []
            while tiles:  # Stack by stack: the same tiles may also lie across the end of one.
                found.append(stacks.index(tiles if tiles in stacks else tiles[: len(stacks[0])]))
                tiles = tiles[len(stacks[found[-1]]) :]
            return found

        return {"racks": list(map(stack_numbers, answer["racks"])), "pool": stack_numbers(answer["pool"])}

    def request(self, position: Json, rules: Rules) -> Json:
        return {"tiles": Copies()(position["tiles"]), "picks": position["picks"]}

    def read_reply(self, reply: Json) -> Json:
        return {
            "racks": write_table(fields.field(reply, "racks", fields.table)),
            "pool": write_tiles(fields.field(reply, "pool", fields.tiles)),
        }

    def describe(self, position: Json) -> Facts:
        stacks = _stacks(position)
        return {
            f"seat {seat} picks {numbers(pair)}": [stacks[int(n)] for n in pair]
            for seat, pair in enumerate(position["picks"])
        }

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        return {
            "racks": str(len(answer["racks"])),
            **{f"seat {seat}": sorted_pile(rack) for seat, rack in enumerate(answer["racks"])},
            "pool": sorted_pile(answer["pool"]) if rules.draw_order == "any" else pile(answer["pool"]),
        }


def _stacks(position: Json) -> list[list[str]]:
    return write_table(stack_row(fields.tiles(position["tiles"])))


class MayRedeal(Operation):
    name = "may_redeal"
    area = "setup"
    defaults: ClassVar[Mapping[str, Any]] = {"started": False}

    def unfit(self, position: Json, in_suite: bool) -> str | None:
        if in_suite and not position["started"] and len(position["rack"]) != DEALT_TILES:
            return f"a dealt rack has {DEALT_TILES} tiles, not {len(position['rack'])}"
        return None

    def request(self, position: Json, rules: Rules) -> Json:
        return {"rack": Copies()(position["rack"]), "started": position["started"]}

    def read_reply(self, reply: Json) -> Json:
        return {"allowed": fields.field(reply, "allowed", fields.boolean)}

    def describe(self, position: Json) -> Facts:
        return {"rack": pile(position["rack"]), "play has started": yes_no(position["started"])}

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        return {"new deal": "allowed" if answer["allowed"] else "not allowed"}
