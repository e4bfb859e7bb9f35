"""When time runs out (clause 4.3)."""

from dataclasses import replace

from rummiref import JOKER, can_open, check_turn
from rummiref.sets import meanings
from rummiref.tiles import count_tiles
from rummiref.timeouts import settle_timeout
from tests.strength.faults.games import REFUSED, afterwards, drew, instead, mover, seat, took_the_last
from tests.strength.planting import kind_of_fault

#: These get the table that should stand and the tiles due, and return their own.
settles = kind_of_fault(
    "step", settle_timeout, lambda wrong, right, turn, rules: wrong(turn, rules, *right(turn, rules))
)


@settles("4.3")
def a_timeout_costs_one_tile(turn, rules, table, draws):
    return table, min(draws, 1)


@settles("4.3")
def a_finished_play_is_penalised_too(turn, rules, table, draws):
    return table, draws or rules.timeout_tiles


@settles("4.3")
def an_idle_timeout_is_free(turn, rules, table, draws):
    return table, 0 if turn.table_after == turn.table else draws


@settles("4.3")
def one_tile_is_drawn_for_each_taken_back(turn, rules, table, draws):
    return table, (count_tiles(turn.table_after) - count_tiles(table)).total() or draws


@settles("4.3", boxed=False)
def the_whole_turn_is_undone(turn, rules, table, draws):
    return turn.table if draws else table, draws


@settles("4.3", boxed=False)
def keeping_a_set_waives_the_penalty(turn, rules, table, draws):
    return table, draws if count_tiles(table) == count_tiles(turn.table) else 0


@settles("4.3")
def unfinished_piles_are_swept_away(turn, rules, table, draws):
    return tuple(one for one in turn.table_after if meanings(one, rules)), draws


@settles("4.3", boxed=False)
def a_broken_table_set_undoes_everything(turn, rules, table, draws):
    return table if set(table) <= set(turn.table_after) else turn.table, draws


@settles("4.3", boxed=False)
def kept_sets_need_not_reach_the_opening(turn, rules, table, draws):
    keeps = draws and rules.timeout_table == "keep-finished"
    return settle_timeout(replace(turn, opened=True), rules)[0] if keeps else table, draws


@settles("4.3", boxed=False)
def a_kept_joker_needs_no_replacement(turn, rules, table, draws):
    return settle_timeout(turn, replace(rules, joker_release="free"))[0], draws


@settles("4.3", boxed=False)
def an_unfitted_joker_undoes_everything(turn, rules, table, draws):
    return turn.table if JOKER in count_tiles(turn.table_after) - count_tiles(table) else table, draws


@settles("4.3")
def a_tidy_table_is_never_penalised(turn, rules, table, draws):
    refusal = check_turn(turn, rules)
    tidy = refusal and refusal.reason == "nothing-played" and turn.table_after != turn.table
    return (turn.table_after, 0) if tidy else (table, draws)


@instead("4.3")
def a_short_pool_cannot_pay_a_penalty(state, action, rules):
    return action.type == "timeout" and 0 < len(state.pool) < rules.timeout_tiles and REFUSED


@afterwards("4.3")
def a_penalty_does_not_start_the_last_round(state, action, after, rules):
    return action.type == "timeout" and took_the_last(state, after) and replace(after, turns_left=1)


@afterwards("4.3")
def a_timeout_never_opens(state, action, after, rules):
    return action.type == "timeout" and seat(after, state.turn, opened=mover(state).opened)


@afterwards("4.3")
def the_turn_stays_after_a_penalty(state, action, after, rules):
    return action.type == "timeout" and drew(state, after) and replace(after, turn=state.turn)


@afterwards("4.1", boxed=False)
def a_timeout_declines_the_opening(state, action, after, rules):
    could = not after.players[state.turn].opened and can_open(mover(state).rack, rules)
    return could and seat(after, state.turn, declined_opening=True)
