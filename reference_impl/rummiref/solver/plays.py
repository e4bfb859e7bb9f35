"""The play that lays the most tiles."""

from collections import Counter

from ..opening import total_value
from ..rules import TOURNAMENT, Rules
from ..sets import count_sets, set_identity
from ..tiles import Table, Tiles, count_tiles
from .openings import can_open, openings
from .rearranging import rearrange


def best_play(opened: bool, table: Table, rack: Tiles, rules: Rules = TOURNAMENT) -> Table | None:
    """The table after a legal play that lays as many rack tiles as any, or None if there is no play.

    The position must be possible: valid sets on the table, and at most two of any tile.
    """
    if opened:
        return rearrange(table, rack, rules, at_least=1)
    if table and rules.opening_turn == "continues":
        if rules.opening_points == 0:
            return best_play(True, table, rack, rules)
        return _best_opening(table, rack, rules)
    opening = _best_opening((), rack, rules)
    return opening and table + opening


def _best_opening(table: Table, rack: Tiles, rules: Rules) -> Table | None:
    """Lay each opening in turn, and then all that fits of the other tiles, on this table or beside it."""
    ideal = rearrange(table, rack, rules, at_least=1) if can_open(rack, rules) else None
    if ideal is None or (not table and total_value(ideal, rules) >= rules.opening_points):
        return ideal
    best, laid = None, 0
    for own in openings(rack, rules):
        # A set with a twin on the table is new only as long as that twin stays.
        twins = count_sets(own, rules)
        kept = tuple(tiles for tiles in table if set_identity(tiles, rules) in twins)
        loose = tuple(tiles for tiles in table if tiles not in kept)
        others = tuple((Counter(rack) - count_tiles(own)).elements())
        rest = rearrange(loose, others, rules, max(0, laid + 1 - _size(own)), kept, own)
        if rest is not None:
            best = kept + rest + own
            laid = _size(best) - _size(table)
            if _size(best) == _size(ideal):
                break
    return best


def _size(table: Table) -> int:
    return sum(map(len, table))
