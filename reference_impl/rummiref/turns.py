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
    return (
        check_tiles_held(turn)
        or check_tiles_stay(turn)
        or check_table(turn, rules)
        or check_tile_laid(turn)
        or (None if turn.opened else check_opening(turn, rules))
        or check_joker_release(turn, rules)
    )


def check_tiles_held(turn: Turn) -> Refusal | None:
    """Every tile that the table gains comes from the player's rack. Each copy is counted."""
    if forged := turn.forged:
        return refuse("tile-not-held", tiles=format_tiles(forged))
    return None


def check_tiles_stay(turn: Turn) -> Refusal | None:
    """No tile leaves the table, and that includes jokers (clause 3.3)."""
    if taken := turn.taken:
        return refuse("joker-taken" if JOKER in taken else "table-tile-taken", tiles=format_tiles(taken))
    return None


def check_table(turn: Turn, rules: Rules) -> Refusal | None:
    """Every set on the table is valid at the end of the turn."""
    for tiles in turn.table_after:
        if refusal := check_set(tiles, rules):
            return refusal
    return None


def check_tile_laid(turn: Turn) -> Refusal | None:
    """Clause 2.2: a play lays at least one tile from the rack."""
    return None if turn.played else refuse("nothing-played")
