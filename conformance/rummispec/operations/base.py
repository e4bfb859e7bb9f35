"""What the kit needs to know about an operation.

A *position* is a request without its id, op, copy letters or derived fields. An *answer* is a reply without
its id. Both are frozen dataclasses that `codec` can read and write, and any refusal is a `Refusal`.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, get_args

from rummiref import NotOffered, Refusal, Rules
from rummiref.options import Value
from rummiref.tiles import Table
from rummiref.wire import fields, shapes
from rummiref.wire.fields import BadMessage, Json

from ..generating.games import Moment
from ..model.facts import ANSWER, Difference, Facts, Rows
from . import codec
from .conditions import CORNERS, Condition, clause_among, joker_conditions
from .derived_fields import CopyLetters
from .edits import Edit, thinning, within
from .notation import from_notation, to_notation
from .open_questions import Doubt
from .symptoms import Symptom

P = TypeVar("P")
A = TypeVar("A")

#: An engine's refusal. Its reason is never judged.
REFUSED = Refusal("", "", "")


class Decision(NamedTuple):
    """For an operation that can refuse: the field that is then false, and the words for showing it."""

    field: str
    yes: str
    no: str
    topic: str = ANSWER


class OtherAnswer(NamedTuple):
    """An answer that is right too, and what it is, in words that follow "also right:"."""

    words: str
    answer: object


@dataclass(frozen=True, kw_only=True)
class Operation(ABC, Generic[P, A]):
    """`P` is the type of a position, and `A` of an answer that is not a refusal."""

    name: ClassVar[str]
    #: The area of its cases, and the clause of a made-up one, unless `area_of` and `clause_of` say otherwise.
    area: ClassVar[str]
    clause: ClassVar[str]
    #: Positions for ``smoke``, written as in scenarios. No reading of the rules changes their answers.
    plain_positions: ClassVar[Sequence[Json]]
    #: Positions whose answers change if an engine remembers the plain ones. Only that is checked on them.
    telltale_positions: ClassVar[Sequence[Json]] = ()
    #: The operation's share of the fuzzer's cases.
    weight: ClassVar[float]
    #: What a scenario's position may leave out.
    defaults: ClassVar[Mapping[str, str | bool]] = {}
    decision: ClassVar[Decision | None] = None
    #: How many times the usual wait an engine gets for a reply.
    patience: ClassVar[int] = 1
    #: If `conditions` looks for only some, a fuzz report says nothing of the others.
    noted_conditions: ClassVar[Collection[Condition]] = CORNERS
    #: For the shuffle, whose cases are all judged on one sample of answers: the size of that sample.
    calls: ClassVar[int] = 0
    #: Whether a case is asked by real play, although the engine also answers it directly.
    by_play: bool = False
    position_type: ClassVar[type[P]]
    answer_type: ClassVar[type[A]]

    def __init_subclass__(cls) -> None:
        if len(types := get_args(vars(cls).get("__orig_bases__", [None])[0])) == 2:
            cls.position_type, cls.answer_type = types

    def in_play(self) -> Self:
        return replace(self, by_play=True)

    # From a scenario, and back. What cannot be read raises `BadMessage`.

    def read_position(self, written: Json) -> P:
        return codec.read(self.position_type, from_notation({**self.defaults, **written}))

    def write_position(self, position: P) -> Json:
        return to_notation(codec.write(position))

    def read_answer(self, written: Json, position: P) -> A | Refusal:
        if self.decision and not written[self.decision.field]:
            return replace(REFUSED, reason=written.get("reason", ""))
        return self.read_accepted(written, position)

    def read_accepted(self, written: Json, position: P) -> A:
        if "reason" in written:
            raise BadMessage("is only for a refusal", "reason")
        return codec.read(self.answer_type, written)

    def write_answer(self, answer: A | Refusal, position: P) -> Json:
        return self.write_reply(without_words(answer))

    def ways(self, position: P, answer: A | Refusal) -> Iterator[tuple[str, "Operation[P, A]"]]:
        """The ways in which a scenario is asked. Each gives a case, whose id ends in that suffix."""
        yield "", self

    def area_of(self, position: P) -> str:
        return self.area

    def canonical(self, position: P) -> Json:
        return codec.write(position)

    # The rules.

    def require(self, position: P, rules: Rules) -> None:
        """Raise `BadMessage` for an impossible position, or `NotOffered` for one with no exact answer."""

    def ruled_out(self, position: P, rules: Rules) -> str | None:
        """Why this cannot be asked under these rules, if it cannot."""
        try:
            self.require(position, rules)
        except BadMessage as error:
            return f"under these rules the position is impossible: {error}"
        except NotOffered as error:
            return f"the reference has no answer: {error}"
        return None

    @abstractmethod
    def reference(self, position: P, rules: Rules) -> A | Refusal:
        """The reference engine's answer. It raises what `require` does."""

    def unfit(self, position: P, in_suite: bool) -> str | None:
        """Why no engine should be asked this, under any rules, although the reference would answer."""
        return None

    def open_question(self, position: P, answer: A | Refusal, rules: Rules) -> Doubt | None:
        """Why a right engine may differ from this right answer in ways that cannot be listed, if it may."""
        return None

    def other_answers(
        self, position: P, answer: A | Refusal, rules: Rules, given: object = None
    ) -> Iterable[OtherAnswer]:
        """Answers that are as right as this one. Of many, only the likeliest, or those like `given`."""
        return ()

    def also_right(self, position: P, answer: A | Refusal, rules: Rules) -> list[str]:
        return list(dict.fromkeys(words for words, _ in self.other_answers(position, answer, rules)))

    # For an engine that cannot be asked a position as it is written.

    def players(self, position: P) -> int | None:
        """How many are seated, if the position has seats."""
        return None

    def seated(self, position: P, players: int) -> P | None:
        """A position like this one for another number of players, if there is one."""
        return None

    def under(self, position: P, rules: Rules) -> P:
        """A position like this one that can arise under these house rules, or else this one."""
        return position

    def reveals(self, position: P, answer: A) -> Mapping[str, Value]:
        """The values of options that can be read straight off an answer."""
        return {}

    # The wire.

    def request(self, position: P, rules: Rules) -> Json:
        """The position with its copy letters and derived fields."""
        return codec.write(position, CopyLetters())

    def is_forged(self, position: P) -> bool:
        return False

    def has_claim(self) -> bool:
        return False

    def laid(self, position: P) -> Table:
        """The sets whose `kind` the request gives."""
        return ()

    def read_reply(self, reply: Json) -> A | Refusal:
        """The part of a reply that is judged. A wrong shape raises `BadMessage`."""
        if self.decision and not fields.field(reply, self.decision.field, fields.boolean):
            return REFUSED
        return codec.read(self.answer_type, reply)

    def write_reply(self, answer: A | Refusal) -> Json:
        refused = isinstance(answer, Refusal)
        head = {self.decision.field: not refused} if self.decision else {}
        return head | (shapes.write_refusal(answer) if isinstance(answer, Refusal) else codec.write(answer))

    # Judging and showing.

    def broken_clause(self, position: P, answer: object, rules: Rules) -> str | None:
        """Where the engine chooses a play: the clause that it breaks, whichever one the case is about."""
        return None

    def remark(self, answer: A) -> str | None:
        """What is worth knowing about an answer, and is no failure."""
        return None

    def describe(self, position: P) -> Rows:
        return {name: codec.show(value) for name, value in codec.values(position).items()}

    def details(self, answer: A, position: P, rules: Rules) -> Facts:
        """An answer, in a form that is equal for two answers just when they mean the same."""
        return {name: codec.show(value) for name, value in codec.values(answer).items() if value is not None}

    def facts(self, answer: Any, position: P, rules: Rules) -> Facts:
        facts: Facts = {}
        if decision := self.decision:
            facts[decision.topic] = decision.no if isinstance(answer, Refusal) else decision.yes
        return facts if isinstance(answer, Refusal) else facts | self.details(answer, position, rules)

    def left_out(self, position: P, answer: A | Refusal) -> str | None:
        """Why this answer does not hold what the case tests, and need not. The case is then untested."""
        return None

    def differences(self, position: P, expected: object, actual: object, rules: Rules) -> list[Difference]:
        """Where an answer is wrong. A fact that either side leaves out is not compared."""
        if expected == actual or (isinstance(expected, Refusal) and isinstance(actual, Refusal)):
            return []
        wanted, given = self.facts(expected, position, rules), self.facts(actual, position, rules)
        wrong = (topic for topic, fact in wanted.items() if given.get(topic, fact) != fact)
        return [Difference(topic, wanted[topic], given[topic]) for topic in wrong]

    def is_missed(self, position: P, answer: object, rules: Rules) -> bool:
        """Whether an answer that differs is legal, and only not the best. That is no bug."""
        return False

    @abstractmethod
    def symptom(self, position: P, expected: Any, actual: Any, topics: list[str], rules: Rules) -> Symptom:
        """What the engine did, in an answer that is wrong on these topics."""

    # Making up positions, and making them smaller.

    @abstractmethod
    def generate(self, random: Random, moment: Moment, rules: Rules) -> P: ...

    def is_reachable(self, position: P, rules: Rules) -> bool:
        """False for a possible position that a right engine may be unable to hold."""
        return True

    def conditions(self, position: P, answer: A | Refusal, rules: Rules) -> Iterable[Condition]:
        piles = (value for value in codec.values(position).values() if isinstance(value, tuple))
        return joker_conditions(*piles)

    def main_clause(self, position: P, subject: str, rules: Rules) -> str:
        """The clause to file a made-up position under: that of its refusal, if it is refused."""
        if isinstance(answer := self.reference(position, rules), Refusal):
            return answer.clause
        return self.clause_of(position, answer, subject, rules)

    def clause_of(self, position: P, answer: A, subject: str, rules: Rules) -> str:
        return clause_among(self.conditions(position, answer, rules)) or self.clause

    def edits(self, position: P) -> Iterable[Edit[P]]:
        """Ways to make the position smaller, the boldest first."""
        lists = {name: value for name, value in codec.values(position).items() if isinstance(value, tuple)}
        return [edit for name, items in lists.items() for edit in within(name, thinning(items))]

    def parts(self, position: P, expected: A | Refusal, actual: object) -> Iterable["Part"]:
        """The simpler questions that this one holds, the simplest first. A bug may be in one of those."""
        return ()

    def variants(self, position: P) -> Iterable[P]:
        """The same position with one thing changed, to learn whether a failure depends on that thing."""
        return (edit(position) for edit in self.edits(position))

    def explains(self, own: Symptom, whole: Symptom, conditions: frozenset[Condition]) -> bool:
        """Whether being wrong about a part explains being wrong about a whole that has these conditions."""
        if own.kind == "accepted" and whole.kind in ("offered", "chose"):
            return True
        return whole.kind in ("wrong", own.kind)


AnyOperation = Operation[Any, Any]
#: An operation, and a position for it.
Part = tuple[AnyOperation, object]
#: What `Operation.require` raises.
UNANSWERABLE = (BadMessage, NotOffered)


def without_words(answer: A) -> A | Refusal:
    """A refusal with its reason code alone, as scenarios and exports have it. Any other answer as it is."""
    return replace(REFUSED, reason=answer.reason) if isinstance(answer, Refusal) else answer


def why_refused(answer: object) -> str:
    return answer.message if isinstance(answer, Refusal) else ""
