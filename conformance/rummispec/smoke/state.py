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
    written = [(op, position) for op in ops for position in op.plain_positions]
    written += [(op, position) for op in ops for position in op.telltale_positions]
    rules, seats = session.profile.rules, session.engine.seats
    asked = ((op, adapted(op, op.read_position(position), rules, seats)) for op, position in written)
    with suppress(GaveUp):
        return list(ask_each(session, (Case(op, position) for op, position in asked if position)))
    return []


def kept_state(used: Sequence[Exchange[Case]], new: Session) -> Defect | None:
    rules, backwards = new.profile.rules, used[::-1]
    with suppress(GaveUp, KitError), new:
        again = ask_each(new, [exchange.case for exchange in backwards])
        for first, second in zip(backwards, again, strict=True):
            if answers_differ(first, second, rules):
                request = Row("request", encode(first.case.request(rules)))
                replies = Row("reply", first.line), Row("in a new process", second.line)
                return Defect("keeps-state", [request, *replies])
    return None
