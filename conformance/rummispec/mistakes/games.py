"""A game, one action at a time."""

from dataclasses import replace

from rummiref import JOKER, Action, Player, Refusal, Rules, State, can_open, score_game
from rummiref.game import step
from rummiref.tiles import Tiles

from ..operations.base import REFUSED
from ..operations.step_notation import with_player
from .entries import Function, changed, kind_of_mistake


def _afterwards(wrong: Function, right: Function, state: State, action: Action, rules: Rules) -> object:
    after = right(state, action, rules)
    return after if isinstance(after, Refusal) else wrong(state, action, after, rules) or after


def _instead(wrong: Function, right: Function, state: State, action: Action, rules: Rules) -> object:
    return wrong(state, action, rules) or right(state, action, rules)


#: A mistake spoils the right next state, or answers instead. A false value leaves the answer right.
afterwards = kind_of_mistake("step", step, _afterwards)
instead = kind_of_mistake("step", step, _instead)
opening_search = kind_of_mistake("step", can_open)


def mover(state: State) -> Player:
    return state.players[state.turn]


def drew(state: State, after: State) -> int:
    return len(state.pool) - len(after.pool)


def took_the_last(state: State, after: State) -> bool:
    return bool(state.pool) and not after.pool


def ended(state: State, rules: Rules) -> State:
    return replace(state, result=score_game(state.players, rules))


@afterwards("1.2")
def play_goes_anticlockwise(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine passes the turn to the previous seat, not the next."""
    return replace(after, turn=(state.turn - 1) % len(state.players))


@afterwards("1.2")
def there_are_always_four_seats(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine passes the turn to a seat that does not exist, with fewer than four players."""
    return replace(after, turn=(state.turn + 1) % 4)


@instead("1.2")
def anyone_may_draw(state: State, action: Action, rules: Rules) -> object:
    """Your engine lets a player draw out of turn."""
    return action.type == "draw" and step(state, replace(action, player=state.turn), rules)


@instead("1.2")
def anyone_may_play(state: State, action: Action, rules: Rules) -> object:
    """Your engine lets a player lay tiles out of turn."""
    return action.type == "play" and step(replace(state, turn=action.player), action, rules)


@afterwards("2.1")
def the_opening_is_not_recorded(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine does not mark a player as opened after the opening."""
    return with_player(after, state.turn, opened=mover(state).opened)


@afterwards("2.1")
def a_draw_opens_the_player(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine marks a player as opened after a turn with no opening, such as a draw."""
    return with_player(after, state.turn, opened=True)


@instead("2.1")
def one_opening_serves_everyone(state: State, action: Action, rules: Rules) -> object:
    """Your engine lets a player lay tiles without an opening, once another player has opened."""
    if action.type == "play" and any(player.opened for player in state.players):
        return step(with_player(state, state.turn, opened=True), action, rules)
    return None


@instead("2.1")
def who_can_open_must(state: State, action: Action, rules: Rules) -> object:
    """Your engine refuses a draw by a player who could open."""
    return (
        action.type == "draw" and not mover(state).opened and can_open(mover(state).rack, rules) and REFUSED
    )


@afterwards("2.1a")
def the_opener_moves_again(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine leaves the same seat to move after an opening."""
    return action.type == "play" and not mover(state).opened and replace(after, turn=state.turn)


@afterwards("0.4")
def both_copies_leave_the_rack(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine takes both copies of a tile off the rack when one is played."""
    before, rack = mover(state).rack, after.players[state.turn].rack
    return with_player(
        after, state.turn, rack=tuple(tile for tile in rack if rack.count(tile) >= before.count(tile))
    )


@afterwards("2.3")
def a_drawn_tile_may_be_played_at_once(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine leaves the same seat to move after a draw."""
    return action.type == "draw" and replace(after, turn=state.turn)


@instead("2.3", boxed=False)
def tiles_come_from_the_far_end(state: State, action: Action, rules: Rules) -> object:
    """Your engine draws from the end of the pool, not from its start."""
    after = step(replace(state, pool=state.pool[::-1]), action, rules)
    return after if isinstance(after, Refusal) else replace(after, pool=after.pool[::-1])


@afterwards("2.3")
def a_drawn_tile_stays_in_the_pool(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine leaves a drawn tile in the pool."""
    return replace(after, pool=state.pool)


@instead("5.2")
def passing_is_always_allowed(state: State, action: Action, rules: Rules) -> object:
    """Your engine lets a player pass while the pool still has tiles."""
    return action.type == "pass" and state.pool and replace(state, turn=(state.turn + 1) % len(state.players))


@instead("5.2")
def a_draw_from_an_empty_pool_is_no_turn(state: State, action: Action, rules: Rules) -> object:
    """Your engine accepts a draw from an empty pool, but does not count it as a turn of the last round."""
    is_empty = action.type == "draw" and not state.pool and not state.result and action.player == state.turn
    return is_empty and replace(state, turn=(state.turn + 1) % len(state.players))


@instead("2.4")
def the_last_second_is_too_late(state: State, action: Action, rules: Rules) -> object:
    """Your engine refuses a move in the last second before the limit of {turn_seconds}."""
    is_last = (
        action.type != "timeout" and rules.turn_seconds - 1 < (action.seconds or 0) <= rules.turn_seconds
    )
    return is_last and REFUSED


@instead("2.4")
def only_plays_are_timed(state: State, action: Action, rules: Rules) -> object:
    """Your engine accepts a draw or a pass after the time is up."""
    return action.type in ("draw", "pass") and step(state, replace(action, seconds=None), rules)


@instead("2.4")
def seconds_are_rounded_down(state: State, action: Action, rules: Rules) -> object:
    """Your engine accepts a move that is less than a second late."""
    return step(state, replace(action, seconds=action.seconds and int(action.seconds)), rules)


@instead("2.4")
def time_can_be_called_early(state: State, action: Action, rules: Rules) -> object:
    """Your engine accepts a timeout before the time is up."""
    return action.type == "timeout" and step(state, replace(action, seconds=None), rules)


@instead("2.5")
def play_goes_on_after_the_end(state: State, action: Action, rules: Rules) -> object:
    """Your engine accepts a move after the game is over."""
    return state.result and step(replace(state, result=None), action, rules)


@afterwards("2.5")
def going_out_waits_for_the_last_round(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine does not end the game when a player goes out with the pool empty and turns still left."""
    return after.turns_left and replace(after, result=None)


@afterwards("2.5")
def an_opening_cannot_go_out(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine does not end the game on an opening, even one that empties the rack."""
    return action.type == "play" and not mover(state).opened and replace(after, result=None)


@afterwards("4.1", boxed=False)
def every_draw_before_opening_declines(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine marks a player who draws as declining to open, even with no opening on the rack."""
    return (
        action.type == "draw"
        and not mover(state).opened
        and with_player(after, state.turn, declined_opening=True)
    )


@afterwards("4.1", boxed=False)
def the_drawn_tile_counts_towards_declining(
    state: State, action: Action, after: State, rules: Rules
) -> object:
    """Your engine marks a player as declining to open when only the tile just drawn allows an opening."""
    player = after.players[state.turn]
    could = action.type == "draw" and not player.opened and can_open(player.rack, rules)
    return could and with_player(after, state.turn, declined_opening=True)


@afterwards("4.1", boxed=False)
def declining_outlives_the_opening(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine keeps a player marked as declining after the player has opened."""
    return mover(state).declined_opening and with_player(after, state.turn, declined_opening=True)


@afterwards("4.1", boxed=False)
def a_pass_never_declines(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine does not mark a player who passes with an opening on the rack as declining."""
    return action.type == "pass" and with_player(
        after, state.turn, declined_opening=mover(state).declined_opening
    )


@opening_search("4.1", boxed=False)
def the_search_for_an_opening_forgets_jokers(right: Function, rack: Tiles, rules: Rules) -> object:
    """Your engine treats a player as unable to open if every opening on the rack needs a joker."""
    return right(tuple(tile for tile in rack if tile != JOKER), rules)


@opening_search("4.1", boxed=False)
def the_search_for_an_opening_drops_second_copies(right: Function, rack: Tiles, rules: Rules) -> object:
    """Your engine treats a player as unable to open if every opening needs both copies of a tile."""
    return right(tuple(set(rack)), rules)


@afterwards("5.2")
def the_last_tile_ends_the_game(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine ends the game as soon as the last tile is drawn."""
    return took_the_last(state, after) and ended(after, rules)


@afterwards("5.2")
def who_took_the_last_tile_has_no_last_turn(
    state: State, action: Action, after: State, rules: Rules
) -> object:
    """Your engine ends the game one turn early once the pool is empty."""
    hidden = replace(after, turns_left=None)
    return ended(hidden, rules) if after.turns_left == 1 else hidden


@afterwards("5.2")
def the_last_round_never_ends(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine does not end the game on an empty pool."""
    return all(player.rack for player in after.players) and replace(after, turns_left=None, result=None)


@instead("5.2", boxed=False)
def a_play_restarts_the_last_round(state: State, action: Action, rules: Rules) -> object:
    """Your engine starts the last round again after each play."""
    after = step(state, action, changed(rules, empty_pool="until-all-pass"))
    return after if isinstance(after, Refusal) else replace(after, turns_left=None)


@instead("5.2")
def nobody_plays_on_an_empty_pool(state: State, action: Action, rules: Rules) -> object:
    """Your engine refuses every play once the pool is empty."""
    return action.type == "play" and not state.pool and REFUSED


@afterwards("5.2", boxed=False)
def the_last_turn_is_left_out_of_the_score(
    state: State, action: Action, after: State, rules: Rules
) -> object:
    """Your engine scores the racks as they were before the last turn of the last round."""
    return after.turns_left == 0 and replace(after, result=score_game(state.players, rules))
