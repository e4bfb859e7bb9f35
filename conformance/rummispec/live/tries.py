"""The conditions of each action in one game. A fault's conditions are found by comparing these."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rummiref import Turn
from rummiref.tiles import Table
from rummiref.turns import check_turn
from rummiref.wire.fields import Json

from ..engine.sender import Answer
from ..engine.snapshot import Snapshot
from ..operations import symptoms
from ..operations.conditions import Condition, set_conditions
from ..operations.moves import turn_conditions
from ..operations.step import ACTIONS
from .notebook import Notebook
from .scenes import kinds_of_try

_ACTIONS = {**ACTIONS, "end_turn": Condition.PLAY, "move": Condition.MOVE, "undo": Condition.UNDO}
#: What may spoil the state that an engine keeps for a seat, and does not show.
_MARKS = {
    (Condition.UNDO, "accepted"): Condition.UNDONE,
    (Condition.PLAY, "refused"): Condition.REFUSED_BEFORE,
    (Condition.TIMEOUT, "accepted"): Condition.TIMED_OUT_BEFORE,
}


class TryCounter:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._marks: defaultdict[int, set[Condition]] = defaultdict(set)
        #: The conditions of the last action.
        self.conditions: frozenset[Condition] = frozenset()

    def count(
        self, start: Snapshot, lying: Turn, actions: Sequence[tuple[Json, Answer]], offered: Table | None
    ) -> None:
        """Count the last of a turn's `actions`. `lying` has the table as it lay before that one."""
        (action, answer), rules, wrong_answer = actions[-1], self._notebook.rules, None
        seat, kind = action["player"], _ACTIONS[action["type"]]
        conditions = {*_conditions_of(start, lying, actions), *self._marks[seat]}
        if start.is_over or seat != start.turn:
            wrong_answer = symptoms.accepted("game-over" if start.is_over else "not-your-turn")
        elif offered is not None:
            refusal = check_turn(turn := replace(lying, table_after=offered), rules)
            # A joker or a long run that the turn leaves alone is no condition of it.
            untouched = set(set_conditions(offered)).difference(set_conditions(turn.moved[1]))
            conditions.update(
                set(turn_conditions(turn, refusal, rules)) - (untouched - {Condition.FULL_TABLE})
            )
            if kind is Condition.PLAY and refusal:
                wrong_answer = symptoms.accepted(refusal.reason)
            elif kind is Condition.PLAY:
                wrong_answer = symptoms.refused_turn(turn.opened)
        self.conditions = frozenset(conditions)
        for kind_of_try in kinds_of_try(action, wrong_answer, self.conditions):
            self._notebook.tries[kind_of_try][self.conditions] += 1
        if mark := _MARKS.get((kind, answer)):
            self._marks[seat].add(mark)


def _conditions_of(
    start: Snapshot, lying: Turn, actions: Sequence[tuple[Json, Answer]]
) -> Iterator[Condition]:
    action, answer = actions[-1]
    kind = _ACTIONS[action["type"]]
    is_unfinished = kind is not Condition.PLAY and sorted(lying.table_after) != sorted(lying.table)
    holds = {
        kind: True,
        Condition.OPENED if lying.opened else Condition.OPENING: True,
        Condition.REFUSED_TURN: kind is Condition.PLAY and answer == "refused",
        Condition.UNFINISHED: is_unfinished,
        Condition.TABLE_ONLY: is_unfinished and not lying.played,
        Condition.TAKEN_BACK: any(
            move.get("to") == "rack" and said == "accepted" for move, said in actions[:-1]
        ),
        Condition.LAST_ROUND: not start.pool_size,
        Condition.LAST_TILE: kind is Condition.DRAW and start.pool_size == 1,
        Condition.MORE_SEATS: len(start.racks) > 2,
    }
    return (condition for condition, is_so in holds.items() if is_so)
