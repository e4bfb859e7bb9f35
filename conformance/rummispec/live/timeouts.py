"""What a timeout may leave behind (clause 4.3). The right answers are those of ``step``."""

from contextlib import suppress
from dataclasses import replace

from rummiref import JOKER, Action, NotOffered, Player, Rules, State, Turn
from rummiref.game import step
from rummiref.tiles import Table, format_table

from ..games.faults import Fault
from ..model.tables import same_sets
from ..operations.codes import Code
from ..operations.step import Step
from ..operations.step_notation import Move, Next
from ..operations.step_symptoms import POOL, TABLE, state_symptom
from ..operations.symptoms import refused
from ..spec.checks import Check
from ..wording import counted

_STEP = Step()
IGNORED = Fault(
    Check.TIMEOUT, refused("timeout", Code.LEGAL_TIMEOUT), "The time is up, so the turn must pass."
)


def is_settled(turn: Turn, pool_size: int, table: Table, drawn: int, rules: Rules) -> Fault | None:
    """The time ran out in this `turn`. The engine left this `table`, and took `drawn` tiles from the pool."""
    # The other racks and the faces in the pool play no part, so any tile stands in for them.
    players = Player(turn.rack, turn.opened), Player((JOKER,))
    state = State(players, turn.table, (JOKER,) * pool_size, 0, None if pool_size else len(players))
    move = Move(state, Action("timeout", 0, turn.table_after))
    given = replace(state, table=table, pool=state.pool[drawn:])

    def is_given(answer: object) -> bool:
        if not isinstance(answer, Next):
            return False
        return same_sets(answer.state.table, table) and answer.state.pool == given.pool

    with suppress(NotOffered):
        right = step(state, move.action, rules)
        if not isinstance(right, State) or is_given(Next(right)):
            return None
        others = [other.answer for other in _STEP.other_answers(move, Next(right), rules, Next(given))]
        if any(map(is_given, others)) or _STEP.open_question(move, Next(right), rules):
            return None
        tables = [right.table, *(other.state.table for other in others if isinstance(other, Next))]
        if any(same_sets(table, other) for other in tables):
            due = counted(pool_size - len(right.pool), "tile")
            topic, why = POOL, f"This timeout costs {due}, and the player got {drawn}."
        elif same_sets(right.table, turn.table):
            topic, why = TABLE, "This timeout puts the table back as it was."
        else:
            topic, why = TABLE, f"This timeout leaves the table as {format_table(right.table)}."
        return Fault(Check.TIMEOUT, state_symptom(move, right, given, [topic]), why, numbers=[drawn])
    return None
