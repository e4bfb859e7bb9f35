"""The report as GitHub Flavored Markdown, for a step summary or a comment."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rummiref.wire.fields import Json

from ..wording import counted, printable
from . import reading
from .plain import position_text

#: GitHub drops a step summary over 1 MiB, and refuses a comment over 65,536 characters. This fits both.
MAX_BYTES = 60_000
#: The most failures drawn for one clause, and the most characters of one line of outside text.
DRAWN, LINE_CHARACTERS = 3, 2_000

_MARKS = {"certified": "✅", "pass": "✅", "failed": "❌", "fail": "❌", "partial": "🟡", "incomplete": "🟡"}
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


def marked(word: str) -> str:
    return f"{_MARKS.get(word, '⚪')} {word}"


def render(report: Json) -> str:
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
    return "\n\n".join([*filter(None, parts), f"<sub>{reading.DISCLAIMER}</sub>\n"])


def _parts(report: Json) -> Iterator[str]:
    word, sentence = reading.headline(report)
    yield f"## rummispec: {marked(word)}"
    yield f"Engine {text(reading.engine_name(report))} {text(reading.terms(report))}. {text(sentence)}"
    yield "\n".join(f"- ❌ {text(problem)}" for problem in reading.other_problems(report))
    numbers = ("Passed", "Failed", "Untested")
    yield table(("Area", "Result", *numbers, "Why untested"), _area_rows(report), right=numbers)
    yield "\n".join(f"- {text(note)}" for note in reading.remarks(report))
    yield "\n\n".join(f"**{label.capitalize()}:** {text(said)}" for label, said in reading.fitted(report))
    if report["explanations"]:
        yield "### A different rulebook would explain these"
        yield "\n".join(
            f"- {counted(one['failures'], 'failure')}: {text(one['text'])}" for one in report["explanations"]
        )
        advice, given = reading.profile_advice(report)
        yield f"{advice}\n\n{_block(given)}"
    for heading, cases in reading.failure_sections(report):
        yield f"### {heading} ({len(cases):,})\n\nSimplest first. `+` marks a tile just played."
        for rank, group in enumerate(reading.failure_groups(report, cases)):
            yield _group(group, unfolded=rank < DRAWN and heading == reading.BUGS)


def _area_rows(report: Json) -> Iterator[list[str]]:
    for area in reading.asked_areas(report):
        counts = (f"{area[key]:,}" if area[key] else "" for key in ("passed", "failed", "untested"))
        name = text(area["name"]) + ("" if area["required"] else " (optional)")
        yield [
            name,
            marked(area["status"]),
            *counts,
            text(reading.untested_reasons(report, area["name"])[:200]),
        ]


def _group(group: reading.ClauseGroup, unfolded: bool) -> str:
    parts = [f"> {text(group.statement)}"] if group.statement else []
    for case in group.cases[:DRAWN]:
        parts += [f"{text(case['title'])} ({text(case['id'])})", _block(position_text(case))]
    if rest := [text(case["id"]) for case in group.cases[DRAWN:]]:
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
