"""What became of each cause between two reports. Nothing is claimed that their ids and cases do not show."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...model.report import NO_CHECKS, Cause, Failure, Outcome, Report
from ...operations import LIVE
from .causes import MISSED, Group, groups, missed_plays

Fate = Literal["gone", "new", "still", "unclear", "untested-now", "untested-before"]

_CHECK = re.compile(f"{LIVE}[-/][^/]+")


class Change(NamedTuple):
    fate: Fate
    group: Group
    #: The earlier report's causes that had these failures, if they are named or worded otherwise.
    earlier: Sequence[Group] = ()
    #: The cause's cases, by what the other report says of them.
    evidence: "Evidence | None" = None


@dataclass
class Evidence:
    """How many of a cause's cases had which outcome in the other report."""

    passed: int = 0
    #: They failed with the same answer, or with another one.
    same: int = 0
    otherwise: int = 0
    #: Those that the other run should have asked and did not. A retired case is not among them.
    untested: int = 0
    #: The other report's causes that have its failing cases, and of those, the ones with the same answers.
    sharing: set[Group] = field(default_factory=set)
    agreeing: set[Group] = field(default_factory=set)

    @property
    def is_tested(self) -> bool:
        return bool(self.passed or self.same or self.otherwise)


class _Run:
    def __init__(self, report: Report) -> None:
        self.is_whole, self.groups = report.is_whole and not report.stopped, groups(report)
        if missed := missed_plays(report):
            self.groups.append(Group(0, Cause("symptom:missed-play", "symptom", MISSED, []), missed))
        self._group_of = {case.id: group for group in self.groups for case in group.cases}
        self._asked: dict[str, list[Outcome]] = {}
        for case in report.cases:
            self._asked.setdefault(_question(case), []).append(case)

    def evidence_on(self, other: Group) -> Evidence:
        """What this run says of a cause of the other run."""
        evidence = Evidence()
        for theirs in other.cases:
            outcomes = self._asked.get(_question(theirs), [])
            if failures := [case for case in outcomes if isinstance(case, Failure)]:
                same = [case for case in failures if _is_same(case, self._group_of[case.id], theirs, other)]
                evidence.same += bool(same)
                evidence.otherwise += not same
                evidence.sharing.update(self._group_of[case.id] for case in failures)
                evidence.agreeing.update(self._group_of[case.id] for case in same)
            elif outcomes and outcomes[0].status == "pass":
                evidence.passed += 1
            elif outcomes:
                evidence.untested += outcomes[0].untested not in NO_CHECKS
            elif not self.is_whole:
                evidence.untested += 1
        return evidence


def changes(old_report: Report, new_report: Report) -> Iterator[Change]:
    """Each cause of either report is in one change, or is among the `earlier` of one."""
    old, new = _Run(old_report), _Run(new_report)
    now = {earlier: new.evidence_on(earlier) for earlier in old.groups}
    continued, unmatched = list[Group](), list[tuple[Group, Evidence]]()
    for group in new.groups:
        before = old.evidence_on(group)
        same = [
            earlier
            for earlier in old.groups
            if (earlier.cause.id and earlier.cause.id == group.cause.id)
            or (earlier in before.agreeing and _is_one_bug(earlier, now[earlier], group, before, new))
        ]
        if same:
            continued += same
            yield Change("still", group, [earlier for earlier in same if earlier.title != group.title])
        else:
            unmatched.append((group, before))

    doubtful: list[Group] = []
    for earlier in old.groups:
        if earlier not in continued:
            fate = _fate(earlier, now[earlier], unmatched)
            yield Change(fate, earlier, evidence=now[earlier])
            if fate == "unclear":
                doubtful.append(earlier)
    for group, before in unmatched:
        suspects = [earlier for earlier in doubtful if earlier in before.sharing]
        if not before.is_tested:
            yield Change("untested-before", group)
        elif suspects and not before.passed:
            yield Change("unclear", group, suspects)
        else:
            yield Change("new", group, evidence=before)


def _is_one_bug(earlier: Group, now: Evidence, group: Group, before: Evidence, new: _Run) -> bool:
    """Whether two causes with different ids, which share a wrong answer, are one bug by their cases."""
    if before.passed:
        return False
    if _is_named(earlier) and _is_named(group):
        return {case.id for case in earlier.cases} == {case.id for case in group.cases} and not now.otherwise
    if _is_named(group) and not earlier.cause.id:  # An earlier release may have put several bugs together.
        return not before.otherwise
    is_matched = any(other.cause.id == earlier.cause.id for other in new.groups)
    return not now.passed and not (is_matched and before.otherwise)


def _fate(earlier: Group, now: Evidence, unmatched: Sequence[tuple[Group, Evidence]]) -> Fate:
    """What became of a cause that the later report does not have."""
    if not now.is_tested:
        return "untested-now"
    # Failures that only repeat some of its own may be what is left of it.
    is_partly_left = any(
        group in now.agreeing and not before.passed and not (_is_named(group) and _is_named(earlier))
        for group, before in unmatched
    )
    if now.untested or is_partly_left:
        return "unclear"
    if now.passed:
        return "gone"
    # All its cases still fail. A crash, or a cause that gives the same answers, may hide it.
    is_replaced = not now.same and all(_is_told_apart(earlier, group) for group in now.sharing)
    return "gone" if is_replaced else "unclear"


def _question(case: Outcome) -> str:
    """A live check has one case if it passes, and one for each way in which it fails."""
    check = _CHECK.match(case.id) if case.area == LIVE else None
    return check[0] if check else case.id


def _is_same(ours: Failure, our_group: Group, theirs: Failure, their_group: Group) -> bool:
    """Live games have other deals in each run, so there the way of failing is compared."""
    if ours.status != theirs.status:
        return False
    if ours.area == LIVE:
        return our_group.title == their_group.title or (ours.id == theirs.id != _question(ours))
    answers = [[(wrong.label, wrong.actual) for wrong in case.differences] for case in (ours, theirs)]
    return answers[0] == answers[1] and ours.message == theirs.message


def _is_told_apart(earlier: Group, group: Group) -> bool:
    """A symptom's condition may be found in only one run, and a bug may be named in only one."""
    codes = {earlier.cause.id.partition("@")[0], group.cause.id.partition("@")[0]}
    if len(codes) == 1 or "" in codes or any(case.status == "error" for case in group.cases):
        return False
    return _is_named(earlier) == _is_named(group) or all(case.area != LIVE for case in earlier.cases)


def _is_named(group: Group) -> bool:
    return group.cause.id.startswith(("mistake:", "rule:"))
