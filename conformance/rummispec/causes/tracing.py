"""From a wrong answer to the simplest question that the engine gets wrong in the same way."""

from collections.abc import Callable
from functools import lru_cache

from rummiref import Rules

from ..judge.marking import skip_of
from ..operations.conditions import CORNERS, Condition
from ..spec.scenarios import Case
from ..transcript import Exchange
from .models import Model
from .questioner import Questioner
from .questions import symptom_of


def conditions_of(exchange: Exchange[Case], model: Model) -> frozenset[Condition]:
    """A further question may have a right answer only under the engine's house rules, or under none."""
    case = exchange.case
    for rules in (model.readings, model.rules):
        if (right := model.marker.right_answer(exchange, rules)) is not None:
            return frozenset(case.op.conditions(case.position, right, rules))
    return frozenset()


def corners_of(exchange: Exchange[Case], model: Model) -> frozenset[Condition]:
    return conditions_of(exchange, model) & CORNERS


def part_at_fault(
    exchange: Exchange[Case], expected: object, model: Model, questioner: Questioner
) -> Exchange[Case] | None:
    """A part that the engine gets wrong, in a way that accounts for its not answering as expected.

    Only an error accounts for an error, so that none is ever shown as a wrong answer.
    """
    case, rules = exchange.case, model.rules
    if exchange.error and exchange.error.kind == "hang":  # Each part could cost a timeout.
        return None
    for op, position in case.op.parts(case.position, expected, exchange.answer) if questioner.ops else ():
        part = questioner.ask(op, position, rules)
        if not part or skip_of(part):
            continue
        if not part.error and any(model.marker.passes(part, some) for some in (rules, model.readings)):
            continue
        own = symptom_of(part, model.marker.right_answer(part, rules), rules)
        whole = symptom_of(exchange, expected, rules)
        if "error" in (own.kind, whole.kind):
            if own.kind == whole.kind:
                return part
        elif op.explains(own, whole, conditions_of(exchange, model)):
            return part
    return None


def root_of(exchange: Exchange[Case], model: Model, questioner: Questioner) -> Exchange[Case]:
    """Where a failure starts: a turn that fails because one of its sets is misjudged is that set's bug."""
    while not model.explains(exchange):
        if not (
            part := part_at_fault(
                exchange, model.marker.right_answer(exchange, model.rules), model, questioner
            )
        ):
            break
        exchange = part
    return exchange


def shrink(
    start: Exchange[Case], questioner: Questioner, rules: Rules, is_alike: Callable[[Exchange[Case]], bool]
) -> Exchange[Case]:
    """Keep each edit after which the answer `is_alike`, until none helps."""
    op, best, position, before = start.case.op, start, start.case.position, None
    tried = {position}
    while position != before:
        for edit in op.edits(before := position):
            if (smaller := edit(position)) not in tried:
                tried.add(smaller)
                if (
                    (answer := questioner.ask(op, smaller, rules))
                    and not skip_of(answer)
                    and is_alike(answer)
                ):
                    position, best = smaller, min(answer, best, key=size)
    return best


@lru_cache(maxsize=4_096)
def size(exchange: Exchange[Case]) -> int:
    """The length of its position in writing, with each joker counted as longer than any other tile."""
    case = exchange.case
    if case.origin and case.origin.id == case.id:  # The spare tiles of real play do not count.
        case = case.origin
    return len(text := repr(case.op.canonical(case.position))) + 3 * text.count("'J'")
