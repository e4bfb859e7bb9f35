"""The engine's answers, and what they say for or against a model."""

from collections.abc import Iterable, Iterator

from rummiref.rules import OPTIONS

from ..games.events import IN_GAME
from ..judge.marking import is_answered
from ..operations import OPERATIONS
from ..operations.base import AnyOperation
from ..spec.options import Allowed, other_readings
from ..spec.scenarios import Case
from ..transcript import Exchange
from .guesses import options_read
from .models import Change, Model, Setting
from .questioner import Questioner
from .symptoms import observe
from .tracing import part_at_fault

_RANKS = {name: rank for rank, name in enumerate((*OPERATIONS, IN_GAME.name))}


def rank(exchange: Exchange[Case]) -> int:
    """The place of its operation, from the simplest."""
    return _RANKS[exchange.case.op.name]


def _is_beside_the_point(exchange: Exchange[Case]) -> bool:
    return exchange.skip is not None and exchange.skip.kind in ("seats", "ruled-out")


class Evidence:
    """The suite's answers and those to further questions. Shuffles and claims are no part of it."""

    def __init__(self, exchanges: Iterable[Exchange[Case]], allowed: Allowed, questioner: Questioner) -> None:
        self.allowed, self.questioner = allowed, questioner
        exchanges = [
            exchange
            for exchange in exchanges
            if not exchange.case.op.calls and not exchange.case.op.has_claim()
        ]
        self._suite = list(filter(is_answered, exchanges))
        self._unanswered = [
            exchange.case
            for exchange in exchanges
            if not is_answered(exchange) and not _is_beside_the_point(exchange)
        ]

    def answers(self, op: AnyOperation | None = None) -> list[Exchange[Case]]:
        answers = *self._suite, *self.questioner.answers()
        return [answer for answer in answers if op is None or answer.case.op.name == op.name]

    def unanswered(self, op: AnyOperation) -> list[Case]:
        return [case for case in self._unanswered if case.op.name == op.name]

    def up_to(self, op: AnyOperation) -> list[Exchange[Case]]:
        """The answers of an operation, and then of the simpler ones."""
        return sorted(
            (answer for answer in self.answers() if rank(answer) <= _RANKS[op.name]), key=rank, reverse=True
        )

    def settled_before(self, op: AnyOperation) -> set[str]:
        """The simpler operations that were answered in full, and the options that those depend on."""
        simpler = [answer.case for answer in self._suite if rank(answer) < _RANKS[op.name]]
        ops = {case.op.name for case in simpler} - {case.op.name for case in self._unanswered}
        return {*ops, *(option for case in simpler for option in case.options)}

    def is_own(self, exchange: Exchange[Case], model: Model) -> bool:
        """False if an answer departs from the model only because the engine is wrong about a part."""
        return self._part_at_fault(exchange, model) is None

    def _part_at_fault(self, exchange: Exchange[Case], model: Model) -> Exchange[Case] | None:
        mistaken = model.mistaken(exchange.case)
        expected = mistaken.answer if mistaken else model.marker.right_answer(exchange, model.rules)
        return part_at_fault(exchange, expected, model, self.questioner)

    def _is_accounted_for(self, exchange: Exchange[Case], model: Model) -> bool:
        """Whether a part surely accounts for an answer. A set's wrong value need not decide an opening."""
        part = self._part_at_fault(exchange, model)
        return part is not None and observe(part, model).subject != "set-value"

    def unexplained(self, model: Model, op: AnyOperation | None = None) -> list[Exchange[Case]]:
        return [
            answer for answer in self.answers(op) if not model.explains(answer) and self.is_own(answer, model)
        ]

    def explained_by(self, change: Change, model: Model, op: AnyOperation) -> list[Exchange[Case]]:
        """The answers that the model explains only thanks to this change."""
        rest = model.without(change)
        return [answer for answer in self.answers(op) if not rest.explains(answer) and model.explains(answer)]

    def fixed(self, wrong: Iterable[Exchange[Case]], trial: Model) -> list[Exchange[Case]]:
        """Turning a case into an open question explains nothing, unless the model gives that very answer."""

        def is_foreseen(answer: Exchange[Case]) -> bool:
            if trial.marker.right_answer(answer, trial.rules) is not None:
                return True
            case, own = answer.case, trial.predict(answer.case).answer
            return own is not None and not case.op.differences(case.position, own, answer.answer, trial.rules)

        return [answer for answer in wrong if trial.matches(answer) and is_foreseen(answer)]

    def spoiled(
        self, model: Model, trial: Model, answers: Iterable[Exchange[Case]]
    ) -> Iterator[Exchange[Case]]:
        """The answers that the model matches, and the trial does not."""
        return (
            answer
            for answer in answers
            if not trial.matches(answer) and model.matches(answer) and self.is_own(answer, trial)
        )

    def against(
        self, change: Change, model: Model, answers: Iterable[Exchange[Case]]
    ) -> list[Exchange[Case]]:
        """The answers that lack a fact which this change of the model predicts."""

        def lacks_it(answer: Exchange[Case]) -> bool:
            case, rest = answer.case, model.without(change)
            # Another mistake may be the inexact one, or may be in a simpler operation's code alone.
            plainer = model
            for other in model.mistakes:
                if other != change and (isinstance(change, Setting) or other.op != case.op.name):
                    plainer = plainer.without(other)
            if plainer.matches(answer):
                return False
            if rest.matches(answer):
                return True
            given = case.op.facts(answer.answer, case.position, model.rules).keys()
            held = given - {difference.about for difference in model.differences(answer)}
            return not model.disagreement(rest, case) <= held

        departing = (answer for answer in answers if not model.matches(answer) and lacks_it(answer))
        return [answer for answer in departing if not self._is_accounted_for(answer, model)]

    def margin(self, setting: Setting, model: Model) -> str:
        """Where other numbers fit as well: "or more", as for an engine with no clock, and the like."""
        option, value = setting

        def fits(other: int) -> bool:
            if other == value or not OPTIONS[option].accepts(other):
                return False
            telling = sorted(self.answers(), key=lambda answer: option not in answer.case.options)
            return not any(self.spoiled(model, model.plus(Setting(option, other)), telling))

        if type(value) is not int or not (span := OPTIONS[option].span):
            return ""
        near = (("or thereabouts", value + step) for step in (1, -1))
        return next(
            (words for words, n in (("or more", span.most), ("or less", span.least), *near) if fits(n)), ""
        )

    def other_readings(self, model: Model) -> list[Setting]:
        others = other_readings(model.readings, self.allowed)
        return [Setting(option, reading) for option, reading, _ in others if option not in model.settings]

    def plausible(self, model: Model) -> Allowed:
        """For each ruling, the readings that the engine may well follow."""
        readings = {option: [getattr(model.readings, option)] for option in self.allowed}
        wrong = self.unexplained(model)
        never_right = (
            answer for answer in wrong if not model.marker.escapes(answer, model.rules, self.allowed)
        )
        bugs = {observe(answer, model).key for answer in never_right}
        for setting in self.other_readings(model):
            if self._may_follow(setting, model, wrong, bugs):
                readings[setting.option].append(str(setting.value))
        return readings

    def _may_follow(
        self, reading: Setting, model: Model, wrong: list[Exchange[Case]], bugs: set[str]
    ) -> bool:
        """One answer that a reading would make wrong rules it out, unless a bug with no name may be to blame.

        That is so if all such answers have the symptom of one of the `bugs`, or are fewer than it spoiled.
        """
        trial = model.reading(reading)
        concerned = [answer for answer in wrong if reading.option in options_read(model, answer)]
        fixed = self.fixed(concerned, trial)
        # Other bugs in an operation that speaks for this reading, and answers that are wrong under both.
        ranks = set(map(rank, fixed))
        doubtful = {answer for answer in wrong if rank(answer) in ranks}
        doubtful.update(answer for answer in concerned if model.disagreement(trial, answer.case))
        doubtful.difference_update(fixed)
        allowance = len(fixed) + len(doubtful) if doubtful else 0
        telling = sorted(self.answers(), key=lambda answer: reading.option not in answer.case.options)
        looks_like_a_bug = is_outweighed = True
        for count, answer in enumerate(self.spoiled(model, trial, telling), start=1):
            looks_like_a_bug = looks_like_a_bug and observe(answer, trial, True).key in bugs
            is_outweighed = is_outweighed and count <= allowance and rank(answer) >= min(map(rank, doubtful))
            if not looks_like_a_bug and not is_outweighed:
                return False
        return True
