"""``step``: the game after one action."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from rummiref import Action, Refusal, Rules, State, Turn
from rummiref.game import step
from rummiref.scoring import score_game
from rummiref.sets import set_identity
from rummiref.tiles import NUMBERED, Tiles, without
from rummiref.turns import check_turn
from rummiref.wire import possible, shapes
from rummiref.wire.fields import Json

from ..generating.games import Moment
from ..generating.positions import random_move
from ..model.facts import Difference, Facts, OfSeat, Rows, in_order, pile, yes_no
from . import step_notation
from .base import Decision, OtherAnswer, Part
from .check_turn import CheckTurn
from .codes import Code
from .conditions import Condition, clause_among
from .derived_fields import CopyLetters, TurnIds, marked_table
from .edits import Edit, drop_place, setting, thinning, within
from .moves import MoveOperation, runs_ascend, turn_conditions
from .open_questions import Doubt, open_in_timeout
from .score_game import SCORES, WINNERS, Ending, Players, ScoreGame, Scores, seat_edits, seat_rows
from .seating import kept_seats, reseated
from .step_answers import other_steps
from .step_notation import Move, Next, Unscored, with_player
from .step_symptoms import DECLINED, GAME, OPENED, POOL, TABLE, TO_MOVE, TURNS_LEFT, state_symptom
from .symptoms import Symptom, accepted, refused, refused_turn, refused_wait
from .turn_edits import turn_edits

#: Where the clock is not the point, a move comes after this long, and a timeout after this many limits.
_PROMPT_SECONDS, _LIMITS_LATE = 3, 10
_POOL_SHOWN, _SHORT_POOL = 8, 3
_PLAIN_GAME = {"players": [{"rack": "R4 K9"}, {"rack": "B2 O12"}], "table": "R1 R2 R3", "pool": "B5 O2 K13"}
_SCORING = ScoreGame()
#: A live game need not show these parts of the state. When one is wrong, it shows later on these subjects.
_SHOWS_LATER = {
    "opened": ("opening", "opener-uses-table", "legal-turn", "scores"),
    "declining": ("scores",),
    "end": ("scores",),
}
#: The condition for each type of action.
ACTIONS = {
    "play": Condition.PLAY,
    "draw": Condition.DRAW,
    "pass": Condition.PASS,
    "timeout": Condition.TIMEOUT,
}


class Step(MoveOperation[Move, Next]):
    name, area, clause, weight = "step", "game", "0.4", 28
    decision = Decision("legal", "legal", "refused")
    plain_positions = (
        {**_PLAIN_GAME, "action": {"type": "play", "table_after": "R1 R2 R3 R4"}},
        {**_PLAIN_GAME, "action": {"type": "play", "table_after": "R1 R2 R3 K9"}},
    )
    telltale_positions = (
        {
            "players": [{"rack": "K1 B1 O1 R2", "opened": False}, {"rack": "B2 O12"}],
            "pool": "B5 O2 K13",
            "action": {"type": "play", "table_after": "K1 B1 O1"},
        },
    )

    read_position = staticmethod(step_notation.read_move)
    write_position = staticmethod(step_notation.write_move)
    read_accepted = staticmethod(step_notation.read_changes)

    def write_answer(self, answer: Next | Refusal, position: Move) -> Json:
        if isinstance(answer, Refusal):
            return super().write_answer(answer, position)
        return {"legal": True, **step_notation.write_changes(answer, position)}

    def area_of(self, position: Move) -> str:
        timed = position.action.type == "timeout" or position.action.seconds is not None
        return "timing" if timed else "game"

    def turn(self, position: Move) -> Turn | None:
        return position.turn

    def require(self, position: Move, rules: Rules) -> None:
        possible.require_state(position.state, rules)
        possible.require_jokers(rules, *position.action.table_after or ())

    def reference(self, position: Move, rules: Rules) -> Next | Refusal:
        self.require(position, rules)
        after = step(position.state, position.action, rules)
        return after if isinstance(after, Refusal) else Next(after)

    def unfit(self, position: Move, in_suite: bool) -> str | None:
        state, action = position.state, position.action
        if not 0 <= action.player < len(state.players):
            return f"there is no seat {action.player} to act"
        if state.result is None:
            if not all(player.rack for player in state.players):
                return "a rack is empty, so the game is over and has a result"
            if not state.pool and state.turns_left is None:
                return "the pool is empty, so turns_left is needed"
        return _SCORING.unfit(Ending(state.players), in_suite)

    def open_question(self, position: Move, answer: Next | Refusal, rules: Rules) -> Doubt | None:
        state, action, turn = position.state, position.action, position.turn
        if turn is None or state.result or action.player != state.turn or turn.forged:
            return None
        if action.type == "play":  # A legal play that is in doubt may be refused, which is another answer.
            return CheckTurn().open_question(turn, answer, rules) if isinstance(answer, Refusal) else None
        if isinstance(answer, Next) and not answer.state.players[state.turn].rack and check_turn(turn, rules):
            return Doubt.NO_TILE_LEFT
        return open_in_timeout(turn, rules)

    def other_answers(
        self, position: Move, answer: Next | Refusal, rules: Rules, given: object = None
    ) -> Iterator[OtherAnswer]:
        return other_steps(position, answer, rules, given)

    def players(self, position: Move) -> int:
        return len(position.state.players)

    def seated(self, position: Move, players: int) -> Move | None:
        state, action = position.state, position.action
        needed = state.turn, action.player
        elsewhere = (*chain(*state.table, *action.table_after or ()), *state.pool)
        if not (seated := reseated(state.players, players, needed, elsewhere)):
            return None
        return _with_seats(position, seated, kept_seats(state.players, players, needed))

    def read_reply(self, reply: Json) -> Next | Refusal:
        result = state.get("result") if isinstance(state := reply.get("state"), dict) else None
        if not isinstance(state, dict) or not isinstance(result, dict) or result.get("scores") is not None:
            return super().read_reply(reply)
        answer = super().read_reply(reply | {"state": state | {"result": result | {"scores": []}}})
        return Unscored(answer.state) if isinstance(answer, Next) else answer

    def write_reply(self, answer: Next | Refusal) -> Json:
        reply = super().write_reply(answer)
        if isinstance(answer, Unscored):
            del reply["state"]["result"]["scores"]
        return reply

    def remark(self, answer: Next) -> str | None:
        if isinstance(answer, Unscored):
            return "Some cases ended a game without scores, so only their winners were judged."
        return None

    def request(self, position: Move, rules: Rules) -> Json:
        state, action, letters = position.state, position.action, CopyLetters()
        message: Json = shapes.write_state(state) | {"table": list(map(letters, state.table))}
        # The mover's tiles come next, so that only a forged tile can be a copy b without its copy a.
        for seat in sorted(range(len(state.players)), key=lambda seat: seat != action.player):
            message["players"][seat]["rack"] = letters(state.players[seat].rack)
        limit = rules.turn_seconds
        seconds = limit * _LIMITS_LATE if action.type == "timeout" else min(_PROMPT_SECONDS, limit)
        move = shapes.write_action(action if action.seconds is not None else replace(action, seconds=seconds))
        if turn := position.turn:
            move |= TurnIds.of(turn, rules, self.from_nowhere).move(turn, rules)
        return {"state": message | {"pool": letters(state.pool)}, "action": move}

    def describe(self, position: Move) -> Rows:
        state, action = position.state, position.action
        rows: Rows = {**seat_rows(state.players), "table": shapes.write_table(state.table)}
        more = f" (next of {len(state.pool)})" if len(state.pool) > _POOL_SHOWN else ""
        rows[f"pool{more}"] = pile(state.pool[:_POOL_SHOWN])
        if state.result:
            rows["game"] = "over"
        elif state.turns_left:
            rows["turns left"] = str(state.turns_left)
        when = "" if action.seconds is None else f", after {action.seconds} seconds"
        rows["action"] = f"{action.type} by seat {action.player}{when}"
        if action.player != state.turn:
            rows["seat to move"] = str(state.turn)
        if position.turn:
            rows["table after"] = marked_table(position.turn)
        return rows

    def details(self, answer: Next, position: Move, rules: Rules) -> Facts:
        state = answer.state
        facts: Facts = {"players": str(len(state.players))}
        for seat, player in enumerate(state.players):
            facts[OfSeat(seat)] = pile(in_order(player.rack))
            facts[OfSeat(seat, OPENED)] = yes_no(player.opened)
            if rules.declined_opening_penalty is not None:
                facts[OfSeat(seat, DECLINED)] = yes_no(player.declined_opening)
        facts[TABLE] = sorted(shapes.write_tiles(_as_compared(tiles, rules)) for tiles in state.table)
        facts[POOL] = pile(in_order(state.pool) if rules.draw_order == "any" else state.pool)
        facts[GAME] = "over" if state.result else "goes on"
        if result := state.result:
            facts |= _SCORING.details(Scores.of(result), Ending(state.players), rules)
            return {topic: fact for topic, fact in facts.items() if topic != SCORES or type(answer) is Next}
        facts[TO_MOVE] = str(state.turn)
        facts[TURNS_LEFT] = "not counting yet" if state.turns_left is None else str(state.turns_left)
        return facts

    def differences(self, position: Move, expected: object, actual: object, rules: Rules) -> list[Difference]:
        if isinstance(expected, Next) and isinstance(actual, Next):
            state, pool = expected.state, actual.state.pool
            # Where any tile may be drawn, expect those that the engine drew, if it drew the right number.
            drew_others = rules.draw_order == "any" and len(pool) == len(state.pool) and pool != state.pool
            if drew_others and Counter(pool) <= Counter(position.state.pool):
                rack = without(state.players[seat := position.state.turn].rack + state.pool, pool)
                state = replace(with_player(state, seat, rack=rack), pool=pool)
            if actual.state.turns_left is None and state.turns_left is not None:
                state = replace(state, turns_left=None)
            expected = Next(state)
        return super().differences(position, expected, actual, rules)

    def symptom(self, position: Move, expected: Any, actual: Any, topics: list[str], rules: Rules) -> Symptom:
        action = position.action
        if isinstance(actual, Refusal) and action.type == "timeout":
            return refused("timeout", Code.LEGAL_TIMEOUT)
        if isinstance(actual, Refusal):
            symptom = refused_turn(position.attempt.opened) if position.turn else refused_wait(action.type)
            return symptom if action.seconds is None else refused("clock", *symptom.codes, Code.LEGAL_ACTION)
        if isinstance(expected, Refusal):
            return accepted(expected.reason)
        right, given = expected.state, actual.state
        if action.type == "pass" and position.state.pool and _racks(given) == _racks(position.state):
            return accepted("pool-not-empty")  # To take it as a draw would be right too, and it did not.
        if topics[0] in (SCORES, WINNERS):
            results = Scores.of(right.result), Scores.of(given.result)
            return _SCORING.symptom(Ending(right.players), *results, topics, rules)
        return state_symptom(position, right, given, topics)

    def generate(self, random: Random, moment: Moment, rules: Rules) -> Move:
        return Move(*random_move(random, moment, rules))

    def is_reachable(self, position: Move, rules: Rules) -> bool:
        state = position.state
        return runs_ascend(state.table, rules) and _SCORING.is_reachable(Ending(state.players), rules)

    def conditions(self, position: Move, answer: Next | Refusal, rules: Rules) -> Iterator[Condition]:
        state, action = position.state, position.action
        if position.turn:
            # What a timeout leaves depends on too much for a changed set to be a safe condition.
            left_out = {Condition.TABLE_USED} if action.type == "timeout" else set()
            yield from set(turn_conditions(position.turn, answer, rules)) - left_out
        if action.type in ACTIONS:
            yield ACTIONS[action.type]
        if len(state.players) > 2:
            yield Condition.MORE_SEATS
        if action.seconds is not None:
            yield Condition.CLOCK
        if not state.pool:
            yield Condition.LAST_ROUND
        if isinstance(answer, Refusal):
            return
        after = answer.state
        if state.pool and not after.pool:
            yield Condition.LAST_TILE
        if action.type == "timeout":
            if after.table not in (state.table, action.table_after):
                yield Condition.TIMEOUT_KEEPS_TILES
            if 0 < len(state.pool) < _SHORT_POOL:
                yield Condition.SHORT_POOL
        if result := after.result:
            yield Condition.ENDING
            yield from _SCORING.conditions(Ending(after.players), Scores.of(result), rules)

    def clause_of(self, position: Move, answer: Next, subject: str, rules: Rules) -> str:
        if subject == "declining":
            return "4.1"
        if subject == "turn-order" and position.action.type != "draw":
            return "1.2"
        usual = "2.3" if position.action.type == "draw" else self.clause
        return clause_among(self.conditions(position, answer, rules)) or usual

    def edits(self, position: Move) -> Iterator[Edit[Move]]:
        state = position.state
        yield from within("action", [setting(seconds=None)])
        yield from (partial(_edit_turn, edit) for edit in turn_edits(position.attempt))
        yield from within("state", within("pool", thinning(state.pool)))
        if state.result is None:  # Otherwise the racks and the result belong together.
            yield from within("state", within("players", seat_edits(state.players, position.action.player)))
            yield from (partial(_drop_seat, seat) for seat in reversed(range(len(state.players))))

    def variants(self, position: Move) -> Iterator[Move]:
        state, action = position.state, position.action
        yield from super().variants(position)
        has_opened = state.players[action.player].opened
        yield Move(with_player(state, action.player, opened=not has_opened, declined_opening=False), action)
        in_use = chain(state.pool, *state.table, *(player.rack for player in state.players))
        longer_pool = (*state.pool, *without(NUMBERED, in_use)[:_POOL_SHOWN])
        yield Move(replace(state, pool=longer_pool, turns_left=None), action)
        if not longer_pool and (rack := state.players[other := action.player - 1].rack)[1:]:
            # A real game has drawn every tile, so a pool can only come out of a rack.
            state_before = with_player(state, other % len(state.players), rack=rack[:1])
            yield Move(replace(state_before, pool=rack[1:], turns_left=None), action)
        yield Move(state, Action("draw" if state.pool else "pass", action.player))
        yield Move(state, Action("play", action.player, action.table_after or ()))
        yield Move(state, Action("timeout", action.player, action.table_after or state.table))

    def explains(self, own: Symptom, whole: Symptom, conditions: frozenset[Condition]) -> bool:
        if own.subject in _SHOWS_LATER:
            return whole.subject in (own.subject, *_SHOWS_LATER[own.subject])
        return super().explains(own, whole, conditions)

    def parts(self, position: Move, expected: object, actual: object) -> Iterator[Part]:
        is_wait = position.action.type in ("draw", "pass")
        if is_wait and isinstance(actual, Next) and position.as_wait != position:
            yield self, position.as_wait
        states = [answer.state for answer in (expected, actual) if isinstance(answer, Next)]
        if (turn := position.turn) and (position.action.type == "timeout" or not states[1:]):
            yield from (op := CheckTurn(self.from_nowhere)).parts(turn, expected, actual)
            tables = turn.table_after, *(state.table for state in states)
            yield from ((op, replace(turn, table_after=table)) for table in tables)
        results = [state.result for state in states if state.result]
        if isinstance(expected, Next) and len(set(results)) == len(states):
            yield from _SCORING.parts(ending := Ending(expected.state.players), expected, actual)
            yield _SCORING, ending


def _racks(state: State) -> list[Tiles]:
    return [in_order(player.rack) for player in state.players]


def _as_compared(tiles: Tiles, rules: Rules) -> Tiles:
    """A set as laid if its order matters, and sorted if not."""
    return in_order(tiles) if set_identity(tiles, rules) == set_identity(tiles[::-1], rules) else tiles


def _edit_turn(edit: Edit[Turn], move: Move) -> Move:
    turn = edit(move.attempt)
    state = replace(with_player(move.state, move.action.player, rack=turn.rack), table=turn.table)
    return Move(state, replace(move.action, table_after=turn.table_after) if move.turn else move.action)


def _drop_seat(seat: int, move: Move) -> Move:
    state, action = move.state, move.action
    if seat >= len(state.players) or seat in (state.turn, action.player):
        return move
    kept = [other for other in range(len(state.players)) if other != seat]
    return _with_seats(move, drop_place(seat, state.players), kept)


def _with_seats(move: Move, players: Players, kept: list[int]) -> Move:
    """The move among these players, of whom the first had the `kept` seats."""
    state, action = move.state, move.action
    turns_left = state.turns_left and min(state.turns_left, len(players))
    result = state.result and score_game(players)
    state = replace(state, players=players, turn=kept.index(state.turn), turns_left=turns_left, result=result)
    return Move(state, replace(action, player=kept.index(action.player)))
