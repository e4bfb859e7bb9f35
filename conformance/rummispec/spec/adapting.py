"""Cases that an engine cannot be asked as they are written, and the ones that stand in for them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from rummiref import Rules

from ..model.report import PLAYED, EngineRecord
from ..operations import LIVE_OPS
from ..operations.base import AnyOperation
from ..operations.step_notation import Move
from ..wording import counted
from .scenarios import Case

#: The suffixes of a stand-in, and of a turn that went wrong on the way to a case.
ADAPTED, ON_THE_WAY = "/adapted", "/on-the-way"
#: What an engine with a deck can be asked by playing. A set and a rack are asked as one of these.
PLAYED_OPS = ("check_turn", "score_game", "step")


def written_id(case_id: str) -> str:
    """The id of the case that this one was made from in a run."""
    return case_id.removesuffix(ON_THE_WAY).removesuffix(PLAYED).removesuffix(ADAPTED)


def askable_ops(engine: EngineRecord) -> list[str]:
    return list(dict.fromkeys([*engine.ops, *(PLAYED_OPS if _takes_a_deck(engine) else ())]))


def is_played(case: Case, engine: EngineRecord) -> bool:
    """Whether this engine is asked this case by real play."""
    return (case.op.by_play or case.op.name not in engine.ops) and _can_be_played(case, engine)


def both_ways(
    cases: Iterable[Case], engine: EngineRecord, is_asked: Callable[[Case], bool]
) -> Iterator[Case]:
    """The functions that an adapter calls may not be those that its server calls, so play asks them again."""
    for case in cases:
        yield case
        if case.op.name in engine.ops and _can_be_played(case, engine) and is_asked(case):
            yield replace(case, id=case.id + PLAYED, op=case.op.in_play())


def _takes_a_deck(engine: EngineRecord) -> bool:
    return engine.deck and all(op in engine.ops for op in LIVE_OPS)


def _can_be_played(case: Case, engine: EngineRecord) -> bool:
    """An action of a live game has no claim, and no seconds."""
    if not _takes_a_deck(engine) or case.op.has_claim():
        return False
    if isinstance(case.position, Move):
        action = case.position.action
        return action.seconds is None and (engine.timer or action.type != "timeout")
    return case.op.name in ("check_set", "rack_value", *PLAYED_OPS)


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
    whom = counted(players or 0, "player") if is_reseated else "these rules"
    title = f"A position like {case.id}, for {whom}"
    return replace(case, id=case.id + ADAPTED, position=position, title={"en": title}, catches="", answers=())
