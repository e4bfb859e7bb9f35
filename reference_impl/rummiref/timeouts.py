"""When time runs out (clause 4.3)."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate

from .position import Turn
from .rules import Rules
from .sets import count_sets, meanings, set_identity
from .tiles import Table, Tile, count_tiles
from .turns import check_turn


def settle_timeout(turn: Turn, rules: Rules) -> tuple[Table, int]:
    """The table that stands after a timeout, and the number of tiles that the player must draw."""
    if check_turn(turn, rules) is None:
        return turn.table_after, 0
    if count_sets(turn.table_after, rules) == count_sets(turn.table, rules):
        return turn.table, 1 if rules.idle_timeout == "one-tile" else rules.timeout_tiles
    if rules.timeout_table == "restore":
        return turn.table, rules.timeout_tiles
    kept = max(
        fullest_plays(turn, rules),
        key=lambda table: count_tiles(still_lying(table, turn, rules)).total(),
        default=turn.table,
    )
    return kept, rules.timeout_tiles


def still_lying(table: Table, turn: Turn, rules: Rules) -> Table:
    """The sets of a table that lay just so when time ran out."""
    return tuple((count_sets(table, rules) & count_sets(turn.table_after, rules)).elements())


def fullest_plays(turn: Turn, rules: Rules) -> list[Table]:
    """The legal plays with the most tiles, made of valid sets as they lie and whole sets as they were."""
    pieces = _pieces(turn, rules)
    # later[i] holds the tiles of pieces[i:], the most that the search can still add from there.
    later = list(accumulate(map(Counter, reversed(pieces)), initial=Counter[Tile]()))[::-1]
    needed, available = count_tiles(turn.table), count_tiles(turn.table_after)
    best: list[Table] = []

    def choose(index: int, chosen: Table) -> None:
        used = count_tiles(chosen)
        reachable = (used + later[index]) & available
        record = count_tiles(best[0]).total() if best else 0
        if not (used <= available and needed <= reachable and reachable.total() >= record):
            return
        if index < len(pieces):
            choose(index + 1, (*chosen, pieces[index]))
            choose(index + 1, chosen)
        elif check_turn(replace(turn, table_after=chosen), rules) is None:
            if used.total() > record:
                best.clear()
            best.append(chosen)

    choose(0, ())
    return best


def _pieces(turn: Turn, rules: Rules) -> Table:
    """The valid sets as they lie, then the sets as they were that lie so no longer."""
    lying = tuple(tiles for tiles in turn.table_after if meanings(tiles, rules))
    broken = count_sets(turn.table, rules) - count_sets(lying, rules)
    as_laid = {set_identity(tiles, rules): tiles for tiles in turn.table}
    return (*lying, *(as_laid[identity] for identity in broken.elements()))
