"""Short games that make each situation happen on purpose, for an engine that takes a deck.

A script stacks the deck for a position, and the players of the random games make their trials there.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from rummiref import JOKER, Player, State, Tile, parse_table, parse_tiles
from rummiref.sets import SHORTEST_SET
from rummiref.tiles import COLOURS, HIGHEST, Table

from ..deck.routes import Goal
from ..engine.session import Session
from ..model.tables import without_sets
from ..spec.checks import Situation
from .game import LeaveGame, LiveGame, TurnOver
from .notebook import Notebook
from .players import MOST_SPOILED, SCRIPTED, Experience, Mover
from .reaching import reach
from .reactions import STILL_OPENED
from .unfinished import Ending, Work

Trial = Callable[[Mover], None]

#: A table and two racks that allow every kind of work. Only the first player has opened.
_TABLE, _OPENED, _UNOPENED = (
    "R1 R2 R3 R4 R5 R6 | B5 B6 B7 J",
    "R7 R8 B8 O1 O2 O3",
    "B8 K1 K2 K3 K11 K12 K13 O11 O12 O13",
)
#: Each visit to an empty pool costs a whole pool of draws, so it gets one work of each kind.
_WITHOUT_POOL = Work.NONE, Work.PLAY_AND_STRAY, Work.TABLE_BROKEN, Work.JOKER_FREED, Work.TAKEN_BACK
_FRESH_START = "a fresh start"
_NEAR_MISSES = "idle", "spoiled", "almost", "fuzzed", "low", "early", "joker"


class LastPlay(NamedTuple):
    """A way to go out. The player has not opened if there is no table."""

    situation: Situation
    rack: str
    table: str
    after: str


_LAST_PLAYS = (
    LastPlay(Situation.GOING_OUT, "K4 K5 K6", "R1 R2 R3", "R1 R2 R3 | K4 K5 K6"),
    LastPlay(Situation.OUT_BY_ADDING, "R4", "R1 R2 R3", "R1 R2 R3 R4"),
    LastPlay(Situation.OUT_WITH_JOKER, "J", "R1 R2 R3", "R1 R2 R3 J"),
    LastPlay(Situation.OUT_WITH_JOKER, "J", "K7 R7 B7", "K7 R7 B7 J"),
    LastPlay(Situation.OUT_BY_REARRANGING, "K4 B4", "R1 R2 R3 R4", "R1 R2 R3 | K4 R4 B4"),
    LastPlay(Situation.JOKER_MOVED, "B6 K2 K3", "B5 J B7", "B5 B6 B7 | K2 K3 J"),
)


class Scripts:
    def __init__(
        self, session: Session, notebook: Notebook, experience: Experience, seats: list[int]
    ) -> None:
        self._session, self._notebook, self._known = session, notebook, experience
        self._fewest, self._most = min(seats), max(seats)
        self._has_jokers = bool(experience.rules.box_jokers)
        self._unreached: list[Goal] = []
        #: The endings that have shown a fault while the pool had tiles.
        self._faulty: set[Ending] = set()

    def games(self) -> Iterator[LiveGame]:
        """Each game as it ends."""
        yield from self._same_game_twice()
        if self._known.spoiled[_FRESH_START]:  # No later game would be the one that it seems.
            return
        yield from self._going_out()
        for work, ending in self._unfinished_turns():
            trial = partial(Mover.leave_unfinished, work=work, ending=ending)
            for game in self._in_mid_game(ending.value, trial, looks_for_damage=True):
                self._faulty.update(() if game.is_sound else [ending])
                yield game
        for name, other_trial in self._other_trials():
            yield from self._in_mid_game(name, other_trial, looks_for_damage=False)
        yield from self._on_empty_pool()

    def _same_game_twice(self) -> Iterator[LiveGame]:
        """A player is refused a low opening, and opens. In the next game, that refusal is due again."""
        others = [Player(())] * (self._fewest - 1)
        goal = Goal(State((Player(parse_tiles(_UNOPENED)), *others)), may_rotate=True)
        if not (game := self._reach(goal)):
            return
        seat = game.start.turn
        self._take_turn(game, Mover.play_on)
        is_refused = game.is_sound and not game.has_opened(seat)
        for _ in range(self._fewest):
            if game.start.turn != seat and game.is_sound:
                self._take_turn(game, Mover.give_up)
        if is_refused and game.start.turn == seat:
            self._take_turn(game, Mover.finish)
        yield game
        if is_refused and game.has_opened(seat) and (game := self._reach(goal)):
            game.known_cause = STILL_OPENED
            self._take_turn(game, Mover.play_on)
            self._known.spoiled[_FRESH_START] += not game.is_sound
            yield game

    def _take_turn(self, game: LiveGame, trial: Trial) -> None:
        with suppress(LeaveGame, TurnOver):
            trial(Mover(game, SCRIPTED, self._known))

    def _unfinished_turns(self) -> Iterator[tuple[Work, Ending]]:
        """With whole turns, work reaches the engine only in an offer or a timeout."""
        engine = self._known.engine
        for ending, work in product(Ending, Work):
            is_sent = ending in (Ending.OFFER, Ending.TIMEOUT) and work is not Work.TAKEN_BACK
            is_plain_wait = work is Work.NONE and ending in (Ending.DRAW, Ending.PASS)
            is_possible = engine.moves == "tiles" or is_sent or is_plain_wait
            is_wanted = ending is Ending.OFFER or work is not Work.TILE_KEPT
            if is_possible and is_wanted and (engine.timer or ending is not Ending.TIMEOUT):
                yield work, ending

    def _other_trials(self) -> Iterator[tuple[str, Trial]]:
        for kind in _NEAR_MISSES:
            yield kind, partial(Mover.near_miss, first=kind)
        for kind in self._known.actions_out_of_turn:
            yield "out of turn", partial(Mover.act_out_of_turn, kind=kind)
        if not self._known.engine.moves_only:
            yield "unheld tile", Mover.lay_unheld_tile

    def _in_mid_game(self, name: str, trial: Trial, looks_for_damage: bool) -> Iterator[LiveGame]:
        """A player who has opened makes the trial, and then one who has not.

        After a fault by the first, the second gets a new game. Else any bug would seem to need an opening.
        """
        seats = [True, False]
        while seats and not self._is_spoiled(name) and (game := self._reach(self._mid_game(drains=False))):
            left = len(seats)
            self._try_in_turn(game, seats, name, trial, looks_for_damage)
            yield game
            if len(seats) == left:
                return

    def _try_in_turn(
        self, game: LiveGame, seats: list[bool], name: str, trial: Trial, looks_for_damage: bool
    ) -> None:
        """`seats` says for each player who has yet to make the trial whether they have opened.

        If it `looks_for_damage`, each plays on in a way that shows what the engine now holds of that seat.
        """
        mover, to_play_on = Mover(game, SCRIPTED, self._known), set[int]()
        with suppress(LeaveGame):
            for _ in range(2 * self._fewest):
                if game.start.is_over or not game.is_sound or not (seats or to_play_on):
                    break
                mover, seat = Mover(game, SCRIPTED, self._known), game.start.turn
                with suppress(TurnOver):
                    if seats and seats[0] == game.turn.opened:
                        del seats[0]
                        to_play_on.update([seat] if looks_for_damage else [])
                        trial(mover)
                    if seat in to_play_on and game.is_sound:
                        to_play_on.remove(seat)
                        mover.play_on()
                    mover.give_up()
        self._known.spoiled[mover.trial if mover.trial == Mover.PLAYING_ON else name] += not game.is_sound

    def _on_empty_pool(self) -> Iterator[LiveGame]:
        """A player makes one trial after another until the turn passes. The scores then show any damage."""
        turns = [
            (work, ending)
            for work, ending in self._unfinished_turns()
            if work in _WITHOUT_POOL and ending not in self._faulty
        ]
        if self._known.spoiled[Mover.PLAYING_ON]:  # The same damage would now show as wrong scores.
            turns = [(Work.NONE, Ending.DRAW), (Work.NONE, Ending.PASS)]
        turns.sort(key=lambda turn: _WITHOUT_POOL.index(turn[0]))
        waiting = {True: turns, False: list(turns)}
        while (left := sum(map(len, waiting.values()))) and (
            game := self._reach(self._mid_game(drains=True))
        ):
            with suppress(LeaveGame):
                for _ in range(self._fewest):
                    with suppress(TurnOver):
                        self._last_turn(game, waiting[game.turn.opened])
                    if game.start.is_over or not game.is_sound:
                        break
            yield game
            if left == sum(map(len, waiting.values())):
                return

    def _last_turn(self, game: LiveGame, waiting: list[tuple[Work, Ending]]) -> None:
        mover = Mover(game, SCRIPTED, self._known)
        while waiting and game.is_sound and mover.put_back():
            work, ending = waiting.pop(0)
            if not self._is_spoiled(name := f"{ending.value} on an empty pool"):
                try:
                    mover.leave_unfinished(work, ending)
                finally:
                    self._known.spoiled[name] += not game.is_sound
        mover.give_up()

    def _going_out(self) -> Iterator[LiveGame]:
        """Each way is played with the fewest players, and with the most where one is left with a joker."""
        for is_second in (False, True):
            seats = self._most if is_second else self._fewest
            others = [Player((JOKER,) if is_second and self._has_jokers else ()), *[Player(())] * (seats - 2)]
            for situation, rack, table, after in _LAST_PLAYS:
                state = State((Player(parse_tiles(rack), True), *others), parse_table(table))
                yield from self._go_out(situation, Goal(state, exact={0}), parse_table(after))
            for sets in self._whole_racks():
                state = State((Player(sum(sets, ())), *others))
                yield from self._go_out(Situation.OUT_ON_OPENING, Goal(state, may_rotate=True), sets)
        _, rack, table, after = _LAST_PLAYS[1]
        players = Player(parse_tiles(rack), True), *[Player((), True)] * (self._fewest - 1)
        state = State(players, parse_table(table), turns_left=self._fewest)
        yield from self._go_out(
            Situation.OUT_ON_EMPTY_POOL, Goal(state, {0}, drains=True), parse_table(after)
        )

    def _whole_racks(self) -> Iterator[Table]:
        """Sets that use up a rack as it is dealt: runs down from 13, and the same with a joker."""
        size = self._known.rules.rack_size
        count = min(size // SHORTEST_SET, len(COLOURS))
        runs = []
        for place, colour in enumerate(COLOURS[:count]):
            length = min(len(range(place, size, count)), HIGHEST)
            runs.append(tuple(Tile(colour, HIGHEST - below) for below in reversed(range(length))))
        if runs:
            yield tuple(runs)
            yield (*runs[:-1], (runs[-1][0], JOKER, *runs[-1][2:]))

    def _go_out(self, situation: Situation, goal: Goal, after: Table) -> Iterator[LiveGame]:
        if self._is_spoiled(situation.name) or not (game := self._reach(goal)):
            return
        spare_sets = without_sets(game.start.table, goal.state.table)
        self._take_turn(game, partial(Mover.offer_legal, play=spare_sets + after))
        self._known.spoiled[situation.name] += not game.is_sound
        if game.start.is_over and game.is_sound:
            self._take_turn(game, Mover.try_after_the_end)
            self._known.spoiled[Mover.AFTER_THE_END] += not game.is_sound
        yield game

    def _mid_game(self, drains: bool) -> Goal:
        table = parse_table(_TABLE if self._has_jokers else _TABLE.removesuffix(" J"))
        players = Player(parse_tiles(_OPENED), True), Player(parse_tiles(_UNOPENED))
        others = [Player(())] * (self._fewest - len(players))
        return Goal(
            State((*players, *others), table, turns_left=self._fewest if drains else None), (), drains
        )

    def _reach(self, goal: Goal) -> LiveGame | None:
        """A position that no route has led to is not tried again."""
        game = None if goal in self._unreached else reach(self._session, self._notebook, goal)
        self._unreached += [] if game else [goal]
        return game if game and game.is_sound else None

    def _is_spoiled(self, name: str) -> bool:
        return self._known.spoiled[name] >= MOST_SPOILED
