"""An inquiry with its own copy of the engine, and the limits on what it may ask."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from ..engine.asking import Progress
from ..engine.copy import Allowance, EngineCopy
from ..engine.launch import Launch
from ..judge.causes import Diagnosis
from ..judge.fitting import Fit
from ..plan import Plan
from ..transcript import Transcript
from .findings import conclude
from .inquiry import Inquiry
from .witness import Witness

#: Further questions for each case that the engine has answered, and the least and most in all.
QUESTIONS_A_CASE, LEAST_QUESTIONS, MOST_QUESTIONS = 3, 300, 3_000
#: The questions end when this many have crashed the engine, or hung it.
CRASHES, HANGS = 4, 1

_CUT_SHORT = "The search for causes was cut short, so one bug may be listed as several, or without its name."


@contextmanager
def inquiring(
    launch: Launch, plan: Plan, transcript: Transcript, fit: Fit, progress: Progress, may_ask: bool = True
) -> Iterator[Inquiry]:
    questions = min(max(QUESTIONS_A_CASE * len(fit.answered), LEAST_QUESTIONS), MOST_QUESTIONS)
    budget = Allowance(questions if may_ask and _is_worth_asking(plan, transcript) else 0, CRASHES, HANGS)
    with closing(EngineCopy(launch, transcript.profile, budget)) as engine, progress(None) as advance:
        yield Inquiry(transcript, fit, Witness(engine, transcript.engine.ops, advance))


def diagnose(
    launch: Launch, plan: Plan, transcript: Transcript, fit: Fit, progress: Progress, may_ask: bool
) -> Diagnosis:
    with inquiring(launch, plan, transcript, fit, progress, may_ask) as inquiry:
        diagnosis = conclude(inquiry, plan)
    is_cut_short = inquiry.witness.engine.is_spent and _is_worth_asking(plan, transcript)
    return replace(diagnosis, notes=[_CUT_SHORT] * is_cut_short)


def _is_worth_asking(plan: Plan, transcript: Transcript) -> bool:
    """A handful of chosen cases fits a wrong explanation only too easily."""
    return plan.with_suite and not (plan.selection.ids or plan.selection.clauses or transcript.stopped)
