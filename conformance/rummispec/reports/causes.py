"""A report's failures by their causes, in the words that every format uses."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.report import Cause, ClauseText, Failure, Report
from ..wording import counted
from .content import Row

MISSED = "Missed best plays"
MISSED_NOTE = "These answers are legal, and lay fewer {goal} than they could. They break no rule."
SMALLER = "A further question shows it more simply:"

_SOURCES = {
    "example": "This position is one of the rulebook's own examples.",
    "profile": "This answer rests on the profile, which differs from the tournament rulebook here.",
    "example-numbers": "This is the rulebook's own example. It gives the numbers, and the tiles are ours.",
    "rulebook": "This answer rests on the rulebook's own words.",
    "assumed": "This answer rests on a basic rule, which the rulebook assumes and does not state.",
    "interpretation": "This answer rests on our interpretation of the rulebook (ruling: {ruling}).",
}
_UNSTABLE_ADVICE = "Set up the whole position from each request. Asked alone, this case may pass."


class Group(NamedTuple):
    """A cause, with its place in the list and its failures."""

    number: int
    cause: Cause
    cases: list[Failure]

    @property
    def tally(self) -> str:
        known = sum(bool(case.known) for case in self.cases)
        return counted(len(self.cases), "failure") + (f", {known:,} known" if known else "")

    @property
    def line(self) -> str:
        return f"{self.number}. {self.cause.summary.removesuffix('.')} ({self.tally})"

    @property
    def is_known(self) -> bool:
        return all(case.known for case in self.cases)

    @property
    def example(self) -> Failure:
        return min(self.cases, key=lambda case: bool(case.known))

    def more_rows(self) -> Iterator[Row]:
        """What follows the rows of its example."""
        if self.cause.other_reply and self.example is self.cases[0]:
            yield Row("asked again", self.cause.other_reply[:300])
        if self.cause.kind == "unstable":
            yield Row("what to do", _UNSTABLE_ADVICE)


class Rule(NamedTuple):
    clause: str
    title: str
    statement: str
    source: str

    @property
    def heading(self) -> str:
        return f"Clause {self.clause} {self.title}".strip()


def groups(report: Report) -> list[Group]:
    failures = {case.id: case for case in report.failures}
    causes = report.causes
    found = [(cause, [failures[name] for name in cause.cases if name in failures]) for cause in causes]
    return [Group(number, *one) for number, one in enumerate((one for one in found if one[1]), start=1)]


def opening(report: Report) -> str:
    """The sentence above the list of causes."""
    found = groups(report)
    count = sum(len(group.cases) for group in found)
    return f"{counted(count, 'failure')} {'has' if count == 1 else 'have'} {counted(len(found), 'cause')}."


def overview(report: Report) -> list[str]:
    """That sentence and the list, or nothing if there is no cause."""
    return [opening(report), *(group.line for group in found)] if (found := groups(report)) else []


def by_case(report: Report) -> dict[str, Group]:
    return {case.id: group for group in groups(report) for case in group.cases}


def missed_plays(report: Report) -> tuple[str, str, list[Failure]]:
    """A heading, a note, and the solver's failures that are in no cause."""
    grouped = by_case(report)
    cases = [case for case in report.failures if case.id not in grouped]
    return MISSED, missed_note(report), cases


def missed_note(report: Report) -> str:
    return MISSED_NOTE.format(goal=report.engine.goal)


def rule_of(report: Report, case: Failure) -> Rule:
    words = report.clauses.get(clause := case.clauses[0], ClauseText("", ""))
    return Rule(
        clause, words.title, words.statement, _SOURCES.get(case.source, "").format(ruling=case.ruling)
    )
