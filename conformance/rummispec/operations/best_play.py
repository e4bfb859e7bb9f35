"""``best_play``: the play with the most tiles, or points. Any legal play with as many is right."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from random import Random
from typing import Any

from rummiref import Refusal, Rules, Turn, rack_value
from rummiref.solver import Goal, best_play
from rummiref.tiles import Table, Tiles
from rummiref.wire import fields, possible
from rummiref.wire.fields import BadMessage, Json

from ..generating.games import Moment
from ..model.facts import ANSWER, Difference, Facts, Rows
from ..wording import counted
from . import codec
from .base import Operation, Part
from .check_turn import PLAIN_START, CheckTurn
from .conditions import Condition, joker_conditions
from .derived_fields import kinds_of, marked_table
from .edits import Edit
from .layouts import refusal_in_any_order
from .moves import runs_ascend
from .notation import from_notation, to_notation
from .open_questions import Doubt, open_in_turn
from .symptoms import MISSED, Symptom, accepted


@dataclass(frozen=True)
class Found:
    """The table after the play, or None for no play."""

    table_after: Table | None


@dataclass(frozen=True)
class FoundForEach(Found):
    """A scenario's answer where the goals differ: the most tiles, and the most points."""

    for_points: Table


@dataclass(frozen=True)
class Hand:
    opened: bool
    table: Table
    rack: Tiles
    #: "points", or None for the most tiles.
    goal: str | None = None

    def aimed_at(self, goal: Goal) -> "Hand":
        return replace(self, goal=None if goal == "tiles" else goal)

    @property
    def size(self) -> int:
        return sum(map(len, self.table)) + len(self.rack)

    def cut_to(self, size: int) -> "Hand":
        """This position with no more tiles than that. The table keeps at most two thirds of them."""
        if self.size <= size:
            return self
        totals = accumulate(map(len, self.table))
        table = self.table[: sum(3 * total <= 2 * size for total in totals)]
        return replace(self, table=table, rack=self.rack[: size - sum(map(len, table))])

    def turn(self, answer: object) -> Turn | None:
        if not isinstance(answer, Found) or answer.table_after is None:
            return None
        return Turn(self.opened, self.table, self.rack, answer.table_after)

    def tiles_laid(self, answer: object) -> int:
        return turn.played.total() if (turn := self.turn(answer)) else 0

    def worth_laid(self, answer: object, rules: Rules) -> int:
        """What a play counts towards the goal."""
        if self.goal and (turn := self.turn(answer)):
            return rack_value(tuple(turn.played.elements()), rules)
        return self.tiles_laid(answer)


class BestPlay(Operation[Hand, Found]):
    name, area, clause, weight, patience = "best_play", "solver", "0.4", 2.5, 4
    defaults = {"table": ""}
    noted_conditions = Condition.JOKER, Condition.TWO_JOKERS, Condition.OPENING
    plain_positions = (PLAIN_START, {**PLAIN_START, "rack": "K9"})

    def read_position(self, written: Json) -> Hand:
        return super().read_position(written).aimed_at(written.get("goal", "tiles"))

    def read_accepted(self, written: Json, position: Hand) -> Found:
        answer = Found(_table(written, "table_after"))
        if (laid := position.tiles_laid(answer)) != written["tiles"]:
            raise BadMessage(f"is {written['tiles']}, but table_after lays {laid}", "tiles")
        if (for_points := _table(written, "for_points")) and position.goal:
            raise BadMessage("is not needed with goal: points", "for_points")
        return FoundForEach(answer.table_after, for_points) if for_points else answer

    def request(self, position: Hand, rules: Rules) -> Json:
        return {**super().request(position, rules), "kinds": kinds_of(position.table, rules)}

    def write_reply(self, answer: Found | Refusal) -> Json:
        return super().write_reply(Found(answer.table_after) if isinstance(answer, Found) else answer)

    def write_answer(self, answer: Found | Refusal, position: Hand) -> Json:
        laid = position.tiles_laid(answer)
        return {"tiles": laid, **(to_notation(codec.write(answer)) if laid else {})}

    def require(self, position: Hand, rules: Rules) -> None:
        possible.require_table(position.table, rules, position.rack)

    def reference(self, position: Hand, rules: Rules) -> Found:
        possible.require_table(position.table, rules, position.rack)
        goal: Goal = "points" if position.goal else "tiles"
        return Found(best_play(position.opened, position.table, position.rack, rules, tidy=True, goal=goal))

    def unfit(self, position: Hand, in_suite: bool) -> str | None:
        if position.table and not position.opened:
            return "a player who has not opened is asked for a best play only with an empty table"
        return None

    def open_question(self, position: Hand, answer: Found | Refusal, rules: Rules) -> Doubt | None:
        return open_in_turn(turn, rules) if (turn := position.turn(answer)) else None

    def describe(self, position: Hand) -> Rows:
        rows = super().describe(position)
        if not position.goal:
            del rows["goal"]
        return rows

    def details(self, answer: Found, position: Hand, rules: Rules) -> Facts:
        if (turn := position.turn(answer)) is None:
            return {ANSWER: "no play", "table after": "as it was"}
        laid = counted(turn.played.total(), "tile")
        if position.goal:
            laid = f"{counted(position.worth_laid(answer, rules), 'point')} in {laid}"
        return {ANSWER: f"lays {laid}", "table after": marked_table(turn)}

    def differences(self, position: Hand, expected: object, actual: object, rules: Rules) -> list[Difference]:
        refusal = refusal_in_any_order(position.turn(actual), rules)
        if refusal is None and position.worth_laid(actual, rules) >= position.worth_laid(expected, rules):
            return []
        wanted, given = self.facts(expected, position, rules), self.facts(actual, position, rules)
        if refusal:
            given[ANSWER] = f"an illegal play: {refusal.message}"
        return [Difference(topic, wanted[topic], given[topic]) for topic in wanted]

    def symptom(self, position: Hand, expected: Any, actual: Any, topics: list[str], rules: Rules) -> Symptom:
        if self.is_missed(position, actual, rules):
            return MISSED
        refusal = refusal_in_any_order(position.turn(actual), rules)
        fault = accepted(refusal.reason if refusal else "")
        return Symptom("offered", f"solver-{fault.subject}", fault.codes)

    def broken_clause(self, position: Hand, answer: object, rules: Rules) -> str | None:
        return refusal.clause if (refusal := refusal_in_any_order(position.turn(answer), rules)) else None

    def is_missed(self, position: Hand, answer: object, rules: Rules) -> bool:
        return refusal_in_any_order(position.turn(answer), rules) is None

    def parts(self, position: Hand, expected: object, actual: object) -> list[Part]:
        turn = position.turn(actual)
        return [*CheckTurn().parts(turn, expected, actual), (CheckTurn(), turn)] if turn else []

    def generate(self, random: Random, moment: Moment, rules: Rules) -> Hand:
        player = random.choice(moment.state.players)
        table = moment.state.table if player.opened else ()
        if random.random() < 0.8:
            table = tuple(random.sample(table, min(len(table), random.randint(1, 6))))
        rack = random.sample(player.rack, min(len(player.rack), random.choice((3, 6, 10, 14, 20))))
        return Hand(player.opened, table, tuple(rack))

    def is_reachable(self, position: Hand, rules: Rules) -> bool:
        return bool(position.rack) and runs_ascend(position.table, rules)

    def conditions(self, position: Hand, answer: object, rules: Rules) -> tuple[Condition, ...]:
        jokers = joker_conditions(position.rack, *position.table)
        return jokers if position.opened else (*jokers, Condition.OPENING)

    def edits(self, position: Hand) -> Iterator[Edit[Hand]]:
        def apply(edit: Edit[Turn], start: Hand) -> Hand:
            turn = edit(Turn(start.opened, start.table, start.rack, ()))
            return Hand(turn.opened, turn.table, turn.rack, start.goal)

        turn = Turn(position.opened, position.table, position.rack, ())
        return (partial(apply, edit) for edit in CheckTurn().edits(turn))


def _table(written: Json, name: str) -> Table | None:
    try:
        return fields.table(from_notation({"table": written.get(name) or ""})["table"]) or None
    except BadMessage as error:
        raise BadMessage(error.cause, name) from None
