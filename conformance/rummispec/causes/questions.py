"""Made-up questions, and the readings that an engine is held to on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from rummiref import Refusal, Rules
from rummiref.dealing import RACK_SIZE

from ..judge.marking import Marker
from ..model.facts import Difference
from ..operations.base import UNANSWERABLE, AnyOperation
from ..operations.conditions import Condition
from ..operations.symptoms import Symptom, no_answer
from ..spec.options import Allowed
from ..spec.scenarios import Case
from ..transcript import Exchange


@dataclass(frozen=True, eq=False)
class Question(Case):
    """A case with no written answer, and the reference's answer under the engine's readings."""

    expected: object = None

    def conditions(self, rules: Rules) -> frozenset[Condition]:
        return frozenset(self.op.conditions(self.position, self.expected, rules))


def pose(op: AnyOperation, position: object, rules: Rules) -> Question | None:
    """None for a position that is impossible, or on which right engines may differ."""
    try:
        expected = op.reference(position, rules)
    except UNANSWERABLE:
        return None
    if op.unfit(position, in_suite=rules.rack_size == RACK_SIZE) or not op.is_reachable(position, rules):
        return None
    return None if op.open_question(position, expected, rules) else Question(op, position, expected=expected)


def symptom_of(
    exchange: Exchange[Case], expected: object, rules: Rules, wrong: Sequence[Difference] = ()
) -> Symptom:
    """How an answer departs from the expected one: on the `wrong` facts, or else on all."""
    op, position = exchange.case.op, exchange.case.position
    if exchange.error:
        return no_answer(exchange.error.kind, op.name, "" if exchange.way_in else f"a {op.name} request")
    if isinstance(expected, Refusal) and not expected.reason:  # A scenario need not give one.
        expected = found if isinstance(found := op.reference(position, rules), Refusal) else expected
    wrong = wrong or op.differences(position, expected, exchange.answer, rules)
    return op.symptom(position, expected, exchange.answer, [fact.topic for fact in wrong], rules)


@dataclass(frozen=True)
class PlausibleRules:
    #: The rules that fit best, and for each ruling the readings that the engine may well follow.
    rules: Rules
    readings: Allowed
    #: The rules that the engine is greeted with, and the readings that the run allows.
    sent: Rules
    allowed: Allowed

    def symptom(self, exchange: Exchange[Case]) -> Symptom | None:
        """How an answer is wrong, if it is wrong under every plausible reading."""
        case = exchange.case
        if exchange.error:
            return symptom_of(exchange, None, self.rules)
        if exchange.skip:
            return None
        # Most answers are right, and this is the quick way to see it.
        if isinstance(case, Question) and not case.op.differences(
            case.position, case.expected, exchange.answer, self.rules
        ):
            return None
        marker = Marker(self.sent)
        if marker.escapes(exchange, self.rules, self.readings):
            return None
        return symptom_of(exchange, marker.right_answer(exchange, self.rules), self.rules)

    def is_plainly_wrong(self, exchange: Exchange[Case]) -> bool:
        """Whether it is wrong under every allowed reading."""
        return bool(exchange.error) or not Marker(self.sent).escapes(exchange, self.rules, self.allowed)
