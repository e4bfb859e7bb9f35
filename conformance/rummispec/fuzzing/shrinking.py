"""From the position on which an engine was wrong to a small one on which it is wrong in the same way."""

from collections.abc import Callable
from contextlib import ExitStack, suppress

from ..engine.asking import ask_each
from ..engine.launch import Launch
from ..engine.session import GaveUp, Session
from ..errors import KitError
from ..operations.base import AnyOperation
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
    """Keep each edit after which the engine is `still_wrong`, until none helps or the budget is spent."""
    tried, start = {position}, None
    with suppress(Spent):
        while position != start:
            for edit in op.edits(start := position):
                if (smaller := edit(position)) not in tried:
                    tried.add(smaller)
                    position = smaller if still_wrong(smaller) else position
