"""Asking batches on several cores. Each worker has an engine of its own, and tallies come back in order."""

import _thread
import multiprocessing
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import Any

from ..engine.copy import EngineCopy
from ..engine.session import Session
from ..errors import KitError
from .batches import RUN_BREAKDOWNS, Batches, BatchResult

_STOP_SECONDS = 10


@contextmanager
def tallies(
    engine: EngineCopy, batches: Batches, numbers: range, jobs: int
) -> Iterator[Iterator[BatchResult]]:
    """The tally of each batch. Leaving the block stops every worker and engine."""
    session = Session(engine.launch, engine.profile)
    if (jobs := min(jobs, len(numbers))) <= 1:
        with session:
            yield _ask(session, batches, numbers)
        return

    context = multiprocessing.get_context("spawn")
    leash, holder = context.Pipe(duplex=False)
    workers: list[Any] = []
    inboxes: list[Any] = []
    try:
        with _deaf_to_ctrl_c():
            for job in range(jobs):
                inbox, outbox = context.Pipe(duplex=False)
                worker = context.Process(
                    target=_work, args=(session, batches, numbers[job::jobs], outbox, leash)
                )
                worker.start()
                outbox.close()
                workers.append(worker)
                inboxes.append(inbox)
        yield _collect(inboxes)
    finally:
        with _deaf_to_ctrl_c():
            for pipe in (holder, leash, *inboxes):
                pipe.close()
            for worker in workers:
                worker.join(_STOP_SECONDS)
                worker.kill()


def _ask(session: Session, batches: Batches, numbers: Iterable[int]) -> Iterator[BatchResult]:
    for batch in numbers:
        if not batches.in_time():
            return
        yield (tally := batches.ask(session, batch))
        if tally.interrupted or tally.breakdowns >= RUN_BREAKDOWNS:
            return
        batches = batches.after(tally)


def _collect(inboxes: list[Connection]) -> Iterator[BatchResult]:
    """Take from each worker in turn. A full pipe holds back one that is far ahead, so memory stays flat."""
    finished: set[Connection] = set()
    for inbox in cycle(inboxes):
        if len(finished) == len(inboxes):
            return
        if inbox in finished:
            continue
        try:
            while not inbox.poll(0.1):  # On Windows, Ctrl-C does not break into a longer wait.
                pass
            message = inbox.recv()
        except (EOFError, OSError):
            raise KitError("a worker process died: try --jobs 1") from None
        if isinstance(message, str):
            raise KitError(f"a second copy of the engine failed, so try --jobs 1: {message}")
        if message is None:
            finished.add(inbox)
        else:
            yield message


def _work(session: Session, batches: Batches, numbers: range, outbox: Connection, leash: Connection) -> None:
    """Send each tally and then None, or the text of an error."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # Nothing may break into stopping the engine.
        raise KeyboardInterrupt

    def stop_when_released() -> None:
        with suppress(EOFError, OSError):
            leash.poll(None)
        _thread.interrupt_main(signal.SIGTERM)

    with suppress(KeyboardInterrupt, OSError):
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, stop)
        if hasattr(signal, "SIGHUP"):
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
        threading.Thread(target=stop_when_released, daemon=True).start()
        try:
            with session:
                try:
                    for tally in _ask(session, batches, numbers):
                        outbox.send(tally)
                finally:
                    signal.signal(signal.SIGTERM, signal.SIG_IGN)
            outbox.send(None)
        except KitError as error:
            outbox.send(str(error))


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A child inherits this, so that Ctrl-C cannot catch one that is still starting."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
