"""A progress bar on a terminal's stderr, and silence elsewhere."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ..engine.exam import Progress


@contextmanager
def progress_bar(total: int | None, wanted: bool = True) -> Iterator[Progress]:
    if not wanted or not sys.stderr.isatty():
        yield lambda done, label: None
        return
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
