"""From many disagreements to one for each cause, shrunk."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from ..causes.describing import cause_of, unstable
from ..causes.grouping import Group, Grouping
from ..causes.inquiry import Inquiry
from ..causes.questioner import Questioner
from ..causes.tracing import corners_of
from ..engine.copy import Allowance, EngineCopy
from ..model.report import Cause
from ..operations.symptoms import MISSED
from ..plan import Plan
from ..spec.scenarios import Case
from ..wording import counted
from .batches import TOO_SLOW, Batches, Disagreement, Signature, solver_size

#: What one disagreement may cost.
BUDGET = Allowance(requests=3_000, crashes=30, hangs=30)


class Triage:
    def __init__(
        self,
        engine: EngineCopy,
        batches: Batches,
        inquiry: Inquiry,
        plan: Plan,
        on_finding: Callable[[Disagreement], None],
    ) -> None:
        self.interrupted = False
        self._engine, self._batches, self._inquiry, self._plan = engine, batches, inquiry, plan
        self._on_finding, self._questioner = on_finding, Questioner(engine, batches.ops)
        self._grouping = Grouping(
            inquiry.model.sending(batches.plausible.sent), batches.plausible, self._questioner, True
        )
        self._sorted: dict[Signature, Disagreement] = {}
        self._findings: dict[object, Disagreement] = {}

    @property
    def findings(self) -> list[Disagreement]:
        return list(self._findings.values())

    def take(self, disagreements: dict[Signature, Disagreement]) -> None:
        ops = self._batches.ops
        for key in sorted(disagreements, key=lambda key: (ops.index(key.op), len(key.corners))):
            while key not in self._sorted:
                with self._asking():
                    self._sorted[key] = self._sort(replace(disagreements[key], count=0))
            self._sorted[key].count += disagreements[key].count

    def _sort(self, new: Disagreement) -> Disagreement:
        example, plausible = new.example, self._batches.plausible
        if new.signature.symptom == TOO_SLOW:  # Any smaller position would be quicker, so it is not shrunk.
            return self._keep(TOO_SLOW, replace(new, cause=self._too_slow(example.case)))
        # A hang costs a timeout, so only the first is tried again.
        is_another_hang = _is_hang(new) and any(map(_is_hang, self.findings))
        again = None if is_another_hang else self._questioner.repeat(example.case)
        if again and plausible.symptom(again) is None:
            return self._keep("unstable", replace(new, recurs=False, cause=unstable()))
        group = self._grouping.add(example)
        if group not in self._findings:
            small, model = group.example, self._grouping.model
            symptom = plausible.symptom(small) or new.signature.symptom
            new = Disagreement(Signature(small.case.op.name, symptom, corners_of(small, model)), small)
        return self._keep(group, new)

    def _too_slow(self, case: Case) -> Cause:
        timeout = self._engine.launch.timeout
        summary = (
            f"Your solver was too slow: it gave no reply within {timeout * case.op.patience:g} s to a "
            f"position of {counted(solver_size(case), 'tile')}. "
            f"With --timeout {4 * timeout:g} the kit waits four times as long."
        )
        return Cause(f"symptom:{TOO_SLOW.key}", "symptom", summary, [])

    def _keep(self, cause: object, new: Disagreement) -> Disagreement:
        if cause not in self._findings:
            self._findings[cause] = new
            self._on_finding(new)
        return self._findings[cause]

    def name_causes(self) -> None:
        """A sentence must be true of every failure in its cause, so it is written last."""
        for group, finding in self._findings.items():
            while isinstance(group, Group) and group.key != MISSED.key and not finding.cause:
                with self._asking():
                    finding.cause = cause_of(group, self._grouping, self._inquiry, self._plan)

    @contextmanager
    def _asking(self) -> Iterator[None]:
        """After Ctrl-C, the engine is asked nothing more, and the caller tries again with what is known."""
        self._engine.left = Allowance(0, 0, 0) if self.interrupted else BUDGET
        try:
            yield
        except KeyboardInterrupt:
            self.interrupted = True


def _is_hang(disagreement: Disagreement) -> bool:
    return disagreement.signature.symptom.subject == "hang"
