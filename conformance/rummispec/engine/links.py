"""Ways to carry a request to an engine and its reply back: a child process, or a Python callable."""

import json
import time
import traceback
from collections import deque
from collections.abc import Callable, Sequence

from rummiref.wire.fields import Json

from ..wording import printable
from .process import LINE_CHARACTERS, STDERR_LINES, Process, decoded, how_it_ended

MAX_LINE_BYTES = 1 << 20
LOG_LINES = 20
_POLL_SECONDS = 0.1

#: Called for each line on the wire: ">" and a request, "<" and a reply, or "#" and the engine's logging.
Trace = Callable[[str, str], None]

encode = json.JSONEncoder(check_circular=False).encode


class NoReply(Exception):
    """The engine crashed, hung or closed a pipe. The link cannot be used again."""

    def __init__(self, cause: str, hung: bool = False) -> None:
        super().__init__(cause)
        self.hung = hung


class Log:
    """How many lines of stdout were not replies, and the last of them."""

    def __init__(self) -> None:
        self.count = 0
        self._lines: deque[bytes] = deque(maxlen=LOG_LINES)

    def add(self, line: bytes) -> None:
        self.count += 1
        self._lines.append(line[: LINE_CHARACTERS * 4])

    def since(self, count: int = 0) -> list[str]:
        lines = list(self._lines)[max(0, len(self._lines) - self.count + count) :]
        return [printable(decoded(line).rstrip(), LINE_CHARACTERS) for line in lines]


class ProcessLink:
    def __init__(
        self, command: Sequence[str], log: Log, trace: Trace | None = None, directory: str | None = None
    ) -> None:
        self._process, self._log, self._trace = Process(command, directory), log, trace
        self._lines: deque[bytes] = deque()
        self._partial = b""
        self._overlong = False
        self._clue = ""

    def send(self, request: Json) -> None:
        line = encode(request)
        if self._trace:
            self._trace(">", line)
        self._process.pipes.send(line.encode() + b"\n")

    def receive(self, request_id: int, seconds: float) -> tuple[Json, str]:
        """The reply, and its line. Raises `NoReply`."""
        deadline, self._clue = time.monotonic() + seconds, ""
        while True:
            while self._lines:
                if reply := self._reply_in(self._lines.popleft(), request_id):
                    return reply
            if time.monotonic() > deadline:
                raise NoReply(self._explain(f"no reply within {seconds:g} s"), hung=True)
            self._read()

    def _read(self) -> None:
        pipes = self._process.pipes
        chunk = pipes.receive(_POLL_SECONDS)
        if chunk is None and (self._process.exit_status() is not None or pipes.deaf):
            # A child of the engine may hold stdout open, so its end may never come.
            chunk = pipes.receive(_POLL_SECONDS) or b""
        if chunk == b"" and self._partial:
            chunk = b"\n"
        if chunk == b"":
            raise NoReply(self._explain(self._ending()))
        if chunk:
            *lines, self._partial = (self._partial + chunk).split(b"\n")
            if self._overlong and lines:
                lines, self._overlong = lines[1:], False
            self._lines.extend(lines)
            if len(self._partial) > MAX_LINE_BYTES:
                if not self._overlong:
                    self._log.add(self._partial)
                self._partial, self._overlong = b"", True
                self._clue = f"It wrote a line longer than the limit of {MAX_LINE_BYTES >> 20} MiB."

    def _reply_in(self, line: bytes, request_id: int) -> tuple[Json, str] | None:
        """Every line except the reply is logging. One that was probably meant as the reply is noted."""
        text = line.decode("utf-8-sig", errors="replace").strip()
        message = _json_object(text)
        if message is None:
            if '"id"' in text or "'id'" in text:
                self._clue = "It wrote a line with an id that is not one whole JSON object."
            elif "\0" in text or "\ufffd" in text:
                self._clue = self._clue or "It wrote bytes that are not UTF-8 text."
        elif type(message.get("id")) not in (int, float) or message["id"] != request_id:
            given = f"the id {message['id']!r:.40}" if "id" in message else "no id"
            self._clue = f"It wrote JSON with {given}, where the request's id was {request_id}."
        elif message.get("op") is not None:
            self._clue = "It wrote the right id with an op, which marks an echoed request, not a reply."
        else:
            if self._trace:
                self._trace("<", text)
            return message, text
        if text:
            self._log.add(line)
            if self._trace:
                self._trace("#", text)
        return None

    def _ending(self) -> str:
        status = self._process.exit_status(wait=0.5)
        if status is None:
            return f"the engine closed its {'stdin' if self._process.pipes.deaf else 'stdout'}"
        return f"the engine {how_it_ended(status)} before it replied"

    def _explain(self, what: str) -> str:
        unended = "It wrote a line without a newline at its end." if self._partial else ""
        return printable(f"{what}. {self._clue or unended}".strip())

    def stderr_tail(self) -> list[str]:
        return self._process.stderr_tail()

    def close(self, gently: bool) -> None:
        self._process.stop(gently)


def _json_object(text: str) -> Json | None:
    if not text.startswith("{"):
        return None
    try:
        message: Json = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return message


class CallableLink:
    """An engine in this process: a function from a request to its reply. No time limit applies."""

    def __init__(self, engine: Callable[[Json], Json]) -> None:
        self._engine, self._request = engine, ""
        self._traceback: list[str] = []

    def send(self, request: Json) -> None:
        self._request = encode(request)

    def receive(self, request_id: int, seconds: float) -> tuple[Json, str]:
        self._traceback = []
        try:
            line = json.dumps(self._engine(json.loads(self._request)))
        except (Exception, SystemExit) as error:
            self._traceback = traceback.format_exc().splitlines()[-STDERR_LINES:]
            line = json.dumps({"error": f"{type(error).__name__}: {error}"})
        return _json_object(line) or {"error": f"the function returned {line:.80}, not a dict"}, line

    def stderr_tail(self) -> list[str]:
        return [printable(line, LINE_CHARACTERS) for line in self._traceback]

    def close(self, gently: bool) -> None:
        pass
