"""A game, one action at a time."""

from dataclasses import replace

from rummiref import JOKER, Refusal, can_open, score_game, step
from rummiref.refusals import refuse
from tests.strength.planting import kind_of_fault


def _afterwards(wrong, right, state, action, rules):
    after = right(state, action, rules)
    return after if isinstance(after, Refusal) else wrong(state, action, after, rules) or after


def _instead(wrong, right, state, action, rules):
    return wrong(state, action, rules) or right(state, action, rules)


#: These spoil the right next state, and the others answer for themselves. None leaves the answer right.
afterwards = kind_of_fault("step", step, _afterwards)
instead = kind_of_fault("step", step, _instead)
REFUSED = refuse("game-over")
opening_search = kind_of_fault("step", can_open)


def seat(state, index, **changes):
    players = list(state.players)
    players[index] = replace(players[index], **changes)
    return replace(state, players=tuple(players))


def mover(state):
    return state.players[state.turn]


def drew(state, after):
    return len(state.pool) - len(after.pool)


def took_the_last(state, after):
    return bool(state.pool) and not after.pool


def ended(state, rules):
    return replace(state, result=score_game(state.players, rules))


@afterwards("1.2")
def play_goes_anticlockwise(state, action, after, rules):
    return replace(after, turn=(state.turn - 1) % len(state.players))


@afterwards("1.2")
def there_are_always_four_seats(state, action, after, rules):
    return replace(after, turn=(state.turn + 1) % 4)


@instead("1.2")
def anyone_may_draw(state, action, rules):
    return action.type == "draw" and step(state, replace(action, player=state.turn), rules)


@instead("1.2")
def anyone_may_play(state, action, rules):
    return action.type == "play" and step(replace(state, turn=action.player), action, rules)


@afterwards("2.1")
def the_opening_is_not_recorded(state, action, after, rules):
    return seat(after, state.turn, opened=mover(state).opened)


@afterwards("2.1")
def a_draw_opens_the_player(state, action, after, rules):
    return seat(after, state.turn, opened=True)


@instead("2.1")
def one_opening_serves_everyone(state, action, rules):
    if action.type == "play" and any(player.opened for player in state.players):
        return step(seat(state, state.turn, opened=True), action, rules)
    return None


@instead("2.1")
def who_can_open_must(state, action, rules):
    return action.type == "draw" and not mover(state).opened and can_open(mover(state).rack) and REFUSED


@afterwards("2.1a")
def the_opener_moves_again(state, action, after, rules):
    return action.type == "play" and not mover(state).opened and replace(after, turn=state.turn)


@afterwards("0.4")
def both_copies_leave_the_rack(state, action, after, rules):
    before, rack = mover(state).rack, after.players[state.turn].rack
    return seat(after, state.turn, rack=tuple(one for one in rack if rack.count(one) >= before.count(one)))


@afterwards("2.3")
def a_drawn_tile_may_be_played_at_once(state, action, after, rules):
    return action.type == "draw" and replace(after, turn=state.turn)


@instead("2.3", boxed=False)
def tiles_come_from_the_far_end(state, action, rules):
    after = step(replace(state, pool=state.pool[::-1]), action, rules)
    return after if isinstance(after, Refusal) else replace(after, pool=after.pool[::-1])


@afterwards("2.3")
def a_drawn_tile_stays_in_the_pool(state, action, after, rules):
    return replace(after, pool=state.pool)


@instead("2.1")
def passing_is_always_allowed(state, action, rules):
    return action.type == "pass" and state.pool and replace(state, turn=(state.turn + 1) % len(state.players))


@instead("2.4")
def the_last_second_is_too_late(state, action, rules):
    return action.seconds == rules.turn_seconds and REFUSED


@instead("2.4")
def only_plays_are_timed(state, action, rules):
    return action.type in ("draw", "pass") and step(state, replace(action, seconds=None), rules)


@instead("2.4")
def seconds_are_rounded_down(state, action, rules):
    return step(state, replace(action, seconds=int(action.seconds)), rules)


@instead("2.4")
def time_can_be_called_early(state, action, rules):
    return action.type == "timeout" and step(state, replace(action, seconds=None), rules)


@instead("2.5")
def play_goes_on_after_the_end(state, action, rules):
    return state.result and step(replace(state, result=None), action, rules)


@afterwards("2.5")
def going_out_waits_for_the_last_round(state, action, after, rules):
    return after.turns_left and replace(after, result=None)


@afterwards("2.5")
def an_opening_cannot_go_out(state, action, after, rules):
    return action.type == "play" and not mover(state).opened and replace(after, result=None)


@afterwards("4.1", boxed=False)
def every_draw_before_opening_declines(state, action, after, rules):
    return (
        action.type == "draw" and not mover(state).opened and seat(after, state.turn, declined_opening=True)
    )


@afterwards("4.1", boxed=False)
def the_drawn_tile_counts_towards_declining(state, action, after, rules):
    player = after.players[state.turn]
    could = action.type == "draw" and not player.opened and can_open(player.rack, rules)
    return could and seat(after, state.turn, declined_opening=True)


@afterwards("4.1", boxed=False)
def declining_outlives_the_opening(state, action, after, rules):
    return mover(state).declined_opening and seat(after, state.turn, declined_opening=True)


@afterwards("4.1", boxed=False)
def a_pass_never_declines(state, action, after, rules):
    return action.type == "pass" and seat(after, state.turn, declined_opening=mover(state).declined_opening)


@opening_search("4.1", boxed=False)
def the_search_for_an_opening_forgets_jokers(right, rack, rules):
    return right(tuple(tile for tile in rack if tile != JOKER), rules)


@opening_search("4.1", boxed=False)
def the_search_for_an_opening_drops_second_copies(right, rack, rules):
    return right(tuple(set(rack)), rules)


@afterwards("5.2")
def the_last_tile_ends_the_game(state, action, after, rules):
    return took_the_last(state, after) and ended(after, rules)


@afterwards("5.2")
def who_took_the_last_tile_has_no_last_turn(state, action, after, rules):
    hidden = replace(after, turns_left=None)
    return ended(hidden, rules) if after.turns_left == 1 else hidden


@afterwards("5.2")
def the_last_round_never_ends(state, action, after, rules):
    return all(player.rack for player in after.players) and replace(after, turns_left=None, result=None)


@instead("5.2", boxed=False)
def a_play_restarts_the_last_round(state, action, rules):
    after = step(state, action, replace(rules, empty_pool="until-all-pass"))
    return after if isinstance(after, Refusal) else replace(after, turns_left=None)


@instead("5.2")
def nobody_plays_on_an_empty_pool(state, action, rules):
    return action.type == "play" and not state.pool and REFUSED


@afterwards("5.2", boxed=False)
def the_last_turn_is_left_out_of_the_score(state, action, after, rules):
    return after.turns_left == 0 and replace(after, result=score_game(state.players, rules))
