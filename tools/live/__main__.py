"""``python -m tools.live``. It exits with 1 if a mistake is found too seldom, or a right engine fails."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.engines.manners import MANNERS
from tools.engines.mid_turn import MID_TURN_MISTAKES

from .trials import accusations, is_found

LEAST_FOUND, GAMES_A_RUN = 0.99, 50


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=100, help="default runs for each mistake")
    parser.add_argument("--games", type=int, default=2_000, help="games for each manner of right engine")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int)
    options, is_good = parser.parse_args(), True
    with ProcessPoolExecutor(options.jobs) as pool:
        for mistake in MID_TURN_MISTAKES if options.tries else ():
            found = sum(
                pool.map(partial(is_found, mistake), range(options.seed, options.seed + options.tries))
            )
            print(f"{mistake.__name__}: found in {found} of {options.tries}", flush=True)
            is_good &= found >= LEAST_FOUND * options.tries
        for manner in MANNERS if options.games else ():
            seeds = range(options.seed, options.seed - (-options.games // GAMES_A_RUN))
            runs = list(pool.map(partial(accusations, manner, GAMES_A_RUN), seeds))
            causes = [cause for _, found in runs for cause in found]
            print(
                f"{manner}: {sum(games for games, _ in runs):,} games, {len(causes)} accusations",
                *causes,
                sep="\n  ",
                flush=True,
            )
            is_good &= not causes
    return 0 if is_good else 1


if __name__ == "__main__":
    sys.exit(main())
