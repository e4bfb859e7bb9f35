"""From the deals that were played to each bot's results, and the differences between them."""

from array import array
from collections.abc import Sequence
from itertools import combinations
from operator import sub
from statistics import fmean, median

from rummiref import Result, Rules
from rummiref.match import standings

from ..model.match_report import Estimate, GameResult, Lead, MatchReport, Seconds
from ..wording import counted
from .deals import PlayedDeal
from .intervals import estimate, rate

#: The most faults of one kind that are kept for one bot. All are counted.
FAULTS_KEPT = 100


class Scoreboard:
    """Adds up the deals of a match in its report."""

    def __init__(self, report: MatchReport, rules: Rules) -> None:
        self._report, self._rules = report, rules
        self._seconds = [array("d") for _ in report.bots]
        self._playing: set[int] = set()

    def add(self, deal: PlayedDeal) -> None:
        self._report.games += deal.games
        self._playing |= deal.playing
        for bot, seconds in deal.seconds.items():
            self._seconds[bot].extend(seconds)
        for bot, fault in deal.faults:
            result = self._report.bots[bot]
            count = getattr(result, fault.kind) + 1
            setattr(result, fault.kind, count)
            if count <= FAULTS_KEPT:
                result.faults.append(fault)

    def close(self) -> None:
        report, bots = self._report, range(len(self._report.bots))
        for result, seconds in zip(report.bots, self._seconds, strict=True):
            result.moves = len(seconds)
            result.seconds = Seconds(fmean(seconds), median(seconds), max(seconds)) if seconds else None
        if not (games := list(map(_by_bot, report.games))):
            return
        report.notes = report.notes + [
            f"{report.label(bot)} never laid a tile. Check that its replies have table_after."
            for bot in bots
            if bot not in self._playing and not report.bots[bot].fault_count
        ]
        if tied := [game for game in games if len(game.winners) > 1]:
            report.notes.append(
                f"{counted(len(tied), 'game')} ended in a tie. A tie is a win for each bot in it, "
                "so the wins add up to more than the games."
            )
        table = standings(games, self._rules)
        wins = [[float(bot in game.winners) for game in games] for bot in bots]
        points = [[float(game.scores[bot]) for game in games] for bot in bots]
        for bot, result in enumerate(report.bots):
            result.wins, result.points, result.rank = table.wins[bot], table.points[bot], table.ranks[bot]
            result.shared_wins = sum(bot in game.winners for game in tied)
            result.win_rate = rate(self._by_deal(wins[bot]), 0)
            result.points_a_game = self._points(points[bot])
        pairs = list(combinations(bots, 2))
        for first, second in pairs:
            win_rate = rate(self._by_deal(list(map(sub, wins[first], wins[second]))), -1, len(pairs))
            points_a_game = self._points(list(map(sub, points[first], points[second])), len(pairs))
            decisive = points_a_game if self._rules.ranking == "points" else win_rate
            stronger = first if decisive.low > 0 else second if decisive.high < 0 else None
            report.differences.append(Lead((first, second), win_rate, points_a_game, stronger))

    def _points(self, games: Sequence[float], together: int = 1) -> Estimate:
        stake = fmean(map(abs, games))
        return estimate(self._by_deal(games), -stake, stake, together)

    def _by_deal(self, games: Sequence[float]) -> list[float]:
        size = len(self._report.bots)
        return [fmean(games[start : start + size]) for start in range(0, len(games), size)]


def _by_bot(game: GameResult) -> Result:
    scores = (score for _, score in sorted(zip(game.seats, game.scores, strict=True)))
    return Result(tuple(game.seats[seat] for seat in game.winners), tuple(scores))
