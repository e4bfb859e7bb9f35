"""The other right answers to a ``step``, where the rulebook does not choose between them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from rummiref import NotOffered, Refusal, Rules, State, Turn
from rummiref.game import check_clock, end_turn, step
from rummiref.jokers import check_joker_release
from rummiref.sets import SHORTEST_SET, count_sets, meanings
from rummiref.solver import best_play, can_open
from rummiref.solver.choosing import fullest_choices
from rummiref.tiles import Table, Tiles, count_tiles
from rummiref.timeouts import settle_timeout
from rummiref.turns import check_turn

from .base import REFUSED, OtherAnswer
from .open_questions import open_in_turn
from .step_notation import Move, Next, with_player

_MOST_EXAMPLES = 16


def other_steps(move: Move, answer: object, rules: Rules, given: object) -> Iterator[OtherAnswer]:
    state, action, turn = move.state, move.action, move.turn
    if state.result or action.player != state.turn or check_clock(action, rules):
        return
    is_allowed = isinstance(answer, Next)
    if is_allowed and action.seconds is not None and action.seconds == rules.turn_seconds:
        yield OtherAnswer("a refusal, since at the very limit the time may be up or not", REFUSED)
    if turn is None:
        yield from _other_waits(move, is_allowed, rules, given)
    elif action.type == "timeout":
        yield from _other_timeouts(state, turn, rules, given)
    elif is_allowed and (doubt := open_in_turn(turn, rules)):
        yield OtherAnswer(f"a refusal, since {doubt}", REFUSED)


def _other_waits(move: Move, is_allowed: bool, rules: Rules, given: object) -> Iterator[OtherAnswer]:
    if not is_allowed:
        meant = move.as_wait.action
        if isinstance(after := step(move.state, meant, rules), State):
            yield OtherAnswer(f"taking it as a {meant.type}", Next(after))
    elif not move.state.pool and not isinstance(given, Next) and _may_have_a_play(move.attempt, rules):
        yield OtherAnswer("a refusal, since clause 5.2 names a pass only for a player with no play", REFUSED)


def _may_have_a_play(turn: Turn, rules: Rules) -> bool:
    try:
        return best_play(turn.opened, turn.table, turn.rack, rules) is not None
    except NotOffered:
        return True


def _other_timeouts(state: State, turn: Turn, rules: Rules, given: object) -> Iterator[OtherAnswer]:
    def ending(table: Table, draws: int) -> State:
        return end_turn(state, state.players[state.turn], table, draws, rules)

    if turn.forged:
        usual, draws = turn.table, rules.timeout_tiles
        yield OtherAnswer("undoing the turn, with the penalty", Next(ending(usual, draws)))
    else:
        usual, draws = settle_timeout(turn, rules)
    is_finished = all(meanings(tiles, rules) for tiles in turn.table_after)
    if is_finished and check_turn(turn, rules) is None:
        return
    penalties = [draws]
    if is_finished and not turn.played and not turn.taken and turn.table_after != turn.table:
        penalties += {rules.timeout_tiles, settle_timeout(replace(turn, table_after=turn.table), rules)[1]}
    tables = [usual, *_other_tables(turn, usual, rules, given)]
    may_decline = not turn.opened and not turn.played and can_open(turn.rack, rules)
    for table in tables:
        for penalty in dict.fromkeys(penalties):
            after = ending(table, penalty)
            if table != usual:
                yield OtherAnswer("another table of the finished work that keeps as many tiles", Next(after))
            elif penalty != draws:
                yield OtherAnswer(
                    "counting moved tiles as a change or as none, if none was laid", Next(after)
                )
    if may_decline and rules.declined_opening_penalty is not None:
        declined = with_player(state, state.turn, declined_opening=True)
        after = end_turn(declined, declined.players[state.turn], usual, draws, rules)
        yield OtherAnswer("marking the idle player as declining to open", Next(after))


def _other_tables(turn: Turn, usual: Table, rules: Rules, given: object) -> Iterator[Table]:
    """Clause 4.3 leaves the fitted tiles on the table, and does not say just which those are.

    A table may be made of finished sets, old sets, and valid parts of unfinished piles. It must be legal,
    and keep no fewer tiles than the reference's.
    """
    if rules.timeout_table != "keep-finished":
        return
    finished = tuple(tiles for tiles in turn.table_after if meanings(tiles, rules))
    parts = [part for pile in turn.table_after if pile not in finished for part in _valid_parts(pile, rules)]
    pieces = count_sets((*finished, *parts), rules) | count_sets(turn.table, rules)
    lying = replace(turn, table_after=(*turn.table_after, turn.taken))

    def may_stand(table: Table) -> bool:
        kept = replace(turn, table_after=table)
        if not count_sets(table, rules) <= pieces or not count_tiles(table) <= count_tiles(lying.table_after):
            return False
        refusal = check_turn(kept, rules)
        is_idle = refusal and refusal.reason == "nothing-played" and turn.opened
        return (not refusal or bool(is_idle and not check_joker_release(kept, rules))) and (
            count_tiles(table).total() >= count_tiles(usual).total()
        )

    if isinstance(given, Next):
        tables = [given.state.table] * may_stand(given.state.table)
    elif isinstance(given, Refusal):
        tables = []
    else:
        others, tables = (*parts, *(Counter(turn.table) - Counter(finished)).elements()), []
        with suppress(NotOffered):  # These are only examples to show.
            choices = fullest_choices(finished, others, lying, rules, may_stand, count_tiles(usual).total())
            tables += islice(choices, _MOST_EXAMPLES)
    yield from (table for table in tables if count_sets(table, rules) != count_sets(usual, rules))


def _valid_parts(pile: Tiles, rules: Rules) -> Iterator[Tiles]:
    for start in range(len(pile)):
        ends = range(start + SHORTEST_SET, len(pile) + 1)
        yield from (pile[start:end] for end in ends if meanings(pile[start:end], rules))
