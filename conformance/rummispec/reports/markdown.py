"""The report as GitHub Flavored Markdown, for a step summary or a comment."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..model.facts import as_text
from ..model.report import Report
from ..wording import counted, printable
from . import content
from .plain import position_text

#: GitHub drops a step summary over 1 MiB, and refuses a comment over 65,536 characters. This fits both.
MAX_BYTES = 60_000
#: The most failures drawn for one clause, and the most characters of one line of outside text.
DRAWN, LINE_CHARACTERS = 3, 2_000

_MARKS = {"pass": "✅", "fail": "❌", "partial": "🟡", "none": "⚪"}
# Words and punctuation that GitHub turns into nothing else: no markup, link, mention or emoji.
_PLAIN = re.compile(r"(?!.*www\.)(?=[^\W_])(?:[^\W_]|(?<=[^\W_])_(?=[^\W_])|: |[ .,;'\"()/=+%?!-])*", re.I)


def text(outside: str) -> str:
    """Text that could be read as anything but text becomes a code span."""
    outside = printable(outside, LINE_CHARACTERS)
    if not outside.strip() or _PLAIN.fullmatch(outside):
        return outside.strip()
    ticks = _ticks(outside, 1)
    return f"{ticks} {outside} {ticks}"


def table(head: Sequence[str], rows: Iterable[Sequence[str]], right: Sequence[str] = ()) -> str:
    """The cells are Markdown already. `right` names the columns of numbers."""
    lines = [head, ["--:" if name in right else ":--" for name in head], *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def marked(status: str) -> str:
    return f"{_MARKS[content.tone(status)]} {content.word(status)}"


def render(report: Report) -> str:
    """The most useful parts come first, and whole parts are left out once the size limit is near."""
    kept, size = [], 0
    for part in _parts(report):
        size += len(part.encode()) + 2
        if size > MAX_BYTES - 500:
            kept.append("The rest does not fit here. The HTML report has every failure.")
            break
        kept.append(part)
    return document(kept)


def document(parts: Iterable[str]) -> str:
    return "\n\n".join([*filter(None, parts), f"<sub>{content.DISCLAIMER}</sub>\n"])


def _parts(report: Report) -> Iterator[str]:
    yield f"## rummispec: {marked(report.result)}"
    yield f"Engine {text(str(report.engine))} {text(content.terms(report))}. {text(content.headline(report))}"
    yield "\n".join(f"- ❌ {text(problem)}" for problem in content.other_problems(report))
    numbers = ("Passed", "Failed", "Untested")
    yield table(("Area", "Result", *numbers, "Why untested"), _area_rows(report), right=numbers)
    yield "\n".join(f"- {text(note)}" for note in content.remarks(report))
    fitted = content.fitted(report.readings, report.undetermined)
    yield "\n\n".join(f"**{row.label.capitalize()}:** {text(as_text(row.shown))}" for row in fitted)
    if report.explanations:
        yield "### A different rulebook would explain these"
        yield "\n".join(f"- {count}: {text(said)}" for count, said in content.explanations(report))
        advice, given = content.profile_advice(report)
        yield f"{advice}\n\n{_block(given)}"
    for heading, cases in content.failure_sections(report):
        yield f"### {heading} ({len(cases):,})\n\nSimplest first. `+` marks a tile just played."
        for rank, group in enumerate(content.failure_groups(report, cases)):
            yield _group(group, unfolded=rank < DRAWN and heading == content.BUGS)


def _area_rows(report: Report) -> Iterator[list[str]]:
    for area in content.asked_areas(report):
        counts = (f"{count:,}" if count else "" for count in (area.passed, area.failed, area.untested))
        name = text(area.name) + ("" if area.required else " (optional)")
        yield [name, marked(area.status), *counts, text(content.untested_reasons(report, area))]


def _group(group: content.ClauseGroup, unfolded: bool) -> str:
    parts = [f"> {text(group.statement)}"] if group.statement else []
    for case in group.cases[:DRAWN]:
        parts += [f"{text(case.title)} ({text(case.id)})", _block(position_text(case))]
    if rest := [text(case.id) for case in group.cases[DRAWN:]]:
        parts.append(f"Also {', '.join(rest[:10])}{f' and {len(rest) - 10:,} more' if rest[10:] else ''}.")
    summary = f"<summary>{counted(len(group.cases), 'failure')}</summary>"
    heading = f"#### {text(f'{group.clause} {group.title}')}"
    return "\n\n".join([heading, f"<details{' open' if unfolded else ''}>{summary}", *parts, "</details>"])


def _block(outside: str) -> str:
    lines = "\n".join(printable(line, LINE_CHARACTERS) for line in outside.split("\n"))
    fence = _ticks(lines, 3)
    return f"{fence}text\n{lines}\n{fence}"


def _ticks(outside: str, least: int) -> str:
    """More backticks than the text has in a row, so that it cannot close its span or block."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", outside))])
