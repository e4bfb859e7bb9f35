"""Whether a play is legal (clauses 0.4, 2.2 and 3.3)."""

from .jokers import check_joker_release
from .opening import check_opening
from .position import Turn
from .refusals import Refusal, refuse
from .rules import TOURNAMENT, Rules
from .sets import check_set
from .tiles import JOKER, format_tiles


def check_turn(turn: Turn, rules: Rules = TOURNAMENT) -> Refusal | None:
    """Why this play is illegal, or None if it is legal.

    Only the table before and after is judged, not the order of the moves between. The table before must
    hold valid sets.
    """
    if refusal := check_tiles_held(turn):
        return refusal
    if taken := turn.taken:
        reason = "joker-taken" if JOKER in taken else "table-tile-taken"
        return refuse(reason, tiles=format_tiles(taken))
    for tiles in turn.table_after:
        if refusal := check_set(tiles, rules):
            return refusal
    if not turn.played:
        return refuse("nothing-played")
    if not turn.opened and (refusal := check_opening(turn, rules)):
        return refusal
    return check_joker_release(turn, rules)


def check_tiles_held(turn: Turn) -> Refusal | None:
    """Every tile that the table gains comes from the player's rack. Each copy is counted."""
    if forged := turn.forged:
        return refuse("tile-not-held", tiles=format_tiles(forged))
    return None
