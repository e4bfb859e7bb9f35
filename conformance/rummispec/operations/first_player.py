"""``first_player``: who starts?"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from rummiref import FirstDraw, Refusal, Rules
from rummiref.dealing import first_player, highest_seats
from rummiref.tiles import BOX, FACES, JOKER, Tiles, box_with, without
from rummiref.wire import possible

from ..generating.games import Moment
from ..model.facts import Facts, Rows, numbers, pile, yes_no
from .base import Operation, OtherAnswer
from .codes import Code
from .conditions import Condition, joker_conditions
from .symptoms import Symptom, wrong


@dataclass(frozen=True)
class Draws:
    draws: Tiles


class FirstPlayer(Operation[Draws, FirstDraw]):
    name, area, clause, weight = "first_player", "setup", "1.2", 1.5
    plain_positions = ({"draws": "R3 K12 B7"},)

    def require(self, position: Draws, rules: Rules) -> None:
        possible.require_seats(position.draws, "draws")
        possible.require_copies(rules, position.draws)

    def reference(self, position: Draws, rules: Rules) -> FirstDraw:
        self.require(position, rules)
        return first_player(position.draws, rules)

    def other_answers(
        self, position: Draws, answer: FirstDraw | Refusal, rules: Rules, given: object = None
    ) -> Iterator[OtherAnswer]:
        if isinstance(answer, Refusal):
            return
        everyone = tuple(range(len(position.draws)))
        redraws_a_joker = JOKER in position.draws and rules.joker_first_draw == "redraw"
        tied = () if answer.redraw or redraws_a_joker else highest_seats(position.draws, rules)
        jokers_tie = [position.draws[seat] for seat in tied] == [JOKER, JOKER]
        for seat in tied[1:]:
            yield OtherAnswer("another of the tied seats", FirstDraw((seat,), redraw=False))
        if jokers_tie:
            yield OtherAnswer("a new draw between the two jokers", FirstDraw(tied, redraw=True))
        if (answer.redraw or jokers_tie) and answer.seats != everyone:
            yield OtherAnswer("a new draw by every player", FirstDraw(everyone, redraw=True))

    def players(self, position: Draws) -> int:
        return len(position.draws)

    def seated(self, position: Draws, players: int) -> Draws:
        """The lowest tiles leave, or more low ones come."""
        lowest_first = sorted(BOX, key=lambda tile: (tile == JOKER, tile.number))
        lacking = max(0, players - len(position.draws))
        draws = position.draws + without(lowest_first, position.draws)[:lacking]
        return Draws(without(draws, sorted(draws, key=lowest_first.index)[: len(draws) - players]))

    def describe(self, position: Draws) -> Rows:
        return {f"seat {seat}": pile((tile,)) for seat, tile in enumerate(position.draws)}

    def details(self, answer: FirstDraw, position: Draws, rules: Rules) -> Facts:
        return {"seats": numbers(sorted(answer.seats)), "draw again": yes_no(answer.redraw)}

    def symptom(
        self, position: Draws, expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Symptom:
        exact = [Code.NO_REDRAW] if expected.redraw and not actual.redraw else []
        return wrong("first-player", *exact, Code.FIRST_DRAW)

    def generate(self, random: Random, moment: Moment, rules: Rules) -> Draws:
        few = {random.choice(FACES).number for _ in range(random.randint(1, 5))}
        tiles = [tile for tile in box_with(rules.box_jokers) if tile.number in few or tile == JOKER]
        return Draws(tuple(random.sample(tiles, min(len(tiles), random.randint(2, 4)))))

    def conditions(self, position: Draws, answer: object, rules: Rules) -> Iterator[Condition]:
        yield from joker_conditions(position.draws)
        if isinstance(answer, FirstDraw) and len(answer.seats) > 1:
            yield Condition.TIE
