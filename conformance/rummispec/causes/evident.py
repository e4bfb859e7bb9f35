"""House rules that make positions impossible. No answer can follow them, so they are read off directly."""

from collections.abc import Iterator, Sequence

from rummiref import Refusal
from rummiref.rules import OPTIONS

from ..judge.fitting import Fit
from ..operations import OPERATIONS
from ..spec.options import with_values
from ..spec.scenarios import Case
from ..transcript import Exchange
from .models import Setting

#: An engine that refuses every joker has shown that on at least this many right sets and turns.
LEAST_REFUSALS = 20
NO_JOKERS = Setting("box_jokers", 0)


def revealed(fit: Fit) -> Iterator[Setting]:
    """A value that every answer of an operation shows, such as the size of the racks that are dealt."""
    for op in OPERATIONS.values():
        answers = (
            answer
            for answer in fit.answered
            if answer.case.op == op and not isinstance(answer.answer, Refusal)
        )
        shown = [set(op.reveals(answer.case.position, answer.answer).items()) for answer in answers]
        for option, value in set.intersection(*shown) if shown else ():
            if value != getattr(fit.rules, option) and OPTIONS[option].accepts(value):
                yield Setting(option, value)


def inferred(fit: Fit) -> Iterator[Setting]:
    """With no shuffle to look at, an engine that refuses every joker, and little else, has none."""
    if any(answer.case.op.calls for answer in fit.answered):
        return
    rules = with_values(fit.rules, dict([NO_JOKERS]))
    due = [answer for answer in fit.answered if answer.case.op.laid(answer.case.position)]
    due = [
        answer for answer in due if not isinstance(fit.marker.right_answer(answer, fit.rules), Refusal | None)
    ]
    with_joker = [answer for answer in due if answer.case.op.ruled_out(answer.case.position, rules)]
    others = list(set(due).difference(with_joker))
    if LEAST_REFUSALS <= len(with_joker) == _refusals(with_joker) and 2 * _refusals(others) < len(others):
        yield NO_JOKERS


def _refusals(exchanges: Sequence[Exchange[Case]]) -> int:
    return sum(isinstance(answer.answer, Refusal) for answer in exchanges)
