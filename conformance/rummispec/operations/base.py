"""What the kit needs to know about an operation.

A *position* is a request without its id, op, copy letters or chores. An *answer* is a reply without its id.
Both are plain JSON, in the protocol's own shapes.
"""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from rummiref import Rules
from rummiref.tiles import Table
from rummiref.wire.fields import Json
from rummiref.wire.operations import OPERATIONS as REFERENCE

from .notation import from_notation, to_notation

#: Something to show a person: words, or sets of tiles in which ``+`` marks a tile that was just played.
Cell = str | list[list[str]]
Facts = dict[str, Cell]


class Difference(NamedTuple):
    label: str
    expected: Cell
    actual: Cell


class LeftOut(Exception):
    """The reply does not hold what this case tests, and need not: the case is untested."""


class Operation:
    """The defaults suit an operation whose answer is compared fact by fact."""

    name: ClassVar[str]
    #: The area of its cases, unless `area_of` says otherwise.
    area: ClassVar[str]
    #: What a scenario's position may leave out.
    defaults: ClassVar[Mapping[str, Any]] = {}
    #: The field of an answer that is false in a refusal.
    verdict: ClassVar[str | None] = None
    #: How many times the usual wait an engine gets for a reply.
    patience: ClassVar[int] = 1

    # From a scenario, and back.

    def read_position(self, written: Json) -> Json:
        return {**self.defaults, **from_notation(written)}

    def read_answer(self, written: Json, position: Json) -> Json:
        return written

    def write_position(self, position: Json) -> Json:
        return to_notation(position)

    def write_answer(self, answer: Json, position: Json) -> Json:
        return {key: value for key, value in answer.items() if key not in ("clause", "message")}

    def variants(self, position: Json, answer: Json) -> Iterator[tuple[str, "Operation", Json]]:
        """Further cases that one scenario gives: a suffix for the id, the operation and the position."""
        yield from ()

    def area_of(self, position: Json) -> str:
        return self.area

    # The rules.

    def reference(self, position: Json, rules: Rules) -> Json:
        """The reference engine's answer. An impossible position raises `BadMessage`."""
        return REFERENCE[self.name](position, rules)

    def unfit(self, position: Json, in_suite: bool) -> str | None:
        """Why no engine should be asked this, under any rules, although the reference would answer."""
        return None

    def open_question(self, position: Json, answer: Json, rules: Rules) -> str | None:
        """Why a right engine may differ from this right answer, if it may."""
        return None

    # The wire.

    def request(self, position: Json, rules: Rules) -> Json:
        """The position with its copy letters and chores."""
        raise NotImplementedError

    def is_forged(self, position: Json) -> bool:
        return False

    def laid(self, position: Json) -> Table:
        """The sets whose `kind` the request gives."""
        return ()

    def read_reply(self, reply: Json) -> Json:
        """The part of a reply that is judged. A wrong shape raises `BadMessage`."""
        raise NotImplementedError

    # Judging and showing.

    def describe(self, position: Json) -> Facts:
        raise NotImplementedError

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        """An answer, in a form that is equal for two answers just when they mean the same."""
        raise NotImplementedError

    def differences(self, position: Json, expected: Json, actual: Json, rules: Rules) -> list[Difference]:
        """Where an answer is wrong. A fact that either side leaves out is not compared."""
        if expected == actual:
            return []
        wanted, given = self.facts(expected, position, rules), self.facts(actual, position, rules)
        return [
            Difference(label, fact, given[label])
            for label, fact in wanted.items()
            if given.get(label, fact) != fact
        ]

    def is_refusal(self, answer: Json) -> bool:
        return self.verdict is not None and not answer[self.verdict]


def yes_no(flag: bool) -> str:
    return "yes" if flag else "no"


def numbers(values: list[int]) -> str:
    return ", ".join(map(str, values)) or "none"


def signed(scores: list[int]) -> str:
    return ", ".join(f"{score:+}" if score else "0" for score in scores) or "none"


def pile(tiles: list[str]) -> list[list[str]]:
    """Loose tiles, such as a rack, as a cell."""
    return [tiles] if tiles else []


def sorted_pile(tiles: list[str]) -> list[list[str]]:
    return pile(sorted(tiles, key=tile_order))


def tile_order(name: str) -> tuple[bool, str, int, str]:
    return name == "J", name[0], len(name), name
