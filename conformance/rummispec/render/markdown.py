"""Blocks as GitHub Flavored Markdown, for a step summary or a comment."""

import re
from collections.abc import Iterable, Iterator
from typing import assert_never

from ..wording import printable, some_ids
from . import blocks as b
from .blocks import Block, Line, Page
from .text import UNWRAPPED, as_text

#: GitHub drops a step summary over 1 MiB, and refuses a comment over 65,536 characters. This fits both.
MAX_BYTES = 60_000
#: The most items of a list, numbered cards that are unfolded, ids that are named, and characters of a line.
LISTED, UNFOLDED, NAMED, LINE_CHARACTERS = 50, 3, 10, 2_000

_MARKS = {"pass": "✅", "fail": "❌", "partial": "🟡", "none": "⚪"}
# Words and punctuation that GitHub turns into nothing else: no markup, link, mention or emoji.
_PLAIN = re.compile(
    r"(?!.*www\.)(?=\(?[^\W_])(?:[^\W_]|(?<=[^\W_])_(?=[^\W_])|: |:$|[ .,;'\"()/=+%?!-])*", re.I
)


def as_markdown(page: Page) -> str:
    """Whole blocks are left out from the end once the size limit is near."""
    kept, size = [], 0
    for part in filter(None, _page(page)):
        size += len(part.encode()) + 2
        if size > MAX_BYTES - 500:
            kept.append("The rest does not fit here. The HTML report has all of it.")
            break
        kept.append(part)
    return "\n\n".join([*kept, f"<sub>{b.DISCLAIMER}</sub>\n"])


def escaped(outside: str) -> str:
    """Text that could be read as anything but text becomes a code span."""
    outside = printable(outside, LINE_CHARACTERS).strip()
    if outside in ("", "-") or _PLAIN.fullmatch(outside):
        return outside
    ticks = _ticks(outside, 1)
    return f"{ticks} {outside} {ticks}"


def _page(page: Page) -> Iterator[str]:
    verdict = page.verdict
    yield f"## rummispec: {_line(b.Span(verdict.word, verdict.tone)) if verdict else page.kind}"
    yield f"{_line([b.Span(page.title, 'strong'), b.Span(page.terms)])}."
    if verdict:
        yield escaped(verdict.sentence)
        yield "\n".join(f"- {_line(b.Span(problem, 'fail'))}" for problem in verdict.problems)
    yield from _blocks(page.blocks)


def _blocks(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case b.Paragraph(line):
                yield _line(line)
            case b.Code(text):
                yield _fenced(text)
            case b.Facts(rows, (), "") if all(isinstance(row.shown, str) and not row.side for row in rows):
                labelled = [[b.Span(f"{row.label}:", "strong"), b.Span(str(row.shown))] for row in rows]
                yield _list(list(map(_line, labelled)), is_numbered=False)
            case b.Facts():
                yield _fenced(as_text(block, width=UNWRAPPED))
            case b.Items(lines, is_numbered):
                yield _list(list(map(_line, lines)), is_numbered)
            case b.Notes(notes):
                yield _list(list(map(escaped, notes)), is_numbered=False)
            case b.Table():
                yield _table(block)
            case b.Meters():
                yield _table(block.table)
            case b.Legend():
                yield re.sub("[+!]", r"`\g<0>`", block.words)
            case b.Example(title, inner):
                yield _line(title)
                yield from _blocks(inner)
            case b.More(summary, _, ids):
                yield f"Also {some_ids(list(map(escaped, ids)), NAMED) if ids else summary}."
            case b.Card():
                yield _card(block)
            case b.Section(heading, inner):
                yield heading and f"### {escaped(heading)}"
                yield from _blocks(inner)
            case _:
                assert_never(block)


def _card(card: b.Card) -> str:
    heading = f"#### {card.number}. {escaped(card.title)}" if card.number else f"#### {escaped(card.title)}"
    parts = list(filter(None, _blocks(card.blocks)))
    if card.tally:
        start = "<details open>" if card.is_open and card.number <= UNFOLDED else "<details>"
        parts = [f"{start}<summary>{card.tally}</summary>", *parts, "</details>"]
    return "\n\n".join([heading, *parts])


def _line(line: Line) -> str:
    forms = {"strong": "**{}**", "id": "({})", **{tone: f"{mark} {{}}" for tone, mark in _MARKS.items()}}
    return " ".join(forms.get(style, "{}").format(escaped(text)) for text, style, _ in b.spans(line))


def _list(items: list[str], is_numbered: bool) -> str:
    if len(items) > LISTED:
        items = [*items[:LISTED], f"and {len(items) - LISTED:,} more"]
    return "\n".join(f"{n}. {item}" if is_numbered else f"- {item}" for n, item in enumerate(items, start=1))


def _table(table: b.Table) -> str:
    sides = ["--:" if column in table.right else ":--" for column in range(len(table.headings))]
    head, *rows = ([_line(cell).replace("|", "\\|") for cell in row] for row in (table.headings, *table.rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, sides, *rows))


def _fenced(outside: str) -> str:
    lines = "\n".join(printable(line, LINE_CHARACTERS) for line in outside.split("\n"))
    fence = _ticks(lines, 3)
    return lines and f"{fence}text\n{lines}\n{fence}"


def _ticks(outside: str, least: int) -> str:
    """More backticks than the text has in a row, so that it cannot close its span or block."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", outside))])
