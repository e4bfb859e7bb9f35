"""From a wrong answer to the simplest question that the engine gets wrong in the same way."""

from collections.abc import Callable
from functools import lru_cache

from rummiref import Rules

from ..judge.marking import skip_of
from ..operations.corners import Corner
from ..spec.scenarios import Case
from ..transcript import Exchange
from .models import Model
from .questions import symptom_of
from .witness import Witness


def corners_of(exchange: Exchange[Case], model: Model) -> frozenset[Corner]:
    case, right = exchange.case, model.marker.right_answer(exchange, model.readings)
    return frozenset(case.op.corners(case.position, right, model.readings))


def part_at_fault(
    exchange: Exchange[Case], expected: object, model: Model, witness: Witness
) -> Exchange[Case] | None:
    """A part that the engine gets wrong, in a way that accounts for its not answering as expected."""
    case, rules = exchange.case, model.rules
    if exchange.error and exchange.error.kind == "hang":  # Each part could cost a timeout.
        return None
    for op, position in case.op.parts(case.position, expected, exchange.answer):
        part = witness.ask(op, position, rules)
        if not part or skip_of(part):
            continue
        if part.error:
            if exchange.error:
                return part
        elif not any(model.marker.passes(part, one) for one in (rules, model.readings)):
            own = symptom_of(part, model.marker.right_answer(part, rules), rules)
            if op.explains(own, symptom_of(exchange, expected, rules), corners_of(exchange, model)):
                return part
    return None


def root_of(exchange: Exchange[Case], model: Model, witness: Witness) -> Exchange[Case]:
    """Where a failure starts: a turn that fails because one of its sets is misjudged is that set's bug."""
    while not model.explains(exchange):
        if not (
            part := part_at_fault(exchange, model.marker.right_answer(exchange, model.rules), model, witness)
        ):
            break
        exchange = part
    return exchange


def shrink(
    start: Exchange[Case], witness: Witness, rules: Rules, is_alike: Callable[[Exchange[Case]], bool]
) -> Exchange[Case]:
    """Keep each edit after which the answer `is_alike`, until none helps."""
    op, best, position, before = start.case.op, start, start.case.position, None
    tried = {position}
    while position != before:
        for edit in op.edits(before := position):
            if (smaller := edit(position)) not in tried:
                tried.add(smaller)
                if (answer := witness.ask(op, smaller, rules)) and not skip_of(answer) and is_alike(answer):
                    position, best = smaller, min(answer, best, key=size)
    return best


@lru_cache(maxsize=4_096)
def size(exchange: Exchange[Case]) -> int:
    """The length of its position in writing, with each joker counted as longer than any other tile."""
    return len(text := repr(exchange.case.op.canonical(exchange.case.position))) + 3 * text.count("'J'")
