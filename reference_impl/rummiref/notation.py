"""Reading tiles as people type them. The clean form is ``R1 R2 R3 | K9 B9 J``."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from .rules import LOOSEST
from .sets import SHORTEST_SET, meanings
from .tiles import JOKER, NUMBERED, SPELLINGS, Table, Tile, Tiles, format_tiles

#: Each reason why a text cannot be read, with its sentence.
FAULTS = {
    "not-a-tile": "{word!r} is not a tile: write K (black), R (red), B (blue) or O (orange)"
    " and a number from 1 to 13, or J for a joker",
    "unclear-sets": "{word!r} could be one set or several: write | between sets,"
    " and only spaces between the tiles of a set",
    "several-sets": "{word!r} separates sets, and here there is only one set or rack",
}

_COLOUR_WORDS = {
    "K": "k black 검정 검은 까망 까만 검 흑 블랙",
    "R": "r red 빨강 빨간 붉은 빨 적 홍 레드",
    "B": "b blue 파랑 파란 푸른 파 청 블루",
    "O": "o y orange yellow 주홍 주황 노랑 노란 주 노 황 오렌지 옐로 옐로우",
}
_COLOURS = {word: colour for colour, words in _COLOUR_WORDS.items() for word in words.split()}
_JOKERS = ("j", "ja", "jb", "joker", "*", "조커")
#: A colour and a number with an optional copy letter, or a number and a colour.
_TILE = re.compile(r"([^\W\d_]+)[-_]?([0-9]{1,2})[ab]?|([0-9]{1,2})[-_]?([^\W\d_]+)")
#: What may stand between sets or between tiles, the strongest first. Only ``|`` always ends a set.
_LINE, _SLASH, _COMMA = _SEPARATORS = (r"[\n\r\v\f\x85\u2028\u2029]", "[/;]", "[,、]")
_clean_tile = SPELLINGS.__getitem__


class NotationError(ValueError):
    """A text that cannot be read: a `reason` from `FAULTS`, and the `word` or the tiles at fault."""

    def __init__(self, reason: str, word: str) -> None:
        super().__init__(reason, word)
        self.reason, self.word = reason, word

    def __str__(self) -> str:
        return FAULTS[self.reason].format(word=self.word)


def parse_tiles(text: str) -> Tiles:
    """Read one set or one rack. Spaces, commas and line breaks all stand between tiles."""
    with suppress(KeyError):
        return tuple(map(_clean_tile, text.split()))
    text = _plain(text)
    parts = [
        tuple(tile for piece in re.split(_COMMA, part) for tile in _tiles(piece))
        for part in re.split(_SLASH, text.replace("|", "/"))
    ]
    if "|" in text or (sum(map(bool, parts)) > 1 and max(map(len, parts)) > 1):
        raise NotationError("several-sets", next(mark for mark in "|/;" if mark in text))
    return tuple(chain(*parts))


def parse_table(text: str) -> Table:
    """Read sets with ``|`` between them, or ``/``, ``;``, a line break or a comma where that is clear."""
    if text.isprintable():
        with suppress(KeyError):
            return tuple(
                [tuple(map(_clean_tile, words)) for part in text.split("|") if (words := part.split())]
            )
    text = _plain(text)
    return tuple(tiles for part in text.split("|") for tiles in _sets(part, _SEPARATORS, "|" in text))


def _plain(text: str) -> str:
    """Without full-width forms, or the invisible characters that come with pasted text."""
    text = unicodedata.normalize("NFKC", text)
    return text if text.isprintable() else "".join(c for c in text if unicodedata.category(c) != "Cf")


def _sets(text: str, separators: tuple[str, ...], has_bars: bool) -> list[Tiles]:
    if not separators:
        return [tiles] if (tiles := tuple(_tiles(text))) else []
    parts = [
        sets for part in re.split(separators[0], text) if (sets := _sets(part, separators[1:], has_bars))
    ]
    pieces = list(chain(*parts))
    if len(parts) < 2 or len(pieces) > len(parts) or _are_sets(pieces, separators[0], has_bars):
        return pieces
    return [tuple(chain(*pieces))]


def _are_sets(pieces: list[Tiles], separator: str, has_bars: bool) -> bool:
    """Whether a separator stands between sets here, and not between the tiles of one."""
    shortest, longest = min(map(len, pieces)), max(map(len, pieces))
    if longest == 1:  # R1, R2, R3
        return False
    fit_together = bool(meanings(tuple(chain(*pieces)), LOOSEST))
    if shortest == 1 and longest < SHORTEST_SET:  # R1, R2 R3
        if fit_together:
            return False
    elif separator == _SLASH:
        return True
    elif shortest >= SHORTEST_SET:  # R1 R2 R3, K5 B5 O5
        if not (fit_together and has_bars):
            return True
    elif has_bars:  # A long line that was wrapped in the middle of a set.
        if fit_together:
            return False
    elif not fit_together and (shortest > 1 or separator == _LINE):  # R1 R2 R3, K5 B5
        return True
    raise NotationError("unclear-sets", ", ".join(map(format_tiles, pieces))[:60])


def _tiles(text: str) -> Iterator[Tile]:
    words = iter(text.split())
    for word in words:
        tile = _tile(word)
        if tile is None and (_colour(word) or word.removeprefix("+").isdigit()):  # red 5, or 5 red
            other = next(words, "")
            if (tile := _tile(f"{word}-{other}")) is None and other.isdigit():
                word = f"{word} {other}"
        if tile is None:
            raise NotationError("not-a-tile", word[:20])
        yield tile


def _tile(word: str) -> Tile | None:
    """One word as a tile. A report marks a new tile with ``+``."""
    name = word.lower().removeprefix("+")
    if name in _JOKERS:
        return JOKER
    found = _TILE.fullmatch(name)
    if found is None:
        return None
    tile = Tile(_colour(found[1] or found[4]), int(found[2] or found[3]))
    return tile if tile in NUMBERED else None


def _colour(word: str) -> str:
    """The letter of the colour that a word names, or "" if it names none."""
    return _COLOURS.get(word.lower().removeprefix("+").removesuffix("색"), "")
