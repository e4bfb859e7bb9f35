"""A run's failures by their causes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...model.report import Cause, ClauseText, Failure, Report
from ...wording import counted
from ..blocks import Block, Card, Example, Items, More, Paragraph, Row, Section, Span, Tone
from ..text import UNWRAPPED, as_text
from .failures import REPLY_SHOWN, example, facts

MISSED = "Missed best plays"
#: The most causes that a terminal draws, and the most errors with different messages that a cause draws.
CAUSES_DRAWN, ERRORS_DRAWN = 20, 3

_SOURCES = {
    "example": "This position is one of the rulebook's own examples.",
    "profile": "This answer rests on the profile, which differs from the tournament rulebook here.",
    "example-numbers": "This is the rulebook's own example. It gives the numbers, and the tiles are ours.",
    "rulebook": "This answer rests on the rulebook's own words.",
    "assumed": "This answer rests on a basic rule, which the rulebook assumes and does not state.",
    "interpretation": "This answer rests on our interpretation of the rulebook (ruling: {ruling}).",
}
_UNSTABLE_ADVICE = "Set up the whole position from each request. Asked alone, this case may pass."


@dataclass(frozen=True, eq=False)
class Group:
    """A cause, with its place in the list and its failures."""

    number: int
    cause: Cause
    cases: list[Failure]

    @property
    def title(self) -> str:
        return self.cause.summary.removesuffix(".")

    @property
    def tally(self) -> str:
        parts = [counted(len(self.cases), "failure")]
        if errors := sum(case.status == "error" for case in self.cases):
            parts.append(f"{errors:,} with an error")
        if known := sum(bool(case.known) for case in self.cases):
            parts.append(f"{known:,} known")
        return ", ".join(parts)

    @property
    def line(self) -> str:
        return f"{self.number}. {self.title} ({self.tally})"

    @property
    def is_known(self) -> bool:
        return all(case.known for case in self.cases)

    def more_rows(self, case: Failure) -> Iterator[Row]:
        if self.cause.other_reply and case is self.cases[0]:
            yield Row("asked again", self.cause.other_reply[:REPLY_SHOWN])
        if self.cause.kind == "unstable":
            yield Row("what to do", _UNSTABLE_ADVICE)


def groups(report: Report) -> list[Group]:
    failures, found = {case.id: case for case in report.failures}, list[Group]()
    for cause in report.causes:
        if cases := [failures[name] for name in cause.cases if name in failures]:
            found.append(Group(len(found) + 1, cause, cases))
    return found


def by_case(report: Report) -> dict[str, Group]:
    return {case.id: group for group in groups(report) for case in group.cases}


def missed_plays(report: Report) -> list[Failure]:
    """The solver's failures that are in no cause."""
    grouped = by_case(report)
    return [case for case in report.failures if case.id not in grouped]


def missed_note(report: Report) -> str:
    return f"These answers are legal, and lay fewer {report.engine.goal} than they could. They break no rule."


def overview(report: Report) -> list[str]:
    """The list of causes under its heading, or nothing if there is no cause."""
    return [_heading(found), *(group.line for group in found)] if (found := groups(report)) else []


def _heading(found: Sequence[Group]) -> str:
    count = sum(len(group.cases) for group in found)
    return f"{counted(count, 'failure')} {'has' if count == 1 else 'have'} {counted(len(found), 'cause')}."


def cause_sections(report: Report) -> Iterator[Block]:
    if not (found := groups(report)):
        return
    lines = [
        [Span(group.title, link=f"cause-{group.number}"), Span(f"({group.tally})", "quiet")]
        for group in found
    ]
    yield Section(_heading(found), [Items(lines, is_numbered=True)])
    drawn = [group.number for group in found if not group.is_known][:CAUSES_DRAWN]
    cards = [_card(report, group, is_open=group.number in drawn) for group in found]
    yield Section("What to fix", cards, needs_heading=False)


def _card(report: Report, group: Group, is_open: bool) -> Card:
    first = min(group.cases, key=lambda case: bool(case.known))
    blocks = [*_rule(report, first), example(first, group.more_rows(first), not group.is_known)]
    if smaller := group.cause.smaller:
        blocks.append(Example("A further question shows it more simply:", [facts(smaller)]))
    # An error is drawn with the engine's own message, wherever it stands among the cause's failures.
    messages, others = {first.message} if first.status == "error" else set(), []
    for case in group.cases:
        if case.status == "error" and case.message not in messages and len(messages) < ERRORS_DRAWN:
            messages.add(case.message)
            blocks.append(example(case, is_open=not group.is_known))
        elif case is not first:
            others.append(case)
    tone: Tone = "partial" if group.cause.option else "fail"
    return Card(group.title, [*blocks, *_more(others)], group.number, group.tally, tone, is_open)


def missed_cards(report: Report) -> Iterator[Card]:
    if cases := sorted(missed_plays(report), key=lambda case: bool(case.known)):
        blocks: list[Block] = [Paragraph(missed_note(report)), example(cases[0]), *_more(cases[1:])]
        yield Card(MISSED, blocks, tally=f"{len(cases):,}", is_open=not cases[0].known)


def _more(cases: Sequence[Failure]) -> Iterator[More]:
    if cases:
        examples = [example(case, is_open=False) for case in cases]
        yield More(counted(len(cases), "more failure"), examples, [case.id for case in cases])


def clause_paragraph(clause: str, words: ClauseText | None) -> Paragraph:
    if not words:
        return Paragraph(Span(f"Clause {clause}.", "strong"))
    return Paragraph([Span(f"Clause {clause} {words.title}.", "strong"), Span(words.statement)])


def _rule(report: Report, case: Failure) -> Iterator[Block]:
    yield clause_paragraph(case.clauses[0], report.clauses.get(case.clauses[0]))
    if case.source in _SOURCES:
        yield Paragraph(Span(_SOURCES[case.source].format(ruling=case.ruling), "quiet"))


def failure_text(report: Report, case: Failure, group: Group | None) -> str:
    """A failure that stands alone, as in JUnit XML and pytest. A missed best play has no `group`."""
    cause = Paragraph(f"Cause {group.line}" if group else missed_note(report), wraps=False)
    rule = Section("", list(_rule(report, case)))
    return as_text(cause, rule, example(case, group.more_rows(case) if group else ()), width=UNWRAPPED)
