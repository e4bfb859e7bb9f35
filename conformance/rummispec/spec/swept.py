"""Cases from the sweep of sets. An id such as ``sweep/R1-J-R5`` spells its set, so it needs no file."""

from collections.abc import Iterable, Iterator

from rummiref import Rules
from rummiref.tiles import SPELLINGS

from ..operations.check_set import LaidSet, SetValidity, SetValue
from .scenarios import Case

_PREFIX, _VALUE = "sweep/", "/value"


def swept_case(position: LaidSet, of_value: bool, title: str, rules: Rules) -> Case:
    name = _PREFIX + "-".join(map(str, position.tiles)) + (_VALUE if of_value else "")
    op = SetValue() if of_value else SetValidity()
    return Case(op, position, name, (op.main_clause(position, "", rules),), {"en": title})


def swept_cases(ids: Iterable[str], rules: Rules) -> Iterator[Case]:
    """The cases for those of these ids that spell a set."""
    for name in dict.fromkeys(ids):
        words = name.removeprefix(_PREFIX).removesuffix(_VALUE).split("-")
        if name.startswith(_PREFIX) and all(word == str(SPELLINGS.get(word)) for word in words):
            tiles = tuple(SPELLINGS[word] for word in words)
            if not SetValidity().ruled_out(LaidSet(tiles), rules):
                yield swept_case(LaidSet(tiles), name.endswith(_VALUE), "A set from the sweep", rules)
