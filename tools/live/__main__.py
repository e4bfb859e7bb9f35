"""``python -m tools.live``. It exits with 1 if a mistake is found too seldom, or a right engine fails."""

import argparse
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from tools.engines.behaviours import BEHAVIOURS, DEALERS
from tools.engines.mid_turn import MID_TURN_MISTAKES

from .trials import accusations, is_found, is_one_cause, is_repeatable, with_a_deck

#: Without a deck, this share of all the runs must find their mistake.
LEAST_FOUND, GAMES_A_RUN = 0.9, 25


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dealers", type=int, default=1, choices=range(7), help="dealers for each mistake")
    parser.add_argument("--tries", type=int, default=3, help="default runs for each mistake without a deck")
    parser.add_argument("--games", type=int, default=25, help="games for each right engine without a deck")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        results = [
            _mistakes_with_a_deck(pool, options.dealers, options.seed),
            _right_engines_with_a_deck(pool, min(2 * options.dealers, len(DEALERS)), options.seed),
            _mistakes(pool, options.tries, options.seed),
            _right_engines(pool, options.games, options.seed),
        ]
    return 0 if all(results) else 1


def _dealers(count: int, place: int) -> list[str]:
    """Each engine starts at another place in the list, so that all dealers are used."""
    names = list(DEALERS)
    return [names[(place + step * len(names) // count) % len(names)] for step in range(count)]


def _mistakes_with_a_deck(pool: Executor, count: int, seed: int) -> bool:
    is_good = True
    for place, mistake in enumerate(MID_TURN_MISTAKES if count else ()):
        dealers = _dealers(count, place + seed)
        reports = list(pool.map(partial(with_a_deck, mistake, seed=seed), dealers))
        found = sum(is_one_cause(mistake, report) for report in reports)
        print(f"{mistake.__name__}, with a deck: one cause in {found} of {count}")
        for dealer, report in zip(dealers, reports, strict=True):
            print(f"  {dealer}:", *(cause.summary for cause in report.causes or ()), flush=True)
        is_good &= found == count
    return is_good


def _right_engines_with_a_deck(pool: Executor, count: int, seed: int) -> bool:
    is_good = True
    for place, behaviour in enumerate(BEHAVIOURS if count else ()):
        dealers = _dealers(count, place + seed)
        seeds = range(first := seed + place * count, first + count)
        runs = list(pool.map(partial(accusations, behaviour, None), seeds, dealers))
        is_good &= _report(f"{behaviour}, with a deck", runs)
        is_same = is_repeatable(behaviour, dealers[0])
        print(f"  {dealers[0]}: a second run is {'the same' if is_same else 'different'}", flush=True)
        is_good &= is_same
    return is_good


def _mistakes(pool: Executor, tries: int, seed: int) -> bool:
    total = 0
    for mistake in MID_TURN_MISTAKES if tries else ():
        total += (found := sum(pool.map(partial(is_found, mistake), range(seed, seed + tries))))
        print(f"{mistake.__name__}: found in {found} of {tries}", flush=True)
    return total >= LEAST_FOUND * tries * len(MID_TURN_MISTAKES)


def _right_engines(pool: Executor, games: int, seed: int) -> bool:
    count, is_good = -(-games // GAMES_A_RUN), True
    for place, behaviour in enumerate(BEHAVIOURS if games else ()):
        seeds = range(first := seed + place * count, first + count)
        is_good &= _report(behaviour, list(pool.map(partial(accusations, behaviour, GAMES_A_RUN), seeds)))
    return is_good


def _report(name: str, runs: list[tuple[int, list[str]]]) -> bool:
    causes = [cause for _, found in runs for cause in found]
    games = sum(games for games, _ in runs)
    print(f"{name}: {games:,} games, {len(causes)} accusations", *causes, sep="\n  ", flush=True)
    return not causes


if __name__ == "__main__":
    sys.exit(main())
