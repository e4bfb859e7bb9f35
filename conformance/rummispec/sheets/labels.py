"""The words that head rows and columns, and how a name is kept apart from them and from formulas."""

import re

from .cells import plain

_WORDS = {
    "game": r"(games?|rounds?)( no\.?| number| #)?|게임( ?번호)?|경기|라운드|회차|판",
    "corner": r"|#|no\.?|names?|players?|구분|번호|순번|이름|성명|게임자|선수|참가자",
    "points": r"(grand |sub|running )?totals?( score| points)?|sum|points|[합총누소]?계|총[점합]|합산",
    "wins": r"wins|승수",
    "ranks": r"rank|place|순위|등수",
    "aside": r"check|notes?|remarks?|comments?|date|time|winner|average"
    r"|검산|확인|비고|메모|날짜|시간|승자|평균",
    "rules": r"rules|profile|규칙",
    "format": r"rummispec format",
}
_KINDS = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in _WORDS.items()))
_NUMBERED = re.compile(r"(game|round|게임|제)? ?[0-9]{1,4}\.? ?(game|게임|판|회차?|라운드)?")


def kind_of(label: str) -> str | None:
    found = _KINDS.fullmatch(plain(label).removesuffix(":").strip())
    return found.lastgroup if found and not label.startswith("'") else None


def numbers_a_game(label: str) -> bool:
    return bool(_NUMBERED.fullmatch(plain(label))) and not label.startswith("'")


def as_text(name: str) -> str:
    """With an apostrophe before it, if a spreadsheet or this reader could take it for more than a name."""
    return f"'{name}" if _needs_apostrophe(name) else name


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_apostrophe(cell[1:]) else cell


def _needs_apostrophe(name: str) -> bool:
    is_special = kind_of(name) is not None or numbers_a_game(name) or name.lower() in ("true", "false")
    return bool(name) and (is_special or not name[0].isalpha())
