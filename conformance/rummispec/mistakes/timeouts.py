"""When time runs out (clause 4.3)."""

from dataclasses import replace

from rummiref import JOKER, Action, Rules, State, Turn, can_open
from rummiref.sets import meanings
from rummiref.tiles import Table, count_tiles
from rummiref.timeouts import settle_timeout
from rummiref.turns import check_turn

from ..operations.base import REFUSED
from ..operations.step_notation import with_player
from .entries import changed, kind_of_mistake
from .games import afterwards, drew, instead, mover, took_the_last

#: Such a mistake gets the table that should stand and the tiles due, and returns its own.
settles = kind_of_mistake(
    "step", settle_timeout, lambda wrong, right, turn, rules: wrong(turn, rules, *right(turn, rules))
)


@settles("4.3")
def a_timeout_costs_one_tile(turn: Turn, rules: Rules, table: Table, draws: int) -> tuple[Table, int]:
    """Your engine gives one penalty tile for a timeout."""
    return table, min(draws, 1)


@settles("4.3")
def a_finished_play_is_penalised_too(turn: Turn, rules: Rules, table: Table, draws: int) -> tuple[Table, int]:
    """Your engine gives penalty tiles for a timeout even if the table is a legal play."""
    return table, draws or rules.timeout_tiles


@settles("4.3")
def an_idle_timeout_is_free(turn: Turn, rules: Rules, table: Table, draws: int) -> tuple[Table, int]:
    """Your engine gives no penalty tile for a timeout if the table is unchanged."""
    return table, 0 if turn.table_after == turn.table else draws


@settles("4.3")
def one_tile_is_drawn_for_each_taken_back(
    turn: Turn, rules: Rules, table: Table, draws: int
) -> tuple[Table, int]:
    """Your engine gives one penalty tile for each tile that is taken back after a timeout."""
    return table, (count_tiles(turn.table_after) - count_tiles(table)).total() or draws


@settles("4.3", boxed=False)
def the_whole_turn_is_undone(turn: Turn, rules: Rules, table: Table, draws: int) -> tuple[Table, int]:
    """Your engine undoes the finished sets too after a timeout."""
    return turn.table if draws else table, draws


@settles("4.3", boxed=False)
def keeping_a_set_waives_the_penalty(turn: Turn, rules: Rules, table: Table, draws: int) -> tuple[Table, int]:
    """Your engine gives no penalty tiles for a timeout if some laid tiles stay on the table."""
    return table, draws if count_tiles(table) == count_tiles(turn.table) else 0


@settles("4.3")
def unfinished_piles_are_swept_away(turn: Turn, rules: Rules, table: Table, draws: int) -> tuple[Table, int]:
    """Your engine keeps just the valid sets after a timeout, even if that takes table tiles away or is no
    legal play.
    """
    return tuple(tiles for tiles in turn.table_after if meanings(tiles, rules)), draws


@settles("4.3", boxed=False)
def a_broken_table_set_undoes_everything(
    turn: Turn, rules: Rules, table: Table, draws: int
) -> tuple[Table, int]:
    """Your engine undoes the whole turn after a timeout if any table set has to be put back."""
    put_back = set(table) & set(turn.table) - set(turn.table_after)
    return turn.table if put_back else table, draws


@settles("4.3", boxed=False)
def kept_sets_need_not_reach_the_opening(
    turn: Turn, rules: Rules, table: Table, draws: int
) -> tuple[Table, int]:
    """Your engine keeps finished sets after a timeout even if they are no legal opening."""
    keeps = draws and rules.timeout_table == "keep-finished"
    return settle_timeout(replace(turn, opened=True), rules)[0] if keeps else table, draws


@settles("4.3", boxed=False)
def a_kept_joker_needs_no_replacement(
    turn: Turn, rules: Rules, table: Table, draws: int
) -> tuple[Table, int]:
    """Your engine keeps a moved joker after a timeout even if no tile has replaced it."""
    return settle_timeout(turn, changed(rules, joker_release="free"))[0], draws


@settles("4.3", boxed=False)
def an_unfitted_joker_undoes_everything(
    turn: Turn, rules: Rules, table: Table, draws: int
) -> tuple[Table, int]:
    """Your engine undoes the whole turn after a timeout if a joker has to be taken back."""
    return turn.table if JOKER in count_tiles(turn.table_after) - count_tiles(table) else table, draws


@settles("4.3")
def a_tidy_table_is_never_penalised(turn: Turn, rules: Rules, table: Table, draws: int) -> tuple[Table, int]:
    """Your engine lets a rearranged table stand free of charge after a timeout, although no tile was laid."""
    refusal = check_turn(turn, rules)
    tidy = refusal and refusal.reason == "nothing-played" and turn.table_after != turn.table
    return (turn.table_after, 0) if tidy else (table, draws)


@instead("4.3")
def a_short_pool_cannot_pay_a_penalty(state: State, action: Action, rules: Rules) -> object:
    """Your engine refuses a timeout when the pool has too few tiles for the penalty."""
    return action.type == "timeout" and 0 < len(state.pool) < rules.timeout_tiles and REFUSED


@afterwards("4.3")
def a_penalty_does_not_start_the_last_round(
    state: State, action: Action, after: State, rules: Rules
) -> object:
    """Your engine leaves only one turn when a timeout's penalty empties the pool."""
    return action.type == "timeout" and took_the_last(state, after) and replace(after, turns_left=1)


@afterwards("4.3")
def a_timeout_never_opens(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine does not mark a player as opened when an opening stands after a timeout."""
    return action.type == "timeout" and with_player(after, state.turn, opened=mover(state).opened)


@afterwards("4.3")
def the_turn_stays_after_a_penalty(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine leaves the same seat to move after a timeout's penalty."""
    return action.type == "timeout" and drew(state, after) and replace(after, turn=state.turn)


@afterwards("4.1", boxed=False)
def a_timeout_declines_the_opening(state: State, action: Action, after: State, rules: Rules) -> object:
    """Your engine marks a player who runs out of time with an opening on the rack as declining."""
    could = not after.players[state.turn].opened and can_open(mover(state).rack, rules)
    return could and with_player(after, state.turn, declined_opening=True)
