"""``best_play``: the play with the most tiles, judged by its witness."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import Any, ClassVar

from rummiref import JOKER, TOURNAMENT, Refusal, Rules, Turn, check_turn
from rummiref.sets import meanings
from rummiref.tiles import Tiles, without_jokers
from rummiref.wire import fields, shapes
from rummiref.wire.fields import BadMessage, Json

from ..wording import counted
from .base import Difference, Facts, Operation, pile, yes_no
from .chores import Copies, forged_tiles
from .moves import marked_table
from .notation import from_notation, to_notation
from .open_questions import open_in_turn, with_table

_ANY_ORDER = replace(TOURNAMENT, run_order="any")


class BestPlay(Operation):
    name = "best_play"
    area = "solver"
    defaults: ClassVar[Mapping[str, Any]] = {"opened": None, "table": []}
    patience = 4

    def read_answer(self, written: Json, position: Json) -> Json:
        witness = {"table_after": written["table_after"]} if written.get("table_after") else {}
        answer = {"table_after": None, **from_notation(witness)}
        if (laid := _tiles_laid(position, answer)) != written["tiles"]:
            raise BadMessage(f"is {written['tiles']}, but table_after lays {laid}", "tiles")
        return answer

    def write_answer(self, answer: Json, position: Json) -> Json:
        laid = _tiles_laid(position, answer)
        return {"tiles": laid, **(to_notation(answer) if laid else {})}

    def unfit(self, position: Json, in_suite: bool) -> str | None:
        if position["table"] and not position["opened"]:
            return "a player who has not opened is asked for a best play only with an empty table"
        return None

    def open_question(self, position: Json, answer: Json, rules: Rules) -> str | None:
        turn = _turn(position, answer)
        return open_in_turn(turn, rules) if turn else None

    def request(self, position: Json, rules: Rules) -> Json:
        copies = Copies()
        table = [copies(tiles) for tiles in position["table"]]
        return {"opened": position["opened"], "table": table, "rack": copies(position["rack"])}

    def read_reply(self, reply: Json) -> Json:
        table = fields.optional(reply, "table_after", fields.table)
        return {"table_after": None if table is None else shapes.write_table(table)}

    def describe(self, position: Json) -> Facts:
        return {
            "opened": yes_no(position["opened"]),
            "table": position["table"],
            "rack": pile(position["rack"]),
        }

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        turn = _turn(position, answer)
        if turn is None:
            return {"answer": "no play", "table after": "as it was"}
        return {"answer": f"lays {counted(turn.played.total(), 'tile')}", "table after": marked_table(turn)}

    def differences(self, position: Json, expected: Json, actual: Json, rules: Rules) -> list[Difference]:
        turn = _turn(position, actual)
        refusal = _refusal_in_any_order(turn, rules) if turn else None
        if refusal is None and _tiles_laid(position, actual) >= _tiles_laid(position, expected):
            return []
        wanted, given = self.facts(expected, position, rules), self.facts(actual, position, rules)
        if refusal:
            given["answer"] = f"an illegal play: {refusal.message}"
        return [Difference(label, wanted[label], given[label]) for label in wanted]


def _turn(position: Json, answer: Json) -> Turn | None:
    return None if answer["table_after"] is None else shapes.read_turn({**position, **answer})


def _tiles_laid(position: Json, answer: Json) -> int:
    turn = _turn(position, answer)
    return turn.played.total() if turn else 0


def _refusal_in_any_order(turn: Turn, rules: Rules) -> Refusal | None:
    """A witness may give each set in any order, so try every order that makes a difference."""
    if (as_given := check_turn(turn, rules)) is None or forged_tiles(turn):
        return as_given
    tables = product(*(list(_orders(tiles)) or [tiles] for tiles in turn.table_after))
    refusals = [check_turn(with_table(turn, table), rules) for table in tables]
    return refusals[0] if all(refusals) else None


def _orders(tiles: Tiles) -> Iterator[Tiles]:
    """The tiles laid out for each of their meanings: a run ascending, a group with its jokers anywhere."""
    for meaning in meanings(tiles, _ANY_ORDER):
        real = without_jokers(tiles)
        if meaning.kind == "run":
            yield tuple(tile if tile in real else JOKER for tile in sorted([*real, *meaning.jokers]))
        else:
            yield (*real, *[JOKER] * len(meaning.jokers))
            yield (*[JOKER] * len(meaning.jokers), *real)
