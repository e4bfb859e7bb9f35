"""The score sheet of a match (clauses 6.2 and 6.3)."""

from collections.abc import Sequence
from dataclasses import dataclass

from .position import Result
from .refusals import Refusal, refuse
from .rules import TOURNAMENT, Rules


@dataclass(frozen=True)
class Standings:
    """Each seat's wins, net points and rank. Tied players share a rank: 1, 2, 2, 4."""

    wins: tuple[int, ...]
    points: tuple[int, ...]
    ranks: tuple[int, ...]


def check_sheet(games: Sequence[Result], rules: Rules = TOURNAMENT) -> Refusal | None:
    """Clause 6.3: why a sheet cannot be right, or None if it can."""
    for number, game in enumerate(games, start=1):
        won = [game.scores[seat] for seat in game.winners]
        if sum(game.scores) != 0 and rules.winner_score == "losses":
            return refuse("scores-do-not-balance", game=number, total=sum(game.scores))
        if any(score < 0 for score in won) and rules.winner_score != "own-rack":
            return refuse("winner-below-zero", game=number)
        if any(score > 0 for seat, score in enumerate(game.scores) if seat not in game.winners):
            return refuse("loser-above-zero", game=number)
        if any(score > 0 for score in won) and rules.winner_score != "losses":
            return refuse("winner-above-zero", game=number)
    return None


def standings(games: Sequence[Result], rules: Rules = TOURNAMENT) -> Standings:
    """Clause 6.2: rank the seats over one or more games. The sheet is not checked: see `check_sheet`."""
    seats = range(len(games[0].scores))
    wins = tuple(sum(seat in game.winners for game in games) for seat in seats)
    points = tuple(sum(game.scores[seat] for game in games) for seat in seats)
    return ranked(wins, points, rules)


def ranked(wins: tuple[int, ...], points: tuple[int, ...], rules: Rules) -> Standings:
    """Clause 6.2: the standings of seats that have these wins and net points."""
    seats = range(len(wins))
    merits = [(points[seat],) if rules.ranking == "points" else (wins[seat], points[seat]) for seat in seats]
    ranks = tuple(1 + sum(other > merit for other in merits) for merit in merits)
    return Standings(wins, points, ranks)
