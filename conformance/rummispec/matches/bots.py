"""The programs in a match: asking one for its move, and starting it again when it has died."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple, Self

from rummiref import Turn, View

from ..engine.asking import read_response
from ..engine.launch import Launch
from ..engine.session import Session
from ..errors import KitError
from ..model.report import EngineRecord
from ..operations.choose import BotView, Choose, ChooseByBestPlay
from ..spec.profiles import Profile
from ..spec.scenarios import Case
from ..transcript import Error, Exchange
from ..wording import command_line


class BotAnswer(NamedTuple):
    position: BotView
    #: None for a draw or a pass, and after an error.
    turn: Turn | None
    seconds: float
    exchange: Exchange[Case]


class Bot:
    """The timeout of its `launch` is the time for a turn."""

    engine: EngineRecord
    op: Choose

    def __init__(self, launch: Launch, profile: Profile, players: int) -> None:
        self.launch, self._profile, self._players = launch, profile, players
        self._stack = ExitStack()
        self._session: Session | None = None

    def start(self) -> Session:
        if self._session:
            return self._session
        try:
            self._session = self._stack.enter_context(Session(self.launch, self._profile))
            self.engine = engine = self._session.engine
            self.op = Choose() if Choose.name in engine.ops else ChooseByBestPlay()
            if self.op.name not in engine.ops:
                raise KitError("it offers neither choose nor best_play, so it cannot be asked for a move")
            if engine.seats and self._players not in engine.seats:
                raise KitError(f"its hello says that it does not seat {self._players} players")
        except KitError as error:
            raise KitError(f"the bot `{command_line(self.launch.command)}` cannot play: {error}") from None
        return self._session

    def stop(self, error: BaseException | None = None) -> None:
        self._session = None
        self._stack.__exit__(type(error) if error else None, error, None)

    def ask(self, view: View) -> BotAnswer:
        """A bot that died is started again, off the clock. If that fails, `KitError` is raised."""
        session, op, limit = self.start(), self.op, self.launch.timeout
        position = BotView.of(view, best_play_for=None if op.name == Choose.name else self.engine.goal)
        request, logged = op.request(position, self._profile.rules), session.log.count
        started = time.perf_counter()
        response = session.ask(op.name, request)
        seconds = time.perf_counter() - started
        exchange = read_response(Case(op, position), response, session, logged)
        if exchange.error and exchange.error.ends_process:
            self.stop()
        elif exchange.skip:
            exchange.error = Error("error-reply", f"the engine replied {exchange.skip.message}")
        elif seconds > limit:
            exchange.error = Error("hang", f"no reply within {limit:g} s")
        turn = None if exchange.error else op.turn(position, exchange.answer)
        return BotAnswer(position, turn, seconds, exchange)


class Lineup:
    """The bots, which run inside a ``with`` block. Outside one, it can be sent to another process."""

    def __init__(self, launches: Sequence[Launch], profile: Profile) -> None:
        self.bots = [Bot(launch, profile, len(launches)) for launch in launches]

    def __enter__(self) -> Self:
        try:
            for bot in self.bots:
                bot.start()
        except BaseException as error:
            self.__exit__(None, error, None)
            raise
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        with ExitStack() as stack:  # Each is stopped, even if Ctrl-C breaks into stopping another.
            for bot in self.bots:
                stack.callback(bot.stop, error)
