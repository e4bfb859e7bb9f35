"""Group failures by their cause, whatever gathered them."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import chain

from ..engine.copy import EngineCopy
from ..games.events import event_of
from ..operations.conditions import Condition
from ..operations.symptoms import MISSED
from ..spec.scenarios import Case
from ..transcript import Exchange
from .models import Change, Model, Setting
from .questioner import Questioner
from .questions import PlausibleRules
from .symptoms import error_words, observe
from .tracing import corners_of, root_of, shrink

#: While a hang is shrunk, silence for this long counts as one. The result is tried with the whole wait.
_BRIEF_WAIT = 0.5

#: A change of the model, or the key of a symptom.
Key = Change | str


@dataclass(eq=False)
class Group:
    key: Key
    #: The simplest position that is known to show it.
    example: Exchange[Case]
    #: Each failure, with its root.
    failures: dict[Exchange[Case], Exchange[Case]] = field(default_factory=dict)
    #: Those of a symptom, which are looked for when it is described.
    conditions: Sequence[Condition] = ()


class Grouping:
    def __init__(
        self, model: Model, plausible: PlausibleRules, questioner: Questioner, shrinks_all: bool
    ) -> None:
        """Unless it `shrinks_all`, only a cause with no name gets a smaller example."""
        self.model, self.questioner = model, questioner
        self._plausible, self._shrinks_all = plausible, shrinks_all
        self.groups: list[Group] = []

    def needed(self, exchange: Exchange[Case]) -> list[Change]:
        """The changes without which the model would not give this wrong answer."""
        return [change for change in self.model.changes if not self.model.without(change).explains(exchange)]

    def key(self, root: Exchange[Case]) -> Key:
        model, case = self.model, root.case
        if not root.error and case.op.is_missed(case.position, root.answer, model.readings):
            return MISSED.key  # It is no cause, but the fuzzer keeps one.
        if model.explains(root):
            # If either of two changes is enough, neither is needed.
            changes = self.needed(root) or [
                change for change in model.changes if self.is_enough(change, root)
            ]
            if changes:
                return min(changes, key=lambda change: isinstance(change, Setting))
        return self._change_behind(root) or observe(root, model).key

    def _change_behind(self, root: Exchange[Case]) -> Change | None:
        """The change that accounts for all that a report shows of a failure, though more is wrong beneath."""
        model = self.model
        shown = {fact.about for fact in model.marker.mark(root, model.readings).differences}

        def accounts_for_it(model: Model) -> bool:
            return shown.isdisjoint(fact.about for fact in model.differences(root))

        if not shown or not accounts_for_it(model):
            return None
        return next((change for change in model.changes if not accounts_for_it(model.without(change))), None)

    def is_enough(self, change: Change, exchange: Exchange[Case]) -> bool:
        alone = self.model
        for other in self.model.changes:
            alone = alone if other == change else alone.without(other)
        return alone.explains(exchange)

    def add(self, failure: Exchange[Case]) -> Group:
        root = root_of(failure, self.model, self.questioner)
        key = self.key(root)
        same = (group for group in self.groups if group.key == key)
        groups = chain(same, (group for group in self.groups if self._is_akin(group, key, root)))
        if not (group := self._traced_alike(root, key) or next(groups, None)):
            self.groups.append(group := Group(key, root))
            if (self._shrinks_all or isinstance(key, str)) and not event_of(root):
                group.example = self._smallest(root, key)
        group.failures[failure] = root
        return group

    def _traced_alike(self, root: Exchange[Case], key: Key) -> Group | None:
        """A game's fault that no scenario can ask goes where the same fault was traced to in other turns."""
        if not event_of(root) or self.can_trace(root):
            return None
        for group in self.groups:
            if any(event_of(failure) and self.key(failure) == key for failure in group.failures):
                return group
        return None

    def can_trace(self, failure: Exchange[Case]) -> bool:
        """Whether the engine answers any part of a failure."""
        case, model = failure.case, self.model
        parts = case.op.parts(case.position, model.marker.right_answer(failure, model.rules), failure.answer)
        answers = (self.questioner.ask(op, position, model.rules) for op, position in parts)
        return any(answer and not answer.skip for answer in answers)

    def _is_akin(self, group: Group, key: Key, root: Exchange[Case]) -> bool:
        """The same exact symptom is one bug even on two subjects: any draw may leave its tile behind."""
        if not isinstance(group.key, str) or not isinstance(key, str):
            return False
        ours, theirs = observe(root, self.model), observe(group.example, self.model)
        if (ours.kind, ours.codes[-1]) != (theirs.kind, theirs.codes[-1]):
            return False
        if ours.kind == "error":  # The actions of a game share more code than the operations do.
            is_same = error_words(root, self.model) == error_words(group.example, self.model)
            return is_same and bool(event_of(root))
        return ours.codes[0] in theirs.codes[:-1] or theirs.codes[0] in ours.codes[:-1]

    def _smallest(self, root: Exchange[Case], key: Key) -> Exchange[Case]:
        corners, rules, engine = corners_of(root, self.model), self.model.readings, self.questioner.engine
        # A position that is wrong under every reading needs no word about readings, so stay among those.
        is_plain = self._plausible.is_plainly_wrong(root)

        def is_alike(other: Exchange[Case]) -> bool:
            wrong = self._plausible.is_plainly_wrong(other) if is_plain else self._plausible.symptom(other)
            return bool(wrong) and corners_of(other, self.model) <= corners and self.key(other) == key

        if not root.error or not root.error.ends_process:
            return shrink(root, self.questioner, rules, is_alike)
        if not self._shrinks_all or not engine:  # Each try would cost a restart.
            return root
        launch = engine.launch
        launch = replace(launch, timeout=min(_BRIEF_WAIT, launch.timeout)) if key == "hang" else launch
        engine.close()
        with closing(EngineCopy(launch, engine.profile, engine.left)) as impatient:
            draft = shrink(root, Questioner(impatient, self.questioner.ops), rules, is_alike)
        again = self.questioner.repeat(draft.case)
        return again if again and is_alike(again) else root
