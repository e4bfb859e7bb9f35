"""Tiles and labelled rows in a terminal. Everything reads the same without colour."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from rich.console import Console, ConsoleOptions, ConsoleRenderable, RenderHook, RenderResult
from rich.padding import Padding
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from ..model.facts import Shown
from .content import Row

_INK = {"K": "#111111", "R": "#c01818", "B": "#1048c8", "O": "#a85400", "J": "#8020a0"}
#: Text that wraps needs this many columns to be readable.
_LEAST_ROOM = 16


def open_console(stderr: bool = False) -> Console:
    """Text is never read as markup, so that an engine's words stay words."""
    console = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = max(console.width, 110)
        console.push_render_hook(_Trim())
    return console


class _Trim(RenderHook):
    """Tables pad their lines with spaces, which a log or a pasted report is better without."""

    def process_renderables(self, renderables: list[ConsoleRenderable]) -> list[ConsoleRenderable]:
        return [_Trimmed(renderable) for renderable in renderables]


@dataclass
class _Trimmed:
    inner: ConsoleRenderable

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        text = "".join(segment.text for segment in console.render(self.inner, options))
        yield Segment(re.sub(" +\n", "\n", text))


def draw(shown: Shown) -> Text:
    """A played tile keeps its ``+``, and is underlined too."""
    if isinstance(shown, str):
        return Text(shown)
    if not shown:
        return Text("(empty)", "dim")
    return Text(" | ").join(Text(" ").join(map(_draw_tile, tiles)) for tiles in shown)


def _draw_tile(name: str) -> Text:
    ink = _INK.get(name.removeprefix("+")[:1], "#111111")
    return Text(name, f"bold {'underline ' if name.startswith('+') else ''}{ink} on #fff6dc")


def draw_rows(rows: Iterable[Row | tuple[str, Shown]], indent: int = 4) -> ConsoleRenderable:
    return _Rows([Row(*row) for row in rows], indent)


@dataclass
class _Rows:
    """Each value beside its label, or under it where the labels would leave it too little room."""

    rows: list[Row]
    indent: int

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        styles = {"expected": "green", "actual": "red", "": "dim"}
        cells = [
            (Text(" " * self.indent + row.label, styles[row.side]), draw(row.shown)) for row in self.rows
        ]
        if max((label.cell_len for label, _ in cells), default=0) + _LEAST_ROOM > options.max_width:
            for label, value in cells:
                yield from (label, Padding.indent(value, self.indent + 2))
            return
        grid = Table.grid(padding=(0, 2, 0, 0))
        grid.add_column(no_wrap=True)
        grid.add_column(overflow="fold")
        for pair in cells:
            grid.add_row(*pair)
        yield grid


def print_table(
    console: Console, headings: Sequence[str], rows: Sequence[Sequence[Text | int]], is_labelled: bool = False
) -> None:
    """No cell is ever cut: in a terminal that is too narrow for the table, each row becomes a phrase.

    Counts are set to the right. A last column without a heading holds remarks, which may wrap.
    With `is_labelled`, text that says nothing without its heading follows that heading in a phrase.
    """
    cells = [
        [Text(f"{one:,}" if one else "-") if isinstance(one, int) else one for one in row] for row in rows
    ]
    widths = [
        max(cell.cell_len for cell in column) for column in zip(map(Text, headings), *cells, strict=True)
    ]
    if not headings[-1]:
        widths[-1] = min(widths[-1], _LEAST_ROOM)
    if sum(widths) + 2 * (len(widths) - 1) > console.width:
        for row in rows:
            (_, name), *rest = (pair for pair in zip(headings, row, strict=True) if pair[1])
            phrases = (
                Text(f"{one:,} {heading}")
                if isinstance(one, int)
                else Text(f"{heading} " * is_labelled) + one
                for heading, one in rest
            )
            console.print(Text.assemble(cast(Text, name), ": ", Text(", ").join(phrases)))
        return
    table = Table(box=None, pad_edge=False, header_style="bold")
    for place, heading in enumerate(headings):
        counts = any(isinstance(row[place], int) for row in rows)
        table.add_column(
            heading, justify="right" if counts else "left", no_wrap=bool(heading), overflow="fold"
        )
    for line in cells:
        table.add_row(*line)
    console.print(table)
