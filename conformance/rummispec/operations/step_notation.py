"""The position and the answer of ``step``, and how a scenario writes them.

A scenario has the state's fields and the action side by side, and for its answer only what changes.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from rummiref import Action, State, Turn
from rummiref.tiles import without
from rummiref.wire import fields, shapes
from rummiref.wire.fields import BadMessage, Json

from . import codec
from .edits import at_place, setting
from .notation import from_notation, to_notation
from .score_game import Ending, ScoreGame

_USUAL: Json = {"table": [], "pool": [], "turn": 0, "turns_left": None, "result": None}
_FLAGS = ("opened", "declined_opening")


@dataclass(frozen=True)
class Move:
    state: State
    action: Action

    @property
    def attempt(self) -> Turn:
        """The acting player's turn. For a draw or a pass, its `table_after` is empty."""
        player = self.state.players[self.action.player]
        after = self.action.table_in(self.state) if self.action.type in ("play", "timeout") else ()
        return Turn(player.opened, self.state.table, player.rack, after)

    @property
    def as_wait(self) -> "Move":
        """This move as a draw, or on an empty pool as a pass. Many engines have one action for both."""
        return Move(self.state, replace(self.action, type="draw" if self.state.pool else "pass"))

    @cached_property
    def turn(self) -> Turn | None:
        """The turn, if the action moves tiles."""
        is_seated = 0 <= self.action.player < len(self.state.players)
        return self.attempt if is_seated and self.action.type in ("play", "timeout") else None


@dataclass(frozen=True)
class Next:
    state: State


@dataclass(frozen=True)
class Unscored(Next):
    """From an engine that names the winners, and keeps no scores."""


def with_player(state: State, seat: int, **changes: object) -> State:
    return replace(state, players=at_place(seat, setting(**changes), state.players))


def read_move(written: Json) -> Move:
    players = ScoreGame().read_position(written).players
    state = replace(shapes.read_state(_USUAL | from_notation(written | {"players": []})), players=players)
    return Move(state, read_action(written, state))


def read_action(written: Json, state: State) -> Action:
    """From the key ``action``. The player is the one to move, if none is named.

    A `table_after` that is left out is the table as it was. An engine always gets it in full.
    """
    usual = {"player": state.turn, "table_after": shapes.write_table(state.table)}
    action = usual | from_notation({"action": written["action"]})["action"]
    return fields.field({"action": action}, "action", shapes.read_action)


def write_move(position: Move) -> Json:
    message = codec.write(position)
    state = {key: value for key, value in message["state"].items() if value != _USUAL.get(key, value)}
    players = ScoreGame().write_position(Ending(position.state.players))
    return players | to_notation(state | {"action": message["action"]})


def read_changes(written: Json, position: Move) -> Next:
    state, action, changes = position.state, position.action, from_notation(written)
    seat, draws = state.turn, fields.optional(changes, "draws", fields.tiles) or ()
    if not 0 <= seat < len(state.players):
        raise BadMessage(f"there is no seat {seat} to move")
    if not Counter(draws) <= Counter(state.pool):
        raise BadMessage("names a tile that is not in the pool", "draws")
    table = action.table_in(state) if action.type == "play" else state.table
    table = fields.field(changes, "table", fields.table) if "table" in changes else table
    rack = without(chain(state.players[seat].rack, *state.table, draws), chain(*table))
    flags = {key: changes[key] for key in _FLAGS if key in changes}
    players = with_player(state, seat, rack=rack, **flags).players
    turn = int(changes.get("turn", (seat + 1) % len(players)))
    left = fields.optional({"turns_left": state.turns_left} | changes, "turns_left", fields.integer)
    result = fields.optional(changes, "result", shapes.read_result)
    return Next(State(players, table, without(state.pool, draws), turn, left, result))


def write_changes(answer: Next, position: Move) -> Json:
    after, usual = (shapes.write_state(outcome.state) for outcome in (answer, read_changes({}, position)))
    seat, pool = position.state.turn, position.state.pool
    changes = {key: after[key] for key in _USUAL if key != "pool" and after[key] != usual[key]}
    player, was = after["players"][seat], usual["players"][seat]
    changes |= {key: player[key] for key in _FLAGS if player[key] != was[key]}
    if draws := pool[: len(pool) - len(answer.state.pool)]:
        changes["draws"] = shapes.write_tiles(draws)
    return to_notation(changes)
