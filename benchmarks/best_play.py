"""The best play as a user gets it, from a newly started ``rummiref`` command, against rummikub-solver."""

from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

from rummiref import BOXED, TOURNAMENT, best_play

from .support.games import positions
from .support.peer import BACKENDS, Position, peer_seconds
from .support.rows import Row
from .support.solver import command_seconds

GAMES, SAMPLE, ROUNDS = 60, 120, 11
PROFILES = {"tournament": TOURNAMENT, "boxed": BOXED}
#: How many times each back end's speed the median must reach.
MUST = {"HiGHS": 20, "GLPK": 4}


def run() -> Iterator[Row]:
    random = Random(1)
    turns = [(True, *turn) for _ in range(GAMES) for turn in positions(random, TOURNAMENT)]
    sample: list[Position] = random.sample(turns, SAMPLE)
    tiles = median(sum(map(len, table)) for _, table, _ in sample)
    rounds = [
        {name: command_seconds(sample, rules) for name, rules in PROFILES.items()}
        | {backend: peer_seconds(backend, sample) for backend in BACKENDS}
        for _ in range(ROUNDS)
    ]
    best = {side: list(map(min, *(timings[side] for timings in rounds))) for side in rounds[0]}
    for profile, rules in PROFILES.items():
        ours, peers = best[profile], [best[backend] for backend in BACKENDS]
        plays = [place for place, position in enumerate(sample) if best_play(*position, rules)]
        for backend, theirs in zip(BACKENDS, peers, strict=True):
            yield Row(
                f"{profile}, median ({tiles:g} table tiles)",
                median(ours),
                backend,
                median(theirs),
                MUST[backend],
            )
        backend, theirs = min(zip(BACKENDS, peers, strict=True), key=lambda peer: median(peer[1]))
        playing = [median(side[place] for place in plays) for side in (ours, theirs)]
        yield Row(f"{profile}, median of the {len(plays)} with a play", playing[0], backend, playing[1])
        yield Row(f"{profile}, 95th percentile", _p95(ours), backend, _p95(theirs))


def _p95(seconds: list[float]) -> float:
    return quantiles(seconds, n=20)[-1]
