"""How long the commands take, against an interpreter that does nothing."""

import sys
from collections.abc import Iterator

from .support.commands import installed, median_seconds
from .support.rows import Row

NOTHING = [sys.executable, "-c", "pass"]


def run() -> Iterator[Row]:
    kit = installed("rummispec")
    bare, ours = median_seconds([NOTHING, [kit, "--help"]], rounds=30)
    yield Row("`rummispec --help`", ours, "`python -c pass`", bare, must=8, slowdown=True)
    bare, ours = median_seconds([NOTHING, [kit, "run", "--", installed("rummiref")]], rounds=9)
    yield Row("certifying the reference", ours, "`python -c pass`", bare, must=120, slowdown=True)
