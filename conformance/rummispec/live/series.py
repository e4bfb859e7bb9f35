"""A run's games, one after another."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random

from rummiref.hosting import FEWEST_PLAYERS, MOST_PLAYERS

from ..engine.session import Session
from ..games.tally import Tally
from ..judge.diagnosis import Diagnosis
from ..spec.checks import BASICS, Situation
from ..transcript import Transcript
from .game import LeaveGame, LiveGame, Notebook, begin
from .players import MOST_SPOILED_IN_ALL, STYLES, Experience, play_out

#: The games of a run, and the most further ones that are played to reach the basics.
USUAL_GAMES, MOST_EXTRA = 12, 12
#: The run ends when this many more games were left than were finished.
MOST_LEFT = MOST_SPOILED_IN_ALL + 10


@dataclass
class Series:
    """The games so far."""

    notebook: Notebook
    experience: Experience
    #: The numbers of players for which the engine may start a game.
    seats: list[int]
    finished: int = 0
    left: int = 0
    #: Finished games that had a fault. What follows one counts for nothing, so others are played too.
    spoiled: int = 0
    #: The engine's words for why it starts no game of some size.
    declined: dict[int, str] = field(default_factory=dict)
    _deals: dict[int, object] = field(default_factory=dict)

    @classmethod
    def of(cls, transcript: Transcript, diagnosis: Diagnosis) -> "Series":
        """The games are held to what the scenarios have shown of the engine's readings."""
        engine, profile = transcript.engine, transcript.profile.allowing(diagnosis.readings)
        # The engine's deals are chance enough, and an engine with a seed then gets the same games again.
        experience = Experience(engine, diagnosis.played, transcript.profile.rules, Random(0))
        return cls(
            Notebook(Tally(profile), diagnosis.played),
            experience,
            list(engine.seats or range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
        )

    @property
    def situations(self) -> list[Situation]:
        """Those that can arise with this engine."""
        engine, rules = self.experience.engine, self.experience.rules
        of_jokers = Situation.JOKER_LAID, Situation.JOKER_MOVED, Situation.JOKER_LEFT
        cannot_arise = {
            (Situation.TAKE_BACK, Situation.UNDO, Situation.DRAW_WITH_TILES): engine.moves != "tiles",
            (Situation.FORGED_TILE,): engine.moves_only,
            (Situation.JOKER_NOT_REPLACED,): rules.joker_release == "free",
            (*of_jokers, Situation.JOKER_NOT_REPLACED): not rules.box_jokers,
        }
        left_out = {one for situations, is_so in cannot_arise.items() if is_so for one in situations}
        return [one for one in Situation if self.notebook.reached[one] or one not in left_out]

    @property
    def lacking_basics(self) -> list[Situation]:
        return [one for one in self.situations if one in BASICS and not self.notebook.reached[one]]

    def games(self, session: Session, wanted: int | None, seconds: float | None) -> Iterator[LiveGame]:
        """Each game as it ends. No game starts after `wanted` were finished, or after `seconds`."""
        deadline = time.monotonic() + (seconds or math.inf)
        wanted = wanted or (None if seconds else USUAL_GAMES)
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
        if self._deals.setdefault(seats, game.start.places()) != game.start.places():
            self.notebook.reached[Situation.OTHER_DEAL] += 1
        with suppress(LeaveGame):
            game.check_deal()
            is_finished = play_out(game, STYLES[place % len(STYLES)], self.experience)
        self.spoiled += is_finished and not game.is_sound
        self.finished, self.left = self.finished + is_finished, self.left + (not is_finished)
        return game
