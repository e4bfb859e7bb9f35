"""A default run of live games, against a certification of the reference without them."""

import sys
from collections.abc import Iterator
from pathlib import Path

from rummispec.operations import OPERATIONS

from .support.commands import installed, median_seconds
from .support.rows import Row

SUPPORT = Path(__file__).parent / "support"
MANNERS = ("turns", "tiles", "tiles, never taken back")


def run() -> Iterator[Row]:
    kit = [installed("rummispec"), "run", "--", sys.executable]
    scenarios = [*kit, str(SUPPORT / "planted.py"), ",".join(OPERATIONS)]
    games = [[*kit, str(SUPPORT / "table.py"), manner] for manner in MANNERS]
    baseline, *times = median_seconds([scenarios, *games], rounds=5)
    for manner, seconds in zip(MANNERS, times, strict=True):
        yield Row(f"live games: {manner}", seconds, "a certification", baseline, must=5, slowdown=True)
