"""The fuzzer: turn cases a second on one core, and its memory at ten times the cases."""

import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import psutil

from rummispec.causes.questions import PlausibleRules
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.fuzzing.batches import BATCH_CASES, Batches
from rummispec.spec.profiles import shipped_profile

from .support.commands import installed, one_core
from .support.rows import Row

BATCHES, ROUNDS, CASES_A_SECOND = 20, 3, 2_000
FEW_CASES = 5_000


@one_core()
def _seconds_a_turn() -> float:
    """CPU time of the fuzzer and the engine together."""
    profile = shipped_profile("tournament")
    batches = Batches(
        PlausibleRules(profile.rules, {}, profile.rules, {}), ("check_turn",), False, seed=1, cases=None
    )

    def spent() -> float:
        return process_time() + sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children())

    with Session(Launch([installed("rummiref")]), profile) as session:
        for batch in range(BATCHES, BATCHES + 4):  # Other cases, to warm the caches.
            batches.ask(session, batch)
        started = spent()
        for batch in range(BATCHES):
            assert not batches.ask(session, batch).disagreements
        return (spent() - started) / (BATCHES * BATCH_CASES)


def _whole_run(cases: int) -> tuple[float, int]:
    """The command's CPU seconds, and the most memory that it was seen to hold."""
    with TemporaryDirectory() as folder:
        options = ["--seed", "1", "--jobs", "1", "--cases", str(cases), "--", installed("rummiref")]
        command = [sys.executable, "-m", "rummispec", "fuzz", *options]
        run, seconds, memory = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL), 0.0, 0
        while True:
            try:
                seconds, memory = sum(run.cpu_times()[:2]), max(memory, run.memory_info().rss)
                assert run.wait(0.05) == 0
            except psutil.TimeoutExpired:
                continue
            return seconds, memory


def run() -> Iterator[Row]:
    seconds = median(_seconds_a_turn() for _ in range(ROUNDS))
    what = f"a fuzzed turn ({1 / seconds:,.0f} a second)"
    yield Row(what, seconds, f"{CASES_A_SECOND:,} a second", 1 / CASES_A_SECOND, must=1)
    (seconds, memory), (more_seconds, more_memory) = _whole_run(FEW_CASES), _whole_run(10 * FEW_CASES)
    what = f"fuzzing ten times the cases (peak memory {memory >> 20} to {more_memory >> 20} MiB)"
    yield Row(what, more_seconds, f"{FEW_CASES:,} cases", seconds, must=11, slowdown=True)
