"""``shuffle``: is the box whole, and is every order as likely as any other?"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random

from rummiref import Refusal, Rules
from rummiref.tiles import FACES, SPELLINGS
from rummiref.wire import fields
from rummiref.wire.fields import Json

from ..generating.games import Moment
from ..model.facts import Facts, Rows
from ..wording import counted
from . import uniformity
from .base import SampledOperation

_INDEX = {spelling: FACES.index(tile) for spelling, tile in SPELLINGS.items()}

_FAIR = {
    "contents": "two of each tile, and two jokers",
    "variety": "a new order nearly every time",
    "positions": "each tile about equally often in each place",
    "neighbours": "each tile about equally often after each other",
}
_UNFAIR = {
    "contents": "shuffled a box that does not have two of each tile and two jokers",
    "variety": "gave the same orders again and again when it shuffled",
    "positions": "put some tiles in some places too often or too seldom when it shuffled",
    "neighbours": "put some tiles after each other too often or too seldom when it shuffled",
}


@dataclass(frozen=True)
class ShuffleTest:
    test: str


@dataclass(frozen=True)
class Sample:
    """Each order as bytes, which are the indexes of faces. Without orders, it stands for any fair sample."""

    orders: tuple[bytes, ...] = ()

    @cached_property
    def flaws(self) -> dict[str, str | None]:
        return uniformity.flaws(self.orders) if self.orders else dict.fromkeys(_FAIR)


class Shuffle(SampledOperation[ShuffleTest, Sample]):
    name, area, clause, weight, calls = "shuffle", "shuffle", "1.1", 0, 5_000
    plain_positions = ({"test": "contents"},)

    def read_accepted(self, written: Json, position: ShuffleTest) -> Sample:
        return Sample()

    def reference(self, position: ShuffleTest, rules: Rules) -> Sample:
        return Sample()

    def request(self, position: ShuffleTest, rules: Rules) -> Json:
        return {}

    def read_reply(self, reply: Json) -> Sample:
        tiles = reply.get("tiles")
        if isinstance(tiles, list) and len(tiles) <= fields.MAX_ITEMS:
            with suppress(KeyError, TypeError):  # The general reader names the fault.
                return Sample((bytes(map(_INDEX.__getitem__, tiles)),))
        return Sample((bytes(map(FACES.index, fields.field(reply, "tiles", fields.tiles))),))

    def write_reply(self, answer: object) -> Json:
        return {"fair": True}

    def ends_sample(self, answer: Sample) -> bool:
        return not uniformity.is_whole(answer.orders[-1])

    def pooled(self, answers: Sequence[Sample]) -> Sample:
        return Sample(tuple(order for answer in answers for order in answer.orders))

    def remark(self, sample: Sample) -> str | None:
        repeats = len(sample.orders) - len(uniformity.without_repeats(sample.orders))
        if not repeats or sample.flaws["contents"]:
            return None
        return (
            f"{counted(repeats, 'shuffle')} repeated the one before, and were left out of the statistics. "
            "Is the generator seeded from the clock on each call?"
        )

    def describe(self, position: ShuffleTest) -> Rows:
        return {"sample": f"{self.calls:,} shuffles"}

    def details(self, answer: Sample, position: ShuffleTest, rules: Rules) -> Facts:
        return {position.test: answer.flaws.get(position.test) or _FAIR[position.test]}

    def left_out(self, position: ShuffleTest, answer: Sample | Refusal) -> str | None:
        if isinstance(answer, Sample) and position.test not in answer.flaws:
            return f"the sample is of no use for this: {next(filter(None, answer.flaws.values()))}"
        return None

    def misdeeds(
        self, position: ShuffleTest, expected: Sample, actual: Sample, topics: list[str]
    ) -> tuple[str, ...]:
        return _UNFAIR[position.test], "did not shuffle fairly"

    def generate(self, random: Random, moment: Moment, rules: Rules) -> ShuffleTest:
        return ShuffleTest(random.choice(list(_FAIR)))
