"""What all the live games of a run have shown."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from rummiref import Rules

from ..engine.snapshot import Snapshot
from ..games.events import Tries
from ..games.tally import Tally
from ..spec.checks import Situation


@dataclass
class Notebook:
    tally: Tally
    #: The rules that the engine plays by, as far as the scenarios have shown.
    rules: Rules
    #: For each kind of try, the conditions under which it was made in games that had no fault yet.
    tries: defaultdict[object, Tries] = field(default_factory=lambda: defaultdict(Tries))
    reached: Counter[Situation] = field(default_factory=Counter)
    games: int = 0
    actions: int = 0
    turns: int = 0
    has_unscored: bool = False
    #: The first deal for each number of players.
    _deals: dict[int, object] = field(default_factory=dict)

    def next_number(self) -> int:
        """The number of a game that has just been asked for."""
        self.games += 1
        return self.games

    def count_deal(self, snapshot: Snapshot, is_own: bool) -> None:
        """A deal `is_own` if it comes from the engine's shuffle, and not from a deck."""
        self.reached[Situation.DEAL] += 1
        if is_own and self._deals.setdefault(len(snapshot.racks), snapshot.places()) != snapshot.places():
            self.reached[Situation.OTHER_DEAL] += 1
