"""``python -m tools.mutation [MODULE...]``: exits with 1 unless the survivors are exactly those listed."""

import argparse
import gc
import os
import sys
from collections import Counter
from compileall import compile_dir
from pathlib import Path
from shutil import copytree, ignore_patterns
from tempfile import TemporaryDirectory

import rummiref

from .equivalents import Name, complaints, read_equivalents
from .examiner import Paper, set_papers
from .mutants import SCOPE, Mutant, find_mutants, path_of
from .trials import COPY, Fate, try_mutants


def measure(mutants: list[Mutant], package: Path, papers: list[Paper], jobs: int) -> dict[Name, Fate]:
    trials = try_mutants(mutants, package, papers, jobs)
    return {(mutant.where, mutant.change): fate for mutant, fate in trials}


def survivors(fates: dict[Name, Fate]) -> list[Name]:
    return sorted(name for name, fate in fates.items() if fate == Fate.SURVIVED)


def tally(label: str, fates: dict[Name, Fate]) -> str:
    counts = Counter(fates.values())
    parts = ", ".join(f"{counts[fate]} {fate.name.lower().replace('_', ' ')}" for fate in Fate)
    return f"{label}: {len(fates)} mutants: {parts}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.mutation", description=__doc__)
    parser.add_argument("modules", nargs="*", metavar="MODULE", help=f"any of {', '.join(SCOPE)}")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="mutants to try at once")
    parser.add_argument("--slice", type=int, default=1, metavar="N", help="try only every Nth mutant")
    options = parser.parse_args()
    if min(options.jobs, options.slice) < 1 or not set(options.modules) <= SCOPE.keys():
        parser.error(f"give --jobs and --slice at least 1, and modules among {', '.join(SCOPE)}")

    papers, equivalents = list(set_papers()), read_equivalents()
    fates: dict[Name, Fate] = {}
    gc.freeze()  # Otherwise garbage collection in each child would copy the suite's memory pages.
    with TemporaryDirectory() as scratch:
        package = Path(scratch, COPY)
        copytree(Path(rummiref.__file__).parent, package, ignore=ignore_patterns("__pycache__"))
        compile_dir(package, quiet=1)
        unmutated = Mutant("tiles", "tiles", "", path_of(package, "tiles").read_text(encoding="utf-8"))
        if survivors(measure([unmutated], package, papers, 1)) != [("tiles", "")]:
            sys.exit(
                "The unmutated reference fails, so a kill would mean nothing. Try `rummispec lint spec`."
            )
        complained, everyone = False, list[Name]()
        for module in options.modules or SCOPE:
            mutants = list(find_mutants(package, module))
            names = [(mutant.where, mutant.change) for mutant in mutants]
            chosen, everyone = mutants[-len(everyone) % options.slice :: options.slice], everyone + names
            fates |= (found := measure(chosen, package, papers, options.jobs))
            untried = set(names) - found.keys()
            listed = [name for name in equivalents if name[0].split(".")[0] == module and name not in untried]
            wrong = complaints(survivors(found), listed)
            complained |= bool(wrong)
            slow = [
                f"ran away: {where}: {change}"
                for (where, change), fate in found.items()
                if fate == Fate.RAN_AWAY
            ]
            print(tally(module, found), *wrong, *slow, sep="\n  ", flush=True)

    excused = Counter(equivalents[name] for name in survivors(fates) if name in equivalents)
    print(tally("in all", fates))
    print("listed:", ", ".join(f"{count} {kind}" for kind, count in excused.most_common()) or "none")
    print(f"killed: {len(fates) - len(survivors(fates))} of the other {len(fates) - excused.total()}")
    print(f"with those not tried: {len(everyone):,} mutants, {len(equivalents.keys() & everyone)} listed")
    return int(complained)


if __name__ == "__main__":
    sys.exit(main())
