"""Judge the games of some files together, and gather the faults by their cause."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ..causes.finder import CauseFinder
from ..games.events import GameEvent
from ..games.findings import Finding, findings_among
from ..games.judge import GameJudge, Gap
from ..games.tally import Tally
from ..judge.diagnosis import Diagnosis
from ..judge.rulebooks import suggest_profile
from ..model.report import Cause
from ..plan import Plan
from ..spec.profiles import SHIPPED
from .reading import Recorded, RecordReader
from .timeouts import Timeouts


class AuditCause(NamedTuple):
    cause: Cause
    #: In the order of their lines.
    faults: Sequence[Finding[Recorded]]


@dataclass(frozen=True)
class Audit:
    plan: Plan
    paths: Sequence[Path]
    games: int
    turns: int
    diagnosis: Diagnosis
    #: The one with the most faults first.
    causes: Sequence[AuditCause]
    gaps: Counter[Gap]
    #: The first turn that is right only as a timeout, and the first line with a note.
    first_timeout: Recorded | None
    first_noted: Recorded | None
    ignored_fields: Sequence[str]

    @property
    def better_profile(self) -> str | None:
        """A shipped profile that explains as many faults as the house rules do."""
        suggestion = suggest_profile(self.diagnosis, self.plan.profile)
        return suggestion.profile if suggestion and suggestion.profile in SHIPPED else None

    @property
    def fault_count(self) -> int:
        return sum(fault.times for _, faults in self.causes for fault in faults)

    @property
    def unlisted(self) -> int:
        """Further faults of the same kinds, past the most that a tally keeps."""
        return self.fault_count - sum(len(faults) for _, faults in self.causes)

    @property
    def exit_status(self) -> int:
        return int(self.fault_count > 0)

    @property
    def readings(self) -> tuple[dict[str, str], list[str]]:
        """The readings that fit better than any other, and the rulings on which the games do not tell."""
        allowed, determined = self.plan.profile.allowed, self.diagnosis.determined.items()
        return {
            ruling: reading for ruling, reading in determined if allowed[ruling][1:]
        }, self.diagnosis.undetermined


def read_records(paths: Sequence[Path], ignored: set[str]) -> Iterator[Recorded]:
    return chain.from_iterable(RecordReader(path, ignored) for path in paths)


def audit(paths: Sequence[Path], plan: Plan, is_untimed: bool = False) -> Audit:
    """With `is_untimed`, a line that does not mention a penalty had none."""
    rules, tally = plan.held_profile.rules, Tally(plan.held_profile)
    gaps, ignored, games, turns = Counter[Gap](), set[str](), 0, 0
    judge, first_timeout, first_noted = GameJudge(rules, Counter()), None, None
    timeouts = Timeouts()
    for written in read_records(paths, ignored):
        line = written.line
        if written.before is None:
            judge.close()
            judge, games = GameJudge(rules, gaps), games + 1
        if is_untimed and line.penalty is None:
            line = line._replace(penalty=False)
        turns += line.player is not None and not line.unfinished
        for event in judge.take(line):
            tally.add(GameEvent(event, written))
        timeouts.take(written, judge.last_wait)
        if not first_timeout and Gap.TIMEOUT in gaps:
            first_timeout = written
        if line.note and not first_noted:
            first_noted = written
    judge.close()
    for event, written in timeouts.unbelievable():
        tally.add(GameEvent(event, written))
        gaps[Gap.TIMEOUT] -= 1
    diagnosis, order = CauseFinder(plan).diagnose(tally.exchanges), {path: n for n, path in enumerate(paths)}
    causes = []
    for cause, failures in diagnosis.causes:
        faults = findings_among(failures, diagnosis)
        causes.append(
            AuditCause(cause, sorted(faults, key=lambda fault: (order[fault.place.path], fault.place.number)))
        )
    causes.sort(key=lambda found: -len(found.faults))
    first_timeout = first_timeout if gaps[Gap.TIMEOUT] else None
    return Audit(
        plan, paths, games, turns, diagnosis, causes, +gaps, first_timeout, first_noted, sorted(ignored)
    )
