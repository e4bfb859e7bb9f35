"""A run's games, one after another."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from rummiref.hosting import FEWEST_PLAYERS, MOST_PLAYERS

from ..engine.sender import ActionSender
from ..engine.session import Session
from ..games.tally import Tally
from ..judge.diagnosis import Diagnosis
from ..spec.checks import BASICS, Situation
from ..transcript import Error, Transcript
from .game import LeaveGame, LiveGame, begin
from .notebook import Notebook
from .nowhere import move_to_nowhere
from .players import HOARDING, MOST_SPOILED_IN_ALL, STYLES, Experience, play_out
from .scripts import Scripts

#: The random games of a run, without scripts and after them, and the most that are added to reach the basics.
USUAL_GAMES, GAMES_AFTER_SCRIPTS, MOST_EXTRA = 12, 3, 12
#: The run ends when this many more games were left than were finished.
MOST_LEFT = MOST_SPOILED_IN_ALL + 10

_OF_SINGLE_MOVES = (
    Situation.TAKE_BACK,
    Situation.UNDO,
    Situation.DRAW_WITH_TILES,
    Situation.DRAW_WITH_TABLE_MOVED,
    Situation.PASS_WITH_TILES,
    Situation.NOWHERE,
)
_OF_UNFINISHED_TURNS = (
    Situation.GIVEN_UP_UNOPENED,
    Situation.GIVEN_UP_ON_EMPTY_POOL,
    Situation.GIVEN_UP_WITH_JOKER,
)
_OF_JOKERS = (
    Situation.JOKER_LAID,
    Situation.JOKER_MOVED,
    Situation.JOKER_LEFT,
    Situation.JOKER_NOT_REPLACED,
    Situation.GIVEN_UP_WITH_JOKER,
    Situation.OUT_WITH_JOKER,
)


@dataclass
class Series:
    """The games so far."""

    notebook: Notebook
    experience: Experience
    #: The numbers of players for which the engine may start a game.
    seats: list[int]
    scripted: int = 0
    #: Whether the only game is a saved one. It is not meant to reach anything more.
    is_replay: bool = False
    #: The random games that were played to the end, and the others.
    finished: int = 0
    left: int = 0
    #: Finished games that had a fault. What follows one counts for nothing, so others are played too.
    spoiled: int = 0
    #: The engine's words for why it starts no game of some size.
    declined: dict[int, str] = field(default_factory=dict)
    #: The crash or the hang that followed a move to a place that does not exist.
    fatal_move: Error | None = None

    @classmethod
    def of(cls, transcript: Transcript, diagnosis: Diagnosis) -> "Series":
        """The games are held to what the scenarios have shown of the engine's readings."""
        engine, profile = transcript.engine, transcript.profile.allowing(diagnosis.readings)
        seats = list(engine.seats or range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
        return cls(Notebook(Tally(profile), diagnosis.played), Experience(engine, diagnosis.played), seats)

    @property
    def situations(self) -> list[Situation]:
        """Those that can arise with this engine."""
        if self.is_replay:
            return list(filter(self.notebook.reached.get, Situation))
        engine, rules = self.experience.engine, self.experience.rules
        cannot_arise = {
            _OF_SINGLE_MOVES: engine.moves != "tiles",
            _OF_UNFINISHED_TURNS: engine.moves != "tiles" and not engine.timer,
            (Situation.TIMEOUT, Situation.TIMEOUT_WITH_TILES): not engine.timer,
            (Situation.FORGED_TILE,): engine.moves_only,
            (Situation.JOKER_NOT_REPLACED,): rules.joker_release == "free",
            _OF_JOKERS: not rules.box_jokers,
        }
        left_out = set[Situation]().union(*(some for some, is_so in cannot_arise.items() if is_so))
        return [
            situation
            for situation in Situation
            if self.notebook.reached[situation] or situation not in left_out
        ]

    @property
    def lacking_basics(self) -> list[Situation]:
        return [basic for basic in self.situations if basic in BASICS and not self.notebook.reached[basic]]

    def games(self, session: Session, wanted: int | None, seconds: float | None) -> Iterator[LiveGame]:
        """Each game as it ends. No random game starts after `wanted` were finished, or after `seconds`."""
        deadline = time.monotonic() + (seconds or math.inf)
        if self.experience.engine.deck:
            for game in Scripts(session, self.notebook, self.experience, self.seats).games():
                self.scripted += 1
                yield game
            self._check_own_deals(session)
        # After a script's fault, random games would mostly meet the same bug again, in other shapes.
        if wanted or seconds or not self.experience.spoiled.total():
            usual = GAMES_AFTER_SCRIPTS if self.scripted else USUAL_GAMES
            yield from self._random_games(session, wanted or (None if seconds else usual), deadline)
        if not self.scripted:
            self._hoard(session, min(wanted or MOST_EXTRA, MOST_EXTRA), deadline)
        self._move_to_nowhere(session)

    def _check_own_deals(self, session: Session) -> None:
        """A deck hides the engine's own box and shuffle, so two games are dealt without one."""
        for seed in (1, 2) if self.seats else ():
            game = begin(session, self.notebook, seed, self.seats[0], may_send_deck=False)
            if isinstance(game, LiveGame):
                with suppress(LeaveGame):
                    game.check_deal()

    def _hoard(self, session: Session, most: int, deadline: float) -> None:
        """Players who only draw may come to go out on their opening turn, though seldom."""
        reached = self.notebook.reached
        for _ in range(most if reached[Situation.GOING_OUT] and self.seats else 0):
            if reached[Situation.OUT_ON_OPENING] or time.monotonic() > deadline:
                return
            game = begin(session, self.notebook, self.notebook.games + 1, self.seats[0])
            if isinstance(game, LiveGame):
                with suppress(LeaveGame):
                    game.check_deal()
                    play_out(game, HOARDING, self.experience)
            if not isinstance(game, LiveGame) or not game.is_sound:
                return

    def _move_to_nowhere(self, session: Session) -> None:
        """It comes last, so that an adapter which trips over it spoils no other game."""
        if self.experience.engine.moves != "tiles" or not self.seats or not self.notebook.turns:
            return
        game = begin(session, self.notebook, self.notebook.games + 1, self.seats[0])
        if isinstance(game, LiveGame):
            with suppress(LeaveGame):
                game.check_deal()
                move_to_nowhere(game, ActionSender(game))
            if game.response.error and game.response.error.ends_process:
                self.fatal_move = game.response.error

    def _random_games(self, session: Session, wanted: int | None, deadline: float) -> Iterator[LiveGame]:
        for number in count(1):
            extra = MOST_EXTRA if self.lacking_basics else min(self.spoiled, wanted or 0, MOST_EXTRA)
            is_enough = wanted is not None and self.finished >= wanted + extra
            if (
                is_enough
                or time.monotonic() > deadline
                or self.left >= MOST_LEFT + self.finished
                or not self.seats
            ):
                return
            if game := self._play(session, number):
                yield game

    def _play(self, session: Session, number: int) -> LiveGame | None:
        # Two games running have as many players, so that deals can be compared. Each style meets each number.
        place = self.finished + self.left
        seats = self.seats[(place // 2 + place // len(STYLES)) % len(self.seats)]
        game, is_finished = begin(session, self.notebook, number, seats), False
        if not isinstance(game, LiveGame):
            if game.skip:
                self.declined[seats] = game.skip.message
                self.seats.remove(seats)
            self.left += bool(game.error)
            return None
        with suppress(LeaveGame):
            game.check_deal()
            is_finished = play_out(game, STYLES[place % len(STYLES)], self.experience)
        self.spoiled += is_finished and not game.is_sound
        self.finished, self.left = self.finished + is_finished, self.left + (not is_finished)
        return game
