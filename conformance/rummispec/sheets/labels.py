"""The words that head rows and columns, and how a name is kept apart from them and from formulas."""

import re

from .cells import plain

#: As in "Final score" or "Total (3 games)".
_SUMMARY = r"((grand|sub|running|final|overall|total|최종|종합|누적|합계|총) ?)?({})( ?\(.*\))?"
_WORDS = {
    "game": r"(games?|rounds?)( no\.?| number| #)?|게임(번호)?|경기|라운드|회차|판",
    "corner": r"|#|no\.?|names?|players?|구분|번호|순번|이름|성명|게임자|선수|참가자",
    "points": _SUMMARY.format(
        "totals?|sum|points|scores?|overall|[합총누소]?계|총[점합]|합산|점수(합계?)?|누적"
    ),
    "wins": _SUMMARY.format("(number of )?wins|games won|승수?|(승리|우승)(수|횟수)"),
    "ranks": _SUMMARY.format("rank(ing)?|place|position|standings?|순위|등수"),
    "aside": r"check|notes?|remarks?|comments?|date|time|winner|average"
    r"|검산|확인|비고|메모|날짜|시간|승자|평균",
    "rules": r"rules|profile|규칙",
    "format": r"rummispec format",
}
_KINDS = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in _WORDS.items()))
_NUMBERED = re.compile(r"(game|round|게임|제)? ?[0-9]{1,4}\.? ?(game|게임|판|회차?|라운드)?")
#: What a spreadsheet takes for a truth value, a delimiter or a date, though it starts with a letter.
_VALUE = re.compile(r"true|false|sep=.|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ,./0-9-]+")


def kind_of(label: str) -> str | None:
    """A Korean word may be spread by spaces, as in ``합 계``."""
    found = _KINDS.fullmatch(re.sub(r" ?:$|(?<=[가-힣]) (?=[가-힣])", "", plain(label)))
    return found.lastgroup if found and not label.startswith("'") else None


def numbers_a_game(label: str) -> bool:
    return bool(_NUMBERED.fullmatch(plain(label))) and not label.startswith("'")


def as_text(name: str) -> str:
    """With an apostrophe before it, if a spreadsheet or this reader could take it for more than a name."""
    return f"'{name}" if _needs_apostrophe(name) else name


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_apostrophe(cell[1:]) else cell


def _needs_apostrophe(name: str) -> bool:
    is_special = kind_of(name) or numbers_a_game(name) or _VALUE.fullmatch(name.lower())
    return bool(name and (is_special or not name[0].isalpha()))
