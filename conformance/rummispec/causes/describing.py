"""From an inquiry to the causes, each with its id and its sentence, in the order in which to fix them."""

from collections import Counter
from collections.abc import Sequence

from ..games.events import event_of
from ..judge.diagnosis import Diagnosis, FoundCause
from ..judge.report import failure_of
from ..judge.rulebooks import describe_house_rule
from ..mistakes.entries import Mistake
from ..model.report import PLAYED, Cause
from ..operations.symptoms import describe
from ..plan import Plan
from ..spec.options import spell
from ..spec.scenarios import GAME, Case
from ..transcript import Exchange
from ..wording import literal, printable
from .conditions import find_conditions
from .evidence import rank
from .grouping import Group, Grouping
from .inquiry import Inquiry
from .models import Model, Setting
from .questions import Question
from .symptoms import error_words, observe
from .tracing import corners_of, size

#: A further question is shown beside a case of the same operation only if it is this much smaller.
_SMALLER = 3


def unstable() -> Cause:
    summary = "Your engine answered the same question in two ways, so it keeps state or uses chance."
    return Cause("unstable", "unstable", summary, [])


def conclude(inquiry: Inquiry, plan: Plan) -> Diagnosis:
    grouping = Grouping(inquiry.model, inquiry.plausible, inquiry.questioner, shrinks_all=False)
    failures = inquiry.failures()

    def order(failure: Exchange[Case]) -> tuple[int, bool, int]:
        is_untraced = bool(event_of(failure)) and not grouping.can_trace(failure)
        return rank(failure), is_untraced, len(corners_of(failure, inquiry.model))

    for failure in sorted(failures, key=order):
        if failure not in inquiry.unstable:
            grouping.add(failure)
    groups = sorted(grouping.groups, key=_urgency)
    causes = [_found(group, grouping, inquiry, plan) for group in groups]
    conditions = {found.cause.id: group.conditions for found, group in zip(causes, groups, strict=True)}
    if changing := [failure for failure in failures if failure in inquiry.unstable]:
        changing.sort(key=lambda failure: inquiry.unstable[failure] is None)
        causes.insert(0, FoundCause(cause := unstable(), changing))
        cause.other_reply = printable(again.line) if (again := inquiry.unstable[changing[0]]) else ""
    house_rules = dict(group.key for group in groups if isinstance(group.key, Setting))
    allowed, readings = inquiry.plausible.allowed, inquiry.plausible.readings
    excused, later = inquiry.excused(), inquiry.later_faults
    return Diagnosis(inquiry.fit, allowed, readings, house_rules, causes, excused, later, conditions)


def _urgency(group: Group) -> tuple[bool, int, int]:
    """Bugs come before house rules. A bug in a simple operation spreads, so it comes first."""
    is_house_rule = isinstance(group.key, Setting)
    return is_house_rule, 0 if is_house_rule else rank(group.example), -len(group.failures)


def _found(group: Group, grouping: Grouping, inquiry: Inquiry, plan: Plan) -> FoundCause:
    cause, example = cause_of(group, grouping, inquiry, plan), group.example
    events = [failure for failure in group.failures if event_of(failure)]
    if not (cases := [failure for failure in group.failures if not event_of(failure)]):
        return FoundCause(cause, events)
    clause = _clause_of(group, cases, grouping.model)

    def plainness(failure: Exchange[Case]) -> tuple[int, ...]:
        case = failure.case
        return (
            not _shows_it_alone(failure, group, grouping),
            case.op.has_claim(),
            rank(failure),
            GAME in case.place,
            case.clauses[0] != clause,
            bool(plan.suite.ruling_behind(case)),
            len(corners_of(failure, grouping.model)),
            size(failure),
        )

    cases.sort(key=plainness)
    first, rules = cases[0], inquiry.fit.rules
    is_simpler = plainness(first)[0] or rank(example) < rank(first) or _SMALLER * size(example) <= size(first)
    if is_simpler and isinstance(example.case, Question) and inquiry.plausible.symptom(example):
        differences = inquiry.fit.marker.mark(example, rules).differences
        cause.smaller = failure_of(example, differences, rules, list(first.case.clauses), "")
    return FoundCause(cause, [*cases, *events])


def _clause_of(group: Group, cases: Sequence[Exchange[Case]], model: Model) -> str:
    """The clause that a cause is about. Its failures are under any clause that the bug spreads to."""
    if isinstance(group.key, Mistake):
        return group.key.clause
    example = group.example
    if isinstance(group.key, Setting) or example.error:
        return Counter(failure.case.clauses[0] for failure in cases).most_common(1)[0][0]
    return example.case.op.main_clause(example.case.position, observe(example, model).subject, model.readings)


def _shows_it_alone(failure: Exchange[Case], group: Group, grouping: Grouping) -> bool:
    model, key = grouping.model, group.key
    if failure.error:
        return group.failures[failure] is failure
    if not isinstance(key, str):
        return grouping.is_enough(key, failure) and grouping.needed(failure) == [key]
    by_rules = model.marker.mark(failure, model.readings).differences
    return group.failures[failure] is failure and model.differences(failure) == by_rules


def cause_of(group: Group, grouping: Grouping, inquiry: Inquiry, plan: Plan) -> Cause:
    """A sentence must be true of every failure of its cause, so call this when all are in their groups."""
    key, model = group.key, grouping.model
    if isinstance(key, Mistake):
        return Cause(f"mistake:{key.name}", "mistake", key.sentence(model.rules), [], mistake=key.name)
    if isinstance(key, Setting):
        is_evident = key in inquiry.revealed or key in inquiry.inferred
        margin = "" if is_evident else inquiry.evidence.margin(key, inquiry.model)
        is_sure = not margin and key not in inquiry.inferred and not all(map(event_of, group.failures))
        said = describe_house_rule(key.option, model.rules, inquiry.fit.rules, plan, margin, is_sure)
        summary = printable(f"{said[0].upper()}{said[1:]}.")
        return Cause(f"rule:{key.option}={literal(key.value)}", "house-rule", summary, [], *key)

    roots = list(dict.fromkeys((group.example, *group.failures.values())))
    symptoms = [observe(root, model) for root in roots]
    group.conditions = conditions = find_conditions(roots, model, grouping.questioner, inquiry.probes)
    said = " ".join((describe(symptoms), *(condition.words for condition in conditions)))
    said += _one_way(group, inquiry)
    said += _engines_words(roots, model) or _other_reading(roots, model, inquiry)
    # In games, whether a condition is found depends on the deals, and an id must not.
    name = symptoms[0].key if all(map(event_of, roots)) else symptoms[0].id(conditions)
    return Cause(f"symptom:{name}", "symptom", printable(f"Your engine {said}."), [])


def _one_way(group: Group, inquiry: Inquiry) -> str:
    """For an engine that is asked both ways, where it answers the same cases rightly in the other way."""
    ways = set(map(_is_played, group.failures))
    names = {failure.case.id.removesuffix(PLAYED) for failure in group.failures}
    twins = [
        answer
        for answer in inquiry.fit.answered
        if answer.case.id.removesuffix(PLAYED) in names and _is_played(answer) not in ways
    ]
    if not twins or not set(twins).isdisjoint(inquiry.fit.failures):
        return ""
    return ", only in real play" if True in ways else ", but not in real play"


def _is_played(exchange: Exchange[Case]) -> bool:
    return bool(exchange.way_in or event_of(exchange))


def _engines_words(roots: Sequence[Exchange[Case]], model: Model) -> str:
    """For errors, their message, or the first of their messages."""
    if not (messages := list(filter(None, (error_words(root, model) for root in roots)))):
        return ""
    words = printable(messages[0], 120).rstrip(".")
    return f" ({words})" if len(set(messages)) == 1 else f" (for example: {words})"


def _other_reading(roots: Sequence[Exchange[Case]], model: Model, inquiry: Inquiry) -> str:
    if any(root.error for root in roots):
        return ""
    escapes = [model.marker.escapes(root, model.readings, inquiry.plausible.allowed) for root in roots]
    for escape in escapes[0]:
        if len(escape) == 1 and all(escape in others for others in escapes):
            return f", which is right only under {spell(escape)}, a reading that it does not keep to"
    return ""
