"""A copy of the engine to put single questions to."""

from contextlib import ExitStack
from typing import NamedTuple

from ..errors import KitError
from ..spec.profiles import Profile
from ..transcript import C, Exchange
from .asking import ask_each
from .launch import Launch
from .session import GaveUp, Session


class Allowance(NamedTuple):
    """The most requests, and the most of them that may end in a crash or a hang."""

    requests: int
    crashes: int
    hangs: int


class EngineCopy:
    """It is started when it is needed. After `close`, the next question goes to a new process."""

    def __init__(self, launch: Launch, profile: Profile, budget: Allowance) -> None:
        self.launch, self.profile, self.left = launch, profile, budget
        self._stack = ExitStack()
        self._session: Session | None = None

    @property
    def is_spent(self) -> bool:
        return min(self.left) <= 0

    def close(self) -> None:
        self._session = None
        self._stack.close()

    def ask(self, case: C) -> Exchange[C] | None:
        """None once the budget is spent, or if the engine cannot be started."""
        if self.is_spent:
            return None
        try:
            self._session = self._session or self._stack.enter_context(Session(self.launch, self.profile))
            exchange = next(ask_each(self._session, [case]))
        except (GaveUp, KitError):
            self.left = Allowance(0, 0, 0)
            return None
        requests, crashes, hangs = self.left
        kind = exchange.error and exchange.error.kind
        self.left = Allowance(
            requests - (not exchange.skip or exchange.skip.kind != "seats"),
            crashes - (kind == "crash"),
            hangs - (kind == "hang"),
        )
        if exchange.error and exchange.error.ends_process:
            self.close()
        return exchange
