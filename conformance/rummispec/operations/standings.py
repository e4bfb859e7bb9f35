"""``standings``: is this score sheet valid, and who leads?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Any

from rummiref import Refusal, Result, Rules, Standings
from rummiref.match import check_sheet, standings
from rummiref.scoring import score_game
from rummiref.wire import possible
from rummiref.wire.fields import BadMessage

from ..generating.games import Moment
from ..generating.positions import final_racks
from ..model.facts import Rows, numbers, signed
from .base import Decision, Operation, OtherAnswer
from .codes import Code
from .conditions import Condition
from .symptoms import Symptom, accepted, refused, wrong


@dataclass(frozen=True)
class Sheet:
    games: tuple[Result, ...]


class RankPlayers(Operation[Sheet, Standings]):
    name, area, clause, weight = "standings", "match", "6.2", 3
    decision = Decision("valid", "valid", "invalid", topic="sheet")
    plain_positions = ({"games": [{"winners": [0], "scores": [9, -9]}]},)

    def require(self, position: Sheet, rules: Rules) -> None:
        possible.require_sheet(position.games)
        # Where no winner gains, the usual sheets would all be refused, and would test no ranking.
        if self.under(position, rules) != position:
            raise BadMessage("a winner has a plus score")

    def under(self, position: Sheet, rules: Rules) -> Sheet:
        def without_gains(game: Result) -> Result:
            scores = (
                min(score, 0) if seat in game.winners else score for seat, score in enumerate(game.scores)
            )
            return Result(game.winners, tuple(scores))

        is_usual = rules.winner_score != "losses" and check_sheet(position.games) is None
        return Sheet(tuple(map(without_gains, position.games))) if is_usual else position

    def reference(self, position: Sheet, rules: Rules) -> Standings | Refusal:
        self.require(position, rules)
        return check_sheet(position.games, rules) or standings(position.games, rules)

    def other_answers(
        self, position: Sheet, answer: Standings | Refusal, rules: Rules, given: object = None
    ) -> Iterator[OtherAnswer]:
        """The rulebook does not rank players who are level."""
        if not isinstance(answer, Standings) or len(set(ranks := answer.ranks)) == len(ranks):
            return
        own = given.ranks if isinstance(given, Standings) and len(given.ranks) == len(ranks) else count()
        merits = list(zip(ranks, own, strict=False))
        parted = tuple(1 + sum(other < merit for other in merits) for merit in merits)
        yield OtherAnswer("any order among players who are level", replace(answer, ranks=parted))
        if (dense := tuple(sorted(set(ranks)).index(rank) + 1 for rank in ranks)) != ranks:
            yield OtherAnswer("skipping no rank after a tie", replace(answer, ranks=dense))

    def players(self, position: Sheet) -> int:
        return len(position.games[0].scores)

    def seated(self, position: Sheet, players: int) -> Sheet:
        """New seats score 0. Where seats leave, a winner's score changes so that each game's sum does not."""

        def seated(game: Result) -> Result:
            winners = tuple(dict.fromkeys(seat % players for seat in game.winners))
            scores = [*game.scores, *[0] * players][:players]
            if len(game.scores) > players:
                first = winners[0] if winners else 0
                scores = [min(score, 0) if seat == first else score for seat, score in enumerate(scores)]
                scores[first] += sum(game.scores) - sum(scores)
            return Result(winners, tuple(scores))

        return Sheet(tuple(map(seated, position.games)))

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
            scores[winner] -= sum(scores) if rules.winner_score == "losses" else scores[winner]
            return Result((winner,), tuple(scores))

        games = [game() for _ in range(random.choice((1, 2, 2, 3, 4, 6, 12)))]
        if random.random() < 0.3:
            scores = list(games[place := random.randrange(len(games))].scores)
            seat, other = random.sample(range(seats), 2)
            slip = random.choice((1, -1, 10, 1 - scores[seat], -1 - scores[seat]))
            scores[seat] += slip
            scores[other] -= random.choice((0, slip, slip))
            games[place] = replace(games[place], scores=tuple(scores))
        return Sheet(tuple(games))

    def symptom(
        self, position: Sheet, expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Symptom:
        if isinstance(expected, Refusal):
            return accepted(expected.reason)
        if isinstance(actual, Refusal):
            return refused("right-sheet", Code.RIGHT_SHEET)
        exact = [Code.RANKS] if topics == ["ranks"] else []
        return wrong(self.name, *exact, Code.STANDINGS)

    def conditions(self, position: Sheet, answer: Standings | Refusal, rules: Rules) -> Iterator[Condition]:
        if isinstance(answer, Standings) and len(set(answer.ranks)) < len(answer.ranks):
            yield Condition.TIE
