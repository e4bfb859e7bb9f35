"""One run of the fuzzer: fit the readings, ask the batches, and keep what is found."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rummiref import __version__
from rummiref.wire.fields import Json

from ..engine.exam import Exam, Progress, take_exam
from ..engine.session import Session
from ..files.schemas import FORMAT
from ..judging.fitting import Fit, with_declared
from ..judging.marking import Marker
from ..plan import Plan
from ..spec.profiles import Profile
from ..wording import counted
from .batches import RUN_BREAKDOWNS, Course
from .positions import SOURCES
from .results import concluded, reached
from .saving import Folder, describe
from .standard import Standard
from .triage import Finding, Triage
from .workers import tallies

#: With no budget given. A search takes a solver far longer than a rule takes an engine.
DEFAULT_CASES, DEFAULT_SOLVER_CASES = 20_000, 1_000


@dataclass(frozen=True)
class Order:
    """What the user asked for."""

    plan: Plan
    seed: int
    out: Path
    cases: int | None = None
    seconds: float | None = None
    jobs: int = 1
    #: This shard, from 1, and the number of shards.
    shard: tuple[int, int] = (1, 1)
    #: The words that end a command that replays a finding: its limits and its engine.
    replay_ending: Sequence[str] = ()


class Campaign:
    """Making one runs the suite. `session_for` makes a session under a profile, and must survive pickling."""

    def __init__(self, order: Order, session_for: Callable[[Profile], Session]) -> None:
        self.order, plan = order, order.plan
        cases = plan.cases
        with session_for(plan.held_profile) as session:
            exam = take_exam(session, cases)
        if exam.stopped == "interrupted":
            raise KeyboardInterrupt
        profile, notes = with_declared(plan.held_profile, session.greeting.readings)
        fit = Fit(exam.asked, profile, Marker(session.profile.rules))
        standard = Standard.fitted(fit)

        tried = {one.case.op.name for one in exam.asked if one.status not in ("not-offered", "unsupported")}
        ops = tuple(op for op in SOURCES if op in tried and op in session.greeting.ops)
        budget = order.cases
        if budget is None and order.seconds is None:
            budget = DEFAULT_SOLVER_CASES if ops == ("best_play",) else DEFAULT_CASES
        deadline = None if order.seconds is None else time.time() + order.seconds
        self.course = Course(standard, ops, session.greeting.moves_only, order.seed, budget, deadline)
        all_batches = sys.maxsize if budget is None else -(-budget // self.course.batch_cases)
        self.batches = range(order.shard[0] - 1, all_batches if ops else 0, order.shard[1])
        # The engine is now sent its own readings, so that each request's chores suit it.
        readings = {option: getattr(fit.rules, option) for option in profile.allowed}
        self._connect = partial(session_for, profile.held_to(readings))
        self._head = self._heading(session, exam, fit, notes)

    @property
    def cases(self) -> int | None:
        """How many this shard will ask, unless time runs out."""
        if not self.batches or self.course.cases is None:
            return None
        return (len(self.batches) - 1) * self.course.batch_cases + self.course.size(self.batches[-1])

    def run(self, progress: Progress = lambda done, label: None) -> Json:
        """The report. Each finding is saved as soon as it is small."""
        order, course = self.order, self.course
        folder = Folder(order.out, self._head)
        entries: dict[Finding, Json] = {}

        def keep(findings: list[Finding]) -> None:
            for finding in findings:
                if finding not in entries:
                    entries[finding] = folder.save(describe(finding, course.standard, order.plan.profile))
            for superseded in entries.keys() - findings:
                folder.take_back(entries.pop(superseded))

        triage = Triage(self._connect, course, order.plan.profile, keep)
        counts: Counter[tuple[str, str]] = Counter()
        stopped, breakdowns = None, 0
        try:
            with closing(triage), tallies(self._connect, course, self.batches, order.jobs) as results:
                for tally in results:
                    counts.update(tally.counts)
                    triage.interrupted = tally.interrupted
                    triage.take(tally.disagreements)
                    progress(tally.cases, f"{len(entries)} found")
                    if triage.interrupted:
                        raise KeyboardInterrupt
                    if (breakdowns := breakdowns + tally.breakdowns) >= RUN_BREAKDOWNS:
                        stopped = "gave-up"
                        break
        except KeyboardInterrupt:
            stopped = "interrupted"
            keep(triage.findings)  # One may have been on its way to its file.
        findings = [{**entry, "count": max(1, finding.count)} for finding, entry in entries.items()]
        report = {**self._head, "stopped": stopped, **reached(counts), "findings": findings}
        if breakdowns and not stopped and self.cases and (unasked := self.cases - report["cases"]):
            note = f"Crashes and hangs cut batches short, so {counted(unasked, 'case')} went unasked."
            report["notes"] = [*report["notes"], note]
        return concluded(report)

    def _heading(self, session: Session, exam: Exam, fit: Fit, notes: list[str]) -> Json:
        order, plan, plausible = self.order, self.order.plan, self.course.standard.plausible
        failed = {*fit.failures, *(one for one in exam.asked if one.status == "error")}
        return {
            "format": FORMAT,
            "kit": {"version": __version__},
            "engine": {"name": session.greeting.name, "version": session.greeting.version},
            "profile": {"name": plan.profile.name, "hash": plan.profile.hash, "source": plan.profile_source},
            "suite": {
                "version": plan.suite.version,
                "hash": plan.suite.hash,
                "passed": len(fit.answered) - len(fit.failures),
                "failed": len(failed),
            },
            "readings": {option: values[0] for option, values in plausible.items() if len(values) == 1},
            "undetermined": [option for option, values in plausible.items() if len(values) > 1],
            "seed": order.seed,
            "budget": {"cases": self.course.cases, "seconds": order.seconds},
            "shards": {"of": order.shard[1], "done": [order.shard[0]]},
            "replay_ending": list(order.replay_ending),
            "notes": [*notes, *exam.notes],
        }
