"""Tiles as HTML, for the report and the site alike. ``tiles.css`` draws them.

``[["R1", "+J"]]`` becomes this, with one ``rk-set`` for each set::

    <span class="rk-tiles">
      <span class="rk-set" role="img" aria-label="red 1, joker (played)">
        <b class="rk-R">1</b><b class="rk-J rk-played">J</b></span></span>
"""

import re
from html import escape
from pathlib import Path

from ..operations.base import Cell

STYLESHEET = Path(__file__).with_name("tiles.css")

#: What a screen reader says for each letter, for a played tile, and for a cell without tiles.
WORDS = {
    "en": {"K": "black", "R": "red", "B": "blue", "O": "orange", "J": "joker", "+": "played", "": "empty"},
    "ko": {"K": "검정", "R": "빨강", "B": "파랑", "O": "주홍", "J": "조커", "+": "새로 냄", "": "없음"},
}

_TILE = re.compile(r"([KRBO](?=[0-9])|J(?![0-9]))([0-9]{0,2})[ab]?")


def tiles_html(cell: Cell, language: str = "en") -> str:
    """A cell as one line of inline markup. Words, and any name that is no tile, are escaped."""
    if isinstance(cell, str):
        return escape(cell)
    words = WORDS[language]
    sets = "".join(_set(names, words) for names in cell)
    return f'<span class="rk-tiles">{sets}</span>' if sets else _set([], words)


def _set(names: list[str], words: dict[str, str]) -> str:
    if not names:
        return f'<span class="rk-empty">{words[""]}</span>'
    labels, tiles = zip(*(_tile(name, words) for name in names), strict=True)
    return f'<span class="rk-set" role="img" aria-label="{escape(", ".join(labels))}">{"".join(tiles)}</span>'


def _tile(name: str, words: dict[str, str]) -> tuple[str, str]:
    """What is said, and what is drawn."""
    bare = name.removeprefix("+")
    if found := _TILE.fullmatch(bare):
        letter, number = found.groups()
        label, kind, face = f"{words[letter]} {number}".strip(), letter, number or "J"
    else:
        label, kind, face = bare, "unknown", escape(bare)
    if bare != name:
        label, kind = f"{label} ({words['+']})", f"{kind} rk-played"
    return label, f'<b class="rk-{kind}">{face}</b>'
