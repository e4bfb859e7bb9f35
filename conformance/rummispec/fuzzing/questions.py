"""From a position to a fair question: one that has a single right answer."""

from dataclasses import dataclass, field

from rummiref import TOURNAMENT, Rules, can_open, check_set
from rummiref.wire import fields
from rummiref.wire.fields import BadMessage, Json

from ..operations import OPERATIONS
from ..operations.base import Operation
from ..operations.check_set import CheckSet
from ..operations.chores import kind_of
from ..spec.scenarios import Case

_CLAUSES = {
    "rack_value": "4.2",
    "standings": "6.2",
    "first_player": "1.2",
    "deal": "1.3",
    "may_redeal": "5.1",
}
#: Otherwise the clause is that of the first of these corners that the position has.
_CORNER_CLAUSES = {
    "a timeout": "4.3",
    "a player who never opened": "4.1",
    "the last round": "5.2",
    "the last tile drawn": "5.2",
    "the clock": "2.4",
    "an opening": "2.1",
    "a joker moved": "3.3",
    "going out": "2.5",
}


@dataclass(frozen=True, eq=False)
class Question(Case):
    """A case with no written answer, and the reference's answer under the engine's readings."""

    expected: Json = field(default_factory=dict)


class SetAndValue(CheckSet):
    """One request in place of the suite's two: the value is judged if the engine gives one."""

    def read_reply(self, reply: Json) -> Json:
        answer = super().read_reply(reply)
        value = fields.optional(reply, "value", fields.integer) if answer["valid"] else None
        return answer if value is None else {**answer, "value": value}


ASKED_AS: dict[str, Operation] = {**OPERATIONS, "check_set": SetAndValue()}


def pose(name: str, position: Json, rules: Rules) -> Question | None:
    """None for a position that is impossible, or on which right engines may differ."""
    op = ASKED_AS[name]
    try:
        expected = op.reference(position, rules)
    except BadMessage:
        return None
    if op.unfit(position, in_suite=True) or not _is_reachable(position.get("state", position), rules):
        return None
    if op.open_question(position, expected, rules):
        return None
    return Question("", op, position, (), {"en": ""}, "", expected=expected)


def _is_reachable(state: Json, rules: Rules) -> bool:
    """An engine may keep its runs sorted, and may work out afresh who has declined to open."""
    if rules.run_order == "any" and any(
        check_set(fields.tiles(tiles), TOURNAMENT) for tiles in state.get("table", ())
    ):
        return False
    return all(
        can_open(fields.tiles(player["rack"]), rules)
        for player in state.get("players", ())
        if player["declined_opening"]
    )


def clause_of(question: Question, corners: frozenset[str], rules: Rules) -> str:
    """The clause of the refusal, or else the one that the position is most about."""
    name = question.op.name
    if clause := question.expected.get("clause") or _CLAUSES.get(name):
        return str(clause)
    if name == "check_set":
        return "0.3" if kind_of(question.op.laid(question.position)[0], rules) == "run" else "0.2"
    if name == "score_game" and "a player who never opened" not in corners:
        return "6.1" if "going out" in corners else "5.2"
    usual = "2.3" if question.position.get("action", {}).get("type") == "draw" else "0.4"
    return next((clause for corner, clause in _CORNER_CLAUSES.items() if corner in corners), usual)
