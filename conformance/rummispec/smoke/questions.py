"""Put an operation's plain positions to an adapter, and keep the evidence on each reply."""

import json
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from rummiref import Refusal
from rummiref.wire.fields import BadMessage, Json
from rummiref.wire.operations import OPERATIONS as REFERENCE

from ..engine.links import encode
from ..engine.session import Session
from ..operations.base import AnyOperation
from ..render.blocks import Row
from ..spec.adapting import adapted

_EXPLANATION = ("reason", "clause", "message")


class Reply(NamedTuple):
    status: Literal["right", "wrong", "wrong-shape", "error", "no-reply", "unsupported"]
    request: Json
    message: Json
    should_refuse: bool
    evidence: list[Row]
    #: Why there is no answer, if there is none.
    fault: str = ""


def ask_all(session: Session, op: AnyOperation, copy_letters: bool) -> Iterator[Reply]:
    """Ask each plain position in turn, until one gets no reply."""
    rules, seats = session.profile.rules, session.engine.seats
    for written in op.plain_positions:
        if not (position := adapted(op, op.read_position(written), rules, seats)):
            continue
        yield (reply := _ask(session, op, position, copy_letters))
        if reply.status == "no-reply":
            return


def _ask(session: Session, op: AnyOperation, position: object, copy_letters: bool) -> Reply:
    rules = session.profile.rules
    request, expected = op.request(position, rules), op.reference(position, rules)
    right_reply = REFERENCE[op.name](request, rules)
    example = encode({key: value for key, value in right_reply.items() if key not in _EXPLANATION})
    if not copy_letters:
        request = json.loads(re.sub(r'("(?:[KRBO][0-9]+|J))[ab]"', r'\1"', encode(request)))
    message, line, error, skip = session.ask(op.name, request, op.patience)
    evidence = [Row("request", encode({"op": op.name, **request})), Row("reply", line)]
    reply = Reply("right", request, message, isinstance(expected, Refusal), evidence)
    if fault := error or skip:
        evidence += [Row("fault", fault.message), *(Row("stderr", line) for line in session.stderr_tail())]
        failure: Literal["error", "no-reply"] = "no-reply" if error and error.ends_process else "error"
        return reply._replace(status="unsupported" if skip else failure, fault=fault.message)
    try:
        wrong = op.differences(position, expected, op.read_reply(message), rules)
    except BadMessage as shape:
        evidence += [Row("fault", str(shape)), Row("example", example)]
        return reply._replace(status="wrong-shape")
    evidence.append(Row("expected", example, "expected"))
    return reply._replace(status="wrong" if wrong else "right")
