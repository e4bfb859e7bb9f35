"""From many disagreements to a few, each shrunk."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from typing import TypeVar

from ..judging.marking import Marker
from ..operations.base import AnyOperation
from ..spec.options import every_combination
from ..spec.profiles import Profile
from ..transcript import Exchange
from .batches import Batches, Disagreement, Signature, in_writing
from .questions import Question, pose
from .shrinking import EngineCopy, Spent, shrink

#: For one symptom of one operation: the most findings, and the most examples shrunk in search of them.
FINDINGS_A_SYMPTOM, SHRINKS_A_SYMPTOM = 2, 4
#: While a hang is shrunk, silence for this long counts as one. The result is tried with the whole wait.
_BRIEF_WAIT = 0.5

T = TypeVar("T")
#: An operation, a symptom and corners, as in a `Signature` or a stored finding.
Traits = tuple[str, object, frozenset[object]]


def same_bug(traits: Traits, known: Iterable[tuple[Traits, T]]) -> T | None:
    """The known finding with this symptom whose small position has nothing special that this one lacks."""
    alike = [(other, one) for other, one in known if other[:2] == traits[:2]]
    covering = [one for other, one in alike if other[2] <= traits[2]]
    return covering[0] if covering else alike[0][1] if len(alike) >= FINDINGS_A_SYMPTOM else None


class Triage:
    def __init__(
        self,
        engine: EngineCopy,
        batches: Batches,
        profile: Profile,
        changed: Callable[[list[Disagreement]], None],
    ) -> None:
        self.findings: list[Disagreement] = []
        self.interrupted = False
        self._engine, self._ops, self._plausible = engine, batches.ops, batches.plausible
        self._profile, self._changed = profile, changed
        self._sorted: dict[Signature, Disagreement] = {}
        self._shrinks: Counter[object] = Counter()

    def take(self, disagreements: dict[Signature, Disagreement]) -> None:
        """After Ctrl-C, what is left is kept as it is."""
        for key in sorted(disagreements, key=lambda key: (self._ops.index(key.op), len(key.corners))):
            if key not in self._sorted:
                finding = self._sort(replace(disagreements[key], count=0))
                self._sorted[key] = finding
            self._sorted[key].count += disagreements[key].count

    def _sort(self, new: Disagreement) -> Disagreement:
        if not self._known(new) and not self.interrupted:
            try:
                self._investigate(new)
            except KeyboardInterrupt:
                self.interrupted = True
        if known := self._known(new):
            return known
        self.findings.append(new)
        for old in [one for one in self.findings[:-1] if same_bug(one.signature, [(new.signature, new)])]:
            self.findings.remove(old)  # It had stuck at a larger position.
            new.count += old.count
            self._sorted = {key: new if one is old else one for key, one in self._sorted.items()}
        self._changed(self.findings)
        return new

    def _known(self, new: Disagreement) -> Disagreement | None:
        if self._shrinks[new.signature[:2]] > SHRINKS_A_SYMPTOM:
            return next((one for one in self.findings if one.signature[:2] == new.signature[:2]), None)
        return same_bug(new.signature, ((one.signature, one) for one in self.findings))

    def _investigate(self, finding: Disagreement) -> None:
        """Improve the finding in place, so that an interruption keeps the best so far."""
        self._engine.renew_budget()
        with suppress(Spent):
            again = self._engine.ask(finding.example.case)
            finding.recurs = self._plausible.symptom(again) == finding.signature.symptom
            while finding.recurs and self._narrow(finding):
                pass
            if not finding.recurs or self._known(finding):
                return
            self._shrinks[finding.signature[:2]] += 1
            if finding.signature.symptom.kind == "hangs":
                self._shrink_hang(finding)
            else:
                self._shrink(finding, self._engine)

    def _shrink_hang(self, finding: Disagreement) -> None:
        draft, launch = replace(finding), self._engine.launch
        launch = replace(launch, timeout=min(_BRIEF_WAIT, launch.timeout))
        with closing(EngineCopy(launch, self._engine.profile)) as impatient:
            self._shrink(draft, impatient)
        again = self._try(draft.example.case.op, draft.example.case.position, self._engine)
        if again and again.signature == draft.signature:
            finding.signature, finding.example = again.signature, again.example

    def _try(
        self, op: AnyOperation, position: object, engine: EngineCopy, within: Signature | None = None
    ) -> Disagreement | None:
        """The disagreement, if the engine is wrong here. The position may have no corner beyond `within`."""
        if (question := pose(op, position, self._plausible.rules)) is None:
            return None
        corners = question.corners(self._plausible.rules)
        if within and not corners <= within.corners:
            return None
        symptom = self._plausible.symptom(exchange := engine.ask(question))
        return Disagreement(Signature(op.name, symptom, corners), exchange) if symptom else None

    def _narrow(self, finding: Disagreement) -> bool:
        """Blame a simpler operation, if the engine is wrong about a part in a way that explains the whole."""
        case, whole = finding.example.case, finding.signature
        for op, position in case.op.parts(case.position, case.expected, finding.example.answer):
            part = self._try(op, position, self._engine) if op.name in self._ops else None
            if part and op.explains(part.signature.symptom, whole.symptom, whole.corners):
                finding.signature, finding.example = part.signature, part.example
                return True
        return False

    def _shrink(self, finding: Disagreement, engine: EngineCopy) -> None:
        # A position that is wrong under every reading needs no explanation of readings, so stay among those.
        start, op = finding.signature, finding.example.case.op
        plainly_wrong = self._is_plainly_wrong(finding.example)

        def still_wrong(position: object) -> bool:
            smaller = self._try(op, position, engine, within=start)
            if smaller is None or smaller.signature.symptom != start.symptom:
                return False
            if plainly_wrong and not self._is_plainly_wrong(smaller.example):
                return False
            if _weight(smaller.example) <= _weight(finding.example):
                finding.signature, finding.example = smaller.signature, smaller.example
            return True

        shrink(op, finding.example.case.position, still_wrong)

    def _is_plainly_wrong(self, exchange: Exchange[Question]) -> bool:
        marker, rules = Marker(self._plausible.sent), self._plausible.rules
        read = marker.options_read(exchange, rules)
        readings = {option: values for option, values in self._profile.allowed.items() if option in read}
        return not any(marker.passes(exchange, other) for other in every_combination(rules, readings))


def _weight(exchange: Exchange[Question]) -> int:
    """Its length in writing, with each joker counted as longer than any other tile."""
    return len(text := in_writing(exchange)) + 3 * text.count("'J'")
