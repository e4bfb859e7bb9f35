"""The engine's values as JSON, and back. Reading checks shapes only; `possible` checks positions."""

from collections.abc import Iterable
from typing import cast

from ..hosting import View
from ..position import Action, Player, Result, State, Turn
from ..refusals import Refusal
from ..rules import OPTIONS, Rules
from ..tiles import FACES, Tile
from .fields import (
    BadMessage,
    Json,
    boolean,
    booleans,
    field,
    integer,
    integers,
    list_of,
    mapping,
    number,
    optional,
    table,
    tiles,
    wrong,
)

_NAMES = {tile: str(tile) for tile in FACES}


def read_rules(value: object) -> Rules:
    """Options that are left out keep the tournament's values, and unknown ones are ignored."""
    values = {
        option: int(given) if isinstance(given, float) and given.is_integer() else given
        for option, given in mapping(value).items()
        if option in OPTIONS
    }
    try:
        return Rules(**cast(Json, values))
    except ValueError as error:
        raise BadMessage(f"has a wrong value: {error}") from None


def read_turn(message: object) -> Turn:
    return Turn(
        field(message, "opened", boolean),
        field(message, "table", table),
        field(message, "rack", tiles),
        field(message, "table_after", table),
    )


def read_player(value: object) -> Player:
    declined = optional(value, "declined_opening", boolean)
    return Player(field(value, "rack", tiles), field(value, "opened", boolean), bool(declined))


def read_result(value: object) -> Result:
    return Result(field(value, "winners", integers), field(value, "scores", integers))


def read_state(value: object) -> State:
    result = optional(value, "result", read_result)
    return State(
        field(value, "players", list_of(read_player)),
        field(value, "table", table),
        field(value, "pool", tiles),
        (optional(value, "turn", integer) or 0) if result else field(value, "turn", integer),
        optional(value, "turns_left", integer),
        result,
    )


def read_view(value: object) -> View:
    return View(
        field(value, "opened", boolean),
        field(value, "table", table),
        field(value, "rack", tiles),
        field(value, "seat", integer),
        field(value, "rack_sizes", integers),
        field(value, "pool_size", integer),
        optional(value, "turns_left", integer),
        optional(value, "turn", integer),
        optional(value, "result", read_result),
        optional(value, "opened_by_seat", booleans),
    )


def read_action(value: object) -> Action:
    kind = mapping(value).get("type")
    if kind not in ("play", "draw", "pass", "timeout"):
        raise wrong("play, draw, pass or timeout", kind).within("type")
    table_after = optional(value, "table_after", table) if kind in ("play", "timeout") else None
    seconds = optional(value, "seconds", number)
    if seconds is not None and seconds < 0:
        raise BadMessage("cannot be negative", "seconds")
    return Action(kind, field(value, "player", integer), table_after, seconds)


def write_tiles(values: Iterable[Tile]) -> list[str]:
    return list(map(_NAMES.__getitem__, values))


def write_table(sets: Iterable[Iterable[Tile]]) -> list[list[str]]:
    return [write_tiles(tiles) for tiles in sets]


def write_turn(turn: Turn) -> Json:
    return {
        "opened": turn.opened,
        "table": write_table(turn.table),
        "rack": write_tiles(turn.rack),
        "table_after": write_table(turn.table_after),
    }


def write_player(player: Player) -> Json:
    rack = write_tiles(player.rack)
    return {"rack": rack, "opened": player.opened, "declined_opening": player.declined_opening}


def write_result(result: Result) -> Json:
    return {"winners": list(result.winners), "scores": list(result.scores)}


def write_state(state: State) -> Json:
    return {
        "players": [write_player(player) for player in state.players],
        "table": write_table(state.table),
        "pool": write_tiles(state.pool),
        "turn": state.turn,
        "turns_left": state.turns_left,
        "result": write_result(state.result) if state.result else None,
    }


def write_action(action: Action) -> Json:
    written: Json = {"type": action.type, "player": action.player}
    if action.seconds is not None:
        written["seconds"] = action.seconds
    if action.table_after is not None and action.type in ("play", "timeout"):
        written["table_after"] = write_table(action.table_after)
    return written


def write_refusal(refusal: Refusal) -> Json:
    """Without `sets` and `tiles`, which the protocol does not have."""
    return {key: text for key in ("reason", "clause", "message") if (text := getattr(refusal, key))}
