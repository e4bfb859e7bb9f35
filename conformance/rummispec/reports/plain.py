"""A failure as plain text, for the formats that have no colour: JUnit, Markdown and pytest."""

from rummiref.wire.fields import Json

from . import reading


def position_text(case: Json) -> str:
    """The position, expected against actual, and the command that reruns the case."""
    rows = [(label, reading.cell_text(cell)) for label, cell in reading.failure_rows(case)]
    rows += reading.last_lines(case)
    if "rerun" in case:
        rows.append(("rerun", case["rerun"]))
    width = min(max((len(label) for label, _ in rows), default=0), 30)
    return "\n".join(f"{label:{width}}  {text}" for label, text in rows)


def failure_text(report: Json, case: Json) -> str:
    """A failure that stands alone, so with its rule and whatever other rulebook would explain it."""
    [group] = reading.failure_groups(report, [case])
    parts = [
        f"{case['title']} [{case['id']}]",
        f"Clause {group.clause} {group.title}\n{group.statement}".strip(),
        position_text(case),
    ]
    if explanation := reading.explanation_of(report, case):
        parts.append(f"A different rulebook would explain this: {explanation}.")
    return "\n\n".join(parts)
