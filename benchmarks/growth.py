"""A run over ten times the scenarios: time should grow in proportion, and memory no faster."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from rummispec.files.yaml_files import dump_yaml
from rummispec.spec.suite import load_suite

from .support.commands import installed
from .support.rows import Row

TIMES = 10

# One run in a new process, from reading the files to the report. It prints its seconds and its peak bytes.
_RUN = """
import sys, time, tracemalloc
from pathlib import Path
from rummispec.run import certify
from rummispec.engine.launch import Launch
from rummispec.plan import Plan

plan = Plan(scenarios=[Path(sys.argv[1])], with_suite=False)
plan.suite.hash
if sys.argv[3] == "memory":
    tracemalloc.start()
started = time.perf_counter()
assert certify(Launch([sys.argv[2]]), plan).exit_status == 0
print(tracemalloc.get_traced_memory()[1] or time.perf_counter() - started)
"""


def _write_copies(folder: Path, copies: int) -> None:
    scenarios = [scenario for scenario in load_suite().scenarios.values() if scenario.operation != "shuffle"]
    for copy in range(copies):
        renamed = [
            {**scenario.written, "id": f"{scenario.id}-{copy}", "clauses": list(scenario.clauses)}
            for scenario in scenarios
        ]
        (folder / f"{copy}.yaml").write_text(dump_yaml({"scenarios": renamed}), encoding="utf-8")


def _measure(copies: int) -> list[float]:
    with TemporaryDirectory() as folder:
        _write_copies(Path(folder), copies)
        command = [sys.executable, "-c", _RUN, folder, installed("rummiref")]
        return [float(subprocess.check_output([*command, what])) for what in ("time", "memory")]


def run() -> Iterator[Row]:
    (seconds, memory), (more_seconds, more_memory) = _measure(1), _measure(TIMES)
    what = f"ten times the scenarios (peak memory {more_memory / memory:.1f}x)"
    # A tenth is allowed for noise.
    yield Row(what, more_seconds, "the suite's number", seconds, must=TIMES * 1.1, slowdown=True)
