"""A solver is asked every position, and is held to its own goal there."""

from dataclasses import replace

from rummiref.solver import Goal

from ..operations.best_play import Found, FoundForEach, Hand
from .scenarios import Case, Written


def for_goal(case: Case, goal: Goal) -> Case:
    """The case as it is asked of a solver with this goal. Any other operation's case stays as it is.

    In the suite, ``lint`` proves that a play with no `for_points` beside it is best for both goals.
    """
    if type(case.position) is not Hand or (position := case.position.aimed_at(goal)) == case.position:
        return case
    has_own = any(isinstance(written.answer, FoundForEach) for written in case.answers)
    if goal == "points" and (case.complete or has_own):
        return replace(case, position=position, answers=tuple(map(_by_points, case.answers)))
    # The scenario's words and answers are about the other goal.
    return replace(
        case, position=position, title={"en": f"The play with the most {goal}"}, catches="", answers=()
    )


def _by_points(written: Written) -> Written:
    if isinstance(written.answer, FoundForEach):
        return Written(written.conditions, Found(written.answer.for_points))
    return written
