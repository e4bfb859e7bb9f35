import argparse
import importlib
import os
import pkgutil
import platform
import sys
from pathlib import Path

from .support.rows import HEADER

NAMES = [
    module.name
    for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    if not module.ispkg and not module.name.startswith("_")
]


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks", description="Print a Markdown table. Exit 1 if a row misses its target."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(NAMES)} (default: all)")
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]!r}: choose from {', '.join(NAMES)}")
    system = f"{platform.system()} {platform.machine()}"
    print(f"Python {platform.python_version()}, {system}, {os.cpu_count()} cores\n")
    print(HEADER)
    misses = []
    for name in names:
        for row in importlib.import_module(f".{name}", __package__).run():
            print(row, flush=True)
            if row.miss:
                misses.append(f"MISSED: {row.what}, against {row.against}, must reach {row.miss}")
    for miss in misses:
        print(miss, file=sys.stderr)
    return int(bool(misses))


if __name__ == "__main__":
    sys.exit(main())
