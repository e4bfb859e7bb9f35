"""When time runs out (clause 4.3)."""

from collections import Counter
from dataclasses import replace

from .opening import richest_sets, total_value
from .position import Turn
from .rules import Rules
from .sets import count_sets, meanings, set_identity
from .tiles import JOKER, Table, Tiles, count_tiles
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
    needed, available = count_tiles(turn.table), count_tiles(turn.table_after)
    best: list[Table] = []

    def choose(chosen: Table, pieces: Table) -> None:
        spare = available - count_tiles(chosen)
        pieces = tuple(piece for piece in pieces if Counter(piece) <= spare)
        reachable = count_tiles(chosen + pieces) & available
        record = count_tiles(best[0]).total() if best else 0
        if not needed <= reachable or reachable.total() < record:
            return
        if pieces:
            first, *others = pieces
            choose((*chosen, first), tuple(others))
            choose(chosen, tuple(piece for piece in others if piece != first))
        elif check_turn(replace(turn, table_after=chosen), rules) is None:
            if reachable.total() > record:
                best.clear()
            best.append(chosen)

    # From low numbers to high, sets that want the same tiles are settled together. Jokers come last.
    choose((), tuple(sorted(_pieces(turn, rules), key=_search_order)))
    return best


def _search_order(tiles: Tiles) -> tuple[bool, int]:
    return JOKER in tiles, min(tile.number for tile in tiles)


def _pieces(turn: Turn, rules: Rules) -> Table:
    """The valid sets as they lie that a legal play could hold, then those that lie as they were no longer."""
    lying = tuple(tiles for tiles in turn.table_after if meanings(tiles, rules))
    former = count_sets(turn.table, rules)
    if not turn.opened:
        if total_value(richest_sets(lying + turn.table, turn.played, rules), rules) < rules.opening_points:
            return ()
        if rules.opening_turn == "ends":
            lying = tuple(s for s in lying if set_identity(s, rules) in former or Counter(s) <= turn.played)
    broken = former - count_sets(lying, rules)
    as_laid = {set_identity(tiles, rules): tiles for tiles in turn.table}
    return (*lying, *(as_laid[identity] for identity in broken.elements()))
