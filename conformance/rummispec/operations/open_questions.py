"""Positions on which two right engines may differ. The kit never holds an engine to one answer there."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from itertools import chain, islice

from rummiref import JOKER, NotOffered, Rules, Turn
from rummiref.opening import is_barred, is_enough, new_sets, richest_sets
from rummiref.sets import count_sets, meanings, set_identity
from rummiref.solver.packing import best_first
from rummiref.solver.work import Work
from rummiref.tiles import HIGHEST, Table, Tiles, count_tiles
from rummiref.timeouts import fullest_plays
from rummiref.turns import check_turn

from .derived_fields import TurnIds
from .joker_doubts import is_replaced_nearby, reaches_new_sets


class Doubt(StrEnum):
    FAR_REPLACEMENT = (
        "the turn is legal only through a tile that may end up away from the joker's former neighbours"
    )
    OTHER_KIND = "the turn is legal only if a set is read as the other kind than the request gives"
    SAME_TILE = "a joker leaves its set to stand for the same tile elsewhere, and nothing takes its place"
    NO_NEW_SET = "a freed joker goes into a set that may not count as a new one"
    TIDIED = "the opening changes the order of tiles or sets that were on the table"
    TWIN_OPENING = "the opening counts only if a set that was left alone is taken for a newly laid twin"
    JOKER_AFTER_OPENING = "a joker is laid in the turn of an opening that may hold none"
    LOOSE_TWIN = "the unfinished tiles hold a twin of a set that was left alone"
    SWAPPED_COPIES = "the table that is kept needs two copies of a tile to change places"
    NO_TILE_LEFT = "the player was too late to go out, but is left with no tile and none to draw"
    BOTH_ONES = "a run holds a 1 at each end"
    LAWFUL_LIE = "the client's claim is false, but the turn is legal"


#: Suite 1.0.0 asked about these, so the scenarios that users wrote for it may still do so.
ONCE_ASKED = (Doubt.SAME_TILE, Doubt.NO_NEW_SET, Doubt.TIDIED)
#: A timeout is an open question if this many of its fullest plays are.
_PLAYS_TRIED = 32


def open_in_turn(turn: Turn, rules: Rules) -> Doubt | None:
    if doubt := _doubt_about_tiles(turn, rules):
        return doubt
    return Doubt.TIDIED if _tidies_too_soon(turn, rules) and check_turn(turn, rules) is None else None


def open_in_sets(sets: Table, rules: Rules) -> Doubt | None:
    """Where a 1 may follow 13, a run may or may not also start with one."""
    return Doubt.BOTH_ONES if any(len(tiles) > HIGHEST and meanings(tiles, rules) for tiles in sets) else None


def _doubt_about_tiles(turn: Turn, rules: Rules) -> Doubt | None:
    if doubt := open_in_sets(turn.table_after, rules):
        return doubt
    touches_joker = any(JOKER in tiles for tiles in turn.moved[0])
    if touches_joker and check_turn(turn, rules) is None and (doubt := _joker_doubt(turn, rules)):
        return doubt
    if turn.opened or rules.opening_turn == "ends":
        return None
    refusal = check_turn(turn, rules)
    if refusal is None or refusal.reason in ("opening-too-low", "opening-set-too-low"):
        plain, with_twins = (
            is_enough(richest_sets(sets, turn.played, rules), rules)
            for sets in (new_sets(turn, rules), turn.table_after)
        )
        if with_twins and not plain:
            return Doubt.TWIN_OPENING
    return Doubt.JOKER_AFTER_OPENING if refusal is None and is_barred(tuple(turn.played), rules) else None


def _joker_doubt(turn: Turn, rules: Rules) -> Doubt | None:
    """Why a right engine may refuse a legal turn that touches a joker's set."""
    if rules.joker_release == "free":
        return None if reaches_new_sets(turn, rules) else Doubt.NO_NEW_SET
    if is_replaced_nearby(turn, rules, by_kind=True, may_wander=False):
        return None
    if is_replaced_nearby(turn, rules, by_kind=True, may_wander=True):
        return Doubt.SAME_TILE
    is_replaced = is_replaced_nearby(turn, rules, by_kind=False, may_wander=True)
    return Doubt.OTHER_KIND if is_replaced else Doubt.FAR_REPLACEMENT


def _tidies_too_soon(turn: Turn, rules: Rules) -> bool:
    """Whether the sets that an opener leaves whole lie otherwise than they did. New sets may lie between."""
    if turn.opened or not turn.table:
        return False
    lying, after = count_sets(turn.table_after, rules), iter(turn.table_after)
    is_tidied = not all(tiles in after for tiles in turn.table if set_identity(tiles, rules) in lying)
    return is_tidied and rules.opening_turn == "ends"


def open_in_timeout(turn: Turn, rules: Rules) -> Doubt | None:
    if rules.timeout_table == "always-restore":
        return None
    if check_turn(turn, rules) is None or open_in_sets(turn.table_after, rules):
        return open_in_turn(turn, rules)
    lying, former = count_sets(turn.table_after, rules), count_sets(turn.table, rules)
    if all(meanings(tiles, rules) for tiles in turn.table_after) and (doubt := open_in_turn(turn, rules)):
        return doubt
    if lying == former or rules.timeout_table == "restore":
        return None
    if _loose_twin(lying & former, lying - former):
        return Doubt.LOOSE_TWIN

    def doubt_about(play: Table) -> Doubt | None:
        if not _copies_agree(turn, play, rules):
            return Doubt.SWAPPED_COPIES
        if _tidies_too_soon(turn, rules):
            return Doubt.TIDIED
        return _doubt_about_tiles(replace(turn, table_after=play), rules)

    # Any of the fullest plays is right, so one that every engine can reach is enough.
    doubts: list[Doubt] = []
    with suppress(NotOffered):
        for play in islice(plays_of_whole_sets(turn, rules), _PLAYS_TRIED):
            if not (doubt := doubt_about(play)):
                return None
            doubts.append(doubt)
    return doubts[0] if doubts else None


def plays_of_whole_sets(turn: Turn, rules: Rules) -> Iterator[Table]:
    """The fullest plays if each unfinished pile goes back whole. No engine may keep less."""
    return fullest_plays(turn, tuple(tiles for tiles in turn.table_after if meanings(tiles, rules)), rules)


def _copies_agree(turn: Turn, kept: Table, rules: Rules) -> bool:
    """Whether an engine that follows the request's ids can put this table together too."""
    if max(count_tiles(turn.table_after).values()) == 1:
        return True
    before, _, after = TurnIds.of(turn, rules)
    pieces: dict[Tiles, set[frozenset[str]]] = {}
    for tiles, ids in zip((*turn.table, *turn.table_after), (*before, *after), strict=True):
        pieces.setdefault(set_identity(tiles, rules), set()).add(frozenset(ids))
    # Each of the kept sets is one more thing to use up, beside the ids.
    wanted = count_sets(kept, rules)
    choices = [((tiles, *ids), 0) for tiles in sorted(wanted, key=_lowest_number) for ids in pieces[tiles]]
    needed = Counter[object](chain(*before, wanted.elements()))
    return any(best_first(choices, needed, needed | Counter[object](set(chain(*after))), Work()))


def _lowest_number(tiles: Tiles) -> int:
    return min(tile.number for tile in tiles)


def _loose_twin(untouched: Counter[Tiles], changed: Counter[Tiles]) -> bool:
    loose = count_tiles(changed.elements())
    return any(tiles not in changed and Counter(tiles) <= loose for tiles in untouched)
