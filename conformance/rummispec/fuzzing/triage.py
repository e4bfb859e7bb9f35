"""From many disagreements to a few findings, each shrunk."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import TypeVar

from rummiref.wire.fields import Json

from ..engine.exam import Asked
from ..judging.marking import Marker
from ..spec.profiles import Profile
from .batches import Course, Disagreement, Kind, bulk
from .corners import corners_of
from .questions import pose
from .shrinking import Spent, Witness, parts_of, shrink
from .standard import HANGS, WRONG_ANSWER, every_combination
from .workers import Connect

#: For one symptom of one operation: the most findings, and the most examples shrunk in search of them.
FINDINGS_A_SYMPTOM, SHRINKS_A_SYMPTOM = 2, 4
#: While a hang is shrunk, silence for this long counts as one. The result is tried with the whole wait.
_BRIEF_WAIT = 0.5

T = TypeVar("T")


@dataclass(eq=False)
class Finding:
    kind: Kind
    asked: Asked
    count: int = 0
    #: False if another copy of the engine did not repeat it.
    recurs: bool = True


def same_bug(kind: Kind, known: Iterable[tuple[Kind, T]]) -> T | None:
    """The known finding with this symptom whose small position has nothing special that this one lacks."""
    alike = [(other, one) for other, one in known if other[:2] == kind[:2]]
    covering = [one for other, one in alike if other.corners <= kind.corners]
    return covering[0] if covering else alike[0][1] if len(alike) >= FINDINGS_A_SYMPTOM else None


class Triage:
    def __init__(
        self, connect: Connect, course: Course, profile: Profile, changed: Callable[[list[Finding]], None]
    ) -> None:
        self.findings: list[Finding] = []
        self.interrupted = False
        self._connect, self._ops, self._standard = connect, course.ops, course.standard
        self._profile, self._changed = profile, changed
        self._witness = Witness(connect)
        self._sorted: dict[Kind, Finding] = {}
        self._shrinks: Counter[tuple[str, str]] = Counter()

    def close(self) -> None:
        self._witness.close()

    def take(self, disagreements: dict[Kind, Disagreement]) -> None:
        """After Ctrl-C, what is left is kept as it is."""
        order = list(self._ops)
        for kind in sorted(disagreements, key=lambda kind: (order.index(kind.op), len(kind.corners))):
            if kind not in self._sorted:
                finding = self._sort(Finding(kind, disagreements[kind].asked))
                self._sorted[kind] = finding
            self._sorted[kind].count += disagreements[kind].count

    def _sort(self, new: Finding) -> Finding:
        if not self._known(new) and not self.interrupted:
            try:
                self._investigate(new)
            except KeyboardInterrupt:
                self.interrupted = True
        if known := self._known(new):
            return known
        self.findings.append(new)
        for old in [one for one in self.findings[:-1] if same_bug(one.kind, [(new.kind, new)])]:
            self.findings.remove(old)  # It had stuck at a larger position.
            new.count += old.count
            self._sorted = {kind: new if one is old else one for kind, one in self._sorted.items()}
        self._changed(self.findings)
        return new

    def _known(self, new: Finding) -> Finding | None:
        if self._shrinks[new.kind[:2]] > SHRINKS_A_SYMPTOM:
            return next((one for one in self.findings if one.kind[:2] == new.kind[:2]), None)
        return same_bug(new.kind, ((one.kind, one) for one in self.findings))

    def _investigate(self, finding: Finding) -> None:
        """Improve the finding in place, so that an interruption keeps the best so far."""
        witness = self._witness
        witness.renew_budget()
        with suppress(Spent):
            finding.recurs = self._standard.symptom(witness.ask(finding.asked.case)) == finding.kind.symptom
            while finding.recurs and self._narrow(finding, witness):
                pass
            if not finding.recurs or self._known(finding):
                return
            self._shrinks[finding.kind[:2]] += 1
            if finding.kind.symptom == HANGS:
                self._shrink_hang(finding)
            else:
                self._shrink(finding, witness)

    def _shrink_hang(self, finding: Finding) -> None:
        draft = Finding(finding.kind, finding.asked)
        with closing(Witness(self._connect, _BRIEF_WAIT)) as impatient:
            self._shrink(draft, impatient)
        again = self._try(draft.kind.op, draft.asked.case.position, self._witness)
        if again and again.kind == draft.kind:
            finding.kind, finding.asked = again.kind, again.asked

    def _try(self, op: str, position: Json, witness: Witness, within: Kind | None = None) -> Finding | None:
        """The finding, if the engine is wrong about this position. It may have no corner beyond `within`."""
        if (question := pose(op, position, self._standard.rules)) is None:
            return None
        corners = corners_of(question, self._standard.rules)
        if within and not corners <= within.corners:
            return None
        symptom = self._standard.symptom(asked := witness.ask(question))
        return Finding(Kind(op, symptom, corners), asked) if symptom else None

    def _narrow(self, finding: Finding, witness: Witness) -> bool:
        """Blame a simpler operation, if the engine is wrong about a part in a way that explains the whole."""
        for op, position in parts_of(finding.asked):
            part = self._try(op, position, witness) if op in self._ops else None
            if part and _explains(part.kind, finding.kind):
                finding.kind, finding.asked = part.kind, part.asked
                return True
        return False

    def _shrink(self, finding: Finding, witness: Witness) -> None:
        # A position that is wrong under every reading needs no explanation of readings, so stay among those.
        start, plainly_wrong = finding.kind, self._is_plainly_wrong(finding.asked)

        def still_wrong(position: Json) -> bool:
            smaller = self._try(start.op, position, witness, within=start)
            if smaller is None or smaller.kind.symptom != start.symptom:
                return False
            if plainly_wrong and not self._is_plainly_wrong(smaller.asked):
                return False
            if _weight(smaller.asked) <= _weight(finding.asked):
                finding.kind, finding.asked = smaller.kind, smaller.asked
            return True

        shrink(start.op, finding.asked.case.position, still_wrong)

    def _is_plainly_wrong(self, asked: Asked) -> bool:
        marker, rules = Marker(self._standard.sent), self._standard.rules
        read = marker.options_read(asked, rules)
        readings = {option: values for option, values in self._profile.allowed.items() if option in read}
        return not any(marker.passes(asked, other) for other in every_combination(rules, readings))


def _explains(part: Kind, whole: Kind) -> bool:
    if part.op == "check_set" and part.symptom.startswith(WRONG_ANSWER):
        return "an opening" in whole.corners
    return whole.symptom.startswith(WRONG_ANSWER) or part.symptom.split()[:2] == whole.symptom.split()[:2]


def _weight(asked: Asked) -> int:
    """Its length in writing, with each joker counted as longer than any other tile."""
    return bulk(asked) + 3 * repr(asked.case.position).count("'J'")
