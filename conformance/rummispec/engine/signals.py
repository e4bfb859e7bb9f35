"""An engine runs in a session of its own, so a signal that ends the kit would leave it running."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def termination_as_interrupt() -> Iterator[None]:
    """Treat a cancelled CI job or a closed terminal as Ctrl-C, so that the engine is stopped too."""
    names = ("SIGTERM", "SIGHUP", "SIGBREAK") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    watched = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in watched:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in watched:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def surviving_one_interrupt() -> Iterator[None]:
    """The answers are in, so an impatient Ctrl-C should not lose them. A second one still stops the kit."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, signal.default_int_handler))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
