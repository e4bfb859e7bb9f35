"""Many matches, drawn at random from the deals of one real match. So their true leads are known."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import NormalDist

from msgspec.structs import replace

from rummiref import Rules
from rummiref.wire.fields import Json
from rummispec.engine.launch import Launch
from rummispec.matches.intervals import CONFIDENCE, Sums, estimate
from rummispec.matches.leads import Evidence, Measure
from rummispec.matches.running import MatchTerms, play_match
from rummispec.model.match_report import GameResult, MatchReport, MoreGames
from rummispec.plan import Plan

#: A forecast is made after this many games, the length of a default match.
FORECAST_AT = 100

Deal = list[GameResult]


def real_match(bots: Sequence[Callable[[Json], Json]], terms: MatchTerms) -> MatchReport:
    return play_match([Launch(function=bot) for bot in bots], Plan(), terms)[0]


def deals_of(played: MatchReport, *namings: Sequence[int]) -> list[Deal]:
    """Each deal once for each way to renumber the bots. With every way, no bot is favoured."""
    players = len(played.bots)
    return [
        [replace(game, seats=tuple(names[bot] for bot in game.seats)) for game in deal]
        for deal in (played.games[start : start + players] for start in range(0, len(played.games), players))
        for names in namings
    ]


@dataclass
class DrawnMatch:
    #: The games after which it was first decided, and whether all that it then said was true.
    games: int = 0
    is_right: bool = False
    forecast: MoreGames | None = None
    #: The kinds of interval that missed the truth at some look.
    missed: set[str] = field(default_factory=set)


class Population:
    """The deals from which matches are drawn. `played` gives the bots and the margin."""

    def __init__(self, played: MatchReport, deals: Sequence[Deal], rules: Rules) -> None:
        self._empty, self._deals, self._rules = replace(played, games=[]), deals, rules
        self.truth = Evidence(replace(played, games=[game for deal in deals for game in deal]), rules)

    @property
    def fixed_games(self) -> float:
        """What a match of fixed length needs to be sure of a verdict: an interval as wide as the margin."""
        pairs = self.truth.decisive.pairs.values()
        variance = max(sums.squares_about(mean(sums)) / sums.deals for sums in pairs)
        quantile = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / len(pairs))
        return len(self._empty.bots) * variance * (2 * quantile / self._empty.margin) ** 2

    def draw(self, random: Random, watched_games: int, with_forecast: bool) -> DrawnMatch:
        """The intervals are watched for `watched_games`, even if the match is decided sooner."""
        evidence, match, games = Evidence(self._empty, self._rules), DrawnMatch(), 0
        while games < watched_games or not match.games:
            evidence.add(deal := random.choice(self._deals))
            games += len(deal)
            if games <= watched_games:
                match.missed.update(self._misses(evidence))
            if match.games:
                continue
            if evidence.is_decided:
                match.games, match.is_right = games, all(self._verdicts_hold(evidence))
            elif with_forecast and games == FORECAST_AT:
                match.forecast = evidence.more_games()
        return match

    def _verdicts_hold(self, evidence: Evidence) -> Iterator[bool]:
        for lead in evidence.leads():
            truth = mean(self.truth.decisive.pairs[lead.bots])
            if lead.stronger is not None:
                yield truth > 0 if lead.stronger == lead.bots[0] else truth < 0
            if lead.within_margin:
                yield abs(truth) < self._empty.margin

    def _misses(self, evidence: Evidence) -> Iterator[str]:
        for name in ("wins", "points"):
            found: Measure = getattr(evidence, name)
            truth: Measure = getattr(self.truth, name)
            own = estimate(found.bots[0], found.scale)
            if not own.low <= mean(truth.bots[0]) <= own.high:
                yield name
            for pair, sums in found.pairs.items():
                lead = found.lead(sums)
                if not lead.low <= mean(truth.pairs[pair]) <= lead.high:
                    yield f"leads in {name}"


def mean(sums: Sums) -> float:
    return round(sums.total / sums.deals, 9)  # A true lead of zero must not keep a rounding error.
