"""Time `rummikub-solver`, in a child process because GLPK can abort or hang."""

import multiprocessing
from collections.abc import Iterable
from functools import cache
from multiprocessing.pool import Pool

from rummikub_solver import MILPSolver, RuleSet

from examples.rummikub_solver_adapter import game_state
from rummiref import Table, Tiles, parse_tiles
from rummiref.wire.shapes import write_table, write_tiles

from .timing import timed

Position = tuple[bool, Table, Tiles]

BACKENDS = {"HiGHS": MILPSolver.HIGHS, "GLPK": MILPSolver.GLPK_MI}
PATIENCE_SECONDS = 10


def peer_seconds(backend: str, positions: Iterable[Position]) -> list[float]:
    """The time of `RuleSet.solve` alone on each position, or `PATIENCE_SECONDS` where it gave no answer."""
    if BACKENDS[backend] not in MILPSolver.supported():
        raise SystemExit(f"{backend} is missing: install 'rummikub-solver[highs,glpk-mi]'")
    seconds: list[float] = []
    child = _start(backend)
    for position in positions:
        try:
            seconds.append(child.apply_async(_solve, (backend, position)).get(PATIENCE_SECONDS))
        except multiprocessing.TimeoutError:
            seconds.append(PATIENCE_SECONDS)
            child.terminate()
            child = _start(backend)
    child.terminate()
    return seconds


def _start(backend: str) -> Pool:
    """A child that has solved once in each mode, since the first solve compiles the model."""
    child = multiprocessing.get_context("spawn").Pool(1)
    for opened in (True, False):
        child.apply(_solve, (backend, (opened, (), parse_tiles("R10 R11 R12"))))
    return child


@cache
def _ruleset(backend: str) -> RuleSet:
    return RuleSet(solver_backend=BACKENDS[backend])


def _solve(backend: str, position: Position) -> float:
    opened, table, rack = position
    state = game_state(_ruleset(backend), opened, write_table(table), write_tiles(rack))
    return timed(_ruleset(backend).solve, state)
