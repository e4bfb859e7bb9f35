"""The play that lays the most tiles."""

from collections import Counter

from ..opening import opens
from ..rules import TOURNAMENT, Rules
from ..tiles import JOKER, Table, Tiles, count_tiles, without_jokers
from .house_rules import require_offered
from .layout import in_old_order
from .openings import can_open, openings
from .rearranging import Play, Problem, rearrange, tidied


def best_play(
    opened: bool, table: Table, rack: Tiles, rules: Rules = TOURNAMENT, *, tidy: bool = False
) -> Table | None:
    """The table after a legal play that lays as many rack tiles as any, or None if there is no play.

    The position must be possible: valid sets on the table, and at most two of any tile. Sets that come out
    the same keep their places. With `tidy`, which takes a search for each set, none is rearranged needlessly.
    Where a house rule changes which sets these tiles can make, it raises `NotOffered`.
    """
    require_offered(table, rack, rules)
    if not opened and JOKER in rack and rules.opening_joker == "barred" and rules.opening_turn == "ends":
        rack = tuple(without_jokers(rack))
    uses_table = opened or (bool(table) and rules.opening_turn == "continues")
    if opened or rules.opening_points == 0:
        play = rearrange(Problem(rack, table if uses_table else ()), rules, at_least=1)
    else:
        play = _best_opening(table if uses_table else (), rack, rules)
    if play is None:
        return None
    if tidy:
        play = tidied(play, rules)
    sets = play.problem.kept + play.sets + play.problem.added
    return in_old_order(sets, table) if uses_table else table + sets


def _best_opening(table: Table, rack: Tiles, rules: Rules) -> Play | None:
    """Lay each opening in turn, and then as many other tiles as fit, on this table or beside it."""
    ideal = rearrange(Problem(rack, table), rules, at_least=1) if can_open(rack, rules) else None
    if ideal is None or (not table and opens(ideal.sets, rules)):
        return ideal
    best, most = None, 0

    def better_after(own: Table) -> Play | None:
        others = tuple((Counter(rack) - count_tiles(own)).elements())
        return rearrange(Problem(others, table, added=own), rules, most + 1 - _size(own))

    for own in openings(rack, rules, promising=lambda own: better_after(own) is not None):
        if play := better_after(own):
            best, most = play, play.laid + _size(own)
            if most == ideal.laid:
                break
    return best


def _size(table: Table) -> int:
    return sum(map(len, table))
