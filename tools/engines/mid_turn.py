"""Mistakes that only a live game can show: in the middle of a turn, or from one game to the next."""

from dataclasses import replace
from itertools import chain
from typing import ClassVar, Literal

from rummiref import State, Tile
from rummiref.sets import check_set
from rummiref.tiles import SPELLINGS, Table, without
from rummiref.wire.fields import Json
from rummispec.operations.step_notation import with_player
from rummispec.spec.checks import Check

from .behaviours import Behaviour, TableEngine


class MidTurnMistake(TableEngine):
    #: The check that it fails.
    check: ClassVar[Check]
    #: What the sentence of its cause must say, when the engine takes a deck.
    words: ClassVar[str]

    def begin_turn(self, state: State) -> None:
        super().begin_turn(state)
        #: Each tile that has come from the rack in this turn, even if it has gone back.
        self.placed: list[Tile] = []

    def take_from_rack(self, tile: Tile) -> bool:
        self.placed += [tile] * (tile in self.rack)
        return super().take_from_rack(tile)

    @property
    def are_sets_valid(self) -> bool:
        return not any(check_set(tiles, self.rules) for tiles in self.lying)

    @property
    def has_opened(self) -> bool:
        return self.state.players[self.state.turn].opened


class DrawLeavesLaidSets(MidTurnMistake):
    """A player who has not opened lays a valid set and draws, and the set stays."""

    check = Check.LAY_OR_DRAW
    words = "change the table and also draw"

    def on_draw(self, action: Json) -> bool:
        if self.has_opened or not self.placed or not self.are_sets_valid or not self.state.pool:
            return super().on_draw(action)
        self.pass_on(1)
        return True


class FailedTurnDoublesTakenBackTile(MidTurnMistake):
    """A failed turn returns every tile that was placed, even one that was taken back."""

    check, behaviour = Check.TILES, Behaviour(lacks=("undo",))
    words = "doubled a tile"

    def put_back(self) -> None:
        rack = without([*self.rack, *self.placed], without(chain(*self.state.table), chain(*self.table)))
        self.begin_turn(with_player(self.state, self.state.turn, rack=rack))


class MoveOutOfTurnStealsTheTile(MidTurnMistake):
    """A tile that is placed out of turn goes back to whoever placed it, even from the mover's rack."""

    check = Check.OUT_OF_TURN
    words = "out of turn, but moved a tile"

    def may_act(self, action: Json) -> bool:
        thief, state = action["player"], self.state
        if thief != state.turn and not state.result and action.get("from") == "rack":
            tile = SPELLINGS[action["tile"]]
            if tile in self.rack and tile not in state.players[thief].rack:
                self.rack.remove(tile)
                self.state = with_player(state, thief, rack=(*state.players[thief].rack, tile))
        return super().may_act(action)


class AnyoneMayDraw(MidTurnMistake):
    """A draw is carried out for the mover, whoever asks."""

    check = Check.OUT_OF_TURN
    words = "accepted a move out of turn"

    def may_act(self, action: Json) -> bool:
        return super().may_act(action) or (action["type"] == "draw" and not self.state.result)


class AnyoneMayEndTheTurn(MidTurnMistake):
    """Ending the turn does not check who asks."""

    check, behaviour = Check.OUT_OF_TURN, Behaviour(refusal="lie")
    words = "accepted a move out of turn"

    def may_act(self, action: Json) -> bool:
        return super().may_act(action) or (action["type"] == "end_turn" and not self.state.result)


class AnyoneMayUndo(MidTurnMistake):
    """Undo does not check who asks."""

    check = Check.OUT_OF_TURN
    words = "accepted a move out of turn"

    def may_act(self, action: Json) -> bool:
        return super().may_act(action) or (action["type"] == "undo" and not self.state.result)


class UndoLosesLaidTiles(MidTurnMistake):
    """Undo restores the table, and not the rack."""

    check = Check.TILES
    words = "lost a tile on an undo"

    def on_undo(self, action: Json) -> bool:
        self.begin_turn(with_player(self.state, self.state.turn, rack=tuple(self.rack)))
        return True


class UndoLeavesTilesOnTheTable(MidTurnMistake):
    """Undo restores the rack, and not the table."""

    check = Check.TILES
    words = "doubled a tile on an undo"

    def on_undo(self, action: Json) -> bool:
        self.begin_turn(replace(self.state, table=self.lying))
        return True


class TableTilesMayGoToTheRack(MidTurnMistake):
    """The end of a turn asks only for valid sets and a placed tile, so a table tile can be kept."""

    check = Check.TABLE_STAYS
    words = "a table tile is missing"

    def on_end_turn(self, action: Json) -> bool:
        if (
            not self.has_opened
            or not self.are_sets_valid
            or not without(chain(*self.state.table), chain(*self.table))
            or not self.placed
        ):
            return super().on_end_turn(action)
        self.pass_on(0)
        return True


class TakenBackTileCountsAsLaid(MidTurnMistake):
    """A player places a tile, takes it back, and may end the turn with no draw."""

    check = Check.LAY_OR_DRAW
    words = "neither lay nor draw"

    def on_end_turn(self, action: Json) -> bool:
        if not self.has_opened or not self.placed or self.lying != self.state.table:
            return super().on_end_turn(action)
        self.pass_on(0)
        return True


class TakenBackTilesCountForTheOpening(MidTurnMistake):
    """The opening's points are added up as tiles are placed, and never taken off."""

    check = Check.OPENING
    words = "an opening that is worth too little"

    def on_end_turn(self, action: Json) -> bool:
        rules, points = self.rules, sum(tile.number for tile in self.placed)
        self.rules = replace(rules, opening_points=0) if points >= rules.opening_points else rules
        is_legal, self.rules = super().on_end_turn(action), rules
        return is_legal


class FailedOpeningOpens(MidTurnMistake):
    """A player counts as opened after a refused opening."""

    check, behaviour = Check.OPENING, Behaviour(is_terse=True)
    words = "an opening that is worth too little"

    def refuse(self) -> bool:
        if self.placed:
            self.state = with_player(self.state, self.state.turn, opened=True)
        return super().refuse()


class FailedTurnLeavesItsPiles(MidTurnMistake):
    """A failed turn costs the penalty, and its unfinished piles stay on the table."""

    check = Check.VALID_SETS
    words = "on the table"

    def refuse(self) -> bool:
        if self.are_sets_valid or not self.rack or without(chain(*self.state.table), chain(*self.table)):
            return super().refuse()
        self.pass_on(self.rules.timeout_tiles)
        return False


class TakeBackSpoilsTheTurn(MidTurnMistake):
    """The tiles placed are counted, and after a take-back no longer match the table."""

    check = Check.LEGAL_TURN
    words = "after a tile was taken back"

    def on_end_turn(self, action: Json) -> bool:
        laid = without(chain(*self.table), chain(*self.state.table))
        return super().on_end_turn(action) if len(laid) == len(self.placed) else self.refuse()


class AnyTileMayBePlaced(MidTurnMistake):
    """A move from the rack does not check that the tile is there."""

    check = Check.OWN_TILES
    words = "which the player did not hold"

    def take_from_rack(self, tile: Tile) -> bool:
        super().take_from_rack(tile)
        return True


class TilesMoveAfterTheEnd(MidTurnMistake):
    """A single move does not check that the game goes on."""

    check = Check.END
    words = "after the game was over"

    def may_act(self, action: Json) -> bool:
        return super().may_act(action) or (action["type"], action["player"]) == ("move", self.state.turn)


class NewGameKeepsWhoOpened(MidTurnMistake):
    """A new game does not reset who has opened."""

    check, behaviour = Check.OPENING, Behaviour(is_terse=True)
    words = "opened only in the game before"

    def deal(self, players: int) -> State:
        state = super().deal(players)
        for seat, player in enumerate(self.state.players[:players]):
            state = with_player(state, seat, opened=player.opened)
        return state


class NewGameKeepsTheOldPool(MidTurnMistake):
    """A new box is added to what was left of the last pool."""

    check = Check.DEAL
    words = "other tiles than those of the box"

    def deal(self, players: int) -> State:
        state = super().deal(players)
        return replace(state, pool=state.pool + self.state.pool[:20])


class DrawLeavesMovedTableTiles(MidTurnMistake):
    """A draw checks only that no tile came from the rack, so a table that was pulled apart stays so."""

    check = Check.LAY_OR_DRAW
    words = "when only table tiles had been moved"

    def on_draw(self, action: Json) -> bool:
        if self.placed or self.lying == self.state.table or not self.state.pool:
            return super().on_draw(action)
        self.pass_on(1)
        return True


class GoingOutOnTheOpeningDoesNotWin(MidTurnMistake):
    """The code for an opening does not look for an empty rack."""

    check = Check.END
    words = "before the player had opened"

    def on_end_turn(self, action: Json) -> bool:
        had_opened, is_legal = self.has_opened, super().on_end_turn(action)
        if is_legal and not had_opened and not self.state.players[action["player"]].rack:
            self.state = replace(self.state, result=None)
        return is_legal


class MoveToNowhereLosesTheTile(MidTurnMistake):
    """A tile leaves the rack before its new place is looked up, which throws if there is no such place."""

    check = Check.TILES
    words = "lost a tile on a move to a place that does not exist"

    def has_place(self, to: object) -> bool:
        return True

    def on_move(self, action: Json) -> bool:
        try:
            return super().on_move(action)
        except IndexError:
            self.state = self.as_it_lies()
            raise


class UndoClearsOpened(MidTurnMistake):
    """Undo makes the player anew, as one who has not opened. The state does not show it."""

    check, behaviour = Check.LEGAL_TURN, Behaviour(is_terse=True)
    words = "after that player had undone a turn"

    def on_undo(self, action: Json) -> bool:
        self.state = with_player(self.state, self.state.turn, opened=False)
        return super().on_undo(action)


class UndoGoesBackPastADraw(MidTurnMistake):
    """The rack that undo restores is saved after a play, and not after a draw."""

    check = Check.TILES
    words = "lost a tile on an undo"

    def deal(self, players: int) -> State:
        self._saved = (state := super().deal(players)).players
        return state

    def commit(self, kind: Literal["play", "draw", "pass", "timeout"], table: Table = ()) -> bool:
        is_legal = super().commit(kind, table)
        if is_legal and kind != "draw":
            self._saved = self.state.players
        return is_legal

    def on_undo(self, action: Json) -> bool:
        self.begin_turn(with_player(self.state, self.state.turn, rack=self._saved[self.state.turn].rack))
        return True


class TimeoutLeavesTheTableAsItLies(MidTurnMistake):
    """The timer gives the penalty and passes the turn, and puts nothing back."""

    check, behaviour = Check.TIMEOUT, Behaviour(timer=True)
    words = "wrong table on a timeout"

    def on_timeout(self, action: Json) -> bool:
        if self.are_sets_valid or not self.rack:
            return super().on_timeout(action)
        self.pass_on(self.rules.timeout_tiles)
        return True


class TimeoutLosesLaidTiles(MidTurnMistake):
    """The timer restores an unfinished table, and not the rack."""

    check, behaviour = Check.TILES, Behaviour(timer=True)
    words = "lost a tile on a timeout"

    def on_timeout(self, action: Json) -> bool:
        if not self.are_sets_valid:
            self.begin_turn(with_player(self.state, self.state.turn, rack=tuple(self.rack)))
        return super().on_timeout(action)


class TimeoutIsFreeAfterATakeBack(MidTurnMistake):
    """A player who has placed a tile and taken it back pays nothing when the time runs out."""

    check, behaviour = Check.TIMEOUT, Behaviour(timer=True)
    words = "too few tiles from the pool on a timeout"

    def on_timeout(self, action: Json) -> bool:
        if not self.placed or self.lying != self.state.table:
            return super().on_timeout(action)
        self.pass_on(0)
        return True


class TimeoutOpens(MidTurnMistake):
    """A player who had placed tiles counts as opened after a timeout, although they went back."""

    check, behaviour = Check.OPENING, Behaviour(is_terse=True, timer=True)
    words = "after a timeout of that player"

    def on_timeout(self, action: Json) -> bool:
        has_placed, is_legal = bool(self.placed), super().on_timeout(action)
        if has_placed:
            self.state = with_player(self.state, action["player"], opened=True)
        return is_legal


MID_TURN_MISTAKES = MidTurnMistake.__subclasses__()
