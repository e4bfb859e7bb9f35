"""From many disagreements to one for each cause, shrunk."""

from collections.abc import Callable
from dataclasses import replace

from ..causes.findings import summary_of
from ..causes.inquiry import Inquiry
from ..causes.sorting import MISSED, Sorter, Suspect
from ..causes.symptoms import UNSTABLE
from ..causes.tracing import corners_of
from ..causes.witness import Witness
from ..engine.copy import Allowance, EngineCopy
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
        changed: Callable[[list[Disagreement]], None],
    ) -> None:
        self.interrupted = False
        self._engine, self._batches, self._inquiry, self._plan = engine, batches, inquiry, plan
        self._changed, self._witness = changed, Witness(engine, batches.ops)
        self._sorter = Sorter(
            inquiry.model.sending(batches.plausible.sent), batches.plausible, self._witness, True
        )
        self._sorted: dict[Signature, Disagreement] = {}
        self._findings: dict[object, Disagreement] = {}

    @property
    def findings(self) -> list[Disagreement]:
        return list(self._findings.values())

    def take(self, disagreements: dict[Signature, Disagreement]) -> None:
        """After Ctrl-C, the engine is asked nothing more, and what is left is kept as it is."""
        ops = self._batches.ops
        for key in sorted(disagreements, key=lambda key: (ops.index(key.op), len(key.corners))):
            while key not in self._sorted:
                self._engine.left = Allowance(0, 0, 0) if self.interrupted else BUDGET
                try:
                    self._sorted[key] = self._sort(replace(disagreements[key], count=0))
                except KeyboardInterrupt:
                    self.interrupted = True
            self._sorted[key].count += disagreements[key].count

    def _sort(self, new: Disagreement) -> Disagreement:
        example, plausible = new.example, self._batches.plausible
        if new.signature.symptom == TOO_SLOW:  # Any smaller position would be quicker, so it is not shrunk.
            return self._keep(TOO_SLOW, replace(new, kind="symptom", cause=self._too_slow(example.case)))
        # A hang costs a timeout, so only the first is tried again.
        hangs = [one for one in (new, *self.findings) if one.signature.symptom.kind == "hangs"]
        again = None if new in hangs and hangs[1:] else self._witness.repeat(example.case)
        if again and plausible.symptom(again) is None:
            return self._keep(UNSTABLE, replace(new, recurs=False, kind="unstable", cause=UNSTABLE))
        suspect = self._sorter.sort(example)
        if suspect not in self._findings:
            small, model = suspect.example, self._sorter.model
            symptom = plausible.symptom(small) or new.signature.symptom
            new = Disagreement(Signature(small.case.op.name, symptom, corners_of(small, model)), small)
        return self._keep(suspect, new)

    def _too_slow(self, case: Case) -> str:
        timeout = self._engine.launch.timeout
        return (
            f"Your solver was too slow: it gave no reply within {timeout * case.op.patience:g} s to a "
            f"position of {counted(solver_size(case), 'tile')}. "
            f"With --timeout {4 * timeout:g} the kit waits four times as long."
        )

    def _keep(self, cause: object, new: Disagreement) -> Disagreement:
        if cause not in self._findings:
            self._findings[cause] = new
            self._changed(self.findings)
        return self._findings[cause]

    def name_causes(self) -> None:
        """A sentence must be true of every failure in its cause, so it is written last."""
        for suspect, finding in self._findings.items():
            if isinstance(suspect, Suspect) and suspect.key != MISSED:
                finding.kind = suspect.kind
                finding.cause = summary_of(suspect, self._sorter, self._inquiry, self._plan)
