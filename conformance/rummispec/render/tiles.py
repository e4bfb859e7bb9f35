"""Tiles as HTML, for the report and the site alike. ``tiles.css`` draws them.

A name may start with ``!`` for a tile that a fault is about, and then with ``+`` for one just played.
``[["R1", "+J"]]`` becomes this, with one ``rk-set`` for each set::

    <span class="rk-tiles">
      <span class="rk-set" role="img" aria-label="red 1, joker (played)">
        <b class="rk-R">1</b><b class="rk-J rk-played">J</b></span></span>
"""

import re
from pathlib import Path

from ..model.facts import Shown
from .markup import Html, html, tag

STYLESHEET = Path(__file__).with_name("tiles.css")

#: What a screen reader says for each letter, for each mark, and where there are no tiles.
WORDS = {
    "en": {"K": "black", "R": "red", "B": "blue", "O": "orange", "J": "joker", "": "empty"}
    | {"+": "played", "!": "at fault"},
    "ko": {"K": "검정", "R": "빨강", "B": "파랑", "O": "주홍", "J": "조커", "": "없음"}
    | {"+": "새로 냄", "!": "규칙 위반"},
}

_TILE = re.compile(r"([KRBO](?=[0-9])|J(?![0-9]))([0-9]{0,2})[ab]?")


def tiles_html(shown: Shown, language: str = "en") -> Html:
    """One line of inline markup. Words, and any name that is no tile, are escaped."""
    if isinstance(shown, str):
        return html(shown)
    words = WORDS[language]
    return tag("span.rk-tiles", (_set(names, words) for names in shown)) if shown else _set([], words)


def _set(names: list[str], words: dict[str, str]) -> Html:
    if not names:
        return tag("span.rk-empty", words[""])
    labels, tiles = zip(*(_tile(name, words) for name in names), strict=True)
    is_wrong = len(names) > 1 and all(name.startswith("!") for name in names)
    element = "span.rk-set.rk-wrong-set" if is_wrong else "span.rk-set"
    return tag(element, tiles, role="img", aria_label=", ".join(labels))


def _tile(name: str, words: dict[str, str]) -> tuple[str, Html]:
    """What is said, and what is drawn."""
    bare = name.removeprefix("!").removeprefix("+")
    label, kind, face = bare, "unknown", bare
    if found := _TILE.fullmatch(bare):
        letter, number = found.groups()
        label, kind, face = f"{words[letter]} {number}".strip(), letter, number or "J"
    if name.removeprefix("!").startswith("+"):
        label, kind = f"{label} ({words['+']})", f"{kind}.rk-played"
    if name.startswith("!"):
        label, kind = f"{label} ({words['!']})", f"{kind}.rk-wrong"
    return label, tag(f"b.rk-{kind}", face)
