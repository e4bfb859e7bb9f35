"""What the deals show of each pair of bots, and how many more deals it would take to decide."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import sqrt
from random import Random

from rummiref import Result, Rules
from rummiref.scoring import rack_value
from rummiref.tiles import BOX

from ..model.match_report import Estimate, GameResult, Lead, MatchReport, MoreGames
from .intervals import Scale, Sums, estimate

#: What the loser of a game typically loses.
_CLEAR_POINTS = 25
#: How many futures of a match are imagined for a forecast.
_FUTURES = 200


def by_bot(game: GameResult) -> Result:
    scores = (score for _, score in sorted(zip(game.seats, game.scores, strict=True)))
    return Result(tuple(game.seats[seat] for seat in game.winners), tuple(scores))


def most_points(players: int, rules: Rules) -> int:
    """No game wins or loses a player more."""
    flat = rules.never_opened_penalty or 0, rules.declined_opening_penalty or 0
    return rack_value(BOX, rules) + (players - 1) * max(flat)


class Measure:
    """Wins or points, summed over the deals for each bot and for the lead in each pair."""

    def __init__(self, players: int, scale: Scale) -> None:
        width = scale.highest - scale.lowest
        self.scale, self.lead_scale = scale, Scale(-width, width, 2 * scale.clear)
        self.bots = [Sums()] * players
        self.pairs = dict.fromkeys(combinations(range(players), 2), Sums())

    def add(self, games: Sequence[Sequence[float]]) -> None:
        """One deal, with each bot's value in each game."""
        means = [sum(values) / len(games) for values in zip(*games, strict=True)]
        self.bots = list(map(Sums.plus, self.bots, means))
        for (first, second), sums in self.pairs.items():
            self.pairs[first, second] = sums.plus(means[first] - means[second])

    def lead(self, sums: Sums) -> Estimate:
        return estimate(sums, self.lead_scale, together=len(self.pairs))

    def verdict(self, sums: Sums, margin: float) -> tuple[int | None, bool]:
        """The stronger of a pair, as 0 or 1, and whether its lead is shown to be within the margin."""
        lead = self.lead(sums)
        stronger = 0 if lead.low > 0 else 1 if lead.high < 0 else None
        return stronger, -margin < lead.low and lead.high < margin

    def decides(self, pairs: Iterable[Sums], margin: float) -> bool:
        return all(sums.deals and self.verdict(sums, margin) != (None, False) for sums in pairs)


class Evidence:
    """The sums of a match's deals. It starts with those that the report has."""

    def __init__(self, report: MatchReport, rules: Rules) -> None:
        players, self._margin = len(report.bots), report.margin
        most = most_points(players, rules)
        self.wins = Measure(players, Scale(0, 1, 0.5))
        self.points = Measure(players, Scale(-most, most, _CLEAR_POINTS))
        self.decisive = self.points if rules.ranking == "points" else self.wins
        for start in range(0, len(report.games), players):
            self.add(report.games[start : start + players])

    def add(self, deal: Sequence[GameResult]) -> None:
        games = list(map(by_bot, deal))
        self.wins.add([[bot in game.winners for bot in range(len(deal))] for game in games])
        self.points.add([game.scores for game in games])

    @property
    def is_decided(self) -> bool:
        return self.decisive.decides(self.decisive.pairs.values(), self._margin)

    def leads(self) -> Iterator[Lead]:
        for pair, sums in self.decisive.pairs.items():
            wins, points = (measure.lead(measure.pairs[pair]) for measure in (self.wins, self.points))
            stronger, is_within = self.decisive.verdict(sums, self._margin)
            yield Lead(pair, wins, points, None if stronger is None else pair[stronger], is_within)

    def more_games(self) -> MoreGames:
        random, players = Random(0), len(self.wins.bots)
        games = sorted(players * self._imagined_deals(random) for _ in range(_FUTURES))
        return MoreGames(games[_FUTURES // 2], games[_FUTURES * 9 // 10])

    def _imagined_deals(self, random: Random) -> int:
        """The further deals to a decision, with true leads that are drawn from what the deals leave open."""
        measure = self.decisive
        pairs = list(measure.pairs.values())
        truths = [
            _imagined_truth(sums, measure.lead_scale, luck)
            for sums, luck in zip(pairs, self._luck(random), strict=True)
        ]
        played = pairs[0].deals
        while not measure.decides(pairs, self._margin):
            deals = 1 + pairs[0].deals // 12  # Whole blocks of deals keep a forecast quick.
            for place, luck in enumerate(self._luck(random)):
                sums, (mean, variance) = pairs[place], truths[place]
                total = deals * mean + luck * sqrt(deals * variance)
                squares = (deals - 1) * variance + total**2 / deals
                pairs[place] = Sums(sums.deals + deals, sums.total + total, sums.squares + squares)
        return pairs[0].deals - played

    def _luck(self, random: Random) -> list[float]:
        """A standard normal number for each pair. A bot's luck is the same in all its pairs."""
        bots = [random.gauss(0, sqrt(0.5)) for _ in self.decisive.bots]
        return [bots[first] - bots[second] for first, second in self.decisive.pairs]


def _imagined_truth(sums: Sums, scale: Scale, luck: float) -> tuple[float, float]:
    """A mean and a variance. Two made-up deals, half won and half lost, keep the variance above zero."""
    steadied = sums.plus(scale.clear / 2).plus(-scale.clear / 2)
    mean = steadied.total / steadied.deals
    variance = steadied.squares_about(mean) / steadied.deals
    return mean + luck * sqrt(variance / steadied.deals), variance
