"""A progress bar on a terminal's stderr, and silence elsewhere."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from shutil import get_terminal_size
from time import monotonic

from ..engine.asking import Advance, Progress, no_progress

_CELLS, _SECONDS_APART = 30, 0.1


def progress_bars(wanted: bool) -> Progress:
    return _bar if wanted and sys.stderr.isatty() else no_progress


@contextmanager
def _bar(total: int | None) -> Iterator[Advance]:
    """One line, which is drawn over itself and wiped in the end."""
    start, width = monotonic(), min(get_terminal_size().columns - 1, 79)
    done, drawn_at = 0, start - _SECONDS_APART

    def draw(line: str) -> None:
        print(f"\r{line:<{width}.{width}}\r", end="", file=sys.stderr, flush=True)

    def advance(more: int, label: str) -> None:
        nonlocal done, drawn_at
        done += more
        if (now := monotonic()) - drawn_at >= _SECONDS_APART:
            drawn_at, count = now, f"{done:,}"
            if total:
                count = f"[{'#' * (_CELLS * min(done, total) // total):-<{_CELLS}}] {count}/{total:,}"
            draw(f"{label:<12} {count}  {now - start:.0f} s")

    try:
        yield advance
    finally:
        draw("")
