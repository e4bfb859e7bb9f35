"""Matches between copies of one bot, where the truth is known: none is stronger."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean

from msgspec.structs import replace

from rummiref import TOURNAMENT
from rummiref.wire.fields import Json
from rummiref.wire.server import Engine
from rummispec.engine.launch import Launch
from rummispec.matches.deals import PlayedDeal
from rummispec.matches.running import MatchTerms, play_match
from rummispec.matches.standings import Scoreboard
from rummispec.model.match_report import Estimate, GameResult, MatchReport
from rummispec.plan import Plan

GAMES, SIZES = 1_600, (8, 20, 100, 400)
#: How often the bot draws without looking for a play. Copies that always agree would tie every deal.
_WAITING = 0.2


def wavering_bot(seed: int) -> Callable[[Json], Json]:
    reference, random = Engine(), Random(seed)
    return lambda request: (
        {} if request["op"] == "choose" and random.random() < _WAITING else reference(request)
    )


def self_play(players: int, games: int) -> MatchReport:
    launches = [Launch(function=wavering_bot(seed)) for seed in range(players)]
    return play_match(launches, Plan(), MatchTerms(seed=1, games=games))[0]


def coverage(played: MatchReport, games: int, matches: int) -> list[float]:
    """The share of matches in which each kind of interval holds. A lead must hold for every pair."""
    players = len(played.bots)
    win_rate = fmean(len(game.winners) for game in played.games) / players

    def holds(truth: float, *estimates: Estimate | None) -> bool:
        return all(interval and interval.low <= truth <= interval.high for interval in estimates)

    marks = [
        (
            holds(win_rate, report.bots[0].win_rate),
            holds(0, report.bots[0].points_a_game),
            holds(0, *(pair.win_rate for pair in report.differences)),
            holds(0, *(pair.points_a_game for pair in report.differences)),
        )
        for report in _drawn_matches(played, games // players, matches)
    ]
    return [fmean(column) for column in zip(*marks, strict=True)]


def _drawn_matches(played: MatchReport, deals: int, matches: int) -> Iterator[MatchReport]:
    """Deals are drawn from those played, each with the copies renumbered at random, so none is favoured."""
    random, players = Random(1), len(played.bots)

    def drawn() -> list[GameResult]:
        start, names = random.randrange(0, len(played.games), players), random.sample(range(players), players)
        games = played.games[start : start + players]
        return [replace(game, seats=tuple(names[bot] for bot in game.seats)) for game in games]

    for _ in range(matches):
        report = replace(played, bots=list(map(replace, played.bots)), games=[], differences=[])
        scores = Scoreboard(report, TOURNAMENT)
        for _ in range(deals):
            scores.add(PlayedDeal(drawn()))
        scores.close()
        yield report
