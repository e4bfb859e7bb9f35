"""The events of one turn: what lies on the table after it, and what was drawn."""

from itertools import chain

from rummiref import JOKER, TOURNAMENT, Refusal, Rules, Turn
from rummiref.sets import meanings
from rummiref.tiles import Table
from rummiref.turns import check_table, check_tiles_held, check_tiles_stay, check_turn

from ..operations.check_turn import CheckTurn
from ..spec.checks import Check
from ..wording import counted
from .faults import Event, Fault, accepted, always

_CHECK_TURN = CheckTurn()


def changed_sets(before: Table, after: Table) -> tuple[Table, Table]:
    """The sets that a turn removed, and those that it added. Both are empty if it only sorted some."""
    gone, come = list(before), []
    for tiles in after:
        if tiles in gone:
            gone.remove(tiles)
        else:
            come.append(tiles)
    if len(gone) == len(come) and sorted(map(sorted, gone)) == sorted(map(sorted, come)):
        return (), ()
    return tuple(gone), tuple(come)


def is_plainly_legal(change: Turn) -> bool:
    """Whether the changed sets alone show that a play is legal under any rules. Most plays are such."""
    return (
        change.opened and JOKER not in chain(*change.table_after) and check_turn(change, TOURNAMENT) is None
    )


def plain_refusal(turn: Turn, rules: Rules) -> Refusal | None:
    """Why every right engine refuses this turn, if every one does."""
    refusal = check_turn(turn, rules)
    return refusal if refusal and not _CHECK_TURN.open_question(turn, refusal, rules) else None


def play_stands(turn: Turn, change: Turn, may_be_idle: bool, rules: Rules) -> Fault | None:
    """`change` is the turn without the sets that it left alone.

    An invalid set is a fault of the turn that made it, and of no later one. `may_be_idle` allows a table that
    was only rearranged, as a timeout may leave it.
    """
    refusal = check_tiles_held(change) or check_tiles_stay(change)
    if not refusal and all(meanings(tiles, rules) for tiles in change.table):
        old = {tiles for tiles in turn.table if not meanings(tiles, rules)}
        before, after = (
            tuple([tiles for tiles in table if tiles not in old]) for table in (turn.table, turn.table_after)
        )
        turn = Turn(turn.opened, before, turn.rack, after) if old else turn
        refusal = check_table(change, rules) or plain_refusal(turn, rules)
    if not refusal or (may_be_idle and turn.opened and refusal.reason == "nothing-played"):
        return None
    return accepted(refusal)


def is_timeout(drawn: int, pool_size: int | None, rules: Rules) -> bool:
    """Whether so many tiles can be the penalty of clause 4.3, from a pool that had this size."""
    if pool_size is None:
        return drawn == rules.timeout_tiles
    return drawn == min(rules.timeout_tiles, pool_size)


def wrong_draw(drawn: int, has_changed_table: bool) -> Event:
    tiles = counted(drawn, "tile")
    if has_changed_table:
        deed = "let a player change the table and also draw"
        return always(Check.LAY_OR_DRAW, deed, f"The table has changed, and the player gained {tiles}.")
    deed = "let a player draw more than one tile" if drawn else "let a player neither lay nor draw"
    why = f"The player laid nothing and drew {tiles}, where one is due."
    return always(Check.LAY_OR_DRAW, deed, why, "2.3")
