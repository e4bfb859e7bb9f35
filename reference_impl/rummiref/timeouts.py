"""When time runs out (clause 4.3). Here a turn's `table_after` is the table at that moment."""

from collections.abc import Iterator
from dataclasses import replace

from .position import Turn
from .rules import Rules
from .sets import count_sets, set_identity
from .solver.choosing import fullest_choices, valid_parts
from .tiles import Table
from .turns import check_turn


def settle_timeout(turn: Turn, rules: Rules) -> tuple[Table, int]:
    """The table that remains after a timeout, and the number of tiles that the player must draw."""
    if check_turn(turn, rules) is None and rules.timeout_table != "always-restore":
        return turn.table_after, 0
    if count_sets(turn.table_after, rules) == count_sets(turn.table, rules):
        return turn.table, 1 if rules.idle_timeout == "one-tile" else rules.timeout_tiles
    if rules.timeout_table != "keep-finished":
        return turn.table, rules.timeout_tiles
    return keep_finished(turn, rules), rules.timeout_tiles


def keep_finished(turn: Turn, rules: Rules) -> Table:
    """Only the tiles that are not fitted go back. A tile in the valid part of an unfinished pile is fitted.

    If the fitted tiles make no legal play, the table is restored.
    """
    finished = tuple(part for pile in turn.table_after for part in valid_parts(pile, rules))
    return next(fullest_plays(turn, finished, rules), turn.table)


def fullest_plays(turn: Turn, finished: Table, rules: Rules) -> Iterator[Table]:
    """The legal plays with the most tiles that consist of finished sets, and of old sets put back whole.

    Those that leave the most tiles in place come first.
    """
    old = {set_identity(tiles, rules): tiles for tiles in turn.table}
    broken = count_sets(turn.table, rules) - count_sets(finished, rules)
    put_back = tuple(old[identity] for identity in broken.elements())
    return fullest_choices(
        finished,
        put_back,
        turn,
        rules,
        lambda table: check_turn(replace(turn, table_after=table), rules) is None,
    )
