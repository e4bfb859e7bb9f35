"""Find an engine that keeps state: ask its failures again, in new processes and in other orders."""

from collections.abc import Sequence

from ..judging.marking import answers_differ
from ..spec.scenarios import Case
from ..transcript import Exchange
from .models import Model
from .symptoms import observe
from .witness import Witness

#: The new processes. The number doubles if an answer changes.
PROCESSES = 2


def unstable_failures(
    failures: Sequence[Exchange[Case]], model: Model, witness: Witness
) -> dict[Exchange[Case], Exchange[Case] | None]:
    """Each failure that is put down to state, with the other answer if it got one.

    An earlier request may hide the state again, so each process starts with another subject. The last is left
    running. If most answers on a subject change, the others are not trusted either.
    """
    subjects: dict[str, list[Exchange[Case]]] = {}
    for one in failures:
        if not one.case.op.calls and not (one.error and one.error.ends_process):
            subjects.setdefault(observe(one, model).subject, []).append(one)
    groups, changed, process = list(subjects.values()), dict[Exchange[Case], Exchange[Case] | None](), 0
    while process < min(PROCESSES * (2 if changed else 1), len(groups) + 1) and groups:
        witness.engine.close()
        order = groups[process // 2 :] + groups[: process // 2]
        # Every failure is asked backwards. Forwards, only the first of each subject is.
        asked = (
            [group[0] for group in order]
            if process % 2 == 0
            else [one for group in order for one in group][::-1]
        )
        for one in asked:
            if (
                one not in changed
                and (again := witness.repeat(one.case))
                and answers_differ(one, again, model.rules)
            ):
                changed[one] = again
        process += 1
    for group in groups:
        if 2 * sum(one in changed for one in group) > len(group):
            changed |= {one: None for one in group if one not in changed}
    return changed
