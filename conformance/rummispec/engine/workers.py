"""Work on several cores. Each worker starts engines of its own, and the results come back in order."""

import _thread
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from ..errors import KitError

E = TypeVar("E")
T = TypeVar("T")
#: Given running engines and its share of the numbers, it gives a result for each: neither None nor text.
Job = Callable[[E, range], Iterator[T]]

_STOP_SECONDS = 10


@contextmanager
def shared_out(
    engines: AbstractContextManager[E], job: Job[E, T], numbers: range, jobs: int
) -> Iterator[Iterator[T]]:
    """Each worker enters its own copy of `engines`. Leaving the block stops every worker and engine."""
    if (jobs := min(jobs, len(numbers))) <= 1:
        with engines as running:
            yield job(running, numbers)
        return

    context = multiprocessing.get_context("spawn")
    leash, holder = context.Pipe(duplex=False)
    workers: list[Any] = []
    inboxes: list[Any] = []
    try:
        with _deaf_to_ctrl_c():
            for first in range(jobs):
                inbox, outbox = context.Pipe(duplex=False)
                worker = context.Process(
                    target=_work, args=(engines, job, numbers[first::jobs], outbox, leash)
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


def _collect(inboxes: list[Connection]) -> Iterator[Any]:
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


def _work(
    engines: AbstractContextManager[E], job: Job[E, T], numbers: range, outbox: Connection, leash: Connection
) -> None:
    """Send each result and then None, or the text of an error."""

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
            with engines as running:
                try:
                    for result in job(running, numbers):
                        outbox.send(result)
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


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
