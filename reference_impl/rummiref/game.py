"""A game, one action at a time (clauses 1.2, 2.1, 2.3 to 2.5, and 5.2)."""

from dataclasses import replace

from .position import Action, Player, State, Turn
from .refusals import Refusal, refuse
from .rules import TOURNAMENT, Rules
from .scoring import score_game
from .solver import can_open
from .tiles import Table, without
from .timeouts import settle_timeout
from .turns import check_tiles_held, check_turn


def step(state: State, action: Action, rules: Rules = TOURNAMENT) -> State | Refusal:
    """The game after an action, or why the action is refused."""
    if state.result is not None:
        return refuse("game-over")
    if action.player != state.turn:
        return refuse("not-your-turn", seat=state.turn)
    if refusal := check_clock(action, rules):
        return refusal
    player = state.players[state.turn]
    turn = Turn(player.opened, state.table, player.rack, action.table_in(state))
    if action.type == "play":
        return check_turn(turn, rules) or end_turn(state, player, turn.table_after, 0, rules)
    if action.type == "timeout":
        return check_tiles_held(turn) or end_turn(state, player, *settle_timeout(turn, rules), rules)
    if action.type == "draw" and not state.pool:
        return refuse("pool-empty")
    if action.type == "pass" and state.pool:
        return refuse("pool-not-empty")
    return end_turn(state, _wait(player, rules), state.table, 1, rules)


def check_clock(action: Action, rules: Rules) -> Refusal | None:
    """Clause 2.4. A move at exactly the limit is in time."""
    if action.seconds is None:
        return None
    if action.type == "timeout":
        too_soon = action.seconds < rules.turn_seconds
        return refuse("time-not-up", limit=rules.turn_seconds) if too_soon else None
    return refuse("too-late", limit=rules.turn_seconds) if action.seconds > rules.turn_seconds else None


def _wait(player: Player, rules: Rules) -> Player:
    """Clause 4.1: drawing or passing while holding an opening declines it."""
    if not player.opened and rules.declining == "detected" and can_open(player.rack, rules):
        return replace(player, declined_opening=True)
    return player


def end_turn(state: State, player: Player, table: Table, draws: int, rules: Rules) -> State:
    """Leave this table, draw up to `draws` tiles (clause 2.3), and pass the turn or score the game."""
    played = Turn(player.opened, state.table, player.rack, table).played
    if played:
        player = replace(player, opened=True, declined_opening=False)
    rack = without(player.rack, played.elements()) + state.pool[:draws]
    players = (*state.players[: state.turn], replace(player, rack=rack), *state.players[state.turn + 1 :])
    pool = state.pool[draws:]
    turns_left = None if pool else _count_down(state, bool(played), rules)
    result = score_game(players, rules) if not rack or turns_left == 0 else None
    return State(players, table, pool, (state.turn + 1) % len(players), turns_left, result, state.rules)


def _count_down(state: State, played: bool, rules: Rules) -> int:
    """Clause 5.2: the turns that are left after this one, which ends with an empty pool."""
    if state.pool or (played and rules.empty_pool == "until-all-pass"):
        return len(state.players)
    return (state.turns_left or len(state.players)) - 1
