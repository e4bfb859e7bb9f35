"""``deal``: who gets which stacks? A scenario gives its answer as the numbers of stacks."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from rummiref import BOX, Deal, Refusal, Rules
from rummiref.dealing import FULL_STACKS, STACK_HEIGHT, deal, require_stacks, stack_row
from rummiref.tiles import Tiles, box_with, count_tiles, format_tiles, without
from rummiref.wire import possible
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_table

from ..generating.games import Moment
from ..model.facts import Facts, OfSeat, Rows, in_order, numbers, pile
from .base import Operation
from .codes import Code
from .edits import Edit, setting, thinning, within
from .symptoms import Symptom, wrong

# Striding through the box gives a row in which no two stacks are alike, and no stack is in order.
_ROW = tuple(BOX[index * 31 % len(BOX)] for index in range(len(BOX)))


@dataclass(frozen=True)
class Picks:
    tiles: Tiles
    picks: tuple[tuple[int, ...], ...]

    def stack_numbers(self, tiles: Tiles) -> list[int]:
        """The stacks that these dealt tiles are. They go one by one, as like tiles may lie across two."""
        stacks, found = stack_row(self.tiles), []
        while tiles:
            found.append(stacks.index(tiles if tiles in stacks else tiles[:STACK_HEIGHT]))
            tiles = tiles[len(stacks[found[-1]]) :]
        return found


class DealStacks(Operation[Picks, Deal]):
    name, area, clause, weight = "deal", "setup", "1.3", 0.5
    defaults = {"tiles": format_tiles(_ROW)}
    plain_positions = ({"picks": [[0, 1], [2, 3]]},)

    def write_position(self, position: Picks) -> Json:
        written = super().write_position(position)
        return {"picks": written["picks"]} if position.tiles == _ROW else written

    def read_accepted(self, written: Json, position: Picks) -> Deal:
        def tiles(stacks: list[int]) -> Tiles:
            return tuple(tile for n in stacks for tile in stack_row(position.tiles)[int(n)])

        return Deal(tuple(map(tiles, written["racks"])), tiles(written["pool"]))

    def write_answer(self, answer: Deal | Refusal, position: Picks) -> Json:
        assert isinstance(answer, Deal)
        *racks, pool = map(position.stack_numbers, (*answer.racks, answer.pool))
        return {"racks": racks, "pool": pool}

    def require(self, position: Picks, rules: Rules) -> None:
        possible.require_deal(position.tiles, position.picks, rules)
        require_stacks(rules)

    def reference(self, position: Picks, rules: Rules) -> Deal:
        self.require(position, rules)
        return deal(position.tiles, position.picks, rules)

    def players(self, position: Picks) -> int:
        return len(position.picks)

    def seated(self, position: Picks, players: int) -> Picks:
        free = [stack for stack in range(FULL_STACKS) if all(stack not in pair for pair in position.picks)]
        return Picks(position.tiles, (*position.picks, *zip(free, free[::-1], strict=True))[:players])

    def under(self, position: Picks, rules: Rules) -> Picks:
        return Picks(without(position.tiles, without(BOX, box_with(rules.box_jokers))), position.picks)

    def reveals(self, position: Picks, answer: Deal) -> dict[str, int]:
        sizes = {len(rack) for rack in answer.racks}
        is_whole = count_tiles((*answer.racks, answer.pool)) == count_tiles([position.tiles])
        return {"rack_size": sizes.pop()} if is_whole and len(sizes) == 1 else {}

    def describe(self, position: Picks) -> Rows:
        return {
            f"seat {seat} picks {numbers(pair)}": write_table(stack_row(position.tiles)[n] for n in pair)
            for seat, pair in enumerate(position.picks)
        }

    def details(self, answer: Deal, position: Picks, rules: Rules) -> Facts:
        return {
            "racks": str(len(answer.racks)),
            **{OfSeat(seat): pile(in_order(rack)) for seat, rack in enumerate(answer.racks)},
            "pool": pile(in_order(answer.pool) if rules.draw_order == "any" else answer.pool),
        }

    def symptom(
        self, position: Picks, expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Symptom:
        return wrong("deal", Code.DEALT_POOL if topics == ["pool"] else Code.DEALT_RACKS)

    def generate(self, random: Random, moment: Moment, rules: Rules) -> Picks:
        stacks = random.sample(range(FULL_STACKS), 2 * random.randint(2, 4))
        box = box_with(rules.box_jokers)
        return Picks(tuple(random.sample(box, len(box))), tuple(zip(stacks[::2], stacks[1::2], strict=True)))

    def conditions(self, position: Picks, answer: object, rules: Rules) -> tuple[()]:
        return ()

    def edits(self, position: Picks) -> Iterable[Edit[Picks]]:
        return setting(tiles=_ROW), *within("picks", thinning(position.picks))
