"""A game with a stacked deck: take one turn after another, and say what the engine made of each."""

from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from rummiref import Action, Player, Result, State, Tile, Turn
from rummiref.solver import can_open
from rummiref.tiles import Table, Tiles, without
from rummiref.wire.fields import Json

from ..model.tables import same_sets
from ..operations.base import REFUSED
from ..operations.step_notation import Next, Unscored
from ..spec.checks import Situation
from .dealing import Stacked
from .sender import ActionSender, Answer, Game
from .session import Session
from .snapshot import Snapshot, ask


class Taken(NamedTuple):
    """What came of trying a turn."""

    #: With single moves, its table is the one that lay there when the turn was ended.
    action: Action
    #: False if the engine has no such move, or refused one of the single moves.
    was_made: bool
    was_accepted: bool


class _TurnEnded(Exception):
    """The turn has passed, or the engine gave no answer."""


class StagedGame(Game):
    """It judges nothing. It keeps what an engine need not show: the pool, and who has opened."""

    def __init__(self, session: Session, stacked: Stacked) -> None:
        self.session, self.pool = session, stacked.pool
        self.start = self.snapshot = stacked.snapshot
        self.request: Json = {}
        self.response = stacked.response
        self.turn = Turn(False, (), (), ())
        #: The game before the latest turn, with its pool and the seats that had opened.
        self.before, self._pool_before = self.snapshot, self.pool
        self._opened = self._opened_before = frozenset[int]()
        #: The rack with which each seat last drew or passed.
        self._waits: dict[int, Tiles] = {}

    def take(self, action: Action, from_nowhere: bool = False) -> Taken:
        seat, before = action.player, self.snapshot
        self.before, self._pool_before, self._opened_before = before, self.pool, self._opened
        self.start = before if seat == before.turn else before._replace(turn=seat)
        self.turn = Turn(seat in self._opened, before.table, before.racks[seat], before.table)
        self._lying = before.table
        sender = ActionSender(self)
        try:
            was_made = sender.take(action, from_nowhere)
        except _TurnEnded:
            was_made = self.request["type"] != "move"
        after = self.snapshot
        if not was_made and self._has_passed and not after.racks[seat]:  # Its last tile has ended the game.
            self._lying, was_made = after.table, True
        if sender.moves_tiles and was_made and not self.response.error and action.type in ("play", "timeout"):
            is_as_planned = sorted(self._lying) == sorted(action.table_after or ())
            action = action if is_as_planned else replace(action, table_after=self._lying)

        if action.type in ("draw", "pass"):
            self._waits[seat] = before.racks[seat]
        elif sum(map(len, after.table)) > sum(map(len, before.table)):
            self._opened |= {seat}
        if after.pool_size != before.pool_size:
            self._follow_pool(without(chain(*after.racks, *after.table), chain(*before.racks, *before.table)))
        was_made &= not self.response.skip
        return Taken(action, was_made, was_made and not self.response.error and self._is_accepted(action))

    def act(
        self,
        action: Json,
        situation: Situation | None,
        offered: Table | None = None,
        must_accept: bool = False,
    ) -> Answer:
        self.request, self._lying = action, self.snapshot.table
        snapshot, self.response = ask(self.session, "act", {"action": action}, len(self.snapshot.racks))
        self.snapshot = snapshot or self.snapshot
        if self.response.error or self._has_passed:
            raise _TurnEnded
        if action["type"] == "move" and snapshot and _in_sight(snapshot) != _in_sight(self.before):
            raise _TurnEnded  # The sender cannot follow tiles that vanish or double.
        return "unsupported" if not snapshot else "accepted" if self.response.reply["legal"] else "refused"

    @property
    def _has_passed(self) -> bool:
        return (self.snapshot.turn, self.snapshot.is_over) != (self.before.turn, self.before.is_over)

    def _is_accepted(self, action: Action) -> bool:
        """An engine may refuse a turn and still end it, with or without a penalty, whatever it replies."""
        before, after, says_legal = self.before, self.snapshot, self.response.reply["legal"]
        if not self._has_passed and after.places() == before.places():
            return False
        if action.player != before.turn or before.is_over:
            return bool(says_legal)
        if action.type != "play":
            return says_legal or (self._has_passed and not (action.type == "pass" and before.pool_size))
        has_drawn, offered = after.pool_size < before.pool_size, action.table_after or ()
        if same_sets(after.table, before.table):
            return says_legal and not has_drawn and same_sets(offered, before.table)
        return says_legal or (self._has_passed and not has_drawn and same_sets(after.table, offered))

    def _follow_pool(self, gained: Tiles) -> None:
        """The order of drawing was learned from the engine, so what it drew is what lay on top."""
        rest = without(self.pool, gained)
        if sorted(gained) != sorted(self.pool[: len(gained)]):
            self._pool_before = (*without(self.pool, rest), *rest)
        size = self.snapshot.pool_size
        self.pool = self._pool_before[len(self._pool_before) - size :] if size else ()

    def state(self, turns_left: int | None) -> State:
        """The game as it is now."""
        return _state(self.snapshot, self.pool, self._opened, turns_left)

    def state_before(self, turns_left: int | None) -> State:
        """The game before the latest turn."""
        return _state(self.before, self._pool_before, self._opened_before, turns_left)

    def answer(self, taken: Taken) -> object:
        """What the latest turn amounts to, as an answer to ``step``."""
        if not taken.was_accepted:
            return REFUSED
        before, after, pool = self.before, self.snapshot, self.pool
        if after.pool is not None and before.pool is not None and sorted(after.pool) != sorted(pool):
            pool = after.pool
        players = []
        for seat, rack in enumerate(after.racks):
            # A flag that was wrong before this turn is no fault of this turn.
            was_right = before.opened[seat] == (seat in self._opened_before)
            opened = bool(after.opened[seat]) if was_right else seat in self._opened
            is_stale = before.declined[seat] and seat in self._opened_before
            players.append(Player(rack, opened, bool(after.declined[seat]) and not is_stale))
        state = State(tuple(players), after.table, pool, after.turn, None, _result(after))
        return Unscored(state) if after.is_over and after.scores is None else Next(state)

    def may_have_declined(self, seat: int) -> bool:
        """Whether the engine may hold it against a seat that it waited with an opening, and does not say."""
        rules = self.session.profile.rules
        if rules.declined_opening_penalty is None or self.snapshot.declined[seat] is not None:
            return False
        return seat not in self._opened and can_open(self._waits.get(seat, ()), rules)


def _in_sight(snapshot: Snapshot) -> list[Tile]:
    return sorted(chain(*snapshot.table, *snapshot.racks))


def _result(snapshot: Snapshot) -> Result | None:
    return None if snapshot.winners is None else Result(snapshot.winners, snapshot.scores or ())


def _state(snapshot: Snapshot, pool: Tiles, opened: frozenset[int], turns_left: int | None) -> State:
    players = tuple(
        Player(rack, seat in opened, seat not in opened and bool(snapshot.declined[seat]))
        for seat, rack in enumerate(snapshot.racks)
    )
    return State(
        players, snapshot.table, pool, snapshot.turn, None if pool else turns_left, _result(snapshot)
    )
