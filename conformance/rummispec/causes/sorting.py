"""Sort failures by their cause. The suite, the sweep and the fuzzer all use this."""

from contextlib import closing
from dataclasses import dataclass, field, replace

from ..engine.copy import EngineCopy
from ..model.report import CauseKind
from ..spec.scenarios import Case
from ..transcript import Exchange
from .models import Change, Model, Setting
from .questions import PlausibleRules
from .symptoms import observe
from .tracing import corners_of, root_of, shrink
from .witness import Witness

#: While a hang is shrunk, silence for this long counts as one. The result is tried with the whole wait.
_BRIEF_WAIT = 0.5

#: A change of the model, or the subject of a symptom.
Key = Change | str
#: The key of missed best plays. They are no cause, but the fuzzer keeps one.
MISSED = "missed"


@dataclass(eq=False)
class Suspect:
    key: Key
    #: The simplest position that is known to show it.
    example: Exchange[Case]
    is_shrunk: bool = False
    #: Each failure, with its root.
    failures: dict[Exchange[Case], Exchange[Case]] = field(default_factory=dict)

    @property
    def kind(self) -> CauseKind:
        if isinstance(self.key, str):
            return "symptom"
        return "house-rule" if isinstance(self.key, Setting) else "mistake"


class Sorter:
    def __init__(self, model: Model, plausible: PlausibleRules, witness: Witness, shrinks_all: bool) -> None:
        """Unless it `shrinks_all`, only a cause with no name gets a smaller example."""
        self.model, self._plausible, self._witness, self._shrinks_all = model, plausible, witness, shrinks_all
        self.suspects: list[Suspect] = []

    def needed(self, exchange: Exchange[Case]) -> list[Change]:
        """The changes without which the model would not give this wrong answer."""
        return [one for one in self.model.changes if not self.model.without(one).explains(exchange)]

    def key(self, root: Exchange[Case]) -> Key:
        model, case = self.model, root.case
        if not root.error and case.op.is_missed(case.position, root.answer, model.readings):
            return MISSED
        if model.explains(root):
            # If either of two changes is enough, neither is needed.
            changes = self.needed(root) or [one for one in model.changes if self.is_enough(one, root)]
            if changes:
                return min(changes, key=lambda change: isinstance(change, Setting))
        return observe(root, model).subject

    def is_enough(self, change: Change, exchange: Exchange[Case]) -> bool:
        alone = self.model
        for other in self.model.changes:
            alone = alone if other == change else alone.without(other)
        return alone.explains(exchange)

    def sort(self, failure: Exchange[Case]) -> Suspect:
        root = root_of(failure, self.model, self._witness)
        key = self.key(root)
        if not (suspect := next((one for one in self.suspects if self._is_its(one, key, root)), None)):
            self.suspects.append(suspect := Suspect(key, root))
            if self._shrinks_all or isinstance(key, str):
                suspect.example = self._smallest(root, key)
                suspect.is_shrunk = not self._witness.engine.is_spent
        suspect.failures[failure] = root
        return suspect

    def _is_its(self, suspect: Suspect, key: Key, root: Exchange[Case]) -> bool:
        """The same exact deed is one bug even on two subjects, as a tile left in the pool by any draw."""
        are_symptoms = all(isinstance(one, str) and one != MISSED for one in (suspect.key, key))
        if suspect.key == key or not are_symptoms:
            return suspect.key == key
        ours, theirs = (observe(one, self.model).deeds[:-1] for one in (root, suspect.example))
        return not set(ours).isdisjoint(theirs)

    def _smallest(self, root: Exchange[Case], key: Key) -> Exchange[Case]:
        corners, rules, engine = corners_of(root, self.model), self.model.readings, self._witness.engine
        # A position that is wrong under every reading needs no word about readings, so stay among those.
        is_plain = self._plausible.is_plainly_wrong(root)

        def is_alike(other: Exchange[Case]) -> bool:
            wrong = self._plausible.is_plainly_wrong(other) if is_plain else self._plausible.symptom(other)
            return bool(wrong) and corners_of(other, self.model) <= corners and self.key(other) == key

        if not root.error or not root.error.ends_process:
            return shrink(root, self._witness, rules, is_alike)
        if not self._shrinks_all:  # Each try would cost a restart.
            return root
        launch = engine.launch
        launch = replace(launch, timeout=min(_BRIEF_WAIT, launch.timeout)) if key == "hang" else launch
        engine.close()
        with closing(EngineCopy(launch, engine.profile, engine.left)) as impatient:
            draft = shrink(root, Witness(impatient, self._witness.ops), rules, is_alike)
        again = self._witness.repeat(draft.case)
        return again if again and is_alike(again) else root
