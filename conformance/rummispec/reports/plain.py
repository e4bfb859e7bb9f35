"""A failure as plain text, for the formats that have no colour: JUnit, Markdown and pytest."""

from ..model.facts import as_text
from ..model.report import Failure, Report
from . import content


def position_text(case: Failure) -> str:
    """The position, expected against actual, and the command that reruns the case."""
    rows = [(row.label, as_text(row.shown)) for row in content.failure_rows(case)]
    rows += content.last_lines(case)
    if case.rerun:
        rows.append(("rerun", case.rerun))
    width = min(max((len(label) for label, _ in rows), default=0), 30)
    return "\n".join(f"{label:{width}}  {text}" for label, text in rows)


def failure_text(report: Report, case: Failure) -> str:
    """A failure that stands alone, so with its rule and whatever other rulebook would explain it."""
    [group] = content.failure_groups(report, [case])
    parts = [
        f"{case.title} [{case.id}]",
        f"Clause {group.clause} {group.title}\n{group.statement}".strip(),
        position_text(case),
    ]
    if explanation := content.explanation_of(report, case):
        parts.append(f"A different rulebook would explain this: {explanation}.")
    return "\n\n".join(parts)
