"""``choose``: a bot's move. Any legal answer is right."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain
from random import Random
from typing import Any

from rummiref import Refusal, Rules, Turn, View
from rummiref.hosting import player_view
from rummiref.rules import LOOSEST
from rummiref.sets import Kind
from rummiref.solver.bot import some_play
from rummiref.tiles import Table, Tile, box_with, without
from rummiref.wire import possible
from rummiref.wire.fields import Json

from ..generating.games import Moment
from ..model.facts import ANSWER, Difference, Facts, Rows
from .base import Operation, Part
from .best_play import BestPlay, Found, Hand
from .check_turn import PLAIN_START
from .codes import Code
from .conditions import Condition
from .derived_fields import CopyLetters, Ids, kinds_of, may_be_either_kind
from .edits import Edit
from .layouts import refusal_in_any_order
from .moves import runs_ascend
from .notation import from_notation, to_notation
from .symptoms import Symptom, accepted

_SOLVER = BestPlay()
#: The most tiles that a position's other players and its pool hold, where it does not say.
_OTHER_RACK, _POOL = 14, 40


@dataclass(frozen=True)
class BotView(View):
    #: For a program without ``choose``: the goal for which it is asked with ``best_play`` instead.
    best_play_for: str | None = None

    @classmethod
    def of(cls, view: View, best_play_for: str | None = None) -> "BotView":
        """A bot is asked only in its own turn, so its position does not say whose turn it is."""
        values: Json = vars(view) | {"turn": None}
        return cls(**values, best_play_for=best_play_for)

    @property
    def who_opened(self) -> list[bool]:
        """Where the position does not say, the others have opened if the table has sets."""
        opened = list(self.opened_by_seat or [bool(self.table)] * len(self.rack_sizes))
        opened[self.seat] = self.opened
        return opened

    @property
    def hand(self) -> Hand:
        return Hand(self.opened, self.table, self.rack)

    def holding(self, hand: Hand) -> "BotView":
        sizes = (*self.rack_sizes[: self.seat], len(hand.rack), *self.rack_sizes[self.seat + 1 :])
        return replace(self, opened=hand.opened, table=hand.table, rack=hand.rack, rack_sizes=sizes)


def view_of(hand: Hand) -> BotView:
    """The hand in a game of two, which any box has the tiles for."""
    unseen = len(box_with(0)) - len([*chain(*hand.table), *hand.rack])
    other = max(1, min(unseen, _OTHER_RACK))
    pool = max(0, min(unseen - other, _POOL))
    return BotView(hand.opened, hand.table, hand.rack, 0, (len(hand.rack), other), pool, None if pool else 2)


def chosen_play(position: BotView, rules: Rules) -> Found:
    return Found(some_play(position.opened, position.table, position.rack, rules, tidy=True))


def _misread(turn: Turn) -> Iterator[Code]:
    """What an illegal reply does if it takes `table_after` for something else."""
    if turn.table_after == turn.table:
        yield Code.TABLE_UNCHANGED
    elif turn.taken and not without(chain(*turn.table_after), turn.rack):
        yield Code.ONLY_OWN_SETS


@lru_cache(maxsize=1)
def _written_table(table: Table) -> tuple[list[Ids], list[Kind] | None, frozenset[Tile]]:
    """A table's ids, its kinds unless the rules decide one, and its tiles. Most turns leave it as it is."""
    kinds = None if any(map(may_be_either_kind, table)) else kinds_of(table, LOOSEST)
    return list(map(CopyLetters(), table)), kinds, frozenset(chain(*table))


class Choose(Operation[BotView, Found]):
    name, area, clause, weight, patience = "choose", "bot", "0.4", 2.5, BestPlay.patience
    noted_conditions = BestPlay.noted_conditions
    plain_positions = (PLAIN_START, {"opened": False, "table": "R1 R2 R3", "rack": "R4 K9"})

    def read_position(self, written: Json) -> BotView:
        usual = self.write_position(view_of(_SOLVER.read_position(written)))
        usual.pop("turns_left", None)
        view = super().read_position(usual | written)
        is_said = view.pool_size or view.turns_left is not None
        return view if is_said else replace(view, turns_left=len(view.rack_sizes))

    def read_accepted(self, written: Json, position: BotView) -> Found:
        return super().read_accepted(from_notation(written), position)

    def write_answer(self, answer: Found | Refusal, position: BotView) -> Json:
        return to_notation({key: table for key, table in self.write_reply(answer).items() if table})

    def ways(self, position: BotView, answer: Found | Refusal) -> Iterator[tuple[str, "Choose"]]:
        yield "", ChooseByBestPlay() if position.best_play_for else self

    def require(self, position: BotView, rules: Rules) -> None:
        possible.require_view(position, rules)

    def reference(self, position: BotView, rules: Rules) -> Found:
        self.require(position, rules)
        return chosen_play(position, rules)

    def unfit(self, position: BotView, in_suite: bool) -> str | None:
        return None if all(position.rack_sizes) else "once a rack is empty, nobody has a turn to take"

    def players(self, position: BotView) -> int:
        return len(position.rack_sizes)

    def seated(self, position: BotView, players: int) -> BotView:
        sizes = (len(position.rack), *[1] * (players - 1))
        turns = position.turns_left and min(position.turns_left, players)
        return replace(position, seat=0, rack_sizes=sizes, turns_left=turns, opened_by_seat=None)

    def request(self, position: BotView, rules: Rules) -> Json:
        table, kinds, seen = _written_table(position.table)
        return {
            "opened": position.opened,
            "table": table,
            "kinds": kinds or kinds_of(position.table, rules),
            "rack": CopyLetters(seen)(position.rack),
            "seat": position.seat,
            "rack_sizes": list(position.rack_sizes),
            "opened_by_seat": position.who_opened,
            "pool_size": position.pool_size,
            "turns_left": position.turns_left,
        }

    def turn(self, position: BotView, answer: object) -> Turn | None:
        """The play that an answer makes. None for a draw or a pass."""
        return position.hand.turn(answer)

    def _whole(self, position: BotView, answer: object) -> Found:
        return Found(turn.table_after if (turn := self.turn(position, answer)) else None)

    def _refusal(self, position: BotView, answer: object, rules: Rules) -> Refusal | None:
        return refusal_in_any_order(self.turn(position, answer), rules)

    def broken_clause(self, position: BotView, answer: object, rules: Rules) -> str | None:
        return refusal.clause if (refusal := self._refusal(position, answer, rules)) else None

    def describe(self, position: BotView) -> Rows:
        return _SOLVER.describe(position.hand)

    def details(self, answer: Found, position: BotView, rules: Rules) -> Facts:
        return _SOLVER.details(self._whole(position, answer), position.hand, rules)

    def differences(
        self, position: BotView, expected: object, actual: object, rules: Rules
    ) -> list[Difference]:
        if not (refusal := self._refusal(position, actual, rules)):
            return []
        table = self.facts(actual, position, rules)["table after"]
        return [
            Difference(ANSWER, "any legal play, or none", f"an illegal play: {refusal.message}"),
            Difference("table after", "as it was, or after a legal play", table),
        ]

    def symptom(
        self, position: BotView, expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Symptom:
        refusal, turn = self._refusal(position, actual, rules), self.turn(position, actual)
        fault = accepted(refusal.reason if refusal else "")
        return Symptom("chose", f"bot-{fault.subject}", (*(_misread(turn) if turn else ()), *fault.codes))

    def parts(self, position: BotView, expected: object, actual: object) -> list[Part]:
        return _SOLVER.parts(position.hand, expected, self._whole(position, actual))

    def generate(self, random: Random, moment: Moment, rules: Rules) -> BotView:
        state = moment.state
        view = BotView.of(player_view(state, state.turn))
        table = random.sample(state.table, min(len(state.table), random.choice((1, 2, 4, 6, 35))))
        rack = random.sample(view.rack, min(len(view.rack), random.choice((3, 6, 10, 14, 20))))
        hand = Hand(view.opened, tuple(table), tuple(rack))
        return view_of(hand) if state.result else view.holding(hand)

    def is_reachable(self, position: BotView, rules: Rules) -> bool:
        return runs_ascend(position.table, rules)

    def conditions(self, position: BotView, answer: object, rules: Rules) -> tuple[Condition, ...]:
        return _SOLVER.conditions(position.hand, answer, rules)

    def edits(self, position: BotView) -> Iterator[Edit[BotView]]:
        def apply(edit: Edit[Hand], start: BotView) -> BotView:
            return start.holding(edit(start.hand))

        return (partial(apply, edit) for edit in _SOLVER.edits(position.hand))


class ChooseByBestPlay(Choose):
    """A solver as a match asks it: it sees no table until it has opened, and any legal answer is right."""

    name = BestPlay.name

    def request(self, position: BotView, rules: Rules) -> Json:
        table = position.table if position.opened else ()
        goal = "points" if position.best_play_for == "points" else None
        return _SOLVER.request(Hand(position.opened, table, position.rack, goal), rules)

    def turn(self, position: BotView, answer: object) -> Turn | None:
        turn = super().turn(position, answer)
        if turn is None or position.opened:
            return turn
        return replace(turn, table_after=position.table + turn.table_after)

    def reference(self, position: BotView, rules: Rules) -> Found:
        self.require(position, rules)
        return chosen_play(position if position.opened else replace(position, table=()), rules)
