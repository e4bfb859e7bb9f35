"""The other right answers to a ``step``, where the rulebook does not choose between them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from rummiref import NotOffered, Refusal, Rules, State, Turn
from rummiref.game import check_clock, end_turn, step
from rummiref.jokers import check_joker_release
from rummiref.sets import count_sets, meanings, set_identity
from rummiref.solver import best_play, can_open
from rummiref.solver.choosing import fullest_choices, valid_parts
from rummiref.tiles import Table, Tiles, count_tiles, without
from rummiref.timeouts import settle_timeout
from rummiref.turns import check_turn

from .base import REFUSED, OtherAnswer
from .open_questions import open_in_turn, plays_of_whole_sets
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
        yield from _other_timeouts(state, turn, answer, rules, given)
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


def _other_timeouts(
    state: State, turn: Turn, answer: object, rules: Rules, given: object
) -> Iterator[OtherAnswer]:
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
    if isinstance(answer, Next):
        usual = answer.state.table  # A user's scenario may expect another table than the reference's.
    tables = [usual]
    for table in _right_tables(turn, rules, given):
        if all(count_sets(table, rules) != count_sets(other, rules) for other in tables):
            tables.append(table)
    may_decline = not turn.opened and not turn.played and can_open(turn.rack, rules)
    for table in tables:
        for penalty in dict.fromkeys(penalties):
            after = ending(table, penalty)
            if table != usual:
                yield OtherAnswer("another legal table that keeps the finished work", Next(after))
            elif penalty != draws:
                words = "counting moved tiles as a change or as none, if none was laid"
                yield OtherAnswer(words, Next(after))
    if may_decline and rules.declined_opening_penalty is not None:
        declined = with_player(state, state.turn, declined_opening=True)
        after = end_turn(declined, declined.players[state.turn], usual, draws, rules)
        yield OtherAnswer("marking the idle player as declining to open", Next(after))


def _right_tables(turn: Turn, rules: Rules, given: object) -> list[Table]:
    """The engine's own table if it may stand after this timeout. With no engine's answer, some examples.

    Clause 4.3 leaves the fitted tiles on the table, and does not say just which those are. A table is right
    if it is legal, has no set that the player did not make, and keeps as many tiles as whole sets can.
    """
    if rules.timeout_table != "keep-finished" or isinstance(given, Refusal):
        return []
    least = turn.table if turn.forged else next(plays_of_whole_sets(turn, rules), turn.table)
    fewest = count_tiles(least).total()
    lying = replace(turn, table_after=(*turn.table_after, turn.taken))

    def may_stand(table: Table) -> bool:
        tiles = count_tiles(table)
        if tiles.total() < fewest or not tiles <= count_tiles(lying.table_after):
            return False
        kept = replace(turn, table_after=table)
        refusal = check_turn(kept, rules)
        is_idle = refusal is not None and refusal.reason == "nothing-played"
        is_legal = not refusal or (is_idle and turn.opened and not check_joker_release(kept, rules))
        is_restored = count_sets(table, rules) == count_sets(turn.table, rules)
        return is_restored or (is_legal and _is_players_work(table, turn, rules))

    if isinstance(given, Next):
        return [given.state.table] if may_stand(given.state.table) else []
    finished = tuple(part for pile in turn.table_after for part in valid_parts(pile, rules))
    put_back = tuple((Counter(turn.table) - Counter(finished)).elements())
    examples = [least]
    with suppress(NotOffered):
        examples += islice(
            fullest_choices(finished, put_back, lying, rules, may_stand, fewest), _MOST_EXAMPLES
        )
    return examples


def _is_players_work(table: Table, turn: Turn, rules: Rules) -> bool:
    """Whether each of these valid sets was on the table before the turn, or was made by the player."""
    old = count_sets(turn.table, rules)
    for tiles, copies in count_sets(table, rules).items():
        laid = next(laid for laid in table if set_identity(laid, rules) == tiles)
        made = sum(_copies_in_pile(laid, pile, turn.table, rules) for pile in turn.table_after)
        if copies > max(old[tiles], made):
            return False
    return True


def _copies_in_pile(tiles: Tiles, pile: Tiles, old_sets: Table, rules: Rules) -> int:
    """How often a pile holds this set, once stray tiles are taken out and borrowed ones are put back."""
    missing = Counter(tiles) - Counter(pile)
    part = without(tiles, missing.elements())
    is_put_back = any(missing <= Counter(old) <= Counter(tiles) for old in old_sets)
    if not meanings(part, rules) or (missing and not is_put_back):
        return 0
    rest = iter(pile)
    is_in_order = all(tile in rest for tile in part)
    if not is_in_order and set_identity(part, rules) != set_identity(part[::-1], rules):
        return 0
    return min(pile.count(tile) // part.count(tile) for tile in part)
