"""Blocks as text for a terminal, a log or a test's message. Everything reads the same without colour."""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never
from unicodedata import combining, east_asian_width

import click

from ..model.facts import Shown
from ..wording import printable, some_ids
from . import blocks as b
from .blocks import Block, Line, Page, Span

#: A width for formats whose readers wrap lines themselves.
UNWRAPPED = 100_000
#: The width of a log, the least room that wrapped text needs, and the further ids that are named.
LOG_WIDTH, _LEAST_ROOM, _NAMED = 110, 16, 2

# The parameters of ANSI's "select graphic rendition".
_STYLES = {"": "", "strong": "1", "quiet": "2", "id": "2", "none": "2", "command": "36"}
_STYLES |= {"pass": "32", "expected": "32", "fail": "31", "actual": "31", "partial": "33"}
_INK = {"K": 233, "R": 124, "B": 26, "O": 130, "J": 91}
_IVORY = 230

#: Text with its ANSI parameters. A line is a list of these, which hold their own spaces.
_Piece = tuple[str, str]


def show(*shown: Page | Block, everything: bool = False, indent: int = 0) -> None:
    """Print to stdout, with a blank line between any two. With `everything`, nothing stays folded."""
    is_terminal = bool(sys.stdout and sys.stdout.isatty())
    has_colour = bool(os.environ.get("FORCE_COLOR")) or (is_terminal and os.environ.get("TERM") != "dumb")
    has_colour = has_colour and not os.environ.get("NO_COLOR")
    columns = shutil.get_terminal_size().columns
    writer = _Writer(columns if is_terminal else max(columns, LOG_WIDTH), has_colour, everything)
    click.echo(writer.text(shown, indent), color=has_colour)


def as_text(*shown: Page | Block, width: int = LOG_WIDTH, everything: bool = False) -> str:
    return _Writer(width, has_colour=False, everything=everything).text(shown)


class _Writer:
    def __init__(self, width: int, has_colour: bool, everything: bool) -> None:
        self.width, self.has_colour, self.everything = width, has_colour, everything

    def text(self, shown: Iterable[Page | Block], indent: int = 0) -> str:
        lines: list[str] = []
        for part in shown:
            for pieces in ([], *(self._page(part) if isinstance(part, Page) else self._block(part, indent))):
                line = "".join(map(self._painted, pieces)).rstrip()
                if line or (lines and lines[-1]):  # Blank lines only ever stand alone between others.
                    lines.append(line)
        return "\n".join(lines).rstrip()

    def _painted(self, piece: _Piece) -> str:
        text, code = piece
        return f"\x1b[{code}m{text}\x1b[0m" if self.has_colour and code and text.strip() else text

    def _page(self, page: Page) -> Iterator[list[_Piece]]:
        yield _pieces([Span(page.title, "strong"), Span(page.terms)])
        for block in page.blocks:
            yield []
            yield from self._block(block, 0)
        if verdict := page.verdict:
            yield []
            yield from self._block(verdict_line(verdict), 0)
            for problem in verdict.problems:
                yield from self._wrapped(_pieces(Span(problem, "fail")), 0)
            if verdict.word == "certified":
                yield from self._wrapped(_pieces(Span(b.DISCLAIMER, "quiet")), 0)

    def _blocks(self, blocks: Iterable[Block], indent: int) -> Iterator[list[_Piece]]:
        for block in blocks:
            yield from self._block(block, indent)

    def _block(self, block: Block, indent: int) -> Iterator[list[_Piece]]:
        margin = (" " * indent, "")
        match block:
            case b.Paragraph(line, wraps=True):
                yield from self._wrapped(_pieces(line), indent)
            case b.Paragraph(line):
                yield [margin, *_pieces(line)]
            case b.Code(text):
                yield []
                for text_line in text.split("\n"):
                    yield [margin, ("    " + printable(text_line), _STYLES["command"])]
            case b.Facts():
                yield from self._facts(block, indent)
            case b.Items(lines, is_numbered):
                for number, line in enumerate(lines, start=1):
                    yield [margin, (f"{number}. " if is_numbered else "  ", ""), *_pieces(line)]
            case b.Notes(notes):
                yield from self._blocks((b.Paragraph(f"Note: {note}") for note in notes), indent)
            case b.Table():
                yield from self._table(block, indent)
            case b.Meters():
                yield from self._table(block.table, indent)
            case b.Legend():
                more = "" if self.everything else " Add --all to see every failure."
                yield from self._wrapped([(block.words + more, _STYLES["quiet"])], indent)
            case b.Example(title, blocks):
                yield []
                yield from self._wrapped(_pieces(title), indent)
                yield from self._blocks(blocks, indent + 2)
            case b.More(summary, blocks, ids):
                if self.everything:
                    yield from self._blocks(blocks, indent)
                else:
                    words = f"also {some_ids(ids, _NAMED)}" if ids else f"and {summary}"
                    yield [margin, *_pieces(Span(words, "quiet"))]
            case b.Card(title, blocks, number, tally, tone, is_open):
                if is_open or self.everything:
                    heading = f"{number}. {title}" if number else title
                    yield []
                    yield [margin, (printable(f"{heading} ({tally})" if tally else heading), _bold(tone))]
                    yield from self._blocks(blocks, indent + 2)
            case b.Section(heading, blocks, needs_heading):
                if heading and needs_heading:
                    yield from self._wrapped(_pieces(Span(heading, "strong")), indent)
                yield from self._blocks(blocks, indent)
            case _:
                assert_never(block)

    def _wrapped(
        self, pieces: list[_Piece], indent: int, start: list[_Piece] | None = None
    ) -> Iterator[list[_Piece]]:
        """`start` stands in place of the first line's indent. A word is never split, however long it is."""
        line, used = start or [(" " * indent, "")], indent
        for text, code in pieces:
            for word in re.findall(r" *[^ ]+| +", text):
                if used + _width(word) > self.width and used > indent and word.startswith(" "):
                    yield line
                    line, used, word = [(" " * indent, "")], indent, word.lstrip()
                line += [(word.removesuffix(word.lstrip()), ""), (word.lstrip(), code)]
                used += _width(word)
        yield line

    def _facts(self, facts: b.Facts, indent: int) -> Iterator[list[_Piece]]:
        """Each value beside its label, or under it where the labels would leave it too little room."""
        column = indent + max((_width(printable(row.label)) for row in facts.rows), default=0) + 2
        for row in facts.rows:
            label = (" " * indent + printable(row.label), _STYLES[row.side or "quiet"])
            if column + _LEAST_ROOM > self.width:
                yield [label]
                yield from self._wrapped(_drawn(row.shown), indent + 2)
            else:
                gap = (" " * (column - _width(label[0])), "")
                yield from self._wrapped(_drawn(row.shown), column, [label, gap])
        for line in facts.output:
            yield [(" " * indent + printable(line), _STYLES["quiet"])]
        if facts.rerun:
            yield [(" " * indent + printable(f"$ {facts.rerun}"), _STYLES["command"])]

    def _table(self, table: b.Table, indent: int) -> Iterator[list[_Piece]]:
        """No cell is ever cut. Columns that do not fit follow in another table, with the rows' names."""
        headings = [Span(heading, "strong") for heading in table.headings]
        rows = [list(map(_pieces, row)) for row in (headings, *table.rows)]
        widths = [max(map(_length, column)) for column in zip(*rows, strict=True)]
        remarks = None if table.headings[-1] else len(widths) - 1
        if remarks:
            widths[remarks] = min(widths[remarks], _LEAST_ROOM)
        for part, columns in enumerate(_side_by_side(widths, self.width - indent)):
            if part:
                yield []
            for row in rows if any(table.headings) else rows[1:]:
                line = [(" " * indent, "")]
                for column in columns:
                    if column != remarks:
                        gap = (" " * (widths[column] - _length(row[column])), "")
                        line += [gap, *row[column]] if column in table.right else [*row[column], gap]
                        line.append(("  ", ""))
                if remarks is not None and remarks in columns:
                    yield from self._wrapped(row[remarks], _length(line), line)
                else:
                    yield line


def verdict_line(verdict: b.Verdict) -> b.Paragraph:
    style = "partial" if verdict.tone == "none" else verdict.tone
    return b.Paragraph([Span(verdict.word.upper(), style), Span(f" {verdict.sentence}")])


def _side_by_side(widths: Sequence[int], room: int) -> list[list[int]]:
    """The columns that fit beside the first, a few at a time."""
    parts = [[0]]
    for column in range(1, len(widths)):
        if parts[-1][1:] and sum(widths[other] + 2 for other in parts[-1]) + widths[column] > room:
            parts.append([0])
        if widths[column]:
            parts[-1].append(column)
    return [part for part in parts if part[1:]] or [[0]]


def _pieces(line: Line) -> list[_Piece]:
    pieces: list[_Piece] = []
    for text, style, _ in b.spans(line):
        text = f" [{text}]" if style == "id" else text
        code = _bold(style) if text.isupper() and style else _STYLES[style]
        pieces.append((printable(f" {text}" if pieces else text), code))
    return pieces


def _drawn(shown: Shown) -> list[_Piece]:
    """A tile keeps its marks: ``+`` if it was just played, which underlines it too, and ``!`` if wrong."""
    if isinstance(shown, str):
        return _pieces(shown)
    pieces: list[_Piece] = []
    for tiles in shown:
        if pieces:
            pieces.append((" |", ""))
        for name in tiles:
            code = f"1;38;5;{_INK.get(name.lstrip('!+')[:1], _INK['K'])};48;5;{_IVORY}"
            pieces.append((printable(f" {name}" if pieces else name), f"4;{code}" if "+" in name else code))
    return pieces or [("(empty)", _STYLES["quiet"])]


def _bold(style: str) -> str:
    return f"1;{_STYLES[style]}" if style else "1"


def _length(pieces: Iterable[_Piece]) -> int:
    return sum(_width(text) for text, _ in pieces)


def _width(text: str) -> int:
    """In a terminal's cells, of which a Korean letter takes two."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(letter) else 2 if east_asian_width(letter) in "WF" else 1 for letter in text)
