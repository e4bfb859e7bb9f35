"""Timing whole commands."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil


def installed(name: str) -> str:
    """A command of this environment, whether or not it is activated."""
    return shutil.which(name, path=Path(sys.executable).parent) or name


def engine(name: str) -> list[str]:
    """The command of an engine in this folder. As a module, it can import the checkout's `tools`."""
    return [sys.executable, "-m", f"{__package__}.{name}"]


@contextmanager
def one_core() -> Iterator[None]:
    """Keep this process and its children on one core, where the system can."""
    affinity: Callable[..., list[int]] = getattr(psutil.Process(), "cpu_affinity", lambda cores=None: [])
    cores = affinity()
    affinity(cores[:1])
    try:
        yield
    finally:
        affinity(cores)


def median_seconds(commands: Sequence[Sequence[str]], rounds: int, worst_status: int = 0) -> list[float]:
    """Each command's time. They take turns, so that a busy moment slows them alike."""
    times = [[_seconds(command, worst_status) for command in commands] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*times[1:], strict=True)]


def _seconds(command: Sequence[str], worst_status: int) -> float:
    started = time.perf_counter()
    if (done := subprocess.run(command, stdout=subprocess.DEVNULL)).returncode not in (0, worst_status):
        done.check_returncode()
    return time.perf_counter() - started
