"""``standings``: is this score sheet valid, and who leads?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from rummiref import Refusal, Result, Rules, Standings, check_sheet, score_game, standings
from rummiref.wire import possible

from ..generating.games import Moment
from ..generating.positions import final_racks
from ..model.facts import Rows, numbers, signed
from .base import Decision, Operation
from .corners import Corner


@dataclass(frozen=True)
class Sheet:
    games: tuple[Result, ...]


class RankPlayers(Operation[Sheet, Standings]):
    name, area, clause, weight = "standings", "match", "6.2", 3
    decision = Decision("valid", "sheet", "valid", "invalid", topic="sheet")
    plain_positions = ({"games": [{"winners": [0], "scores": [9, -9]}]},)

    def reference(self, position: Sheet, rules: Rules) -> Standings | Refusal:
        possible.require_sheet(position.games)
        return check_sheet(position.games) or standings(position.games, rules)

    def describe(self, position: Sheet) -> Rows:
        return {
            f"game {number}": f"{signed(game.scores)} (winning seats: {numbers(game.winners)})"
            for number, game in enumerate(position.games, start=1)
        }

    def generate(self, random: Random, moment: Moment, rules: Rules) -> Sheet:
        """Games as they were scored, or with scores so small that players come level. Some are miscopied."""
        seats, small = len(moment.state.players), random.random() < 0.6

        def game() -> Result:
            if not small:
                return score_game(final_racks(random, moment.state, rules), rules)
            scores, winner = [-random.choice((1, 2, 10)) for _ in range(seats)], random.randrange(seats)
            scores[winner] -= sum(scores)
            return Result((winner,), tuple(scores))

        games = [game() for _ in range(random.choice((1, 2, 2, 3, 4, 6, 12)))]
        if random.random() < 0.3:
            scores = list(games[place := random.randrange(len(games))].scores)
            one, other = random.sample(range(seats), 2)
            slip = random.choice((1, -1, 10, 1 - scores[one], -1 - scores[one]))
            scores[one] += slip
            scores[other] -= random.choice((0, slip, slip))
            games[place] = replace(games[place], scores=tuple(scores))
        return Sheet(tuple(games))

    def corners(self, position: Sheet, answer: Standings | Refusal, rules: Rules) -> Iterator[Corner]:
        if isinstance(answer, Standings) and len(set(answer.ranks)) < len(answer.ranks):
            yield Corner.TIE
