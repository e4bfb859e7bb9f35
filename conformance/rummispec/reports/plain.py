"""A failure as plain text, for the formats that have no colour: JUnit, Markdown and pytest."""

from collections.abc import Iterable

from ..model.facts import as_text
from ..model.report import Failure, Report
from . import causes, content
from .causes import Group
from .content import Row


def position_text(case: Failure, more: Iterable[Row] = ()) -> str:
    """The position, expected against actual, and the command that reruns the case."""
    rows = [(row.label, as_text(row.shown)) for row in (*content.failure_rows(case), *more)]
    rows += content.last_lines(case)
    if case.rerun:
        rows.append(("rerun", case.rerun))
    width = min(max((len(label) for label, _ in rows), default=0), 30)
    return "\n".join(f"{label:{width}}  {text}" for label, text in rows)


def failure_text(report: Report, case: Failure, group: Group | None) -> str:
    """A failure that stands alone, so with its cause and its rule. A missed best play has no `group`."""
    rule = causes.rule_of(report, case)
    parts = [
        f"Cause {group.line}" if group else causes.missed_note(report),
        f"{case.title} [{case.id}]",
        "\n".join(filter(None, (rule.heading, rule.statement, rule.source))),
        position_text(case, group.more_rows() if group and case is group.example else ()),
    ]
    return "\n\n".join(filter(None, parts))
