"""One cell of a sheet, as people write it in English or Korean."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from rummiref.notation import NotationError, parse_tiles
from rummiref.tiles import COLOURS, JOKER

from .phrases import SheetFault

OUT, UNOPENED, DECLINED, ABSENT = "out", "unopened", "declined", "absent"
#: How each language writes the marks.
MARKS = {
    "en": {OUT: OUT, UNOPENED: UNOPENED, DECLINED: DECLINED, ABSENT: ABSENT},
    "ko": {OUT: "루미큐브", UNOPENED: "미등록", DECLINED: "고의 미등록", ABSENT: "불참"},
}
# "등록 안 함" alone is left out: it does not say whether the player could have opened.
_SPELLINGS = {
    DECLINED: r"(declined?|refused)( to open| opening)?|미등록 ?(고의|의도적)|(등록 ?)?(미룸|거부|포기|기피)"
    r"|(고의로?|의도적(으로)?|일부러) ?(미등록|등록 ?안 ?함)?",
    UNOPENED: r"(un|not ?|never ?)opened|did not open|no (initial )?meld"
    r"|미 ?등록|등록 ?(못 ?함|실패|불가|전)",
    OUT: r"(went )?out|rummikub|winner|win|won|루미큐브|아웃|우승|1? ?승[리자]?|완료|끝|나감|다 ?냄",
    ABSENT: r"absent|did not play|불참|결장",
}
_MARK = re.compile("|".join(f"(?P<{mark}>{words})" for mark, words in _SPELLINGS.items()))
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,6})(?:[.,]0+)? ?(?:점|pts?|points?)?")
_BARE_NUMBER = re.compile(r"(?<!\S)[0-9]+(?!\S)")
_DASHES = re.compile("[\u2010-\u2015\u2212]")


@dataclass(frozen=True)
class Entry:
    mark: str | None = None
    #: The tiles' numbers, with 0 for a joker. Or else one `number`: a rack's total, or a finished score.
    tiles: tuple[int, ...] = ()
    number: int | None = None
    is_signed: bool = False

    def written(self, language: str = "en") -> str:
        mark = [MARKS[language][self.mark]] if self.mark else []
        number = [] if self.number is None else [format(self.number, "+" if self.is_signed else "")]
        return " ".join([*mark, *(str(tile or JOKER) for tile in self.tiles), *number])


def plain(cell: str) -> str:
    """The cell in lower case, with ASCII digits and signs, and without a spreadsheet's mark for text."""
    text = _DASHES.sub("-", unicodedata.normalize("NFKC", cell)).lower()
    return " ".join(re.sub(r"^'|^=\"(.*)\"$", r"\1", text).split())


@lru_cache(maxsize=4096)
def read_entry(cell: str) -> Entry | None:
    """None if the cell is empty or makes no sense."""
    text = re.sub(r"^\(([0-9.]+)\)$|^([0-9.]+)-$", r"-\1\2", plain(cell))  # As accountants write a loss.
    text = " ".join(re.sub("[():!]", " ", text).split())
    mark = found.lastgroup if (found := _MARK.search(text)) else None
    text = _MARK.sub(" ", text, count=1).strip(" ,")
    if number := _NUMBER.fullmatch(text):
        return Entry(mark, number=int(number[1] + number[2]), is_signed=bool(number[1]))
    # "J2" is not read: it may be a joker and a 2, or two jokers.
    text = re.sub("(jokers?|조커|j)(?![0-9])", " j ", re.sub("[,;+]", " ", text))
    for coloured in (_BARE_NUMBER.sub(rf"{COLOURS[0]}\g<0>", text), text):
        with suppress(NotationError):
            tiles = tuple(tile.number for tile in parse_tiles(coloured))
            return Entry(mark, tiles) if mark or tiles else None
    return None


def require_entry(cell: str, seat: int) -> Entry:
    if entry := read_entry(cell):
        return entry
    if cell.startswith("="):
        raise SheetFault("formula", seat, cell=cell)
    raise SheetFault("bad-cell" if cell.strip() else "empty-cell", seat, cell=cell)
