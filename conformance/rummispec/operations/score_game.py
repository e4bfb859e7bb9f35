"""``score_game``: what does each seat score? ``step`` uses it for the players of any game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from rummiref import Player, Result, Rules
from rummiref.dealing import RACK_SIZE
from rummiref.scoring import rack_value, score_game
from rummiref.solver import can_open
from rummiref.wire import possible
from rummiref.wire.fields import Json

from ..generating.games import Moment
from ..generating.positions import final_racks
from ..model.facts import Facts, Rows, numbers, pile, signed
from .base import Operation, Part
from .codes import Code
from .conditions import Condition, joker_conditions
from .edits import Edit, at_place, drop_place, setting, thinning, within
from .rack_value import FinalRack, RackValue
from .seating import reseated
from .symptoms import Symptom

Players = tuple[Player, ...]

SCORES, WINNERS = "scores", "winning seats"
#: The flags that a scenario may leave out.
_USUAL = {"opened": True, "declined_opening": False}


@dataclass(frozen=True)
class Ending:
    players: Players


@dataclass(frozen=True)
class Scores:
    scores: tuple[int, ...]
    winners: tuple[int, ...] | None = None

    @classmethod
    def of(cls, result: Result) -> "Scores":
        return cls(result.scores, result.winners)


class ScoreGame(Operation[Ending, Scores]):
    name, area, weight = "score_game", "scoring", 7
    plain_positions = ({"players": [{"rack": ""}, {"rack": "K9 R12"}]},)

    def read_position(self, written: Json) -> Ending:
        return super().read_position({"players": [_USUAL | player for player in written["players"]]})

    def write_position(self, position: Ending) -> Json:
        players = super().write_position(position)["players"]
        return {"players": [{k: v for k, v in player.items() if v != _USUAL.get(k)} for player in players]}

    def require(self, position: Ending, rules: Rules) -> None:
        possible.require_players(position.players, rules)

    def reference(self, position: Ending, rules: Rules) -> Scores:
        self.require(position, rules)
        return Scores.of(score_game(position.players, rules))

    def players(self, position: Ending) -> int:
        return len(position.players)

    def seated(self, position: Ending, players: int) -> Ending | None:
        return Ending(seated) if (seated := reseated(position.players, players)) else None

    def unfit(self, position: Ending, in_suite: bool) -> str | None:
        for seat, player in enumerate(position.players):
            if player.opened and player.declined_opening:
                return f"seat {seat} has opened, so cannot still be declining to"
            if not player.opened and len(player.rack) < (RACK_SIZE if in_suite else 1):
                return f"seat {seat} has not opened, so holds at least the {RACK_SIZE} dealt tiles"
        return None

    def describe(self, position: Ending) -> Rows:
        ending = (
            "the pool ran out" if all(player.rack for player in position.players) else "a player went out"
        )
        return {"ending": ending, **seat_rows(position.players)}

    def details(self, answer: Scores, position: Ending, rules: Rules) -> Facts:
        winners: Facts = {} if answer.winners is None else {WINNERS: numbers(sorted(answer.winners))}
        return {SCORES: signed(answer.scores), **winners}

    def symptom(
        self, position: Ending, expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Symptom:
        return wrong_scores(
            is_unbalanced=bool(sum(actual.scores) and not sum(expected.scores)),
            is_misnamed=WINNERS in topics,
            went_out=not all(player.rack for player in position.players),
            all_opened=all(player.opened for player in position.players),
        )

    def generate(self, random: Random, moment: Moment, rules: Rules) -> Ending:
        return Ending(final_racks(random, moment.state, rules))

    def is_reachable(self, position: Ending, rules: Rules) -> bool:
        """An engine may work out for itself who has declined to open."""
        return all(can_open(player.rack, rules) for player in position.players if player.declined_opening)

    def conditions(self, position: Ending, answer: object, rules: Rules) -> Iterator[Condition]:
        yield from joker_conditions(*(player.rack for player in position.players))
        if not all(player.opened for player in position.players):
            yield Condition.NEVER_OPENED
        if len(position.players) > 2:
            yield Condition.MORE_SEATS
        totals = sorted(rack_value(player.rack, rules) for player in position.players)
        if totals[0] == 0:
            yield Condition.GOING_OUT
        elif totals[0] == totals[1] or (isinstance(answer, Scores) and len(answer.winners or ()) > 1):
            yield Condition.TIE

    def clause_of(self, position: Ending, answer: Scores, subject: str, rules: Rules) -> str:
        conditions = set(self.conditions(position, answer, rules))
        if Condition.NEVER_OPENED in conditions:
            return "4.1"
        return "6.1" if Condition.GOING_OUT in conditions else "5.2"

    def edits(self, position: Ending) -> Iterator[Edit[Ending]]:
        drops = (partial(drop_place, seat) for seat in reversed(range(len(position.players))))
        return within("players", [*seat_edits(position.players), *drops])

    def parts(self, position: Ending, expected: object, actual: object) -> Iterator[Part]:
        yield from ((RackValue(), FinalRack(player.rack)) for player in position.players if player.rack)
        # Is the score wrong because of who has not opened?
        if not all(player.opened for player in position.players):
            yield self, Ending(tuple(Player(player.rack, opened=True) for player in position.players))


def wrong_scores(*, is_unbalanced: bool, is_misnamed: bool, went_out: bool, all_opened: bool) -> Symptom:
    """Engines score each kind of ending in code of its own, so each may have a bug of its own."""
    seen = {Code.UNBALANCED: is_unbalanced, Code.WINNER: is_misnamed, Code.SCORES: True}
    ending = Condition.GOING_OUT if went_out else Condition.POOL_RAN_OUT
    codes = tuple(code for code, is_seen in seen.items() if is_seen)
    return Symptom("wrong", "scores", codes, ending if all_opened else Condition.NEVER_OPENED)


def odd_points(scores: Sequence[int], winners: Sequence[int]) -> str:
    """Where tied winners cannot share evenly, a sentence on who gets a point more."""
    shares = {seat: score for seat, score in enumerate(scores) if seat in winners}
    if not (favoured := [f"seat {seat}" for seat, score in shares.items() if score > min(shares.values())]):
        return ""
    return (
        f"The winners cannot share evenly, so the lowest seats get one point more: {' and '.join(favoured)}."
    )


def seat_rows(players: Players) -> Rows:
    def label(seat: int, player: Player) -> str:
        standing = " (declined)" if player.declined_opening else " (not opened)"
        return f"seat {seat}{'' if player.opened else standing}"

    return {label(seat, player): pile(player.rack) for seat, player in enumerate(players)}


def seat_edits(players: Players, kept_rack: int | None = None) -> Iterator[Edit[Players]]:
    for seat, player in enumerate(players):
        flags = setting(opened=True, declined_opening=False), setting(declined_opening=False)
        racks = () if seat == kept_rack else within("rack", thinning(player.rack))
        yield from (partial(at_place, seat, edit) for edit in (*flags, *racks))
