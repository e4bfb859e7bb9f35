"""A whole run in one call, for callers that need no progress bar."""

from collections.abc import Callable

from rummiref.wire.fields import Json

from .engine.exam import take_exam
from .engine.links import CallableLink
from .engine.session import Session
from .plan import Plan
from .reports.building import build_report


def certify_callable(engine: Callable[[Json], Json], plan: Plan) -> Json:
    """The JSON report for an engine that is a function from a request to its reply."""
    cases = plan.cases
    with Session(lambda log: CallableLink(engine), plan.held_profile) as session:
        exam = take_exam(session, cases)
    return build_report(plan, session, exam, command=())
