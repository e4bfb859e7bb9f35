"""An inquiry with its own copy of the engine, and the limits on what it may ask."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from ..engine.asking import Progress, no_progress
from ..engine.copy import Budget, EngineCopy
from ..engine.launch import Launch
from ..judging.causes import Diagnosis
from ..judging.fitting import Fit
from ..plan import Plan
from ..transcript import Transcript
from .findings import conclude
from .inquiry import Inquiry
from .witness import Witness

#: Further questions for each case that the engine has answered, and the least and most in all.
QUESTIONS_A_CASE, LEAST_QUESTIONS, MOST_QUESTIONS = 3, 300, 3_000
#: The questions end when this many have crashed the engine, or hung it.
CRASHES, HANGS = 4, 1

_CUT_SHORT = "The search for causes was cut short, so it may name fewer causes and list more."


@contextmanager
def inquiring(
    launch: Launch, plan: Plan, transcript: Transcript, fit: Fit, progress: Progress, may_ask: bool = True
) -> Iterator[Inquiry]:
    # A handful of chosen cases fits some other rulebook only too easily.
    handpicked = plan.selection.ids or plan.selection.clauses or not plan.with_suite
    questions = min(max(QUESTIONS_A_CASE * len(fit.answered), LEAST_QUESTIONS), MOST_QUESTIONS)
    budget = Budget(questions if may_ask and not handpicked and not transcript.stopped else 0, CRASHES, HANGS)
    with closing(EngineCopy(launch, transcript.profile, budget)) as engine, progress(None) as advance:
        yield Inquiry(transcript, fit, Witness(engine, transcript.engine.ops, advance))


def diagnose(launch: Launch, plan: Plan, transcript: Transcript, fit: Fit, progress: Progress) -> Diagnosis:
    """After Ctrl-C, the failures are only grouped by what was seen."""
    try:
        with inquiring(launch, plan, transcript, fit, progress) as inquiry:
            return conclude(inquiry, plan)
    except KeyboardInterrupt:
        with inquiring(launch, plan, transcript, fit, no_progress, may_ask=False) as inquiry:
            return replace(conclude(inquiry, plan), notes=[_CUT_SHORT])
