"""From an inquiry to the causes, each with its sentence, in the order in which to fix them."""

from collections import Counter

from ..judge.causes import Diagnosis, FoundCause
from ..judge.rulebooks import describe_house_rule
from ..mistakes.entries import Mistake
from ..plan import Plan
from ..spec.options import spell
from ..spec.scenarios import GAME, Case
from ..transcript import Exchange
from .evidence import rank
from .inquiry import Inquiry
from .models import Model, Setting
from .questions import Question, symptom_of
from .sorting import Sorter, Suspect
from .symptoms import UNSTABLE, summarise
from .tracing import corners_of, size

#: A further question is shown beside a case of the same operation only if it is this much smaller.
_SMALLER = 3


def conclude(inquiry: Inquiry, plan: Plan) -> Diagnosis:
    sorter = Sorter(inquiry.model, inquiry.plausible, inquiry.witness, shrinks_all=False)
    failures, fit = inquiry.failures(), inquiry.fit
    for failure in sorted(failures, key=lambda one: (rank(one), len(corners_of(one, inquiry.model)))):
        if failure not in inquiry.unstable:
            sorter.sort(failure)
    suspects = sorted(sorter.suspects, key=_urgency)
    causes = [_found(suspect, sorter, inquiry, plan) for suspect in suspects]
    if unstable := [one for one in failures if one in inquiry.unstable]:
        unstable.sort(key=lambda one: inquiry.unstable[one] is None)
        causes.insert(0, FoundCause("unstable", "", UNSTABLE, unstable, again=inquiry.unstable[unstable[0]]))
    house_rules = dict(suspect.key for suspect in suspects if isinstance(suspect.key, Setting))

    def mistake_behind(exchange: Exchange[Case]) -> str:
        keys = (one.key for one in suspects if isinstance(one.key, Mistake))
        is_wrong = not sorter.model.marker.is_lawful(exchange, sorter.model.rules)
        return next((key.name for key in keys if is_wrong and sorter.is_enough(key, exchange)), "")

    readings, excused = inquiry.plausible.readings, inquiry.excused()
    return Diagnosis(fit, readings, house_rules, causes, excused, mistake_behind=mistake_behind)


def _urgency(suspect: Suspect) -> tuple[bool, int, int]:
    """Bugs come before house rules. A bug in a simple operation spreads, so it comes first."""
    is_house_rule = isinstance(suspect.key, Setting)
    return is_house_rule, 0 if is_house_rule else rank(suspect.example), -len(suspect.failures)


def _found(suspect: Suspect, sorter: Sorter, inquiry: Inquiry, plan: Plan) -> FoundCause:
    clause = _clause_of(suspect, sorter.model)

    def plainness(one: Exchange[Case]) -> tuple[int, ...]:
        case, is_alone = one.case, _shows_it_alone(one, suspect, sorter)
        is_ours, corners = bool(plan.suite.ruling_behind(case)), len(corners_of(one, sorter.model))
        return (
            not is_alone,
            case.op.has_claim(),
            rank(one),
            GAME in case.place,
            case.clauses[0] != clause,
            is_ours,
            corners,
            size(one),
        )

    failures, key = sorted(suspect.failures, key=plainness), suspect.key
    first, example = failures[0], suspect.example
    is_simpler = plainness(first)[0] or rank(example) < rank(first) or _SMALLER * size(example) <= size(first)
    smaller = (
        example
        if is_simpler and isinstance(example.case, Question) and inquiry.plausible.symptom(example)
        else None
    )
    name = key.name if isinstance(key, Mistake) else key.option if isinstance(key, Setting) else ""
    return FoundCause(suspect.kind, name, summary_of(suspect, sorter, inquiry, plan), failures, smaller)


def _clause_of(suspect: Suspect, model: Model) -> str:
    """The clause that a cause is about. Its failures are under any clause that the bug spreads to."""
    if isinstance(suspect.key, Mistake):
        return suspect.key.clause
    example = suspect.example
    if isinstance(suspect.key, Setting) or example.error:
        return Counter(one.case.clauses[0] for one in suspect.failures).most_common(1)[0][0]
    right = model.marker.right_answer(example, model.readings)
    symptom = symptom_of(example, right, model.readings)
    return example.case.op.main_clause(example.case.position, symptom, model.readings)


def _shows_it_alone(failure: Exchange[Case], suspect: Suspect, sorter: Sorter) -> bool:
    model, key = sorter.model, suspect.key
    if failure.error:
        return suspect.failures[failure] is failure
    if not isinstance(key, str):
        return sorter.is_enough(key, failure) and sorter.needed(failure) == [key]
    by_rules = model.marker.mark(failure, model.readings).differences
    return suspect.failures[failure] is failure and model.differences(failure) == by_rules


def summary_of(suspect: Suspect, sorter: Sorter, inquiry: Inquiry, plan: Plan) -> str:
    model, key = sorter.model, suspect.key
    if isinstance(key, Mistake):
        return key.sentence(model.rules)
    if isinstance(key, Setting):
        is_outright = key in inquiry.revealed or key in inquiry.inferred
        margin = "" if is_outright else inquiry.evidence.margin(key, inquiry.model)
        is_sure = not margin and key not in inquiry.inferred
        said = describe_house_rule(key.option, model.rules, inquiry.fit.rules, plan, margin, is_sure)
        return f"{said[0].upper()}{said[1:]}."
    roots = list(dict.fromkeys((suspect.example, *suspect.failures.values())))
    special = frozenset.intersection(*(corners_of(one, model) for one in roots))
    # What a position has may be chance, unless it was shrunk.
    is_shrunk = suspect.is_shrunk and not suspect.example.error
    said = summarise(roots, model, special if is_shrunk else ())
    escapes = [model.marker.escapes(one, model.readings, inquiry.plausible.allowed) for one in roots]
    for escape in () if suspect.example.error else escapes[0]:
        if len(escape) == 1 and all(escape in others for others in escapes):
            return f"{said}, which is right only under {spell(escape)}, a reading that it does not keep to."
    return f"{said}."
