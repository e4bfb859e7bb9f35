"""Nothing is named until the engine has borne it out on fresh positions."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from rummiref import Refusal
from rummiref.rules import OPTIONS

from ..games.events import IN_GAME, event_of
from ..judge.marking import is_answered
from ..operations.base import AnyOperation
from ..operations.step import Step
from ..spec.scenarios import Case
from ..transcript import Exchange
from .evidence import Evidence
from .models import Change, Model, Setting
from .probes import MADE_UP, Probes, neighbours, renumbered
from .questions import Question, pose
from .ranking import AGAINST, Trial
from .symptoms import observe

#: The fresh positions of each sort that a guess is tried on, and the number that must bear it out.
PROBES, CONFIRMING = 8, 3
#: The events of games that must bear a house rule out, where no fresh position does.
CONFIRMING_EVENTS = 2
#: The most answers against a guess that other bugs may account for, and the questions to show that of each.
MOST_EXCUSED, CONTROLS = 12, 4
#: The rivals that a guess is told from. Each gets half as many positions.
RIVALS = 4


class Confirmer:
    def __init__(self, evidence: Evidence, probes: Probes) -> None:
        self._evidence, self._probes, self._tried = evidence, probes, set[object]()

    def asks_more(self, trials: list[Trial], op: AnyOperation) -> bool:
        """Tell the best guess from the right rule and from its rivals. False if that asked nothing new."""
        if op is IN_GAME:
            return False
        best, questioner = trials[0], self._evidence.questioner
        rivals = [
            (rival.change, rival.model) for rival in trials[1 : RIVALS + 1] if rival.change != best.change
        ]
        asked = len(questioner.heard)
        for rival, other in ((None, best.model.without(best.change)), *rivals):
            if (best.change, rival) not in self._tried:
                self._tried.add((best.change, rival))
                for question in self._telling(best, other, op, is_rival=rival is not None):
                    questioner.ask(op, question.position, best.model.rules)
        if op.name != Step.name and best.change not in self._tried:
            self._tried.add(best.change)
            for question in _at_the_edge(best, op):
                questioner.ask(op, question.position, best.model.rules)
        return len(questioner.heard) > asked

    def _telling(self, trial: Trial, other: Model, op: AnyOperation, is_rival: bool) -> Iterator[Question]:
        rules, cases, share = trial.model.rules, [answer.case for answer in trial.fixed], 1 + is_rival
        # An option such as draw_order allows more answers and changes none, so any position may show it.
        is_foreseen = is_rival or any(trial.model.disagreement(other, case) for case in cases)
        known = {answer.case.position for answer in self._evidence.answers(op)}

        def tells(question: Question) -> bool:
            if question.position in known or (is_foreseen and not trial.model.disagreement(other, question)):
                return False
            return other.rules == rules or pose(op, question.position, other.rules) is not None

        sorts = neighbours(cases, op, rules), islice(self._probes.made_up(op, rules), MADE_UP // share)
        for sort in sorts:
            telling = filter(tells, sort)
            yield from (
                islice(telling, PROBES // share) if is_rival else _each_way(telling, trial.model, other)
            )

    def cannot_tell(self, trials: list[Trial], op: AnyOperation) -> bool:
        """Whether a house rule differs from an equally good mistake only where the engine does not answer."""
        best, *others = trials
        rivals = (
            other for other in others if isinstance(other.change, Setting) != isinstance(best.change, Setting)
        )
        unanswered = self._evidence.unanswered(op)
        return any(best.model.disagreement(rival.model, case) for rival in rivals for case in unanswered)

    def stands(self, change: Change, model: Model, answers: list[Exchange[Case]]) -> bool:
        """Whether fresh answers bear a change out, and each one against it is shown to be another bug."""
        rest, evidence = model.without(change), self._evidence
        support = [answer for answer in answers if not rest.matches(answer) and model.matches(answer)]
        fresh = sum(isinstance(answer.case, Question) for answer in support)
        events = sum(bool(event_of(answer)) for answer in support)
        if fresh < CONFIRMING and events < CONFIRMING_EVENTS:
            return False
        span = isinstance(change, Setting) and OPTIONS[change.option].span
        if isinstance(change, Setting) and span and span.scored and evidence.margin(change, model):
            return False  # A real penalty shows in the scores, to the point.
        against = evidence.against(change, model, answers)
        if len(against) > min(MOST_EXCUSED, len(support) // AGAINST):
            return False
        return all(self._is_another_bug(answer, model, rest) for answer in against)

    def _is_another_bug(self, answer: Exchange[Case], model: Model, rest: Model) -> bool:
        """Whether the engine is wrong in the same way on a near position, on which two models agree."""
        if event_of(answer):
            return False
        op, symptom = answer.case.op, observe(answer, model, predicted=True)
        is_refusal = isinstance(model.predict(answer.case).answer, Refusal)

        def is_control(question: Question | None) -> bool:
            if not question or model.disagreement(rest, question):
                return False
            return isinstance(model.predict(question).answer, Refusal) == is_refusal

        variants = (pose(op, position, model.rules) for position in op.variants(answer.case.position))
        near = chain(variants, neighbours([answer.case], op, model.rules))
        for question in filter(None, islice(filter(is_control, near), CONTROLS)):
            control = self._evidence.questioner.ask(op, question.position, model.rules)
            if control and is_answered(control) and not model.matches(control):
                seen = observe(control, model, predicted=True)
                if (seen.kind, seen.key) == (symptom.kind, symptom.key):
                    return True
        return False

    def holds_throughout(self, setting: Setting, model: Model) -> bool:
        """A mistake may be in one operation's code alone, but no operation may play against a house rule.

        An answer that is wrong both with the rule and without it shows another bug, and is left out.
        """
        for mistake in model.mistakes:  # One that explains no failure can only hide what is against the rule.
            plainer = model.without(mistake)
            own = (
                answer
                for answer in self._evidence.answers()
                if not plainer.matches(answer) and model.matches(answer)
            )
            model = plainer if all(model.marker.passes(answer, model.readings) for answer in own) else model
        rest = model.without(setting)
        answers = [
            answer for answer in self._evidence.answers() if model.matches(answer) or rest.matches(answer)
        ]
        wrong = [
            answer
            for answer in self._evidence.unexplained(model)
            if not model.disagreement(rest, answer.case)
        ]
        return self.stands(setting, model, [*answers, *wrong])

    def is_half(self, change: Change, model: Model, op: AnyOperation) -> bool:
        """Whether a mistake explains only some failures on its subject, and so may be part of a wider bug.

        A house rule can stand beside a bug, so it is doubted only if it leaves more than it explains.
        """
        unexplained = (answer for answer in self._evidence.unexplained(model, op) if answer.case.id)
        if not (left := Counter(observe(answer, model).key for answer in unexplained)):
            return False
        rest = model.without(change)
        own = self._evidence.explained_by(change, model, op)
        beside = sum(left[subject] for subject in {observe(answer, rest).key for answer in own})
        return beside > (sum(bool(answer.case.id) for answer in own) if isinstance(change, Setting) else 0)


def _each_way(questions: Iterable[Question], model: Model, other: Model) -> Iterator[Question]:
    """Some for each way in which two models differ: one may accept more than the other, and also less."""
    counts: Counter[object] = Counter()
    for question in islice(questions, 5 * PROBES):
        answers = model.predict(question).answer, other.predict(question).answer
        way = tuple(answer.reason if isinstance(answer, Refusal) else None for answer in answers)
        counts[way] += 1
        if counts[way] <= PROBES:
            yield question


def _at_the_edge(trial: Trial, op: AnyOperation) -> Iterator[Question]:
    """Where a guess only just misses or reaches an opening. That tells a joker of 0 from a joker of 1."""
    model, points = trial.model, trial.model.rules.opening_points
    cases = [answer.case for answer in trial.fixed if "opening_points" in model.predict(answer.case).read]
    others = [
        model.plus(Setting("opening_points", n))
        for n in (points - 1, points + 1)
        if OPTIONS["opening_points"].accepts(n)
    ]
    near = (
        question
        for question in renumbered(cases, op, model.rules)
        if model.disagreement(model.without(trial.change), question)
    )
    return islice(
        (question for question in near if any(model.disagreement(other, question) for other in others)),
        PROBES // 2,
    )
