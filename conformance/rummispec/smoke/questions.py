"""A few positions for each operation, so plain that no reading of the rules changes their answers.

They are written as in scenarios, and between them hold each colour, two-digit numbers, a joker and a twin.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from rummiref import Rules
from rummiref.wire.fields import BadMessage, Json
from rummiref.wire.operations import OPERATIONS as REFERENCE

from ..engine.links import encode
from ..engine.session import Session
from ..operations import uniformity
from ..operations.base import LeftOut, Operation
from ..operations.shuffle import Shuffle

_TURN = {"opened": True, "table": "R1 R2 R3", "rack": "R4 K9 K9"}
_GAME = {"players": [{"rack": "R4 K9"}, {"rack": "B2 O12"}], "table": "R1 R2 R3", "pool": "B5 O2 K13"}

QUESTIONS: dict[str, list[Json]] = {
    "check_set": [
        {"tiles": "R1 R2 R3"},
        {"tiles": "K12 R12 B12 O12"},
        {"tiles": "B9 J B11"},
        {"tiles": "K1 R5 O9"},
    ],
    "check_turn": [
        {**_TURN, "table_after": "R1 R2 R3 R4"},
        {"opened": False, "rack": "K12 B12 O12 R2", "table_after": "K12 B12 O12"},
        {**_TURN, "table_after": "R1 R2 R3 K9"},
    ],
    "rack_value": [{"rack": "R5"}, {"rack": "K13 O2 O2"}],
    "score_game": [{"players": [{"rack": ""}, {"rack": "K9 R12"}]}],
    "standings": [{"games": [{"winners": [0], "scores": [9, -9]}]}],
    "first_player": [{"draws": "R3 K12 B7"}],
    "may_redeal": [
        {"rack": "R1 R1 K2 K2 B3 B3 O4 O4 R5 K6 B7 O8 R12 K13"},
        {"rack": "R1 K2 B3 O4 R5 K6 B7 O8 R9 K10 B11 O12 R13 K1"},
    ],
    "deal": [{"picks": [[0, 1], [2, 3]]}],
    "step": [
        {**_GAME, "action": {"type": "play", "table_after": "R1 R2 R3 R4"}},
        {**_GAME, "action": {"type": "play", "table_after": "R1 R2 R3 K9"}},
    ],
    "shuffle": [{}],
    "best_play": [_TURN, {**_TURN, "rack": "K9"}],
}


_EXPLANATION = ("reason", "clause", "message")

Outcome = Literal["right", "wrong", "wrong-shape", "error", "no-reply", "unsupported"]


class Answer(NamedTuple):
    outcome: Outcome
    request: Json
    reply: Json
    #: The reference engine's reply.
    example: Json
    evidence: list[tuple[str, str]]


def ask_all(session: Session, op: Operation, copy_letters: bool) -> Iterator[Answer]:
    """Each question in turn, until one gets no reply."""
    for written in QUESTIONS[op.name]:
        yield (answer := _ask(session, op, op.read_position(written), copy_letters))
        if answer.outcome == "no-reply":
            return


def _ask(session: Session, op: Operation, position: Json, copy_letters: bool) -> Answer:
    rules = session.profile.rules
    request, example = op.request(position, rules), REFERENCE[op.name](position, rules)
    if not copy_letters:
        request = json.loads(re.sub(r'("(?:[KRBO][0-9]+|J))[ab]"', r'\1"', encode(request)))
    response = session.ask(op.name, request, op.patience)
    evidence = [("request", encode({"op": op.name, **request})), ("reply", response.line)]
    shown = encode({key: value for key, value in example.items() if key not in _EXPLANATION})
    outcome: Outcome
    if response.kind != "reply":
        outcome = response.kind if response.line else "no-reply"
        evidence += [("fault", response.message), *(("stderr", line) for line in session.stderr_tail())]
    else:
        try:
            outcome = "right" if _is_right(op, position, response.reply, rules) else "wrong"
            evidence += [("expected", shown)]
        except BadMessage as fault:
            outcome = "wrong-shape"
            evidence += [("fault", str(fault)), ("example", shown)]
    return Answer(outcome, request, response.reply, example, evidence)


def _is_right(op: Operation, position: Json, reply: Json, rules: Rules) -> bool:
    """A reply of the wrong shape raises `BadMessage`."""
    if isinstance(op, Shuffle):
        return uniformity.is_whole(op.read_reply(reply)["order"])
    expected, actual = op.reference(position, rules), op.read_reply(reply)
    for _, variant, _ in op.variants(position, expected):
        with suppress(LeftOut):
            actual |= variant.read_reply(reply)
    return not op.differences(position, expected, actual, rules)
