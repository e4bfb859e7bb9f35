"""The limit on a search. It counts steps, so a position is answered or refused alike on every machine."""

from ..refusals import NotOffered

#: A step takes about a quarter of a microsecond.
MOST_STEPS = 3_000_000


class Work:
    """The steps that the searches for one answer have taken."""

    def __init__(self) -> None:
        self.steps = 0

    @property
    def steps_left(self) -> int:
        return MOST_STEPS - self.steps

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise NotOffered(f"the search for this position passes the limit of {MOST_STEPS:,} steps")
