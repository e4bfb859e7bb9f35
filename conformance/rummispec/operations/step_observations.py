"""What can be said of a wrong game state."""

from rummiref import State

from ..model.facts import RACK
from .observations import Observation
from .step_notation import Move

TABLE, OPENED, DECLINED, POOL, GAME = "table", "opened", "declined_opening", "pool", "game"
TO_MOVE, TURNS_LEFT = "seat to move", "turns left"


def occasions(move: Move) -> tuple[str, ...]:
    """The move, the most exact first."""
    opens = move.action.type == "play" and not move.attempt.opened
    return (*["an opening"] * opens, f"a {move.action.type}", "a move")


def observe_state(move: Move, right: State, given: State, topics: list[str]) -> Observation:
    """One wrong fact leads to others, so only the earliest topic is reported."""
    subject, *deeds = _deeds(move, right, given, TABLE if TABLE in topics else topics[0])
    after = [f" after {one}" for one in occasions(move)[:-1]] + [""]
    return Observation(subject, tuple(deed + when for deed in deeds for when in after))


def _deeds(move: Move, right: State, given: State, topic: str) -> tuple[str, ...]:
    """A subject, and then the deeds."""
    before = move.state
    if topic in (TABLE, RACK, POOL):
        subject = "timeout" if move.action.type == "timeout" else "tiles"
        return subject, *_about_tiles(move, right, given, topic), "left tiles in the wrong places"
    if topic in (OPENED, DECLINED):
        mark = "opened" if topic == OPENED else "declining to open"
        flags = [[getattr(player, topic) for player in state.players] for state in (right, given)]
        missing = any(due and not is_set for due, is_set in zip(*flags, strict=False))
        deed = f"did not mark a player as {mark}" if missing else f"wrongly marked a player as {mark}"
        return topic, deed, f"was wrong about who is marked as {mark}"
    if topic == TO_MOVE:
        same = ["left the same seat to move"] * (given.turn == before.turn)
        return topic, *same, "gave the turn to the wrong seat"
    if topic == TURNS_LEFT:
        return "the end", "miscounted the turns that are left once the pool is empty"
    if topic == GAME and right.result:
        out = not all(player.rack for player in right.players)
        why = "when a player went out" if out else "when the last round was over"
        return "the end", f"did not end the game {why}", "did not end the game when it was over"
    if topic == GAME:
        early = ["ended the game on an empty pool while turns were left"] * (not right.pool)
        return "the end", *early, "ended the game too early"
    return topic, "changed the number of players"


def _about_tiles(move: Move, right: State, given: State, topic: str) -> list[str]:
    if topic == TABLE:
        undone = ["undid a legal play"] * (right.table == move.action.table_after) + [
            "put the table back as it was"
        ]
        return undone * (given.table == move.state.table) + ["left the wrong table"]
    if len(given.pool) != len(right.pool):
        many = "few" if len(given.pool) > len(right.pool) else "many"
        return [f"took too {many} tiles from the pool", "took the wrong number of tiles from the pool"]
    if given.pool != right.pool:
        return ["left the wrong tiles in the pool, or left them in the wrong order"]
    return ["left the wrong tiles on a rack"]
