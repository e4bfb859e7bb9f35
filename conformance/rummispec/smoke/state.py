"""Find an adapter that keeps state: ask the same questions of a used process, and backwards of a new one."""

from collections.abc import Sequence
from contextlib import suppress

from ..engine.asking import ask_each
from ..engine.links import encode
from ..engine.session import GaveUp, Session
from ..errors import KitError
from ..judge.marking import answers_differ
from ..operations import OPERATIONS
from ..render.blocks import Row
from ..spec.adapting import adapted
from ..spec.scenarios import Case
from ..transcript import Exchange
from .defects import Defect


def ask_used(session: Session) -> list[Exchange[Case]]:
    ops = [op for op in OPERATIONS.values() if not op.calls]
    written = [(op, one) for op in ops for one in op.plain_positions]
    written += [(op, one) for op in ops for one in op.telltale_positions]
    rules, seats = session.profile.rules, session.engine.seats
    asked = ((op, adapted(op, op.read_position(one), rules, seats)) for op, one in written)
    with suppress(GaveUp):
        return list(ask_each(session, (Case(op, position) for op, position in asked if position)))
    return []


def kept_state(used: Sequence[Exchange[Case]], new: Session) -> Defect | None:
    rules = new.profile.rules
    with suppress(GaveUp, KitError), new:
        for first, second in zip(used[::-1], ask_each(new, [one.case for one in used[::-1]]), strict=True):
            if answers_differ(first, second, rules):
                lines = {"request": encode(first.case.request(rules)), "reply": first.line}
                return Defect(
                    "keeps-state", [*map(Row, lines, lines.values()), Row("in a new process", second.line)]
                )
    return None
