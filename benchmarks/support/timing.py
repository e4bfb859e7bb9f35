"""Timing one call."""

from collections.abc import Callable
from time import perf_counter, process_time


def timed(function: Callable[..., object], *arguments: object) -> float:
    """The lesser of elapsed and CPU seconds, so that neither a busy machine nor threads count against it."""
    cpu, start = process_time(), perf_counter()
    function(*arguments)
    return min(perf_counter() - start, process_time() - cpu)
