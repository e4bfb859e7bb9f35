"""Mark an answer under any rules.

A case is marked under hundreds of combinations of readings, but depends on few options. So the marker notes
which options were read while it worked, and reuses the mark under all rules that agree on those.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from rummiref import Refusal, Rules

from ..model.facts import Difference
from ..operations import PLAYING
from ..operations.base import UNANSWERABLE
from ..operations.derived_fields import kind_of, may_be_either_kind
from ..spec.options import Allowed, Values, changes, with_values
from ..spec.profiles import shipped_values
from ..spec.scenarios import Case, Written
from ..transcript import Exchange, Skip
from .options_read import Remembered, Watched


class Expected(NamedTuple):
    #: None where the rules leave the question open.
    answer: object
    #: Where the scenario spells the answer out. Otherwise the reference engine supplied it.
    written: Written | None = None


class Mark(NamedTuple):
    expected: Expected
    differences: list[Difference]
    #: True if it is not the scenario's answer that is expected, but another that is as right.
    is_other: bool = False
    read: Collection[str] = ()


def skip_of(exchange: Exchange[Case]) -> Skip | None:
    """Why a case is untested under any rules, if it is."""
    case, answer = exchange.case, exchange.answer
    if answer is not None and (why := case.op.left_out(case.position, answer)):
        return Skip("left-out", why)
    return exchange.skip


def is_answered(exchange: Exchange[Case]) -> bool:
    return not exchange.error and not skip_of(exchange)


def answers_differ(first: Exchange[Case], second: Exchange[Case], rules: Rules) -> bool:
    """For two answers to one question. A tile drawn by chance, or a solver's other play, is no difference."""
    case, rules = first.case, with_values(rules, {"draw_order": "any"})
    if not is_answered(first) or not is_answered(second):
        return bool(first.error) and is_answered(second)
    return case.area not in PLAYING and bool(
        case.op.differences(case.position, first.answer, second.answer, rules)
    )


def spelled_out(case: Case, changed: Values) -> Written | None:
    """The written answer for rules that differ from the case's baseline in just these values."""
    return next((written for written in case.answers if written.conditions == changed), None)


def expect(case: Case, watched: Watched) -> Expected:
    """The right answer. The reference is run to learn which options matter, but a written answer wins."""
    try:
        answer = case.op.reference(case.position, watched.rules)
    except UNANSWERABLE:
        return Expected(None)
    if written := spelled_out(case, changes(watched.read, case.baseline)):
        return Expected(written.answer, written)
    if case.op.open_question(case.position, answer, watched.rules):
        return Expected(None)
    changed = changes(watched.read, case.baseline)
    if case.complete and case.answers and len(changed) == 1 and changed.items() <= shipped_values():
        return Expected(case.answers[0].answer, case.answers[0])  # It has no `unless`, so its answer holds.
    return Expected(answer)


class Marker:
    def __init__(self, sent: Rules) -> None:
        """`sent` are the rules that the engine was given, and that its requests' derived fields followed."""
        self._sent = sent
        self._marks: defaultdict[Exchange[Case], Remembered[Mark]] = defaultdict(Remembered)

    def passes(self, exchange: Exchange[Case], rules: Rules) -> bool:
        return not self.mark(exchange, rules).differences

    def is_lawful(self, exchange: Exchange[Case], rules: Rules) -> bool:
        """Whether the answer is right, or is at worst a missed best play."""
        case = exchange.case
        return case.op.is_missed(case.position, exchange.answer, rules) or self.passes(exchange, rules)

    def mark(self, exchange: Exchange[Case], rules: Rules) -> Mark:
        mark = self._mark(exchange, rules)
        if mark.differences and (told := self.as_told(exchange.case, rules)):
            return min(mark, self._mark(exchange, told), key=lambda either: bool(either.differences))
        return mark

    def right_answer(self, exchange: Exchange[Case], rules: Rules) -> object:
        """None where the rules leave the question open."""
        return self.mark(exchange, rules).expected.answer

    def escapes(self, exchange: Exchange[Case], rules: Rules, allowed: Allowed) -> list[Values]:
        """The changes of readings under which an answer is right, the smallest first."""
        found, tried = [], list[Values]([{}])
        for change in tried:
            if self.passes(exchange, other := with_values(rules, change) if change else rules):
                found.append(change)
                continue
            for option in self.options_read(exchange, other):
                for reading in () if option in change else allowed.get(option, ()):
                    if reading != getattr(rules, option) and {**change, option: reading} not in tried:
                        tried.append({**change, option: reading})
        return found

    def options_read(self, exchange: Exchange[Case], rules: Rules) -> Collection[str]:
        """The only options whose change alone could change this mark."""
        read = self._work_out(exchange, rules).read
        told = self.as_told(exchange.case, rules)
        return [*read, "two_way_set", *self.options_read(exchange, told)] if told and told != rules else read

    def _mark(self, exchange: Exchange[Case], rules: Rules) -> Mark:
        if mark := self._marks[exchange].under(rules):
            return mark
        if written := spelled_out(exchange.case, changes(vars(rules), exchange.case.baseline)):
            mark = _compare(exchange, Expected(written.answer, written), rules)
            if not mark.differences:
                return mark
        return self._work_out(exchange, rules)

    def _work_out(self, exchange: Exchange[Case], rules: Rules) -> Mark:
        def work_out(watched: Watched) -> Mark:
            mark = _compare(exchange, expect(exchange.case, watched), watched.rules)
            return mark._replace(read=watched.read)

        return self._marks[exchange].worked_out(rules, work_out)

    def as_told(self, case: Case, rules: Rules) -> Rules | None:
        """The rules of an engine that trusts the request's `kind`, where that misleads it.

        ``J J R9`` is sent as a group, its best reading as laid. An engine that sorts its runs would value it
        higher as a run, and is not to blame for doing as it was told.
        """
        if rules.run_order != self._sent.run_order and rules.two_way_set == self._sent.two_way_set:
            for tiles in filter(may_be_either_kind, case.op.laid(case.position)):
                if (kind := kind_of(tiles, self._sent)) != kind_of(tiles, rules):
                    return replace(rules, two_way_set=kind)
        return None


def _compare(exchange: Exchange[Case], expected: Expected, rules: Rules) -> Mark:
    """Of several right answers, the one that is nearest to the engine's is the expected one."""
    op, position, given = exchange.case.op, exchange.case.position, exchange.answer
    if expected.answer is None or not is_answered(exchange):
        return Mark(expected, [])

    def distance(mark: Mark) -> tuple[bool, int]:
        return isinstance(mark.expected.answer, Refusal) != isinstance(given, Refusal), len(mark.differences)

    mark = Mark(expected, op.differences(position, expected.answer, given, rules))
    for _, answer in op.other_answers(position, expected.answer, rules, given) if mark.differences else ():
        other = Mark(expected._replace(answer=answer), op.differences(position, answer, given, rules), True)
        mark = min(mark, other, key=distance)
    return mark
