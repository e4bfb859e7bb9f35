"""The report as GitHub Flavored Markdown, for a step summary or a comment."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..model.facts import as_text
from ..model.report import Failure, Report
from ..wording import printable, some_ids
from . import causes, content
from .causes import Group
from .plain import position_text

#: GitHub drops a step summary over 1 MiB, and refuses a comment over 65,536 characters. This fits both.
MAX_BYTES = 60_000
#: The most causes that are listed and that are unfolded, and the most characters of a line of outside text.
LISTED, UNFOLDED, LINE_CHARACTERS = 50, 3, 2_000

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
    if groups := causes.groups(report):
        yield f"### {causes.opening(report)}"
        yield from _overview(groups)
    for rank, group in enumerate(groups):
        yield _cause(report, group, unfolded=rank < UNFOLDED and not group.is_known)
    if any(cause.option for cause in report.causes):
        advice, given = content.profile_advice(report)
        yield f"{advice}\n\n{_block(given)}"
    heading, note, missed = causes.missed_plays(report)
    if missed:
        yield f"### {heading} ({len(missed):,})\n\n{note}"
        yield _folded("An example", [*_failure(missed[0]), _also(missed[1:])], unfolded=False)
    yield "### Areas"
    numbers = ("Passed", "Failed", "Untested")
    yield table(("Area", "Result", *numbers, "Why untested"), _area_rows(report), right=numbers)
    yield "\n".join(f"- {text(note)}" for note in content.remarks(report))
    fitted = content.rules_rows(report)
    yield "\n\n".join(f"**{row.label.capitalize()}:** {text(as_text(row.shown))}" for row in fitted)


def _overview(groups: Sequence[Group]) -> Iterator[str]:
    yield "\n".join(f"{one.number}. {_summary(one)} ({one.tally})" for one in groups[:LISTED])
    yield "Below, `+` marks a tile just played."


def _summary(group: Group) -> str:
    return text(group.cause.summary.removesuffix("."))


def _area_rows(report: Report) -> Iterator[list[str]]:
    for area in content.asked_areas(report):
        counts = (f"{count:,}" if count else "" for count in (area.passed, area.failed, area.untested))
        name = text(area.name) + ("" if area.required else " (optional)")
        yield [name, marked(area.status), *counts, text(content.untested_reasons(report, area))]


def _cause(report: Report, group: Group, unfolded: bool) -> str:
    rule = causes.rule_of(report, example := group.example)
    parts = [f"> **{text(rule.heading)}.** {text(rule.statement)}", text(rule.source)]
    parts += _failure(example, group.more_rows())
    if smaller := group.cause.smaller:
        parts += [causes.SMALLER, _block(position_text(smaller))]
    parts.append(_also([case for case in group.cases if case is not example]))
    return f"#### {group.number}. {_summary(group)}\n\n{_folded(group.tally, parts, unfolded)}"


def _failure(case: Failure, more: Iterable[content.Row] = ()) -> list[str]:
    return [f"{text(case.title)} ({text(case.id)})", _block(position_text(case, more))]


def _also(cases: Sequence[Failure]) -> str:
    return f"Also {some_ids([text(case.id) for case in cases], 10)}." if cases else ""


def _folded(summary: str, parts: Iterable[str], unfolded: bool) -> str:
    start = f"<details{' open' if unfolded else ''}><summary>{summary}</summary>"
    return "\n\n".join([start, *filter(None, parts), "</details>"])


def _block(outside: str) -> str:
    lines = "\n".join(printable(line, LINE_CHARACTERS) for line in outside.split("\n"))
    fence = _ticks(lines, 3)
    return f"{fence}text\n{lines}\n{fence}"


def _ticks(outside: str, least: int) -> str:
    """More backticks than the text has in a row, so that it cannot close its span or block."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", outside))])
