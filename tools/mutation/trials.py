"""Try each mutant in a process of its own, where it may crash, hang or run out of memory. POSIX only."""

import os
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from importlib import import_module
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from resource import RLIMIT_AS, RLIMIT_CORE, RLIMIT_CPU, setrlimit
from types import CodeType

from rummiref.wire.server import Engine

from .examiner import Paper, passes, shuffles_fairly
from .mutants import Mutant

#: The name under which a mutated copy is imported, beside the real package.
COPY = "mutated_rummiref"
#: A survivor answers every paper, which can take ten seconds on a slow machine.
CPU_SECONDS, MEMORY_BYTES = 60, 2**30
#: The modules that the shuffle runs through. Its 5,000 calls would be wasted on the others.
_SHUFFLING = ("tiles", "dealing")


class Fate(IntEnum):
    SURVIVED = 0
    WRONG_ANSWER = 1
    CRASHED = 2
    RAN_AWAY = 3


def try_mutants(
    mutants: Iterable[Mutant], package: Path, papers: Sequence[Paper], jobs: int
) -> Iterator[tuple[Mutant, Fate]]:
    """`package` is a copy of ``rummiref``, in a folder named `COPY`."""
    running: dict[int, Mutant] = {}

    def finish() -> tuple[Mutant, Fate]:
        pid, status = os.wait()
        return running.pop(pid), Fate.RAN_AWAY if os.WIFSIGNALED(status) else Fate(os.WEXITSTATUS(status))

    for mutant in mutants:
        if len(running) == jobs:
            yield finish()
        if pid := os.fork():
            running[pid] = mutant
            continue
        fate = Fate.CRASHED
        try:
            fate = _try(mutant, package, papers)
        finally:
            os._exit(fate)
    while running:
        yield finish()


def _try(mutant: Mutant, package: Path, papers: Sequence[Paper]) -> Fate:
    for limit, most in ((RLIMIT_CPU, CPU_SECONDS), (RLIMIT_AS, MEMORY_BYTES), (RLIMIT_CORE, 0)):
        setrlimit(limit, (most, most))
    engine = _load(mutant, package)
    reaching = [paper.reaching(mutant.where) for paper in papers]
    # No call is seen for a constant, or behind a cache. Then every question may matter.
    if not any(paper.questions for paper in reaching) or "cache" in mutant.source:
        reaching += papers
    passed = passes(engine, reaching) and (mutant.module not in _SHUFFLING or shuffles_fairly(engine))
    return Fate.SURVIVED if passed else Fate.WRONG_ANSWER


def _load(mutant: Mutant, package: Path) -> Engine:
    """Import the copy, with the mutant's source in place of its module's."""

    class Loader(SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType | None:
            if fullname == f"{COPY}.{mutant.module}":
                return compile(mutant.source, self.path, "exec")
            return super().get_code(fullname)

    warnings.simplefilter("ignore")
    sys.path.insert(0, str(package.parent))
    sys.path_importer_cache[str(package)] = FileFinder(str(package), (Loader, [".py"]))
    # The reference's checks for impossible positions would catch mutants that no scenario does.
    possible = import_module(f"{COPY}.wire.possible")
    vars(possible).update({name: lambda *_: None for name in vars(possible) if name.startswith("require_")})
    engine: Engine = import_module(f"{COPY}.wire.server").Engine()
    return engine
