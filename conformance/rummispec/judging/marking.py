"""Mark an answer under any rules.

A case is marked under hundreds of combinations of readings, but depends on few options. So the marker notes
which options were read while it worked, and reuses the mark under all rules that agree on those.
"""

from dataclasses import replace
from typing import Any, NamedTuple, cast

from rummiref import JOKER, Rules
from rummiref.tiles import COPIES, Tiles
from rummiref.wire.fields import BadMessage, Json

from ..engine.exam import Asked
from ..operations.base import Difference
from ..operations.chores import kind_of
from ..spec.profiles import shipped_values
from ..spec.scenarios import Case, Written


class Expected(NamedTuple):
    #: None where the rules leave the question open.
    answer: Json | None
    #: Where the scenario spells the answer out. Otherwise the reference engine supplied it.
    written: Written | None = None


class Mark(NamedTuple):
    expected: Expected
    differences: list[Difference]


class Watched:
    """Stands in for `Rules`, and notes each option that is read."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.read: Json = {}

    def __getattr__(self, option: str) -> Any:
        value = self.read[option] = getattr(self._rules, option)
        setattr(self, option, value)
        return value

    @property
    def rules(self) -> Rules:
        return cast(Rules, self)


def changes(values: Json, baseline: Rules) -> Json:
    return dict(values.items() - vars(baseline).items())


def spelled_out(case: Case, changed: Json) -> Written | None:
    """The written answer for rules that differ from the case's baseline in just these values."""
    for written in case.answers:
        if written.conditions == changed:
            return written
    if case.complete and len(changed) == 1:
        ((option, value),) = changed.items()
        if value in shipped_values()[option]:
            return case.answers[0]
    return None


def expect(case: Case, watched: Watched) -> Expected:
    """The right answer. The reference is run to learn which options matter; a written answer still wins."""
    try:
        answer = case.op.reference(case.position, watched.rules)
    except BadMessage:  # A user's position, possible only under the user's own readings.
        return Expected(None)
    if written := spelled_out(case, changes(watched.read, case.baseline)):
        return Expected(written.answer, written)
    return Expected(None if case.op.open_question(case.position, answer, watched.rules) else answer)


class _Fork(NamedTuple):
    """A step in a case's decision tree: the option that is read next, and what follows each value."""

    option: str
    branches: dict[Any, "_Fork | Mark"]


class Marker:
    def __init__(self, sent: Rules) -> None:
        """`sent` are the rules that the engine was given, and that its requests' chores followed."""
        self._sent = sent
        self._trees: dict[Any, _Fork | Mark] = {}
        self._usual: dict[Asked, Mark] = {}
        self._two_way_sets: dict[Asked, list[Tiles]] = {}
        self._last: tuple[Rules, Rules, Json] = (sent, sent, changes(vars(sent), sent))

    def passes(self, asked: Asked, rules: Rules) -> bool:
        return not self.mark(asked, rules).differences

    def mark(self, asked: Asked, rules: Rules) -> Mark:
        mark = self._mark(asked, rules)
        if mark.differences and (told := self._as_told(asked, rules)):
            return min(mark, self._mark(asked, told), key=lambda one: bool(one.differences))
        return mark

    def options_read(self, asked: Asked, rules: Rules) -> set[str]:
        """The only options whose change alone could change this mark."""
        self._work_out(asked, rules)
        node, read = self._trees[asked], set()
        while isinstance(node, _Fork):
            read.add(node.option)
            node = node.branches[getattr(rules, node.option)]
        return read

    def _mark(self, asked: Asked, rules: Rules) -> Mark:
        if mark := self._remembered(asked, rules):
            return mark
        case = asked.case
        if self._last[0] is not rules or self._last[1] is not case.baseline:
            self._last = (rules, case.baseline, changes(vars(rules), case.baseline))
        if written := spelled_out(case, changed := self._last[2]):
            if changed:
                return _compare(asked, Expected(written.answer, written), rules)
            if asked not in self._usual:
                self._usual[asked] = _compare(asked, Expected(written.answer, written), rules)
            return self._usual[asked]
        return self._work_out(asked, rules)

    def _remembered(self, asked: Asked, rules: Rules) -> Mark | None:
        node = self._trees.get(asked)
        while isinstance(node, _Fork):
            node = node.branches.get(getattr(rules, node.option))
        return node

    def _work_out(self, asked: Asked, rules: Rules) -> Mark:
        if mark := self._remembered(asked, rules):
            return mark
        watched = Watched(rules)
        mark = _compare(asked, expect(asked.case, watched), watched.rules)
        branches, key = self._trees, asked
        for option, value in watched.read.items():
            fork = cast(_Fork, branches.setdefault(key, _Fork(option, {})))
            branches, key = fork.branches, value
        branches[key] = mark
        return mark

    def _as_told(self, asked: Asked, rules: Rules) -> Rules | None:
        """The rules of an engine that trusts the request's `kind`, where that misleads it.

        ``J J R9`` is sent as a group, its best reading as laid. An engine that sorts its runs would value it
        higher as a run, and is not to blame for doing as it was told.
        """
        if rules.run_order == self._sent.run_order or rules.two_way_set != self._sent.two_way_set:
            return None
        if asked not in self._two_way_sets:
            laid = asked.case.op.laid(asked.case.position)
            self._two_way_sets[asked] = [one for one in laid if len(one) == 3 and one.count(JOKER) == COPIES]
        for tiles in self._two_way_sets[asked]:
            kind: Any = kind_of(tiles, self._sent)
            if kind != kind_of(tiles, rules):
                return replace(rules, two_way_set=kind)
        return None


def _compare(asked: Asked, expected: Expected, rules: Rules) -> Mark:
    case = asked.case
    if expected.answer is None or asked.status != "answered":
        return Mark(expected, [])
    return Mark(expected, case.op.differences(case.position, expected.answer, asked.answer, rules))
