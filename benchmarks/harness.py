"""Cases through the harness (making requests, judging, the report), against a bare loop of the same lines."""

import subprocess
import time
from collections.abc import Iterator
from statistics import median

from rummispec.causes.finder import CauseFinder
from rummispec.engine.asking import take_transcript
from rummispec.engine.launch import Launch
from rummispec.engine.links import Trace
from rummispec.engine.session import Session
from rummispec.judge.report import judge
from rummispec.operations import AREAS, SOLVER
from rummispec.plan import Plan
from rummispec.spec.selection import Selection

from .support.commands import installed
from .support.rows import Row

ROUNDS = 9
ENGINE = [installed("rummiref")]


def through_the_harness(plan: Plan, trace: Trace | None = None) -> float:
    with Session(Launch(ENGINE, trace=trace), plan.profile) as session:
        started = time.perf_counter()
        transcript = take_transcript(session, plan.cases)
        judge(transcript, plan, CauseFinder(plan, transcript).diagnose())
        return time.perf_counter() - started


def through_a_bare_loop(hello: bytes, *lines: bytes) -> float:
    with subprocess.Popen(ENGINE, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        assert engine.stdin and engine.stdout
        for batch in ([hello], lines):
            started = time.perf_counter()
            for line in batch:
                engine.stdin.write(line)
                engine.stdin.flush()
                engine.stdout.readline()
        return time.perf_counter() - started


def _row(what: str, plan: Plan) -> Row:
    lines: list[bytes] = []
    through_the_harness(plan, lambda way, line: lines.append(f"{line}\n".encode()) if way == ">" else None)
    times = [(through_the_harness(plan), through_a_bare_loop(*lines)) for _ in range(ROUNDS)]
    ours, bare = (median(column) / (len(lines) - 1) for column in zip(*times, strict=True))
    return Row(what, ours, "a bare loop", bare, must=0.5)


def run() -> Iterator[Row]:
    yield _row("a request through the harness, whole suite", Plan())
    quick = [area for area in AREAS if area not in ("shuffle", SOLVER)]
    yield _row("the same, without shuffles and the solver", Plan(selection=Selection(areas=quick)))
