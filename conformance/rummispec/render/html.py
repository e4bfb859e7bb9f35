"""Blocks as one HTML page that needs no other file. Its policy allows only the script that it is given."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import assert_never

from . import blocks as b
from .blocks import Block, Line, Page
from .markup import Content, Html, html, joined, tag
from .tiles import STYLESHEET, tiles_html

_SHEETS = (Path(__file__).with_name("page.css"), STYLESHEET)
_TAGS = {"": "span", "strong": "b", "quiet": "span.quiet", "id": "code.quiet"}


def as_html(page: Page, version: str, ending: Content = None, style: str = "", script: str = "") -> str:
    """`version` is that of the kit which made the result. `ending` follows the blocks, with its own style."""
    policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    if script:
        policy += f"; script-src 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"
        script = f"<script>{script}</script>\n"
    title = f"{page.title}: {page.verdict.word}" if page.verdict else page.title
    return f"""\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<link rel="icon" href="data:,">
{tag("title", f"{title} · rummispec")}
<style>
{"".join(sheet.read_text(encoding="utf-8") for sheet in _SHEETS)}{style}</style>
</head>
<body>
{_header(page)}
{tag("main", _blocks(page.blocks), ending)}
{tag("footer", f"Written by rummispec {version}. {b.DISCLAIMER}")}
{script}</body>
</html>
"""


def _header(page: Page) -> Html:
    parts = [tag("p.brand", f"rummispec {page.kind}"), tag("h1", page.title), tag("p.quiet", page.terms)]
    if verdict := page.verdict:
        lines = (tag("p", line) for line in (verdict.sentence, *verdict.problems))
        parts.append(tag(f"div.verdict.{verdict.tone}", tag("strong", verdict.word), tag("div", lines)))
    return tag("header", parts)


def _blocks(blocks: Iterable[Block]) -> Html:
    return joined(map(_block, blocks), "\n")


def _block(block: Block) -> Content:
    match block:
        case b.Paragraph(line):
            return tag("p", _line(line))
        case b.Code(text):
            return tag("pre", text)
        case b.Facts(rows, output, rerun):
            cells = [_row(row.label, tiles_html(row.shown), row.side) for row in rows]
            if output:
                cells.append(_row("last lines", tag("pre", "\n".join(output))))
            if rerun:
                cells.append(_row("rerun", tag("pre.command", rerun)))
            return tag("dl", cells) if cells else None
        case b.Items(lines, is_numbered):
            return tag("ol" if is_numbered else "ul", (tag("li", _line(line)) for line in lines))
        case b.Notes(notes):
            return _block(b.Section("Notes", [b.Items(notes)])) if notes else None
        case b.Table():
            return _table(block)
        case b.Meters(meters):
            return tag("ul.areas", map(_meter, meters))
        case b.Legend(marks_faults):
            ring = " A red ring marks the tiles that a fault is about." if marks_faults else ""
            return tag("p.quiet", "A raised tile with a plus was just played.", ring)
        case b.Example(title, blocks, anchor, is_open):
            inside = tag("div", _blocks(blocks), id=anchor)  # A link to something inside unfolds the details.
            return tag("details.example", tag("summary", _line(title)), inside, open=is_open)
        case b.More(summary, blocks):
            return tag("details.more", tag("summary", summary), _blocks(blocks))
        case b.Card(title, blocks, number, tally, tone):
            heading = tag("span.number", number) if number else None, " ", title, " ", tag("small", tally)
            anchor = f"cause-{number}" if number else ""
            return tag(f"article.{tone}", tag("h3", heading), _blocks(blocks), id=anchor)
        case b.Section(heading, blocks):
            return tag("section", tag("h2", heading) if heading else None, _blocks(blocks))
        case _:
            assert_never(block)


def _line(line: Line) -> Html:
    parts = []
    for text, style, link in b.spans(line):
        part = tag(_TAGS.get(style, f"span.status.{style}"), text) if style else html(text)
        parts.append(tag("a", part, href=f"#{link}") if link else part)
    return joined(parts, " ")


def _row(label: str, value: Html, side: str = "") -> Html:
    return tag(f"div.{side}", tag("dt", label), tag("dd", value))


def _table(table: b.Table) -> Html:
    def row(name: str, cells: Iterable[Line]) -> Html:
        names = (f"{name}.right" if column in table.right else name for column in range(len(table.headings)))
        return tag("tr", map(tag, names, map(_line, cells)))

    rows = row("th", table.headings), (row("td", cells) for cells in table.rows)
    return tag("div.table", tag("table", rows), tabindex="0")


def _meter(meter: b.Meter) -> Html:
    counts = {word: count for word, count in meter.counts.items() if count}
    return tag(
        "li",
        tag("h3", meter.name),
        _line(meter.status),
        tag("div.bar", (tag(f"i.{word}", style=f"flex-grow:{count}") for word, count in counts.items())),
        tag("p", ", ".join(f"{count:,}\N{NO-BREAK SPACE}{word}" for word, count in counts.items())),
        tag("p.quiet", meter.remark),
    )
