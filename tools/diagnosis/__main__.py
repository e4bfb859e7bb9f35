import argparse
import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from tools.engines.catalogue import BY_NAME

from .trials import Mark, also_live, many, one_mistake, several

ENGINES_WITH_SEVERAL, ENGINES_WITH_MANY = 100, 200
#: A name is confirmed by predicting answers, and a bot may give any legal one.
NAMEABLE = [name for name, mistake in BY_NAME.items() if mistake.op != "choose"]
IN_PLAY = [
    name
    for name, mistake in BY_NAME.items()
    if mistake.op in ("check_set", "check_turn", "rack_value", "score_game", "step")
]
#: Each trial, what it is run on, and the share of hits that it must reach.
TRIALS: dict[str, tuple[Callable[[Any], Mark], Iterable[object], float]] = {
    "known": (partial(one_mistake, hidden=False), NAMEABLE, 0.95),
    "hidden": (partial(one_mistake, hidden=True), list(BY_NAME), 0.85),
    "several": (several, range(ENGINES_WITH_SEVERAL), 0.80),
    "live": (also_live, IN_PLAY, 0.95),
    "many": (many, range(ENGINES_WITH_MANY), 1),
}
COUNTED = {"live": "engines failed a live game too", "many": "sentences were checked"}


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.diagnosis",
        description="Print each miss and figure. Exit 1 if a figure is too low, or a sentence is untrue.",
    )
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=f"{', '.join(TRIALS)} (default: all)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), metavar="N")
    parser.add_argument("--slice", type=int, default=1, metavar="N", help="only every Nth engine")
    options = parser.parse_args()
    if unknown := [name for name in options.trials if name not in TRIALS]:
        parser.error(f"there is no trial {unknown[0]!r}: choose from {', '.join(TRIALS)}")
    failed = False
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.trials or TRIALS:
            trial, engines, must = TRIALS[name]
            marks = []
            for mark in pool.map(trial, list(engines)[:: options.slice]):
                marks += [] if mark.is_hit is None else [mark]
                if mark.is_untrue or mark.exceptions or mark.is_hit is False:
                    word = "untrue" if mark.is_untrue else "exception" if mark.is_hit else "miss"
                    print(f"  {word}: {mark.what}", *mark.causes, sep="\n    ", flush=True)
            hits, judged = sum(bool(mark.is_hit) for mark in marks), [mark.is_untrue for mark in marks]
            names = "" if None in judged else f", and {judged.count(True)} with an untrue sentence"
            if name in COUNTED:
                names += f"; {sum(mark.counted for mark in marks):,} {COUNTED[name]}"
            if exceptions := sum(mark.exceptions for mark in marks):
                names += f", and {exceptions} had any exception"
            print(f"{name}: {hits} of {len(marks)} ({hits / len(marks):.1%}){names}", flush=True)
            failed |= hits < must * len(marks) or any(judged)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
