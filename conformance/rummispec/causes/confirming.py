"""Nothing is named until the engine has borne it out on fresh positions."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from rummiref import Rules
from rummiref.rules import OPTIONS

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
#: The rivals that a guess is told from. Each gets half as many positions.
RIVALS = 4


class Confirmer:
    def __init__(self, evidence: Evidence, rules: Rules) -> None:
        self._evidence, self._probes, self._tried = evidence, Probes(rules), set[object]()

    def asks_more(self, trials: list[Trial], op: AnyOperation) -> bool:
        """Tell the best guess from the right rule and from its rivals. False if that asked nothing new."""
        best, witness = trials[0], self._evidence.witness
        rivals = [(one.change, one.model) for one in trials[1 : RIVALS + 1] if one.change != best.change]
        asked = len(witness.heard)
        for rival, other in ((None, best.model.without(best.change)), *rivals):
            if (best.change, rival) not in self._tried:
                self._tried.add((best.change, rival))
                for question in self._telling(best, other, op, is_rival=rival is not None):
                    witness.ask(op, question.position, best.model.rules)
        if op.name != Step.name and best.change not in self._tried:
            self._tried.add(best.change)
            for question in _at_the_edge(best, op):
                witness.ask(op, question.position, best.model.rules)
        return len(witness.heard) > asked

    def _telling(self, trial: Trial, other: Model, op: AnyOperation, is_rival: bool) -> Iterator[Question]:
        rules, cases, share = trial.model.rules, [one.case for one in trial.mended], 1 + is_rival
        # An option such as draw_order allows more answers and changes none, so any position may show it.
        is_foreseen = is_rival or any(trial.model.disagreement(other, case) for case in cases)
        known = {one.case.position for one in self._evidence.answers(op)}

        def tells(one: Question) -> bool:
            if one.position in known or (is_foreseen and not trial.model.disagreement(other, one)):
                return False
            return other.rules == rules or pose(op, one.position, other.rules) is not None

        sorts = neighbours(cases, op, rules), islice(self._probes.made_up(op, rules), MADE_UP // share)
        return chain.from_iterable(islice(filter(tells, sort), PROBES // share) for sort in sorts)

    def cannot_tell(self, trials: list[Trial], op: AnyOperation) -> bool:
        """Whether a house rule differs from an equally good mistake only where the engine does not answer."""
        best, *others = trials
        rivals = (
            one for one in others if isinstance(one.change, Setting) != isinstance(best.change, Setting)
        )
        unanswered = self._evidence.unanswered(op)
        return any(best.model.disagreement(rival.model, case) for rival in rivals for case in unanswered)

    def stands(self, change: Change, model: Model, answers: list[Exchange[Case]]) -> bool:
        """Whether fresh answers bear a change out, and no answer is against it.

        A few may be against it if they show another bug, which is also seen where this change has no effect.
        """
        rest, evidence = model.without(change), self._evidence
        support = [one for one in answers if not rest.matches(one) and model.matches(one)]
        if sum(isinstance(one.case, Question) for one in support) < CONFIRMING:
            return False
        span = isinstance(change, Setting) and OPTIONS[change.option].span
        if isinstance(change, Setting) and span and span.scored and evidence.margin(change, model):
            return False  # A real penalty shows in the scores, to the point.
        if not (against := evidence.against(change, model, answers)):
            return True
        wrong = (one for one in answers if one not in against and not model.explains(one))
        others = {observe(one, model).subject for one in wrong if evidence.is_own(one, model)}
        others -= {observe(one, rest).subject for one in support if not rest.explains(one)}
        is_other = all(observe(one, model, predicted=True).subject in others for one in against)
        return is_other and AGAINST * len(against) <= len(support)

    def holds_throughout(self, setting: Setting, model: Model) -> bool:
        """A mistake may be in one operation's code alone, but no operation may play against a house rule.

        An answer that is wrong both with the rule and without it shows another bug, and is left out.
        """
        for mistake in model.mistakes:  # One that explains no failure can only hide what is against the rule.
            plainer = model.without(mistake)
            own = (one for one in self._evidence.answers() if not plainer.matches(one) and model.matches(one))
            model = plainer if all(model.marker.passes(one, model.readings) for one in own) else model
        rest = model.without(setting)
        answers = [one for one in self._evidence.answers() if model.matches(one) or rest.matches(one)]
        wrong = [one for one in self._evidence.unexplained(model) if not model.disagreement(rest, one.case)]
        return self.stands(setting, model, [*answers, *wrong])

    def is_half(self, change: Change, model: Model, op: AnyOperation) -> bool:
        """Whether a mistake explains only some failures on its subject, and so may be part of a wider bug.

        A house rule can stand beside a bug, so it is doubted only if it leaves more than it explains.
        """
        unexplained = (one for one in self._evidence.unexplained(model, op) if one.case.id)
        if not (left := Counter(observe(one, model).subject for one in unexplained)):
            return False
        rest = model.without(change)
        own = [one for one in self._evidence.answers(op) if not rest.explains(one) and model.explains(one)]
        beside = sum(left[subject] for subject in {observe(one, rest).subject for one in own})
        return beside > (sum(bool(one.case.id) for one in own) if isinstance(change, Setting) else 0)


def _at_the_edge(trial: Trial, op: AnyOperation) -> Iterator[Question]:
    """Where a guess only just misses or reaches an opening. That tells a joker of 0 from a joker of 1."""
    model, points = trial.model, trial.model.rules.opening_points
    cases = [one.case for one in trial.mended if "opening_points" in model.predict(one.case).read]
    others = [
        model.plus(Setting("opening_points", n))
        for n in (points - 1, points + 1)
        if OPTIONS["opening_points"].accepts(n)
    ]
    near = (
        one
        for one in renumbered(cases, op, model.rules)
        if model.disagreement(model.without(trial.change), one)
    )
    return islice(
        (one for one in near if any(model.disagreement(other, one) for other in others)), PROBES // 2
    )
