"""The intervals hold as often as they say."""

from math import comb

import pytest

from rummispec.matches.intervals import rate, student
from tools.matches.coverage import coverage, self_play


@pytest.mark.parametrize(("freedom", "tabled"), [(2, 4.303), (5, 2.571), (30, 2.042)])
def test_the_quantile_is_that_of_the_tables(freedom, tabled):
    assert student(0.975, freedom) == pytest.approx(tabled, rel=0.01)


@pytest.mark.parametrize("deals", [2, 10, 50])
@pytest.mark.parametrize("chance", [0.02, 0.3, 0.5])
def test_a_rate_is_covered_where_each_deal_is_won_or_lost_whole(deals, chance):
    covered = 0
    for won in range(deals + 1):
        found = rate([1] * won + [0] * (deals - won), 0)
        if found.low <= chance <= found.high:
            covered += comb(deals, won) * chance**won * (1 - chance) ** (deals - won)
    assert covered > 0.93


def test_more_pairs_widen_a_lead():
    deals = [1, 0, 0, -1, 1] * 10
    assert rate(deals, -1, together=6).low < rate(deals, -1).low < 0.2 < rate(deals, -1).high


def test_a_bot_against_itself_is_seldom_called_stronger():
    shares = coverage(self_play(2, games=30), games=40, matches=150)
    assert min(shares) > 0.9
    assert min(shares) < 1
