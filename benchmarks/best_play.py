"""The best play, on positions from played games, against rummikub-solver."""

import multiprocessing
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

from rummiref import Rules, best_play

from .support.games import positions
from .support.peer import Position, peer_seconds
from .support.rows import Row
from .support.timing import timed

FREE = Rules(joker_release="free")
SAMPLE, WARM_UP = 200, 600
#: The number of tiles on the table.
STAGES = {"early": range(31), "late": range(55, 107)}


def run() -> Iterator[Row]:
    for stage, sizes in STAGES.items():
        # The games are played elsewhere, or they would fill the solver's caches with these very positions.
        with multiprocessing.get_context("spawn").Pool(1) as child:
            drawn = child.apply(sample_games, (sizes, SAMPLE + WARM_UP))
        sample, warm_up = drawn[:SAMPLE], drawn[SAMPLE:]
        for position in warm_up:
            best_play(*position, FREE)
        ours = [timed(best_play, *position, FREE) for position in sample]
        highs, glpk = (list(filter(None, peer_seconds(backend, sample))) for backend in ("HiGHS", "GLPK"))
        what = f"best play, {stage}"
        yield Row(f"{what}, median", median(ours), "HiGHS", median(highs), must=25, aim=100)
        yield Row(f"{what}, p95", _p95(ours), "HiGHS", _p95(highs), must=10)
        against = "GLPK" if len(glpk) == SAMPLE else f"GLPK ({SAMPLE - len(glpk)} unanswered)"
        yield Row(f"{what}, median", median(ours), against, median(glpk), must=4, aim=20)


def sample_games(sizes: range, count: int) -> list[Position]:
    """One position a game, so that no two are alike."""
    random, sample = Random(1), list[Position]()
    while len(sample) < count:
        if fitting := [one for one in positions(random, FREE) if sum(map(len, one[0])) in sizes]:
            sample.append((True, *random.choice(fitting)))
    return sample


def _p95(seconds: list[float]) -> float:
    return quantiles(seconds, n=20)[-1]
