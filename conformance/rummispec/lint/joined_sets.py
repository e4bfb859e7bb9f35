"""Sets that were probably meant apart, and were read as one. The scenario would pass, and test nothing."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import Any

from rummiref import Refusal, Rules, format_table, format_tiles
from rummiref.sets import SHORTEST_SET, meanings
from rummiref.tiles import HIGHEST, Table, Tiles

from ..files.document import Document, Place
from ..files.text import read_text
from ..spec.scenarios import Case
from .cases import Fault


def check_joined_sets(case: Case, document: Document) -> Iterator[Fault]:
    """YAML turns the line breaks of a plain value into spaces, and ``[R1, R2, R3, K5, B5, O5]`` is one list.

    A set is taken as meant if the refusal has a reason, or if it is on its key's line with only spaces.
    """
    answer, rules = case.answers[0].answer, case.baseline
    if not isinstance(answer, Refusal) or answer.reason:
        return
    for tiles in case.op.laid(case.position):
        if meanings(tiles, rules) or not (sets := _cut_into_sets(tiles, rules)):
            continue
        for place, written in _laid_fields(reduce(getitem, case.place, document.data), case.place):
            line = read_text(document.path).splitlines()[document.line(place) - 1]
            if not isinstance(written, str) or "," in written or " ".join(written.split()) not in line:
                cause = f"{format_tiles(tiles)} is read as one set. Write {format_table(sets)} for several"
                yield place, f"{cause}, or give the refusal its reason if one is meant"


def _cut_into_sets(tiles: Tiles, rules: Rules) -> Table | None:
    """One way to cut a row of tiles into valid sets, if there is any."""
    before: dict[int, Table] = {0: ()}
    for start in range(len(tiles)):
        for end in range(start + SHORTEST_SET, min(start + HIGHEST, len(tiles)) + 1):
            if start in before and meanings(tiles[start:end], rules):
                before.setdefault(end, (*before[start], tiles[start:end]))
    return before.get(len(tiles))


def _laid_fields(written: dict[str, Any], place: Place) -> Iterator[tuple[Place, object]]:
    for key, value in written.items():
        if key in ("tiles", "table_after"):
            yield (*place, key), value
        elif isinstance(value, dict):
            yield from _laid_fields(value, (*place, key))
