"""Find out why a reply never arrived, by starting the adapter again and looking at its raw output."""

import json
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from rummiref.wire.fields import Json

from ..engine.links import MAX_LINE_BYTES, encode
from ..engine.process import Process
from ..render.blocks import Row
from .defects import Defect

#: The replies to this many requests overflow any usual output buffer.
FLOOD = 8_000
_POLL_SECONDS = 0.01
_OBJECTS_TRIED, _LINES_SHOWN = 500, 5

_GREETING = re.compile(rb"""\bops\\?["']?\s*[:=]\s*\[.*\n""")
# {'id': 1} from Python, { id: 1 } from JavaScript, {id=1} from Java, or JSON that was encoded twice.
_NATIVE_ID = re.compile(r"""[{,]\s*(?:'id':|id[:=]|\\"id\\":)""")


@dataclass(frozen=True)
class Heard:
    stdout: str
    stderr: list[str]
    exit_status: int | None
    seconds: float

    def reply(self, request_id: int) -> Json | None:
        """The reply, if it is framed as the protocol asks."""
        for line in self.stdout.split("\n")[:-1]:
            with suppress(ValueError, RecursionError):
                message = json.loads(line.encode().decode("utf-8-sig"))
                if isinstance(message, dict) and message.get("id") == request_id and not message.get("op"):
                    return message
        return None

    @property
    def evidence(self) -> list[Row]:
        stdout = [line.rstrip("\r") for line in self.stdout.split("\n") if line.strip()][-_LINES_SHOWN:]
        return [*(Row("stdout", line) for line in stdout), *(Row("stderr", line) for line in self.stderr)]


@dataclass(frozen=True)
class Probe:
    """Starts the adapter afresh for each experiment."""

    command: Sequence[str]
    directory: str | None

    def hear(
        self, requests: Sequence[Json], seconds: float, close: bool, until_greeted: bool = False
    ) -> Heard:
        """Send the requests all at once. Closing stdin makes the adapter write what it holds back."""
        process, started, output = Process(self.command, self.directory), time.monotonic(), b""
        try:
            process.pipes.send("".join(encode(request) + "\n" for request in requests).encode())
            if close:
                process.pipes.close_input()
            while time.monotonic() < started + seconds:
                exited = process.exit_status() is not None
                chunk = process.pipes.receive(_POLL_SECONDS)
                if chunk == b"" or (chunk is None and exited):
                    process.exit_status(wait=0.5)
                    break
                output = (output + (chunk or b""))[-MAX_LINE_BYTES:]
                if until_greeted and chunk and _GREETING.search(output):
                    break
            status, taken = process.exit_status(), time.monotonic() - started
        finally:
            process.stop(gently=False)
        return Heard(output.decode(errors="replace"), process.stderr_tail(), status, taken)

    def diagnose(self, requests: Sequence[Json], seconds: float) -> Defect:
        """Why the last of these requests, which begin with hello, goes unanswered in a conversation."""
        wanted, heard = requests[-1]["id"], self.hear(requests, seconds, close=True)
        if not heard.reply(wanted):
            cause = _why_unheard(heard, requests)
            if heard.exit_status or (heard.exit_status == 0 and cause == "silent"):
                # Any adapter ends when stdin closes, and many with an exception. Does this one end sooner?
                status = self.hear(requests, seconds, close=False).exit_status
                if status is not None:
                    cause = "exits-early" if status == 0 and len(requests) > 1 else "crashes"
            return Defect(cause, heard.evidence)
        if len(requests) > 1:  # It answered hello at once, so it does not wait for the end of its input.
            in_the_end = self.hear(requests, seconds, close=False).reply(wanted)
            return Defect("silent" if in_the_end else "not-flushed")
        flooded = self.hear([*requests] * FLOOD, seconds, close=False, until_greeted=True)
        return Defect("not-flushed" if flooded.reply(wanted) else "reads-all-input")


def _why_unheard(heard: Heard, requests: Sequence[Json]) -> str:
    *earlier, wanted = (request["id"] for request in requests)
    text = heard.stdout
    # The reply is the likeliest to be the last object written, and a logged request the least.
    objects = [found for found in _objects(text) if not earlier or "ops" not in found[0]]
    objects.sort(key=lambda found: found[0] not in requests)
    for message, start, end in reversed(objects):
        if message.get("id") == wanted and not message.get("op"):
            if "\n" in text[start:end]:
                return "pretty-printed"
            return "shares-a-line" if "\n" in text[end:] else "no-newline"
    if "\0" in text:
        return "not-utf-8"
    if objects and objects[-1][0] not in requests:
        given = objects[-1][0].get("id")
        if given == wanted:
            return "op-echoed"
        return "id-missing" if given is None else "id-is-text" if given == str(wanted) else "id-differs"
    if any(line.startswith("{") and '"op"' not in line and '"' in line for line in heard.stderr):
        return "reply-on-stderr"
    return "not-json" if _NATIVE_ID.search(text) else "silent"


def _objects(text: str) -> Iterator[tuple[Json, int, int]]:
    """Each outermost JSON object in the text, with where it starts and ends."""
    decoder, end = json.JSONDecoder(), 0
    for opening in islice(re.finditer(r'\{\s*"', text), _OBJECTS_TRIED):
        if opening.start() >= end:
            with suppress(ValueError, RecursionError):
                message, end = decoder.raw_decode(text, opening.start())
                yield message, opening.start(), end
