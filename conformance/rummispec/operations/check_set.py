"""``check_set``: is this a set, and what is it worth?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any

from rummiref import JOKER, TOURNAMENT, Refusal, Rules, Tile
from rummiref.sets import check_set, meanings, set_value
from rummiref.tiles import Table, Tiles
from rummiref.wire import possible
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_table

from ..generating.games import Moment
from ..generating.moves import near_miss, random_set
from ..model.facts import Rows
from .base import Decision, Operation
from .codes import Code
from .conditions import Condition, set_conditions
from .derived_fields import CopyLetters, kind_of
from .edits import Edit, drop_place, within
from .open_questions import Doubt, open_in_sets
from .symptoms import Symptom, accepted_set, refused, wrong

#: A mistaken engine gives no reason to refuse, so `FORBIDDEN` may be any of the others.
_TOO_FEW_POINTS = (Code.FORBIDDEN, Code.LOW_OPENING, Code.LOW_OPENING_SET, Code.OPENER_COUNTS_TABLE)


@dataclass(frozen=True)
class LaidSet:
    tiles: Tiles


@dataclass(frozen=True)
class Valid:
    value: int | None = None


class CheckSet(Operation[LaidSet, Valid]):
    """The value is judged too, if the engine gives one."""

    name, area, weight = "check_set", "sets", 15
    decision = Decision("valid", "valid", "invalid")
    plain_positions = tuple(
        {"tiles": tiles} for tiles in ("R1 R2 R3", "K12 R12 B12 O12", "B9 J B11", "K1 R5 O9")
    )

    def ways(self, position: LaidSet, answer: Valid | Refusal) -> Iterator[tuple[str, "CheckSet"]]:
        yield "", SetValidity()
        if isinstance(answer, Valid) and answer.value is not None:
            yield "/value", SetValue()

    def require(self, position: LaidSet, rules: Rules) -> None:
        possible.require_copies(rules, position.tiles)

    def reference(self, position: LaidSet, rules: Rules) -> Valid | Refusal:
        self.require(position, rules)
        return check_set(position.tiles, rules) or Valid(set_value(position.tiles, rules))

    def open_question(self, position: LaidSet, answer: Valid | Refusal, rules: Rules) -> Doubt | None:
        return open_in_sets((position.tiles,), rules)

    def request(self, position: LaidSet, rules: Rules) -> Json:
        return {"tiles": CopyLetters()(position.tiles), "kind": kind_of(position.tiles, rules)}

    def laid(self, position: LaidSet) -> Table:
        return (position.tiles,)

    def describe(self, position: LaidSet) -> Rows:
        return {"set": write_table([position.tiles])}

    def symptom(
        self, position: LaidSet, expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Symptom:
        if isinstance(expected, Refusal):
            return accepted_set(expected.reason)
        if isinstance(actual, Refusal):
            kinds = {meaning.kind for meaning in meanings(position.tiles, rules)}
            exact = [Code.VALID_RUN if "run" in kinds else Code.VALID_GROUP] if len(kinds) == 1 else []
            return refused("valid-set", *exact, Code.VALID_SET)
        is_low = (actual.value or 0) < (expected.value or 0)
        return wrong("set-value", Code.SET_TOO_LOW if is_low else Code.SET_TOO_HIGH, Code.SET_VALUE)

    def generate(self, random: Random, moment: Moment, rules: Rules) -> LaidSet:
        if moment.state.table and random.random() < 0.2:
            tiles = random.choice(moment.state.table)
        else:
            tiles = random_set(random, rules, jokers=min(random.choice((0, 1, 1, 2)), rules.box_jokers))
        for _ in range(random.choice((0, 0, 1, 1, 1, 2))):
            tiles = near_miss(random, tiles)
        return LaidSet(tiles)

    def conditions(self, position: LaidSet, answer: object, rules: Rules) -> Iterator[Condition]:
        return set_conditions((position.tiles,))

    def clause_of(self, position: LaidSet, answer: Valid, subject: str, rules: Rules) -> str:
        return "0.3" if kind_of(position.tiles, rules) == "run" else "0.2"

    def edits(self, position: LaidSet) -> Iterator[Edit[LaidSet]]:
        def replace_joker(role: Tile, tiles: Tiles) -> Tiles:
            place = tiles.index(JOKER) if JOKER in tiles else None
            return tuple(role if index == place else tile for index, tile in enumerate(tiles))

        tiles = position.tiles
        drops = [partial(drop_place, place) for place in reversed(range(len(tiles))) if len(tiles) > 1]
        roles = [meaning.jokers[0] for meaning in meanings(tiles, TOURNAMENT) if meaning.jokers]
        return within("tiles", [*drops, *(partial(replace_joker, role) for role in roles)])

    def explains(self, own: Symptom, whole: Symptom, conditions: frozenset[Condition]) -> bool:
        """A set's value matters only to an opening's points. In a refused set, a joker has no known role."""
        if own.kind == "refused" and Condition.JOKER_MOVED in conditions:
            return True
        if own.kind != "wrong":
            return super().explains(own, whole, conditions)
        is_other_fault = whole.kind == "accepted" and whole.codes[0] not in _TOO_FEW_POINTS
        return Condition.OPENING in conditions and not is_other_fault


class SetValidity(CheckSet):
    """The suite's first case for a set, in which a `value` is ignored."""

    def read_reply(self, reply: Json) -> Valid | Refusal:
        return super().read_reply({**reply, "value": None})


class SetValue(CheckSet):
    """The suite's second case, which tests the optional `value`."""

    area = "values"

    def ruled_out(self, position: LaidSet, rules: Rules) -> str | None:
        refusal = check_set(position.tiles, replace(rules, run_order="as-laid"))
        if refusal and refusal.reason == "jokers-together":
            return "under these rules it is no set, and has no value"
        return super().ruled_out(position, rules)

    def left_out(self, position: LaidSet, answer: Valid | Refusal) -> str | None:
        if isinstance(answer, Refusal):
            return "the engine refused the set, so it gave no value"
        return "the engine leaves value out" if answer.value is None else None
