"""A conversation with an engine: the greeting, one request at a time, and restarts within a budget."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from rummiref.wire import fields
from rummiref.wire.fields import BadMessage, Json
from rummiref.wire.possible import FEWEST_PLAYERS, MOST_PLAYERS
from rummiref.wire.server import PROTOCOL

from ..errors import KitError
from ..model.report import EngineRecord
from ..spec.profiles import Profile
from ..transcript import C, Error, Exchange, Skip
from ..wording import printable
from .launch import Launch
from .links import Log, NoReply

MAX_RESTARTS = 50
#: The kit gives up when waiting for nothing and restarting have cost this many timeouts.
TIMEOUTS_LOST = 6
MESSAGE_CHARACTERS, REPLY_CHARACTERS = 500, 4_000


class Response(NamedTuple):
    """A reply, unless the engine failed on the request or does not support it."""

    reply: Json
    line: str = ""
    error: Error | None = None
    skip: Skip | None = None


class GaveUp(Exception):
    """The engine cannot be asked any more."""


@dataclass
class Session:
    """Use it in a ``with`` block, which greets the engine and in the end stops it."""

    launch: Launch
    profile: Profile
    #: Work to do while the engine starts. An error in it comes before any error of the engine's greeting.
    meanwhile: Callable[[], object] | None = None
    log: Log = field(default_factory=Log, init=False)
    restarts: int = field(default=0, init=False)
    #: What `dealing` has learned of this engine, by the number of players.
    dealings: dict[int, object] = field(default_factory=dict, init=False)

    def __enter__(self) -> Self:
        self._id, self._seconds_lost = 0, 0.0
        self.engine, self.declared = self._start()
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if self._alive:
            self._stop(gently=kind is None)

    def ask(self, op: str, request: Json, patience: int = 1) -> Response:
        self.send(op, request)
        return self.receive(patience)

    def send(self, op: str, request: Json) -> None:
        """Ask without waiting, so that the caller can work while the engine does. Raises `GaveUp`."""
        if not self._alive:
            self._restart()
        self._id += 1
        self._link.send({"id": self._id, "op": op, **request})

    def receive(self, patience: int = 1) -> Response:
        started = time.monotonic()
        try:
            reply, line = self._link.receive(self._id, self.launch.timeout * patience)
        except NoReply as silence:
            self._stop(gently=False)
            self._seconds_lost += (time.monotonic() - started) / patience  # A longer wait is one timeout too.
            return Response({}, error=Error("hang" if silence.hung else "crash", str(silence)))
        if _given(why := reply.get("error")):
            error = Error("error-reply", f"the engine replied with an error: {_quote(why)}", _quote(why))
            return Response(reply, line, error)
        if _given(why := reply.get("unsupported")):
            return Response(reply, line, skip=Skip("unsupported", f"unsupported: {_quote(why)}"))
        return Response(reply, line)

    def stderr_tail(self) -> list[str]:
        return self._link.stderr_tail()

    def record(self) -> EngineRecord:
        """The engine as it introduced itself, and as it has behaved so far."""
        return replace(
            self.engine,
            command=list(map(printable, self.launch.command)),
            restarts=self.restarts,
            log_lines=self.log.count,
            log=self.log.since(),
            stderr=self.stderr_tail(),
        )

    def _start(self) -> tuple[EngineRecord, list[tuple[str, object]]]:
        self._link, self._alive = self.launch.connect(self.log), True
        try:
            self.send("hello", hello(self.profile))
            if self.meanwhile and not self.restarts:
                self.meanwhile()
            return read_greeting(self._link.receive(self._id, self.launch.start_timeout)[0])
        except BaseException as error:
            self._stop(gently=False)
            if not isinstance(error, NoReply | BadMessage):
                raise
            raise NoGreeting(str(error), self.log.since(), self.stderr_tail()) from None

    def _restart(self) -> None:
        if self.restarts >= MAX_RESTARTS or self._seconds_lost >= TIMEOUTS_LOST * self.launch.timeout:
            raise GaveUp(f"the engine crashed or hung {self.restarts + 1} times")
        started = time.monotonic()
        self.restarts += 1
        try:
            self._start()
        except KitError as error:
            raise GaveUp(f"it did not start again ({str(error).splitlines()[0]})") from None
        self._seconds_lost += time.monotonic() - started

    def _stop(self, gently: bool) -> None:
        self._alive = False
        self._link.close(gently)


class NoGreeting(KitError):
    """The engine gave no usable answer to ``hello``."""

    def __init__(self, cause: str, log: list[str], stderr: list[str]) -> None:
        self.cause = cause
        #: Its last words, from both streams: some compilers write their errors to stdout.
        self.said: list[str] = []
        for name, tail in (("stdout", log[-5:]), ("stderr", stderr)):
            if tail:
                self.said += [f"Its last lines on {name}:", *(f"  {line}" for line in tail)]
        lines = [f"the engine did not answer hello as the protocol asks: {cause}", *self.said]
        super().__init__("\n".join([*lines, "`rummispec smoke -- ENGINE...` looks for the usual causes."]))


def exchange_of(case: C, answer: object, response: Response, session: Session, logged: int) -> Exchange[C]:
    """The answer, or the response's error. `logged` is the count of the log's lines before the request."""
    line, reason = response.line[:REPLY_CHARACTERS], response.reply.get("reason")
    log = session.log.since(logged)[-5:] if session.log.count > logged else ()
    if response.error:
        return Exchange(case, error=response.error, line=line, stderr=session.stderr_tail(), log=log)
    said = printable(reason, MESSAGE_CHARACTERS) if isinstance(reason, str) else ""
    return Exchange(case, answer, line=line, said=said, log=log)


def wrong_shape(fault: BadMessage) -> Error:
    return Error("wrong-shape", printable(f"the reply has the wrong shape: {fault}"), printable(str(fault)))


def hello(profile: Profile) -> Json:
    return {"protocol": PROTOCOL, "profile": profile.name, "rules": vars(profile.rules)}


def read_greeting(reply: Json) -> tuple[EngineRecord, list[tuple[str, object]]]:
    """The engine, and the readings that it declares."""
    for key in ("error", "unsupported"):
        if _given(reply.get(key)):
            raise BadMessage(f"it replied with {key}: {_quote(reply[key])}")
    if (protocol := fields.field(reply, "protocol", fields.integer)) != PROTOCOL:
        raise BadMessage(f"it speaks protocol version {protocol}, and this kit speaks version {PROTOCOL}")
    version = reply.get("version")
    engine = EngineRecord(
        name=printable(fields.field(reply, "name", fields.text), 80),
        version=None if version is None else printable(str(version), 40),
        command=[],
        ops=[printable(op, 40) for op in fields.field(reply, "ops", fields.list_of(fields.text))],
        moves_only=bool(fields.optional(reply, "moves_only", fields.boolean)),
        claims=bool(fields.optional(reply, "claims", fields.boolean)),
        seats=fields.optional(reply, "seats", _seats) or [],
        goal=fields.optional(reply, "goal", _one_of("tiles", "points")) or "tiles",
        moves=fields.optional(reply, "moves", _one_of("turns", "tiles")) or "turns",
        deck=bool(fields.optional(reply, "deck", fields.boolean)),
        timer=bool(fields.optional(reply, "timer", fields.boolean)),
    )
    return engine, list((fields.optional(reply, "readings", fields.mapping) or {}).items())[:100]


def _seats(value: object) -> list[int]:
    """Numbers that the rules do not allow are never asked, so they are left out."""
    usual = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    if not (seats := sorted(set(fields.integers(value)).intersection(usual))):
        raise BadMessage(f"must hold a number from {FEWEST_PLAYERS} to {MOST_PLAYERS}")
    return seats if len(seats) < len(usual) else []


def _one_of(*words: str) -> fields.Reader[Any]:
    def read(value: object) -> object:
        if value not in words:
            raise fields.wrong(" or ".join(f'"{word}"' for word in words), value)
        return value

    return read


def _given(why: object) -> bool:
    """``"error": false`` beside an answer says that there was none."""
    return why is not None and why is not False


def _quote(why: object) -> str:
    return printable(str(why), MESSAGE_CHARACTERS)
