"""Asking batches on several cores. Each worker has an engine of its own, and tallies come back in order."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from functools import partial

from ..engine.copy import EngineCopy
from ..engine.session import Session
from ..engine.workers import shared_out
from .batches import RUN_BREAKDOWNS, Batches, BatchResult


def tallies(
    engine: EngineCopy, batches: Batches, numbers: range, jobs: int
) -> AbstractContextManager[Iterator[BatchResult]]:
    """The tally of each batch. Leaving the block stops every worker and engine."""
    return shared_out(Session(engine.launch, engine.profile), partial(_ask, batches), numbers, jobs)


def _ask(batches: Batches, session: Session, numbers: Iterable[int]) -> Iterator[BatchResult]:
    for batch in numbers:
        if not batches.in_time():
            return
        yield (tally := batches.ask(session, batch))
        if tally.interrupted or tally.breakdowns >= RUN_BREAKDOWNS:
            return
        batches = batches.after(tally)
