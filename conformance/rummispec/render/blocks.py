"""The parts that every output is made of. They hold plain text, which each renderer escapes."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from ..model.facts import Shown

DISCLAIMER = "Rummikub is a trademark of its owner. This result is not the publisher's or an organiser's."

Tone = Literal["pass", "fail", "partial", "none"]
Style = Tone | Literal["", "strong", "quiet", "id"]


class Span(NamedTuple):
    text: str
    style: Style = ""
    #: An anchor on the same page.
    link: str = ""


#: The spans of a list have a space between them.
Line = str | Span | list[Span]


def spans(line: Line) -> list[Span]:
    parts = line if isinstance(line, list) else [Span(line) if isinstance(line, str) else line]
    return [span for span in parts if span.text]


class Row(NamedTuple):
    label: str
    shown: Shown
    side: Literal["expected", "actual", ""] = ""


class Paragraph(Struct):
    line: Line
    #: False for a line that people search for or copy, which a terminal then leaves whole.
    wraps: bool = True


class Code(Struct):
    """Lines that are shown as they are, such as a file to save."""

    text: str


class Facts(Struct):
    """Labelled words or tiles, then what an engine wrote, then the command that shows them again."""

    rows: Sequence[Row]
    output: Sequence[str] = ()
    rerun: str = ""


class Items(Struct):
    lines: Sequence[Line]
    is_numbered: bool = False


class Notes(Struct):
    lines: Sequence[str]


class Table(Struct):
    """The first column names each row. A last column without a heading holds remarks, which may wrap."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Line]]
    #: The columns of numbers.
    right: Collection[int] = ()


class Meter(NamedTuple):
    name: str
    status: Span
    #: How many cases passed, failed and went untested, under those words.
    counts: dict[str, int]
    remark: str


class Meters(Struct):
    """A page draws each as a bar. Elsewhere they are a table."""

    meters: Sequence[Meter]

    @property
    def table(self) -> Table:
        rows: list[list[Line]] = [
            [name, status, *map(count_cell, counts.values()), Span(remark, "quiet")]
            for name, status, counts, remark in self.meters
        ]
        return Table(("area", "result", "passed", "failed", "untested", ""), rows, right=(2, 3, 4))


class Legend(Struct):
    """Says how tiles are marked, and in a terminal how to see what is folded."""

    marks_faults: bool = False

    @property
    def words(self) -> str:
        ending = ", and ! one that a fault is about." if self.marks_faults else "."
        return f"+ marks a tile just played{ending}"


class Example(Struct):
    """One position under its title. A page can fold it."""

    title: Line
    blocks: "Sequence[Block]"
    anchor: str = ""
    is_open: bool = True


class More(Struct):
    """Further blocks of one kind. A page folds them. A short format names the `ids`, or gives the summary."""

    summary: str
    blocks: "Sequence[Block]"
    ids: Sequence[str] = ()


class Card(Struct):
    """A cause, or another subject with a heading of its own. A terminal leaves out one that is not open."""

    title: str
    blocks: "Sequence[Block]"
    number: int = 0
    tally: str = ""
    tone: Tone | Literal[""] = ""
    is_open: bool = True


class Section(Struct):
    heading: str
    blocks: "Sequence[Block]"
    #: A terminal needs no heading above blocks that speak for themselves.
    needs_heading: bool = True


Block: TypeAlias = (
    Paragraph | Code | Facts | Items | Notes | Table | Meters | Legend | Example | More | Card | Section
)


class Verdict(NamedTuple):
    word: str
    tone: Tone
    sentence: str
    problems: Sequence[str] = ()


class Page(Struct):
    """One result. Its verdict comes first in a file, and last in a terminal, where the eye falls."""

    #: What kind of result it is, such as "audit".
    kind: str
    title: str
    terms: str
    verdict: Verdict | None
    blocks: Sequence[Block]


def count_cell(count: int) -> str:
    return f"{count:,}" if count else "-"
