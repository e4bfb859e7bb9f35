"""What can be said of a wrong game state."""

from rummiref import State

from ..model.facts import RACK
from .codes import Code
from .conditions import Condition
from .step_notation import Move
from .symptoms import Symptom, wrong

TABLE, OPENED, DECLINED, POOL, GAME = "table", "opened", "declined_opening", "pool", "game"
TO_MOVE, TURNS_LEFT = "seat to move", "turns left"

#: Whole games show these too.
WRONG_SEAT = wrong("turn-order", Code.WRONG_SEAT)
SAME_SEAT = wrong("turn-order", Code.SAME_SEAT, Code.WRONG_SEAT)
NO_END_GOING_OUT = wrong("end", Code.NO_END_GOING_OUT, Code.LATE_END)
NO_END_LAST_ROUND = wrong("end", Code.NO_END_LAST_ROUND, Code.LATE_END)
EARLY_END = wrong("end", Code.EARLY_END)
END_WITH_TURNS_LEFT = wrong("end", Code.END_WITH_TURNS_LEFT, Code.EARLY_END)
LOST = wrong("lost-tile", Code.LOST_TILE)
MARKED_OPENED = wrong("opened", Code.MARKED_OPENED, Code.OPENED_MARK)
NOT_MARKED_OPENED = wrong("opened", Code.NOT_MARKED_OPENED, Code.OPENED_MARK)


def state_symptom(move: Move, right: State, given: State, topics: list[str]) -> Symptom:
    """One wrong fact leads to others, so only the earliest topic counts. A wrong table comes first of all."""
    topic = TABLE if TABLE in topics else topics[0]
    if topic == RACK and len(given.pool) == len(right.pool) and _held(given) < _held(right):
        return LOST
    if topic in (TABLE, RACK, POOL):
        symptom = wrong("tiles", *_about_tiles(move, right, given, topic), Code.TILES_MISPLACED)
        return symptom._replace(when=Condition.TIMEOUT) if move.action.type == "timeout" else symptom
    if topic == OPENED:
        return NOT_MARKED_OPENED if _lacks_mark(right, given, topic) else MARKED_OPENED
    if topic == DECLINED:
        code = Code.NOT_MARKED_DECLINED if _lacks_mark(right, given, topic) else Code.MARKED_DECLINED
        return wrong("declining", code, Code.DECLINED_MARK)
    if topic == TO_MOVE:
        return SAME_SEAT if given.turn == move.state.turn else WRONG_SEAT
    if topic == TURNS_LEFT:
        return wrong("end", Code.TURNS_LEFT)
    if topic == GAME and right.result:
        return NO_END_LAST_ROUND if all(player.rack for player in right.players) else NO_END_GOING_OUT
    if topic == GAME:
        return EARLY_END if right.pool else END_WITH_TURNS_LEFT
    return wrong("players", Code.PLAYER_COUNT)


def _held(state: State) -> int:
    return sum(len(player.rack) for player in state.players)


def _lacks_mark(right: State, given: State, mark: str) -> bool:
    pairs = zip(right.players, given.players, strict=False)
    return any(getattr(due, mark) and not getattr(shown, mark) for due, shown in pairs)


def _about_tiles(move: Move, right: State, given: State, topic: str) -> list[Code]:
    if topic == TABLE:
        if given.table != move.state.table:
            return [Code.WRONG_TABLE]
        if right.table == move.action.table_after:
            return [Code.PLAY_UNDONE, Code.TABLE_PUT_BACK, Code.WRONG_TABLE]
        return [Code.TABLE_PUT_BACK, Code.WRONG_TABLE]
    if len(given.pool) != len(right.pool):
        code = Code.DREW_TOO_FEW if len(given.pool) > len(right.pool) else Code.DREW_TOO_MANY
        return [code, Code.DRAW_COUNT]
    return [Code.WRONG_POOL if given.pool != right.pool else Code.WRONG_RACK]
