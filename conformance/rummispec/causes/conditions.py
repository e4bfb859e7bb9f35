"""The conditions under which a symptom shows. One is given only if the engine was right without it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, islice

from rummiref import Refusal

from ..games.events import Tries, event_of
from ..judge.marking import skip_of
from ..operations import PLAYING
from ..operations.conditions import Condition
from ..operations.symptoms import common_code, implied_conditions
from ..spec.scenarios import Case
from ..transcript import Exchange
from .models import Model
from .probes import Probes
from .questioner import Questioner
from .questions import Question, pose
from .symptoms import observe
from .tracing import conditions_of, part_at_fault, size

Conditions = tuple[Condition, ...]

#: The most conditions in one sentence.
MOST_CONDITIONS = 2
#: A condition is taken out of this many failures, each in this many ways. Then come made-up positions.
FAILURES_CHANGED, WAYS, MADE_UP = 10, 3, 60
#: A game cannot be asked again. There, conditions must be this unlikely by chance: together, and each alone.
CHANCE, CHANCE_OF_EACH = 0.01, 0.05


def find_conditions(
    failures: Sequence[Exchange[Case]], model: Model, questioner: Questioner, probes: Probes
) -> Conditions:
    """`failures` are all on one subject."""
    shared = frozenset.intersection(*(conditions_of(failure, model) for failure in failures))
    symptoms = [observe(failure, model) for failure in failures]
    if symptoms[0].kind == "accepted":  # As openings, most such turns would be refused anyway.
        shared -= {Condition.OPENED}
    implied = implied_conditions(symptoms)
    candidates = [condition for condition in Condition if condition in shared and condition not in implied]
    if not (asked := [failure for failure in failures if not event_of(failure)]):
        return _in_games(candidates, failures, model)
    op, error = asked[0].case.op, asked[0].error
    if op.calls or op.area in PLAYING or op.has_claim() or (error and error.kind == "hang"):
        return ()
    return _Experiment(sorted(asked, key=size), model, questioner, probes).run(
        candidates, shared.intersection(implied)
    )


class _Experiment:
    """Ask the failing positions again without a condition, and then made-up ones that lack it."""

    def __init__(
        self, failures: Sequence[Exchange[Case]], model: Model, questioner: Questioner, probes: Probes
    ) -> None:
        self._failures, self._model, self._questioner, self._probes = failures, model, questioner, probes
        self._symptoms = [observe(failure, model) for failure in failures]
        self._variants = [list(self._variants_of(failure)) for failure in failures[:FAILURES_CHANGED]]

    def run(self, candidates: Iterable[Condition], given: Collection[Condition]) -> Conditions:
        """The rarest condition is tried first, and a second only among the positions that have the first."""
        candidates = [condition for condition in candidates if any(self._without(condition, list(given)))]
        if not candidates:
            return ()
        made_up = self._probes.made_up(self._failures[0].case.op, self._model.rules)
        chances = {question: self._conditions(question) for question in made_up if self._could_show(question)}
        counts = Counter(condition for conditions in chances.values() for condition in conditions)
        found = list(given)
        for condition in sorted(candidates, key=counts.__getitem__):
            others = (question for question, has in chances.items() if _lacks(has, condition, found))
            has_room = len(found) < len(given) + MOST_CONDITIONS
            if has_room and self._is_needed(condition, found, islice(others, MADE_UP)):
                found.append(condition)
        return tuple(condition for condition in Condition if condition in found and condition not in given)

    def _is_needed(
        self, condition: Condition, found: Sequence[Condition], others: Iterable[Question]
    ) -> bool:
        near = [self._ask(question) for question in self._without(condition, found)]
        if not any(answer and self._is_right(answer) for answer in near):
            return False
        for question in others:
            if (answer := self._ask(question)) and self._shows_it(answer):
                return False
        heard = filter(None, list(self._questioner.heard.values()))
        return not self._questioner.is_spent and not any(
            self._shows_it(answer) and condition not in conditions_of(answer, self._model) for answer in heard
        )

    def _without(self, condition: Condition, found: Sequence[Condition]) -> Iterator[Question]:
        for variants in self._variants:
            yield from islice((question for question, has in variants if _lacks(has, condition, found)), WAYS)

    def _variants_of(self, failure: Exchange[Case]) -> Iterator[tuple[Question, frozenset[Condition]]]:
        op = failure.case.op
        for position in dict.fromkeys(op.variants(failure.case.position)):
            if (question := pose(op, position, self._model.rules)) and self._could_show(question):
                yield question, self._conditions(question)

    def _could_show(self, question: Question) -> bool:
        """Whether a wrong answer to this question would be a symptom of the same kind."""
        op, symptom, rules = question.op, self._symptoms[0], self._model.rules
        if symptom.when and symptom.when not in self._conditions(question):
            return False
        if symptom.kind == "error":
            return True
        if isinstance(question.expected, Refusal) != (symptom.kind == "accepted"):
            return False
        if symptom.kind == "wrong":  # Its answer must have the facts that the engine got wrong.
            first = self._failures[0]
            facts = op.facts(question.expected, question.position, rules)
            return any(fact.about in facts for fact in self._model.marker.mark(first, rules).differences)
        would_be = op.symptom(question.position, question.expected, self._failures[0].answer, [], rules)
        return would_be.subject == symptom.subject and common_code(self._symptoms) in (None, *would_be.codes)

    def _conditions(self, question: Question) -> frozenset[Condition]:
        return question.conditions(self._model.rules)

    def _ask(self, question: Question) -> Exchange[Case] | None:
        return self._questioner.ask(question.op, question.position, self._model.rules)

    def _is_right(self, answer: Exchange[Case]) -> bool:
        return (
            not answer.error and not skip_of(answer) and self._model.marker.passes(answer, self._model.rules)
        )

    def _shows_it(self, answer: Exchange[Case]) -> bool:
        model = self._model
        if skip_of(answer) or model.explains(answer) or observe(answer, model).key != self._symptoms[0].key:
            return False
        expected = model.marker.right_answer(answer, model.rules)
        return not part_at_fault(answer, expected, model, self._questioner)


def _lacks(conditions: frozenset[Condition], condition: Condition, others: Iterable[Condition]) -> bool:
    return condition not in conditions and conditions.issuperset(others)


def _in_games(
    candidates: Sequence[Condition], failures: Sequence[Exchange[Case]], model: Model
) -> Conditions:
    """The conditions that the fewest other moments of the games had, if chance does not account for them."""
    counters: dict[int, Tries] = {}
    for failure in failures:
        if (event := event_of(failure)) and event.live:
            tries = event.live.tries(observe(failure, model))
            counters[id(tries)] = tries
    all_tries = sum(counters.values(), Tries())

    def count(conditions: Iterable[Condition]) -> int:
        tried = sum(times for had, times in all_tries.items() if had.issuperset(conditions))
        return max(tried, len(failures))

    def chance(conditions: Conditions, among: Iterable[Condition]) -> float:
        return float((count(conditions) / count(among)) ** len(failures))

    def is_telling(conditions: Conditions) -> bool:
        rests = combinations(conditions, len(conditions) - 1)
        return chance(conditions, ()) <= CHANCE and all(
            chance(conditions, rest) <= CHANCE_OF_EACH for rest in rests
        )

    choices = (choice for n in range(1, MOST_CONDITIONS + 1) for choice in combinations(candidates, n))
    return min(filter(is_telling, choices), key=count, default=())
