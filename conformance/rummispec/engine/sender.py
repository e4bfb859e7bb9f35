"""Carry out what a player means to do, in whole turns or in single moves."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Literal

from rummiref import Action, Turn
from rummiref.tiles import SPELLINGS, Table
from rummiref.wire.fields import Json

from ..model.tables import same_sets
from ..operations.derived_fields import TurnIds
from ..spec.checks import Situation
from .planner import Piles, Spot, next_shift, recognised, shifted, spot_of
from .session import Session
from .snapshot import Snapshot

Answer = Literal["accepted", "refused", "unsupported", "no answer"]


class Game(ABC):
    """A game in the engine."""

    session: Session
    #: The game as it was shown at the start of the turn, and as it is shown now.
    start: Snapshot
    snapshot: Snapshot
    #: The turn that is being taken, before any tile has moved.
    turn: Turn

    @property
    def is_disturbed(self) -> bool:
        """Whether some set lies otherwise than at the start of the turn."""
        table, first = self.snapshot.table, self.start.table
        return table != first and sorted(table) != sorted(first)

    @abstractmethod
    def act(
        self,
        action: Json,
        situation: Situation | None,
        offered: Table | None = None,
        must_accept: bool = False,
    ) -> Answer:
        """Send one action. Each kind of game raises an exception of its own when the turn has passed."""


class ActionSender:
    """Sends the actions of the player who is to move, for one turn."""

    def __init__(self, game: Game) -> None:
        self._game, self.moves_tiles = game, game.session.engine.moves == "tiles"
        #: The derived fields follow the rules that were sent in hello.
        self._sent = game.session.profile.rules
        self.seat = game.start.turn
        #: Since the engine last put the table back: whether a tile was moved, and an old set touched.
        self.has_moved = self.has_touched_table = False
        #: The last move, if the engine did not make it.
        self.unmade: list[Json] = []
        self._piles: Piles | None = None

    def send(
        self,
        action: Json,
        situation: Situation | None,
        offered: Table | None = None,
        must_accept: bool = False,
    ) -> Answer:
        """Any action but a move of the mover's own."""
        game, was_disturbed = self._game, self._game.is_disturbed
        answer = game.act(action, situation, offered, must_accept)
        is_undo = (action["type"], action["player"], answer) == ("undo", self.seat, "accepted")
        if is_back := not game.is_disturbed and (was_disturbed or is_undo):
            self.has_moved = self.has_touched_table = False
        if self._piles is not None:
            self._look(self._ids.table if is_back else self._piles)
        return answer

    def simply(self, kind: str, situation: Situation | None = None, seat: int | None = None) -> Answer:
        """An action that has only its type and its player."""
        return self.send({"type": kind, "player": self.seat if seat is None else seat}, situation)

    def offer(self, table: Table, situation: Situation | None = None, from_nowhere: bool = False) -> bool:
        """Try to end the turn with this table. If the turn goes on, say whether the table could be laid."""
        game = self._game
        if not self.moves_tiles:
            action = self.play(self.seat, replace(game.turn, table_after=table), from_nowhere)
            self.send(action, situation, table, must_accept=not game.is_disturbed)
            return True
        # An engine may hold it against a player that the table was touched earlier in the turn.
        is_fair = not self.has_touched_table
        if is_laid := self.lay(table):
            self.end_turn(situation, is_fair)
        return is_laid

    def time_out(self, table: Table, situation: Situation | None = None) -> bool:
        """Let the time run out with this table. If the turn goes on, say whether the table could be laid."""
        action = {"type": "timeout", "player": self.seat}
        if not self.moves_tiles:
            action = self.play(self.seat, replace(self._game.turn, table_after=table)) | action
        elif not self.lay(table):
            return False
        self.send(action, situation)
        return True

    def take(self, action: Action, from_nowhere: bool = False) -> bool:
        """Try a whole turn. If the turn goes on, say whether the engine has the moves for it."""
        table = self._game.turn.table if action.table_after is None else action.table_after
        if action.type == "play":
            return self.offer(table, from_nowhere=from_nowhere)
        if action.type == "timeout":
            return self.time_out(table)
        if self.simply(action.type) != "unsupported":
            return True
        if action.type == "pass" and not self._game.start.pool_size:  # Its pass may be another button.
            self.simply("draw")
            if self.moves_tiles:
                self.end_turn()
        return False

    def end_turn(self, situation: Situation | None = None, must_accept: bool = False) -> None:
        action = {"type": "end_turn", "player": self.seat}
        self.send(action, situation, offered=self._game.snapshot.table, must_accept=must_accept)

    def play(self, seat: int, turn: Turn, from_nowhere: bool = False) -> Json:
        """The action for a whole turn, with the copy letters that the engine gave its tiles."""
        start, ids = self._game.start, TurnIds.of(turn, self._sent, from_nowhere)
        theirs, ours = chain(*start.piles, start.rack_names[seat]), chain(*ids.table, ids.rack)
        swapped = {
            our_id[:-1]
            for our_id, name in zip(ours, theirs, strict=True)
            if (our_id[-1], name[-1]) == ("a", "b")
        }

        def spelled(tiles: list[str]) -> list[str]:
            return [tile[:-1] + "ab"[tile[-1] == "a"] if tile[:-1] in swapped else tile for tile in tiles]

        move = ids.move(turn, self._sent)
        move |= {name: spelled(move[name]) for name in ("played", "rack_after")}
        return {"type": "play", "player": seat, **move, "table_after": list(map(spelled, ids.after))}

    def lay(self, table: Table) -> bool:
        """Move tiles until the table lies so, in any order that the engine keeps. False if it will not."""
        game, sorted_once = self._game, set[str]()
        target = TurnIds.of(replace(game.turn, table_after=table), self._sent).after
        for _ in range(3 * (len(game.turn.rack) + sum(map(len, table)))):
            if not (shift := next_shift(self.piles, target, sorted_once)):
                return same_sets(game.snapshot.table, table)
            source = spot_of(shift.tile, self.piles)
            if "rack" not in (source, shift.to) and source[0] == shift.to[0]:
                sorted_once.add(shift.tile)
            before = game.snapshot.table
            answer = self.move(shift.tile, shift.to)
            if shift.tile not in sorted_once and (answer != "accepted" or game.snapshot.table == before):
                return False
        return False

    def move(self, tile: str, to: Spot, situation: Situation | None = None) -> Answer:
        """`tile` is an id of `piles` or of `rack`."""
        source, snapshot = spot_of(tile, self.piles), self._game.snapshot
        action = self.shift(self.seat, self._name(tile, source), source, to)
        expected, self.has_moved = shifted(self.piles, tile, source, to), True
        touched = [tile, *(self.piles[to[0]] if to != "rack" and to[0] < len(self.piles) else ())]
        self.has_touched_table |= any(tile in pile for tile in touched for pile in self._ids.table)
        answer = self._game.act(action, situation)
        self.unmade = [action] if self._game.snapshot.table == snapshot.table else []
        self._look(self.piles if self._game.snapshot.table == snapshot.table else expected)
        return answer

    def shift(self, seat: int, name: str, source: Spot, to: Spot) -> Json:
        """The action for one move, in the engine's own spelling."""
        names = [
            [self._name(tile, (n, place)) for place, tile in enumerate(pile)]
            for n, pile in enumerate(self.piles)
        ]
        name = name if name[-1] in "ab" else f"{name}a"
        move = {"tile": name, "from": source, "to": to, "table_after": shifted(names, name, source, to)}
        return {"type": "move", "player": seat, **move}

    @property
    def piles(self) -> Piles:
        """The ids of the tiles on the table, pile for pile as the engine shows them."""
        return self._look(self._ids.table) if self._piles is None else self._piles

    @property
    def rack(self) -> list[str]:
        lying = set(chain(*self.piles))
        return [tile for tile in chain(self._ids.rack, *self._ids.table) if tile not in lying]

    @cached_property
    def _ids(self) -> TurnIds:
        return TurnIds.of(self._game.turn, self._sent)

    def _look(self, expected: Piles) -> Piles:
        self._piles = recognised(
            self._game.snapshot.piles, expected, [*self._ids.rack, *chain(*self._ids.table)]
        )
        return self._piles

    def _name(self, tile: str, spot: Spot) -> str:
        """The engine's name for a tile, if that has a copy letter."""
        snapshot = self._game.snapshot
        if spot != "rack":
            name = snapshot.piles[spot[0]][spot[1]]
        else:
            twins = [twin for twin in self.rack if twin[:-1] == tile[:-1]]
            names = [
                shown_name
                for shown_name in snapshot.rack_names[self.seat]
                if SPELLINGS[shown_name] == SPELLINGS[tile]
            ]
            name = names[twins.index(tile)]
        return name if name[-1] in "ab" else tile
