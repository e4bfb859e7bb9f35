"""The figures of ``docs/matches.md``: ``python -m tools.matches``."""

from collections.abc import Iterator
from dataclasses import replace as with_options
from itertools import permutations
from random import Random
from statistics import fmean, median

from msgspec.structs import replace

from rummiref import TOURNAMENT
from rummiref.wire.server import Engine
from rummispec.matches.running import MatchTerms
from rummispec.model.match_report import MOST_GAMES, POINTS_MARGIN

from .bots import joker_keeper, wavering
from .drawn import FORECAST_AT, Population, deals_of, mean, real_match

#: The real match from whose deals the others are drawn.
SOURCE = MatchTerms(seed=1, games=1_600)
MATCHES, FORECASTS, WATCHED_GAMES, REAL_SEEDS = 1_000, 300, 2_000, range(2, 22)
_INTERVALS = ("wins", "points", "leads in wins", "leads in points")


def populations() -> Iterator[tuple[str, Population]]:
    keeper = real_match([joker_keeper(), Engine()], SOURCE)
    yield "joker keeper", Population(keeper, deals_of(keeper, (0, 1)), TOURNAMENT)
    halved = deals_of(keeper, (0, 1), (0, 1), (0, 1), (1, 0))
    yield "half its lead", Population(keeper, halved, TOURNAMENT)
    by_points = replace(keeper, margin=POINTS_MARGIN), deals_of(keeper, (0, 1))
    yield "the keeper, by points", Population(*by_points, with_options(TOURNAMENT, ranking="points"))
    for players in (2, 4):
        equals = real_match(list(map(wavering, range(players))), SOURCE)
        deals = deals_of(equals, *permutations(range(players)))
        yield f"{players} equal bots", Population(equals, deals, TOURNAMENT)


def figures(population: Population) -> Iterator[str]:
    random = Random(1)
    matches = [population.draw(random, WATCHED_GAMES, number < FORECASTS) for number in range(MATCHES)]
    yield f"true lead {mean(population.truth.decisive.pairs[0, 1]):.3f}"
    yield f"false verdicts {fmean(not match.is_right for match in matches):.1%}"
    yield f"mean games {fmean(match.games for match in matches):,.0f}, fixed {population.fixed_games:,.0f}"
    for name in _INTERVALS:
        yield f"{name} hold at every look in {fmean(name not in match.missed for match in matches):.1%}"
    guesses = [(match.forecast, match.games - FORECAST_AT) for match in matches if match.forecast]
    yield f"within the forecast's median {fmean(more <= guess.median for guess, more in guesses):.0%}"
    yield f"within its nine in ten {fmean(more <= guess.nine_in_ten for guess, more in guesses):.0%}"
    factor = median(max(more / guess.median, guess.median / more) for guess, more in guesses)
    yield f"its median is typically off by a factor of {factor:.1f}"


if __name__ == "__main__":
    for title, drawn_from in populations():
        print(title, *figures(drawn_from), sep="\n  ", flush=True)
    for seed in REAL_SEEDS:
        real = real_match([joker_keeper(), Engine()], MatchTerms(seed, MOST_GAMES, until_decided=True))
        print(f"really played, seed {seed}: {len(real.games)} games, stronger {real.differences[0].stronger}")
