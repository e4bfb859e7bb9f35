"""When a match stops, and what it then says."""

import pytest
from msgspec.structs import replace

from rummiref import TOURNAMENT
from rummispec.engine.launch import Launch
from rummispec.matches.deals import seatings
from rummispec.matches.leads import Evidence
from rummispec.matches.running import MatchTerms, play_match
from rummispec.model.match_report import GameResult
from rummispec.plan import Plan
from tests.matches.test_match import good, idle


def until_decided(*bots, games=1000, margin=None, **plan):
    terms = MatchTerms(1, games, until_decided=True, margin=margin)
    return play_match([Launch(function=bot) for bot in bots], Plan(**plan), terms)[0]


def test_it_stops_at_the_first_deal_that_shows_a_stronger_bot():
    # With n deals all won, n * n must pass (8 + n) * (log(1 + n / 8) + 2 * log(20)): 144 > 138, 121 < 130.
    report = until_decided(idle(), good())
    assert (len(report.games), report.stopped, report.more_games, report.exit_status) == (24, None, None, 0)
    assert [(pair.stronger, pair.within_margin) for pair in report.differences] == [(1, False)]


def test_it_stops_when_two_bots_are_shown_level():
    # With n level deals the reach is the root of 48 / n / (n - 6): 0.77 at 12.5.
    report = until_decided(good(), good(), margin=0.77)
    assert len(report.games) == 26
    assert [(pair.stronger, pair.within_margin) for pair in report.differences] == [(None, True)]


def test_games_is_the_most_that_it_plays():
    report = until_decided(idle(), good(), games=4)
    assert (len(report.games), report.differences[0].stronger) == (4, None)
    assert 20 <= report.more_games.median < report.more_games.nine_in_ten


def test_points_decide_where_they_rank(house):
    report = until_decided(good(), good(), games=2, profile_source=house(ranking="points"))
    rules = Plan(profile_source=house(ranking="points")).profile.rules
    # Each bot wins one game of each deal: bot 0 by 60 points, and bot 1 by 2.
    games = [replace(report.games[0], winners=(0,), scores=(60, -60))]
    report.games = [*games, replace(report.games[1], winners=(0,), scores=(2, -2))] * 20
    assert (report.margin, [lead.stronger for lead in Evidence(report, rules).leads()]) == (5, [0])
    assert [lead.stronger for lead in Evidence(report, TOURNAMENT).leads()] == [None]


@pytest.mark.parametrize(("deals", "is_decided"), [(30, False), (120, True)])
def test_three_bots_play_until_every_pair_is_decided(deals, is_decided):
    report = until_decided(good(), good(), good(), games=1)
    report.games = [
        GameResult(0, deal, seats, (seats.index(0),), (0, 0, 0), 1)
        for deal in range(deals)
        for seats in seatings(deal, 3)
    ]
    evidence = Evidence(report, TOURNAMENT)
    verdicts = [(lead.stronger, lead.within_margin) for lead in evidence.leads()]
    assert (verdicts, evidence.is_decided) == ([(0, False), (0, False), (None, is_decided)], is_decided)
