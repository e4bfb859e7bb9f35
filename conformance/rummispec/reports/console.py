"""Tiles and labelled rows in a terminal. Everything reads the same without colour."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, ConsoleRenderable, RenderHook, RenderResult
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from ..model.facts import Shown
from .content import Row

_INK = {"K": "#111111", "R": "#c01818", "B": "#1048c8", "O": "#a85400", "J": "#8020a0"}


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


def draw_rows(rows: Iterable[Row | tuple[str, Shown]], indent: int = 4) -> Table:
    grid = Table.grid(padding=(0, 2, 0, 0))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    for label, shown, side in (Row(*row) for row in rows):
        style = {"expected": "green", "actual": "red", "": "dim"}[side]
        grid.add_row(Text(" " * indent + label, style), draw(shown))
    return grid
