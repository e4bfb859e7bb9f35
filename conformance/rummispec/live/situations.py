"""The situations that a game has reached, read from what happened in it."""

from collections.abc import Collection

from rummiref import JOKER, Rules, Turn
from rummiref.jokers import moves_a_joker
from rummiref.sets import meanings
from rummiref.tiles import without

from ..engine.snapshot import Snapshot
from ..model.tables import changed_sets
from ..spec.checks import Situation


def of_giving_up(kind: str, turn: Turn, pool_size: int, rules: Rules) -> list[Situation]:
    """A draw, a pass, an undo or a timeout, while the table lies as in `turn`."""
    gone, come = changed_sets(turn.table, turn.table_after)
    has_moved = bool(gone or come)
    has_laid = has_moved and bool(turn.played)
    reached = {
        Situation.DRAW_WITH_TILES: kind == "draw" and has_laid,
        Situation.DRAW_WITH_TABLE_MOVED: kind == "draw" and has_moved and not has_laid,
        Situation.PASS_WITH_TILES: kind == "pass" and has_moved,
        Situation.UNDO: kind == "undo",
        Situation.TIMEOUT: kind == "timeout",
        Situation.TIMEOUT_WITH_TILES: kind == "timeout" and has_moved,
        Situation.GIVEN_UP_UNOPENED: has_moved and not turn.opened,
        Situation.GIVEN_UP_ON_EMPTY_POOL: has_moved and not pool_size,
        Situation.GIVEN_UP_WITH_JOKER: any(JOKER in tiles for tiles in gone)
        and any(JOKER in tiles and not meanings(tiles, rules) for tiles in come),
    }
    return _those(reached)


def of_play(turn: Turn, pool_size: int, rules: Rules) -> list[Situation]:
    gone, come = changed_sets(turn.table, turn.table_after)
    if not come:
        return []
    extends = any(not without(old, new) for old in gone for new in come)
    rearranges = any(all(without(old, new) for new in come) for old in gone)
    goes_out = not without(turn.rack, turn.played.elements())
    reached = {
        Situation.LATER_PLAY if turn.opened else Situation.OPENING: True,
        Situation.EXTENSION: extends,
        Situation.JOKER_LAID: JOKER in turn.played,
        Situation.REARRANGEMENT: rearranges,
        Situation.JOKER_MOVED: moves_a_joker(Turn(True, gone, turn.rack, come), rules),
        Situation.GOING_OUT: goes_out,
        Situation.OUT_ON_OPENING: goes_out and not turn.opened,
        Situation.OUT_BY_ADDING: goes_out and extends,
        Situation.OUT_WITH_JOKER: goes_out and JOKER in turn.played,
        Situation.OUT_BY_REARRANGING: goes_out and rearranges,
        Situation.OUT_ON_EMPTY_POOL: goes_out and not pool_size,
    }
    return _those(reached)


def of_ending(snapshot: Snapshot, opened: Collection[int]) -> list[Situation]:
    reached = {
        Situation.END: True,
        Situation.EMPTY_POOL: all(snapshot.racks) and not snapshot.pool_size,
        Situation.NEVER_OPENED: len(opened) < len(snapshot.racks),
        Situation.JOKER_LEFT: any(JOKER in rack for rack in snapshot.racks),
    }
    return _those(reached)


def _those(reached: dict[Situation, bool]) -> list[Situation]:
    return [situation for situation, is_reached in reached.items() if is_reached]
