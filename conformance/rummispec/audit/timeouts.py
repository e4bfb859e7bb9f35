"""A record has no clock, so what looks like a timeout is taken for one, as long as that is believable."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from ..games.faults import Event, always
from ..operations.codes import Code
from ..operations.symptoms import wrong
from ..spec.checks import Check
from ..wording import counted
from .reading import Recorded

#: One absent player may always time out. But not two seats or more, this often, and for each usual draw.
LEAST_TIMEOUTS, TIMEOUTS_A_DRAW = 3, 10
_MOST_KEPT = 1_000


class Timeouts:
    """For each file, the turns that only took tiles and that are not marked as a penalty."""

    def __init__(self) -> None:
        self._draws: Counter[Path] = Counter()
        self._counts: Counter[Path] = Counter()
        self._kept: defaultdict[Path, list[tuple[Recorded, int]]] = defaultdict(list)

    def take(self, recorded: Recorded, drawn: int | None) -> None:
        if drawn == 1:
            self._draws[recorded.path] += 1
        elif drawn:
            self._counts[recorded.path] += 1
            if self._counts[recorded.path] <= _MOST_KEPT:
                self._kept[recorded.path].append((recorded, drawn))

    def unbelievable(self) -> Iterator[tuple[Event, Recorded]]:
        for path, turns in self._kept.items():
            timeouts, draws = self._counts[path], self._draws[path]
            seats = {recorded.line.player for recorded, _ in turns}
            if len(seats) > 1 and timeouts >= max(LEAST_TIMEOUTS, TIMEOUTS_A_DRAW * draws):
                for recorded, drawn in turns:
                    why = (
                        f"The player laid nothing and drew {drawn} tiles. Only a timeout allows that, but "
                        f"this file has {timeouts:,} such turns and {counted(draws, 'draw')} of one tile."
                    )
                    symptom = wrong("draw-count", Code.DREW_SEVERAL)
                    yield always(Check.LAY_OR_DRAW, symptom, why, "2.3"), recorded
