"""Cases that an engine cannot be asked as they are written, and the ones that stand in for them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rummiref import Rules

from ..operations.base import AnyOperation
from ..wording import counted
from .scenarios import Case

ADAPTED = "/adapted"


def is_seatable(op: AnyOperation, position: object, seats: Sequence[int]) -> bool:
    """With no `seats`, an engine seats every number."""
    return not seats or op.players(position) in (None, *seats)


def seatable(op: AnyOperation, position: object, seats: Sequence[int]) -> object:
    """The position, or one like it for the nearest number of players. None if there is none."""
    if is_seatable(op, position, seats):
        return position
    written = op.players(position) or 0
    return op.seated(position, min(seats, key=lambda count: (count < written, abs(count - written))))


def adapted(op: AnyOperation, position: object, rules: Rules, seats: Sequence[int]) -> object:
    """The position, or one like it that can be asked. None if there is none."""
    position = (seated := seatable(op, position, seats)) and op.under(seated, rules)
    return None if position is None or op.ruled_out(position, rules) else position


def with_stand_ins(
    cases: Iterable[Case], rules: Rules, seats: Sequence[int]
) -> Iterator[tuple[Case, str | None]]:
    """Each case, with why these rules rule it out if they do. A stand-in follows one that is not asked."""
    cases = list(cases)
    known = {(case.op, case.position) for case in cases} if seats else set()
    # A reading is the engine's to choose, so only the parameters rule a position out.
    lenient = replace(rules, run_order="any")
    for case in cases:
        op, position = case.op, case.position
        yield case, (why := None if rules == case.baseline else op.ruled_out(position, lenient))
        if case.complete and (why or not is_seatable(op, position, seats)):
            position = adapted(op, position, lenient, seats)
            if position and (op, position) not in known and not op.unfit(position, in_suite=False):
                known.add((op, position))
                yield _stand_in(case, position), None


def _stand_in(case: Case, position: object) -> Case:
    """The scenario's words and answers may not hold for it."""
    players = case.op.players(position)
    is_reseated = players and players != case.op.players(case.position)
    title = f"A position like {case.id}, for " + (
        counted(players or 0, "player") if is_reseated else "these rules"
    )
    return replace(case, id=case.id + ADAPTED, position=position, title={"en": title}, catches="", answers=())
