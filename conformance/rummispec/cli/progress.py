"""A progress bar on a terminal's stderr, and silence elsewhere."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ..engine.asking import Advance, Progress, no_progress


def progress_bars(wanted: bool) -> Progress:
    return _bar if wanted and sys.stderr.isatty() else no_progress


@contextmanager
def _bar(total: int | None) -> Iterator[Advance]:
    from rich import progress

    from ..reports.console import open_console

    columns = (
        progress.TextColumn("{task.description:<8}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    with progress.Progress(*columns, console=open_console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, label: bar.update(task, advance=done, description=label)
