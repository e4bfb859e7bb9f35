"""Checks on one case: a possible position, a fair question, and the reference's agreement."""

from collections.abc import Iterator

from rummiref import NotOffered, Refusal, Rules
from rummiref.wire.fields import BadMessage

from ..files.document import Place
from ..model.facts import as_text
from ..operations.base import REFUSED, why_refused
from ..operations.open_questions import ONCE_ASKED
from ..spec.goals import for_goal
from ..spec.options import spell, with_values
from ..spec.profiles import shipped_values
from ..spec.scenarios import Case, Written

Fault = tuple[Place, str]


def check_case(case: Case) -> Iterator[Fault]:
    try:
        case.op.reference(case.position, case.baseline)
    except BadMessage as error:
        yield (*case.place, case.op.name, *error.place), f"the position is impossible: {error}"
        return
    except NotOffered as error:
        yield (*case.place, case.op.name), f"the reference has no answer: {error}"
        return
    if cause := case.op.unfit(case.position, case.complete):
        yield (*case.place, case.op.name), cause
        return

    faults = list(_check_written(case))
    yield from faults
    if case.complete and not faults:
        yield from _check_complete(case)
    if not faults and (other := for_goal(case, "points")) is not case and other.answers:
        yield from ((place, f"for the goal of points, {cause}") for place, cause in check_case(other))


def _check_written(case: Case) -> Iterator[Fault]:
    usual, *others = case.answers
    if cause := disagreement(case, usual, case.baseline):
        yield (*case.place, "expect"), cause
    for index, other in enumerate(others):
        place, rules = (*case.place, "unless", index), with_values(case.baseline, other.conditions)
        if not other.conditions or rules == case.baseline:
            yield place, "an unless must name an option value other than the usual one"
        elif any(earlier.conditions == other.conditions for earlier in others[:index]):
            yield place, f"there is already an unless for {spell(other.conditions)}"
        elif cause := disagreement(case, other, rules):
            yield place, f"under {spell(other.conditions)}, {cause}"


def _check_complete(case: Case) -> Iterator[Fault]:
    """Try each shipped value in turn: with no `unless`, the usual answer must hold, or the case be open."""
    spelled = [answer.conditions for answer in case.answers]
    usual = Written({}, REFUSED) if isinstance(case.answers[0].answer, Refusal) else case.answers[0]
    for option, value in sorted(shipped_values(), key=str):
        if value == getattr(case.baseline, option) or (flip := {option: value}) in spelled:
            continue
        rules = with_values(case.baseline, flip)
        cause = disagreement(case, usual, rules)
        if cause and not case.op.open_question(case.position, case.op.reference(case.position, rules), rules):
            yield (*case.place, "expect"), f"under {spell(flip)}, which has no unless, {cause}"


def disagreement(case: Case, written: Written, rules: Rules) -> str | None:
    op, position, answer = case.op, case.position, written.answer
    try:
        reference = op.reference(position, rules)
    except BadMessage as error:
        return f"the position is impossible: {error}"
    except NotOffered as error:
        return f"the reference has no answer: {error}"
    if not case.complete and _are_both_right(case, answer, reference, rules):
        return None
    # Compare in both directions, since a reply may leave out what a scenario may not.
    reverse = op.differences(position, reference, answer, rules)
    found = [(about, mine, theirs) for about, theirs, mine in reverse]
    if found := found or list(op.differences(position, answer, reference, rules)):
        parts = [
            f"the file's {about} is {as_text(mine, 'empty')}, and the reference's {as_text(theirs, 'empty')}"
            for about, mine, theirs in found[:3]
        ]
        why = f" ({message})" if (message := why_refused(reference)) else ""
        return f"the reference engine disagrees: {'; '.join(parts)}{why}"
    if isinstance(answer, Refusal) and answer.reason not in ("", reference.reason):
        return f"the reference engine's reason is {reference.reason}, not {answer.reason}"
    doubt = op.open_question(position, answer, rules)
    if doubt and (case.complete or doubt not in ONCE_ASKED):
        return f"this is an open question, which is never asked: {doubt}"
    return None


def _are_both_right(case: Case, written: object, reference: object, rules: Rules) -> bool:
    """Whether two answers differ, but an engine passes with either, whichever of them a scenario expects."""
    op, position = case.op, case.position

    def is_other_answer(expected: object, given: object) -> bool:
        others = op.other_answers(position, expected, rules, given)
        return any(not op.differences(position, other, given, rules) for _, other in others)

    if not op.differences(position, reference, written, rules):
        return False
    return is_other_answer(reference, written) and is_other_answer(written, reference)
