"""``shuffle``: is the box whole, and is every order as likely as any other?"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from rummiref import Refusal, Rules
from rummiref.tiles import FACES, SPELLINGS
from rummiref.wire import fields
from rummiref.wire.fields import Json

from ..generating.games import Moment
from ..model.facts import Facts, Rows
from ..wording import counted
from . import uniformity
from .base import Operation
from .codes import Code
from .symptoms import Symptom, wrong

_INDEX = {spelling: FACES.index(tile) for spelling, tile in SPELLINGS.items()}

_CONTENTS = "contents"
_FAIR = {
    _CONTENTS: "two of each tile",
    "variety": "a new order nearly every time",
    "positions": "each tile about equally often in each place",
    "neighbours": "each tile about equally often after each other",
}
_UNFAIR = {
    _CONTENTS: Code.SHUFFLED_BOX,
    "variety": Code.SAME_ORDERS,
    "positions": Code.UNEVEN_PLACES,
    "neighbours": Code.UNEVEN_NEIGHBOURS,
}


@dataclass(frozen=True)
class ShuffleTest:
    test: str


@dataclass(frozen=True)
class Sample:
    """Each order as bytes, which are the indexes of faces. Without orders, it stands for any fair sample."""

    orders: tuple[bytes, ...] = ()
    #: How many more orders there were, each the same as the one before.
    repeats: int = 0

    @cached_property
    def boxes(self) -> dict[int | None, bytes]:
        """An order for each number of jokers that a whole box had, and under None one that was not whole."""
        # Each order but the last was found to be whole as it came, so its length tells its jokers.
        sizes = {len(order): order for order in self.orders[:-1]}
        return {uniformity.jokers_in(order): order for order in (*sizes.values(), *self.orders[-1:])}

    @cached_property
    def flaws(self) -> dict[str, str | None]:
        """What each test finds wrong, or None. The contents are left out, as they depend on the rules."""
        if not self.orders:
            return dict.fromkeys(_FAIR)
        if None in self.boxes or len(self.boxes) > 1:
            return {}
        return uniformity.flaws(self.orders, self.repeats)


class Shuffle(Operation[ShuffleTest, Sample]):
    name, area, clause, weight, calls = "shuffle", "shuffle", "1.1", 0, 5_000
    plain_positions = ({"test": _CONTENTS},)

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
        """Whether further calls after this answer would be wasted."""
        return uniformity.jokers_in(answer.orders[0]) is None

    def pooled(self, answers: Sequence[Sample], repeats: int) -> Sample:
        """`repeats` counts the answers that were left out because each equalled the one before."""
        return Sample(tuple(order for answer in answers for order in answer.orders), repeats)

    def remark(self, answer: Sample) -> str | None:
        if not answer.repeats or not answer.flaws:
            return None
        return (
            f"{counted(answer.repeats, 'shuffle')} repeated the one before, and were left out of the "
            "statistics. Is the generator seeded from the clock on each call?"
        )

    def reveals(self, position: ShuffleTest, answer: Sample) -> dict[str, int]:
        jokers, *others = answer.boxes
        return {} if jokers is None or others else {"box_jokers": jokers}

    def describe(self, position: ShuffleTest) -> Rows:
        return {"sample": f"{self.calls:,} shuffles"}

    def details(self, answer: Sample, position: ShuffleTest, rules: Rules) -> Facts:
        if position.test != _CONTENTS:
            return {position.test: answer.flaws.get(position.test) or _FAIR[position.test]}
        jokers = rules.box_jokers
        wrong = (uniformity.wrong_contents(order, jokers) for n, order in answer.boxes.items() if n != jokers)
        return {_CONTENTS: next(wrong, f"{_FAIR[_CONTENTS]}, and {counted(jokers, 'joker')}")}

    def left_out(self, position: ShuffleTest, answer: Sample | Refusal) -> str | None:
        if not isinstance(answer, Sample) or not answer.orders or position.test == _CONTENTS:
            return None
        if position.test not in answer.flaws:
            return f"the sample is of no use for this: {answer.flaws.get('variety', 'the box is not whole')}"
        if position.test != "variety" and not answer.flaws[position.test] and len(answer.orders) < self.calls:
            return (
                f"{len(answer.orders):,} new orders are too few to show a bias: seed the generator only once"
            )
        return None

    def symptom(
        self, position: ShuffleTest, expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Symptom:
        return wrong("shuffle", _UNFAIR[position.test], Code.UNFAIR_SHUFFLE)

    def generate(self, random: Random, moment: Moment, rules: Rules) -> ShuffleTest:
        return ShuffleTest(random.choice(list(_FAIR)))
