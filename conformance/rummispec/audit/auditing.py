"""Judge the games of some files together, and gather the faults by their cause."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..causes.finder import CauseFinder
from ..games.events import GameEvent
from ..games.findings import Finding, findings_by_cause
from ..games.judge import GameJudge, Gap
from ..games.tally import Tally
from ..judge.diagnosis import Diagnosis
from ..model.report import Cause
from ..plan import Plan
from .reading import Recorded, Unread, read_records
from .timeouts import Timeouts


@dataclass(frozen=True)
class Audit:
    plan: Plan
    paths: Sequence[Path]
    games: int
    turns: int
    diagnosis: Diagnosis
    #: The cause with the most faults first, and each cause's faults in the order of their lines.
    causes: Sequence[tuple[Cause, list[Finding[Recorded]]]]
    gaps: Counter[Gap]
    #: The first turn that is right only as a timeout, and the first line with a note.
    first_timeout: Recorded | None
    first_noted: Recorded | None
    unread: Unread

    @property
    def fault_count(self) -> int:
        return sum(fault.times for _, faults in self.causes for fault in faults)


def audit(paths: Sequence[Path], plan: Plan, is_untimed: bool = False) -> Audit:
    """With `is_untimed`, a line that does not mention a penalty had none."""
    rules, tally = plan.held_profile.rules, Tally(plan.held_profile)
    gaps, unread, timeouts, games, turns = Counter[Gap](), Unread(), Timeouts(), 0, 0
    judge, first_timeout, first_noted = GameJudge(rules, Counter()), None, None
    for recorded in read_records(paths, unread):
        line = recorded.line
        if recorded.before is None:
            judge.close()
            judge, games = GameJudge(rules, gaps), games + 1
        if is_untimed and line.penalty is None:
            line = line._replace(penalty=False)
        turns += line.player is not None and not line.unfinished
        for event in judge.take(line):
            tally.add(GameEvent(event, recorded))
        timeouts.take(recorded, judge.last_wait)
        if not first_timeout and Gap.TIMEOUT in gaps:
            first_timeout = recorded
        if line.note and not first_noted:
            first_noted = recorded
    judge.close()
    for event, recorded in timeouts.unbelievable():
        tally.add(GameEvent(event, recorded))
        gaps[Gap.TIMEOUT] -= 1
    order = {path: place for place, path in enumerate(paths)}
    diagnosis = CauseFinder(plan).diagnose(tally.exchanges)
    causes = findings_by_cause(diagnosis)
    for _, faults in causes:
        faults.sort(key=lambda fault: (order[fault.place.path], fault.place.number))
    causes.sort(key=lambda cause_and_faults: -len(cause_and_faults[1]))
    first_timeout = first_timeout if gaps[Gap.TIMEOUT] else None
    return Audit(plan, paths, games, turns, diagnosis, causes, gaps, first_timeout, first_noted, unread)
