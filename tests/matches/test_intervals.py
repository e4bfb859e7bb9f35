"""The intervals hold as often as they say, however often they are looked at."""

from collections import Counter
from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from rummiref import TOURNAMENT
from rummispec.matches.intervals import Scale, Sums, estimate
from rummispec.matches.running import MatchTerms
from tools.matches.bots import wavering
from tools.matches.drawn import Population, deals_of, real_match

LEAD = Scale(-1, 1, 1)


def chance_of_ever_missing(chances, deals, together=1):
    """Exactly, over every way in which so many deals with these values can fall."""
    truth, held = sum(value * chance for value, chance in chances.items()), {Sums(): 1.0}
    for _ in range(deals):
        after = Counter()
        for sums, so_far in held.items():
            for value, chance in chances.items():
                after[sums.plus(value)] += so_far * chance
        found = {sums: estimate(sums, LEAD, together) for sums in after}
        held = {sums: after[sums] for sums, lead in found.items() if lead.low <= truth <= lead.high}
    return 1 - sum(held.values())


@pytest.mark.parametrize(
    "chances", [{1: 0.5, -1: 0.5}, {1: 0.7, -1: 0.3}, {1: 0.95, -1: 0.05}, {1: 0.1, 0: 0.9}, {1: 0.8, 0: 0.2}]
)
def test_an_interval_holds_after_every_deal_and_is_not_needlessly_wide(chances):
    assert 0.005 < chance_of_ever_missing(chances, 400) < 0.05


def test_the_intervals_of_six_pairs_share_the_risk():
    assert chance_of_ever_missing({1: 0.5, -1: 0.5}, 400, together=6) < 0.05 / 6


def test_a_few_deals_that_end_alike_prove_nothing():
    found = estimate(Sums(6, 6, 6), LEAD)
    assert (found.low, found.mean, found.high) == (-1, 1, 1)


def test_equal_bots_are_found_level_in_about_as_many_games_as_the_forecast_says():
    played, random = real_match([wavering(0), wavering(1)], MatchTerms(1, 20)), Random(1)
    played.margin = 0.2
    population = Population(played, deals_of(played, *permutations(range(2))), TOURNAMENT)
    matches = [population.draw(random, 0, with_forecast=number < 40) for number in range(100)]
    assert fmean(match.is_right for match in matches) >= 0.95
    guesses = [(match.forecast, match.games - 100) for match in matches if match.forecast]
    assert 0.25 < fmean(more <= guess.median for guess, more in guesses) < 0.75
    assert fmean(more <= guess.nine_in_ten for guess, more in guesses) > 0.8
