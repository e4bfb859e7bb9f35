"""A benchmark's result: one ratio, measured in one run."""

from dataclasses import dataclass

HEADER = "| what | ours | against | ratio | must reach | aim | |\n|---|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    """Our seconds and a baseline's, for the same work.

    The ratio is how many times faster we are, or with `slowdown` how many times slower. `must` and `aim` are
    ratios too, and `most_seconds` is a limit on our own time.
    """

    what: str
    seconds: float
    against: str
    baseline_seconds: float
    must: float | None = None
    aim: float | None = None
    slowdown: bool = False
    most_seconds: float | None = None

    @property
    def ratio(self) -> float:
        return self.seconds / self.baseline_seconds if self.slowdown else self.baseline_seconds / self.seconds

    @property
    def passes(self) -> bool:
        return self._reaches(self.must) and (self.most_seconds is None or self.seconds < self.most_seconds)

    def _reaches(self, target: float | None) -> bool:
        return target is None or (self.ratio <= target if self.slowdown else self.ratio >= target)

    def __str__(self) -> str:
        """A line of a Markdown table under `HEADER`."""
        must = f"under {duration(self.most_seconds)}" if self.most_seconds else self._times(self.must)
        cells = (
            self.what,
            duration(self.seconds),
            f"{self.against}: {duration(self.baseline_seconds)}",
            self._times(self.ratio),
            must,
            self._times(self.aim),
            "MISSED" if not self.passes else "met" if self._reaches(self.aim) else "short of the aim",
        )
        return f"| {' | '.join(cells)} |"

    def _times(self, ratio: float | None) -> str:
        return "" if ratio is None else f"{_rounded(ratio)}x {'the time' if self.slowdown else 'the speed'}"


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{_rounded(seconds * scale)} {unit}"


def _rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,g}"
