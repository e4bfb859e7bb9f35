"""Positions on which two right engines may differ. The kit never holds an engine to an answer there."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, product

from rummiref import JOKER, Rules, Turn, check_turn
from rummiref.opening import new_sets, richest_sets, total_value
from rummiref.sets import Meaning, count_sets, counted_meaning, meanings, set_identity
from rummiref.tiles import Table, Tile, Tiles, count_tiles, without_jokers
from rummiref.timeouts import fullest_plays, still_lying

from .derived_fields import TurnIds, may_be_either_kind


def open_in_turn(turn: Turn, rules: Rules) -> str | None:
    touched = [tiles for tiles in turn.moved[0] if JOKER in tiles]
    if touched and check_turn(turn, rules) is None and (doubt := _joker_doubt(turn, touched, rules)):
        return doubt
    if not turn.opened and rules.opening_turn == "continues":
        refusal = check_turn(turn, rules)
        if refusal is None or refusal.reason == "opening-too-low":
            plain, with_twins = (
                total_value(richest_sets(sets, turn.played, rules), rules)
                for sets in (new_sets(turn, rules), turn.table_after)
            )
            if plain < rules.opening_points <= with_twins:
                return "the opening counts only if a set that was left alone is taken for a newly laid twin"
    return None


def _joker_doubt(turn: Turn, touched: list[Tiles], rules: Rules) -> str | None:
    """Why a right engine may refuse a legal turn that touches a joker's set."""
    opening = not turn.opened and rules.opening_turn == "ends"
    if opening and any(map(may_be_either_kind, touched)) and rules.run_order == "as-laid":
        return "an opening reorders a set that reads as a group, where that is free, and as a run"
    if rules.joker_release == "free" or _replaced_nearby(turn, rules, by_kind=True):
        return None
    if _replaced_nearby(turn, rules, by_kind=False):
        return "the turn is legal only if a set is read as the other kind than the request gives"
    return "the turn is legal only through a tile that may end up away from the joker's former neighbours"


def _replaced_nearby(turn: Turn, rules: Rules, by_kind: bool) -> bool:
    """Whether each joker that gave up its role left a real tile with one of its former neighbours.

    With `by_kind`, a set after the turn is read only as the `kind` that an engine is told it has.
    """

    def read_after(tiles: Tiles) -> Iterator[Meaning]:
        told = counted_meaning(tiles, rules).kind if by_kind else None
        return (meaning for meaning in meanings(tiles, rules) if told in (None, meaning.kind))

    homes = [tiles for tiles in turn.table if JOKER in tiles]
    afterwards = [
        count_tiles(meaning.jokers for meaning in reading)
        for reading in product(*(read_after(tiles) for tiles in turn.table_after if JOKER in tiles))
    ]
    new = new_sets(turn, rules)
    broken = count_sets(homes, rules) - count_sets(turn.table_after, rules)
    for reading in product(*(meanings(home, rules) for home in homes)):
        roles = count_tiles(meaning.jokers for meaning in reading)
        neighbours: dict[Tile, list[set[Tile]]] = {role: [] for role in roles}
        for home, meaning in zip(homes, reading, strict=True):
            # The neighbours in a set that was left alone are still there: any others are their twins.
            for role in meaning.jokers if set_identity(home, rules) in broken else ():
                neighbours[role].append(set(without_jokers(home)))
        nearby = Counter({role: _jokers_replaced(role, neighbours[role], new) for role in roles})
        if any(roles - after <= _allowed(nearby, turn, new, rules) for after in afterwards):
            return True
    return False


def _jokers_replaced(role: Tile, neighbours: list[set[Tile]], new: Table) -> int:
    """Two jokers that stood for one tile each need a copy of it beside their own neighbours."""
    served = sum(_copies_beside(role, own, new) > 0 for own in neighbours)
    return min(served, _copies_beside(role, set().union(*neighbours), new))


def _copies_beside(role: Tile, neighbours: set[Tile], new: Table) -> int:
    """A neighbour proves nothing if its twin lies in a new set without the tile: either may be the one."""
    witnesses = {one for one in neighbours if all(role in tiles for tiles in new if one in tiles)}
    return sum(role in tiles and not witnesses.isdisjoint(tiles) for tiles in new)


def _allowed(nearby: Counter[Tile], turn: Turn, new: Table, rules: Rules) -> Counter[Tile]:
    """Those of the nearby tiles that may replace a joker, whichever copy is which."""
    if not nearby.total() or rules.joker_release == "replace":
        return nearby
    from_table = count_tiles(new) - turn.played
    return Counter({tile: copies for tile, copies in nearby.items() if tile not in from_table})


def open_in_timeout(turn: Turn, rules: Rules) -> str | None:
    if check_turn(turn, rules) is None:
        return open_in_turn(turn, rules)
    lying, former = count_sets(turn.table_after, rules), count_sets(turn.table, rules)
    if all(meanings(tiles, rules) for tiles in turn.table_after) and (doubt := open_in_turn(turn, rules)):
        return doubt
    if lying == former or rules.timeout_table == "restore":
        return None
    if _loose_twin(lying & former, lying - former):
        return "the unfinished tiles hold a twin of a set that was left alone"
    plays = fullest_plays(turn, rules)
    if not plays:
        return None
    # "Keeps most as it lies" may count tiles or sets, so the two counts have to agree on one table.
    kept = {play: still_lying(play, turn, rules) for play in plays}
    most_tiles = max(count_tiles(sets).total() for sets in kept.values())
    most_sets = max(map(len, kept.values()))
    best = [one for one, sets in kept.items() if len(sets) == most_sets or sum(map(len, sets)) == most_tiles]
    if any(count_sets(play, rules) != count_sets(best[0], rules) for play in best):
        return "two different tables could be kept"
    if not _copies_agree(turn, best[0], rules):
        return "the table that is kept needs two copies of a tile to change places"
    return open_in_turn(replace(turn, table_after=best[0]), rules)


def _copies_agree(turn: Turn, kept: Table, rules: Rules) -> bool:
    """Whether an engine that follows the request's ids can put this table together too."""
    if max(count_tiles(turn.table_after).values()) == 1:
        return True
    before, _, after = TurnIds.of(turn, rules)
    pieces: dict[Tiles, set[frozenset[str]]] = {}
    for tiles, ids in zip((*turn.table, *turn.table_after), (*before, *after), strict=True):
        pieces.setdefault(set_identity(tiles, rules), set()).add(frozenset(ids))
    needed, size = set(chain(*before)), sum(map(len, kept))
    choices = (set(chain(*sets)) for sets in product(*(pieces[set_identity(one, rules)] for one in kept)))
    return any(len(ids) == size and needed <= ids for ids in choices)


def _loose_twin(untouched: Counter[Tiles], changed: Counter[Tiles]) -> bool:
    loose = count_tiles(changed.elements())
    return any(tiles not in changed and Counter(tiles) <= loose for tiles in untouched)
