"""Engines that offer only start and act, against certifications of the reference."""

from collections.abc import Iterator

from rummispec.operations import OPERATIONS
from rummispec.spec.profiles import DEFAULT, shipped_profile

from .support.commands import engine, installed, median_seconds
from .support.rows import Row

BEHAVIOURS = ("turns", "tiles", "tiles, never taken back")


def run() -> Iterator[Row]:
    kit = [installed("rummispec"), "run", "--"]
    scenarios = [*kit, *engine("planted"), ",".join(OPERATIONS)]
    games = [[*kit, *engine("table"), behaviour] for behaviour in BEHAVIOURS]
    baseline, *times = median_seconds([scenarios, *games], rounds=5)
    for behaviour, seconds in zip(BEHAVIOURS, times, strict=True):
        yield Row(f"live games: {behaviour}", seconds, "a certification", baseline, must=5, slowdown=True)
    yield from _by_deck()


def _by_deck() -> Iterator[Row]:
    kit, areas = [installed("rummispec"), "run"], shipped_profile(DEFAULT).requires
    reference = [*kit, *(f"--area={area}" for area in areas), "--", installed("rummiref")]
    boxed = [*kit, "--profile=boxed", "--"]
    commands = [
        reference,
        [*boxed, *engine("host")],
        [*boxed, *engine("table"), "tiles", "deck"],
    ]
    baseline, *times = median_seconds(commands, rounds=5)
    for moves, seconds, must in zip(("whole turns", "single moves"), times, (4, 10), strict=True):
        what = f"a `boxed` certificate by deck alone: {moves}"
        yield Row(what, seconds, "the ten areas on `rummiref`", baseline, must=must, slowdown=True)
