"""Find an engine that keeps state: ask its failures again, in new processes and in other orders."""

from collections.abc import Callable, Iterable, Sequence

from rummiref.wire.fields import Json

from ..judge.marking import answers_differ
from ..operations import OPERATIONS
from ..operations.base import AnyOperation
from ..spec.scenarios import Case
from ..transcript import Exchange
from .models import Model
from .questioner import Questioner
from .symptoms import observe

#: The most new processes, and the most once there is a sign of state.
PROCESSES, PROCESSES_IN_DOUBT = 2, 8

#: Each failure that is put down to state, with its other answer if it got one.
Unstable = dict[Exchange[Case], Exchange[Case] | None]


def unstable_failures(failures: Sequence[Exchange[Case]], model: Model, questioner: Questioner) -> Unstable:
    """An earlier request may bring the state back, so each process starts with another subject.

    If most answers on a subject change, the others are not trusted either.
    """
    subjects: dict[str, list[Exchange[Case]]] = {}
    for failure in failures:
        if not failure.case.op.calls and not (failure.error and failure.error.ends_process):
            subjects.setdefault(observe(failure, model).key, []).append(failure)
    groups, changed, in_doubt = sorted(subjects.values(), key=len, reverse=True), Unstable(), False

    def ask_again(exchanges: Iterable[Exchange[Case]]) -> Unstable:
        pairs = (
            (exchange, questioner.repeat(exchange.case)) for exchange in exchanges if exchange not in changed
        )
        return {
            exchange: again
            for exchange, again in pairs
            if again and answers_differ(exchange, again, model.rules)
        }

    for place, group in enumerate(groups):
        if place >= (PROCESSES_IN_DOUBT if in_doubt or changed else PROCESSES):
            break
        questioner.close()
        if place:
            changed |= ask_again(group)
        else:
            fresh = _ask(questioner, lambda op: op.telltale_positions)
            changed |= ask_again(failure for each in groups for failure in each)
            _ask(questioner, lambda op: op.plain_positions if op.telltale_positions else ())
            in_doubt = bool(ask_again(fresh))
    for group in groups:
        if 2 * sum(failure in changed for failure in group) > len(group):
            changed |= {failure: None for failure in group if failure not in changed}
    return changed


def _ask(questioner: Questioner, positions: Callable[[AnyOperation], Sequence[Json]]) -> list[Exchange[Case]]:
    ops = (op for op in OPERATIONS.values() if op.name in questioner.ops)
    cases = (Case(op, op.read_position(written)) for op in ops for written in positions(op))
    return list(filter(None, map(questioner.repeat, cases)))
