"""A benchmark's result: one ratio, measured in one run."""

from dataclasses import dataclass

HEADER = "| what | ours | against | ratio |\n|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    """Our seconds and a baseline's, for the same work.

    The ratio is how many times faster we are, or with `slowdown` how many times slower. `must` is a
    ratio too, and `most_seconds` is a limit on our own time.
    """

    what: str
    seconds: float
    against: str
    baseline_seconds: float
    must: float | None = None
    slowdown: bool = False
    most_seconds: float | None = None

    @property
    def ratio(self) -> float:
        return self.seconds / self.baseline_seconds if self.slowdown else self.baseline_seconds / self.seconds

    @property
    def miss(self) -> str | None:
        """What this row must reach, if it does not."""
        if self.must is not None and (self.ratio > self.must if self.slowdown else self.ratio < self.must):
            return self._times(self.must)
        if self.most_seconds is not None and self.seconds >= self.most_seconds:
            return f"under {duration(self.most_seconds)}"
        return None

    def __str__(self) -> str:
        """A line of a Markdown table under `HEADER`."""
        baseline = f"{self.against}: {duration(self.baseline_seconds)}"
        return f"| {self.what} | {duration(self.seconds)} | {baseline} | {self._times(self.ratio)} |"

    def _times(self, ratio: float) -> str:
        return f"{_rounded(ratio)}x {'the time' if self.slowdown else 'the speed'}"


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{_rounded(seconds * scale)} {unit}"


def _rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,g}"
