"""How long the commands take, against an interpreter that does nothing."""

import sys
from collections.abc import Iterator

from rummispec.spec.profiles import DEFAULT, shipped_profile

from .support.commands import installed, median_seconds
from .support.rows import Row

NOTHING = [sys.executable, "-c", "pass"]


def run() -> Iterator[Row]:
    kit = installed("rummispec")
    bare, ours = median_seconds([NOTHING, [kit, "--help"]], rounds=30)
    yield Row("`rummispec --help`", ours, "`python -c pass`", bare, must=8, slowdown=True)
    engine = ["--", installed("rummiref")]
    areas = [f"--area={area}" for area in shipped_profile(DEFAULT).requires]
    commands = [NOTHING, [kit, "run", *areas, *engine], [kit, "run", *engine]]
    bare, certificate, whole = median_seconds(commands, rounds=15)
    yield Row("the ten areas of a certificate", certificate, "`python -c pass`", bare, must=80, slowdown=True)
    yield Row("the whole default run", whole, "`python -c pass`", bare, slowdown=True)
