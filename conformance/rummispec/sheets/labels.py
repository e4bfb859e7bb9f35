"""The words that head rows and columns, and how a name is kept apart from them and from formulas."""

import re

from .cells import plain

#: As in "Final score" or "Total (3 games)".
_SUMMARY = r"((grand|sub|running|final|overall|total|최종|종합|누적|합계|총) ?)?({})( ?\(.*\))?"
_WORDS = {
    "game": r"(games?|rounds?)( no\.?| number| #)?|게임(번호)?|경기|라운드|회차|판",
    "corner": r"#|no\.?|names?|players?|구분|번호|순번|이름|성명|게임자|선수|참가자",
    "points": _SUMMARY.format(
        "totals?|sum|points|scores?|overall|[합총누소]?계|총[점합]|합산|점수(합계?)?|누적"
    ),
    "wins": _SUMMARY.format("(number of )?wins|games won|승수?|(승리|우승)(수|횟수)"),
    "ranks": _SUMMARY.format("rank(ing)?|place|position|standings?|순위|등수"),
    "note": r"notes?|remarks?|comments?|date|time|비고|메모|날짜|시간",
    "aside": r"check|winner|average|검산|확인|승자|평균",
    "place": r"seats?|seating|tables?|(turn )?order|dealer|자리|좌석|테이블|순서",
    "rules": r"rules|profile|규칙",
    "format": r"rummispec format",
}
_KINDS = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in _WORDS.items()))
#: These head rows only, since a player may be called so.
_ROW_WORDS = {
    "points": r"(final )?results?|최종(결과)?|결과",
    "note": r"referee|judge|signatures?|signed|teams?|clubs?|venue|심판|서명|팀|소속|장소",
}
_NUMBERED = re.compile(r"(game|round|게임|제)? ?[0-9]{1,4}\.? ?(game|게임|판|회차?|라운드)?")
#: Such as 1st, #2, G3, R1 G2, 1-2, or a date.
_LABEL = re.compile(
    r"((game|round|match|hand|no|[gr#]|게임|경기|제|[ .,:/()-])*+[0-9]++"
    r"(st|nd|rd|th|game|번째|게임|경기|판|회[차전]?|라운드|[차번년월일 ])*+)++[.:)]?"
)
#: What a spreadsheet takes for a truth value, a delimiter or a date, though it starts with a letter.
_VALUE = re.compile(r"true|false|sep=.|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ,./0-9-]+")


def kind_of(label: str) -> str | None:
    found = _KINDS.fullmatch(_word(label))
    return found.lastgroup if found else None


def row_kind(label: str) -> str | None:
    kinds = (kind for kind, words in _ROW_WORDS.items() if re.fullmatch(words, _word(label)))
    return kind_of(label) or next(kinds, None)


def _word(label: str) -> str:
    """A Korean word may be spread by spaces, as in ``합 계``. An apostrophe makes it no heading."""
    return "'" if label.startswith("'") else re.sub(r" ?:$|(?<=[가-힣]) (?=[가-힣])", "", plain(label))


def labels_a_game(label: str, heading: str = "") -> bool:
    """Whether the label is a number or a date, which may follow its column's heading: ``Spiel 2``."""
    return bool(_LABEL.fullmatch(plain(label).removeprefix(plain(heading))))


def numbers_a_game(label: str) -> bool:
    return bool(_NUMBERED.fullmatch(plain(label))) and not label.startswith("'")


def as_text(name: str) -> str:
    """The name, after an apostrophe if a spreadsheet or this reader could take it for more than a name."""
    return f"'{name}" if _needs_apostrophe(name) else name


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_apostrophe(cell[1:]) else cell


def _needs_apostrophe(name: str) -> bool:
    is_special = kind_of(name) or numbers_a_game(name) or _VALUE.fullmatch(name.lower())
    return bool(name and (is_special or not name[0].isalpha()))
