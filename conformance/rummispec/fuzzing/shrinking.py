"""From the position on which an engine was wrong to a small one on which it is wrong in the same way."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import reduce
from random import Random

from ..engine.asking import ask_each
from ..engine.launch import Launch
from ..engine.session import GaveUp, Session
from ..errors import KitError
from ..operations.base import AnyOperation
from ..operations.edits import Edit
from ..spec.profiles import Profile
from ..transcript import C, Exchange

#: What one finding may cost: requests, and restarts after a crash or a hang.
MOST_REQUESTS, MOST_RESTARTS = 3_000, 30


class Spent(Exception):
    """The budget for one finding is used up."""


class EngineCopy:
    """A copy of the engine to put single questions to. It is started when it is needed, within a budget."""

    def __init__(self, launch: Launch, profile: Profile) -> None:
        self.launch, self.profile, self._stack = launch, profile, ExitStack()
        self._session: Session | None = None
        self.renew_budget()

    def renew_budget(self) -> None:
        self._requests = self._restarts = 0

    def close(self) -> None:
        self._session = None
        self._stack.close()

    def ask(self, case: C) -> Exchange[C]:
        self._requests += 1
        if self._requests > MOST_REQUESTS or self._restarts > MOST_RESTARTS:
            raise Spent
        try:
            self._session = self._session or self._stack.enter_context(Session(self.launch, self.profile))
            exchange = next(ask_each(self._session, [case]))
        except (GaveUp, KitError):
            raise Spent from None
        if exchange.error and exchange.error.ends_process:
            self._restarts += 1
            self.close()
        return exchange


def shrink(op: AnyOperation, position: object, still_wrong: Callable[[object], bool]) -> None:
    """Call `still_wrong` with smaller and smaller positions, until no edit helps or the budget is spent."""
    known, spent = {position: True}, False

    def holds(candidate: object) -> bool:
        nonlocal spent
        if candidate not in known:
            try:
                known[candidate] = not spent and still_wrong(candidate)
            except Spent:
                known[candidate], spent = False, True
        return known[candidate]

    while not spent and (edits := list(op.edits(position))):
        if (smaller := _most_edited(position, edits, holds)) == position:
            return
        position = smaller


def _most_edited(position: object, edits: list[Edit[object]], holds: Callable[[object], bool]) -> object:
    """Hypothesis shrinks one byte for each edit, and a zero applies the edit.

    So nearly any bytes give the position as it is, and the simplest bytes give the smallest position.
    """
    from hypothesis import HealthCheck, Phase, Verbosity, find, settings, strategies

    best: frozenset[int] = frozenset()
    tried: dict[frozenset[int], bool] = {}

    def edited(chosen: frozenset[int]) -> object:
        return reduce(lambda smaller, index: edits[index](smaller), sorted(chosen), position)

    def works(chosen: frozenset[int]) -> bool:
        """Requests are costly, so none is spent on a choice that takes back an edit that worked."""
        nonlocal best
        if chosen not in tried:
            tried[chosen] = chosen >= best and holds(edited(chosen))
            best = chosen if tried[chosen] else best
        return tried[chosen]

    search = settings(
        database=None,
        deadline=None,
        max_examples=500,
        phases=(Phase.generate, Phase.shrink),
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    choices = strategies.binary(min_size=len(edits), max_size=len(edits))
    zeros = choices.map(lambda data: frozenset(index for index, byte in enumerate(data) if byte == 0))
    return edited(find(zeros, works, settings=search, random=Random(0)))
