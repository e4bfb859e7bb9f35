"""Made-up questions, and the readings that an engine is held to on them."""

from dataclasses import dataclass
from functools import cached_property

from rummiref import Rules
from rummiref.wire.fields import BadMessage

from ..judging.fitting import Fit
from ..judging.marking import Marker
from ..model.facts import Symptom
from ..operations.base import AnyOperation
from ..operations.corners import Corner
from ..spec.options import Allowed, every_combination, with_values
from ..spec.scenarios import Case
from ..transcript import Exchange


@dataclass(frozen=True, eq=False)
class Question(Case):
    """A case with no written answer, and the reference's answer under the engine's readings."""

    expected: object = None

    def corners(self, rules: Rules) -> frozenset[Corner]:
        return frozenset(self.op.corners(self.position, self.expected, rules))


def pose(op: AnyOperation, position: object, rules: Rules) -> Question | None:
    """None for a position that is impossible, or on which right engines may differ."""
    try:
        expected = op.reference(position, rules)
    except BadMessage:
        return None
    if op.unfit(position, in_suite=True) or not op.is_reachable(position, rules):
        return None
    return None if op.open_question(position, expected, rules) else Question(op, position, expected=expected)


@dataclass(frozen=True)
class PlausibleRules:
    #: The rules that fit best, and for each ruling the readings that fit as well.
    rules: Rules
    readings: Allowed
    #: The rules that the engine is greeted with.
    sent: Rules

    @classmethod
    def of(cls, fit: Fit, sent: Rules | None = None) -> "PlausibleRules":
        """Unless `sent` says otherwise, the engine is greeted with the rules that fit it."""

        def fits(option: str, reading: str) -> bool:
            rules = with_values(fit.rules, {option: reading})
            return sum(not fit.marker.passes(one, rules) for one in fit.answered) <= len(fit.failures)

        readings = {
            option: tuple(one for one in allowed if one == getattr(fit.rules, option) or fits(option, one))
            for option, allowed in fit.profile.allowed.items()
        }
        return cls(fit.rules, readings, sent or fit.rules)

    @cached_property
    def _candidates(self) -> list[Rules]:
        return list(every_combination(self.rules, self.readings))

    def symptom(self, exchange: Exchange[Question]) -> Symptom | None:
        """How an answer is wrong, if it is wrong under every plausible reading."""
        if exchange.error:
            return Symptom("hangs" if exchange.error.kind == "hang" else "no-answer")
        case = exchange.case
        comparison = case.position, case.expected, exchange.answer, self.rules
        if exchange.skip or not case.op.differences(*comparison):
            return None
        marker = Marker(self.sent)
        read = marker.options_read(exchange, self.rules)
        in_doubt = any(len(self.readings.get(option, ())) > 1 for option in read)
        excused = any(
            marker.passes(exchange, one) for one in (self._candidates if in_doubt else [self.rules])
        )
        return None if excused else case.op.symptom(*comparison)
