"""Judge the games of some files together, and gather the faults by their cause."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ..games.findings import Finding, Findings, conclude
from ..games.house_rules import count_faults
from ..games.judge import GameJudge, Gap
from ..games.tally import Tally
from ..plan import Plan
from ..spec.options import Values
from ..spec.profiles import SHIPPED, shipped_profile
from .reading import Recorded, RecordReader


class AuditCause(NamedTuple):
    """Faults with one house rule, or faults of one kind that have none, in the order of their lines."""

    summary: str
    option: str
    faults: Sequence[Finding[Recorded]]


@dataclass(frozen=True)
class Audit:
    plan: Plan
    paths: Sequence[Path]
    games: int
    turns: int
    findings: Findings[Recorded]
    #: The one with the most faults first.
    causes: Sequence[AuditCause]
    gaps: Counter[Gap]
    #: The first turn that is right only as a timeout, and the first line with a note.
    first_timeout: Recorded | None
    first_noted: Recorded | None
    ignored_fields: Sequence[str]
    #: A shipped profile that explains as many faults as the house rules do.
    better_profile: str | None

    @property
    def fault_count(self) -> int:
        return len(self.findings.faults) + self.findings.unlisted

    @property
    def exit_status(self) -> int:
        return int(self.fault_count > 0)

    @property
    def readings(self) -> tuple[dict[str, str], list[str]]:
        """The readings that fit better than any other, and the rulings on which the games do not tell."""
        allowed, house_rules = self.plan.profile.allowed, self.findings.house_rules
        fitting = {ruling: one for ruling, one in self.findings.readings.items() if ruling not in house_rules}
        fitted = {ruling: one[0] for ruling, one in fitting.items() if not one[1:] and allowed[ruling][1:]}
        return fitted, [ruling for ruling, readings in fitting.items() if readings[1:]]


def read_records(paths: Sequence[Path], ignored: set[str]) -> Iterator[Recorded]:
    return chain.from_iterable(RecordReader(path, ignored) for path in paths)


def audit(paths: Sequence[Path], plan: Plan, is_untimed: bool = False) -> Audit:
    """With `is_untimed`, a line that does not mention a penalty had none."""
    rules, tally = plan.held_profile.rules, Tally[Recorded](plan.held_profile)
    gaps, ignored, games, turns = Counter[Gap](), set[str](), 0, 0
    judge, first_timeout, first_noted = GameJudge(rules, Counter()), None, None
    for written in read_records(paths, ignored):
        line = written.line
        if written.before is None:
            judge.close()
            judge, games = GameJudge(rules, gaps), games + 1
        if is_untimed and line.penalty is None:
            line = line._replace(penalty=False)
        turns += line.player is not None and not line.unfinished
        for event in judge.take(line):
            tally.add(event, written)
        if not first_timeout and Gap.TIMEOUT in gaps:
            first_timeout = written
        if line.note and not first_noted:
            first_noted = written
    judge.close()
    findings = conclude(tally)
    causes, better = _causes(findings, paths, plan), _better_profile(tally, findings.house_rules)
    return Audit(
        plan, paths, games, turns, findings, causes, gaps, first_timeout, first_noted, sorted(ignored), better
    )


def _better_profile(tally: Tally[Recorded], house_rules: Values) -> str | None:
    if not house_rules:
        return None
    entries = list(tally.entries())
    left = count_faults(entries, tally.profile, house_rules)
    return next((name for name in SHIPPED if count_faults(entries, shipped_profile(name), {}) <= left), None)


def _causes(findings: Findings[Recorded], paths: Sequence[Path], plan: Plan) -> list[AuditCause]:
    order = {path: place for place, path in enumerate(paths)}
    alike: dict[object, list[Finding[Recorded]]] = {}
    for one in sorted(findings.faults, key=lambda one: (order[one.place.path], one.place.number)):
        alike.setdefault(one.option or one.fault.deeds[-1], []).append(one)
    causes = (
        AuditCause(findings.summary(faults, plan), faults[0].option, faults) for faults in alike.values()
    )
    return sorted(causes, key=lambda cause: -len(cause.faults))
