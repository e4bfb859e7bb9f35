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
from ..model.facts import Rows, Symptom
from .base import Decision, Operation
from .corners import Corner, set_corners
from .derived_fields import CopyLetters, kind_of
from .edits import Edit, drop_place, within
from .observations import Observation
from .open_questions import Doubt, open_in_sets

_TOO_FEW_POINTS = ("opening-too-low", "opening-set-too-low", "opening-uses-table")


@dataclass(frozen=True)
class LaidSet:
    tiles: Tiles


@dataclass(frozen=True)
class Valid:
    value: int | None = None


class CheckSet(Operation[LaidSet, Valid]):
    """The value is judged too, if the engine gives one."""

    name, area, weight = "check_set", "sets", 15
    decision = Decision("valid", "set", "valid", "invalid")
    plain_positions = tuple({"tiles": one} for one in ("R1 R2 R3", "K12 R12 B12 O12", "B9 J B11", "K1 R5 O9"))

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

    def observe(
        self, position: LaidSet, expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Observation:
        seen = super().observe(position, expected, actual, topics, rules)
        kinds = {meaning.kind for meaning in meanings(position.tiles, rules)}
        if isinstance(actual, Refusal) and len(kinds) == 1:
            return seen._replace(deeds=(f"refused a valid {kinds.pop()}", *seen.deeds))
        return seen

    def misdeeds(
        self, position: LaidSet, expected: Valid, actual: Valid, topics: list[str]
    ) -> tuple[str, ...]:
        how = "low" if (actual.value or 0) < (expected.value or 0) else "high"
        return f"valued a set too {how}", "gave a set the wrong value"

    def generate(self, random: Random, moment: Moment, rules: Rules) -> LaidSet:
        if moment.state.table and random.random() < 0.2:
            tiles = random.choice(moment.state.table)
        else:
            tiles = random_set(random, rules, jokers=min(random.choice((0, 1, 1, 2)), rules.box_jokers))
        for _ in range(random.choice((0, 0, 1, 1, 1, 2))):
            tiles = near_miss(random, tiles)
        return LaidSet(tiles)

    def corners(self, position: LaidSet, answer: object, rules: Rules) -> Iterator[Corner]:
        return set_corners((position.tiles,))

    def clause_of(self, position: LaidSet, answer: Valid, symptom: Symptom, rules: Rules) -> str:
        return "0.3" if kind_of(position.tiles, rules) == "run" else "0.2"

    def edits(self, position: LaidSet) -> Iterator[Edit[LaidSet]]:
        def replace_joker(role: Tile, tiles: Tiles) -> Tiles:
            place = tiles.index(JOKER) if JOKER in tiles else None
            return tuple(role if index == place else tile for index, tile in enumerate(tiles))

        tiles = position.tiles
        drops = [partial(drop_place, place) for place in reversed(range(len(tiles))) if len(tiles) > 1]
        roles = [meaning.jokers[0] for meaning in meanings(tiles, TOURNAMENT) if meaning.jokers]
        return within("tiles", [*drops, *(partial(replace_joker, role) for role in roles)])

    def explains(self, own: Symptom, whole: Symptom, corners: frozenset[Corner]) -> bool:
        """A set's value matters only to an opening's points. In a refused set, a joker has no known role."""
        if own.kind == "refuses" and Corner.JOKER_MOVED in corners:
            return True
        if own.kind != "wrong":
            return super().explains(own, whole, corners)
        is_other_fault = whole.kind == "accepts" and whole.detail not in ("", *_TOO_FEW_POINTS)
        return Corner.OPENING in corners and not is_other_fault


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
