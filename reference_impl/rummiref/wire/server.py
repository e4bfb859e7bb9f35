"""The ``rummiref`` command: answer one JSON request per line until stdin closes."""

import atexit
import gc
import json
import os
import sys
from collections.abc import Iterator
from typing import BinaryIO

from ..refusals import NotOffered
from ..rules import TOURNAMENT
from ..version import __version__
from .fields import BadMessage, Json, field, optional, text
from .live import Host
from .operations import OPERATIONS
from .shapes import read_rules

PROTOCOL = 1
MAX_LINE_BYTES = 1 << 20

USAGE = """\
usage: rummiref [--help | --version | --goal tiles|points | --deck]

The reference Rummikub engine. It reads one JSON request a line on stdin, and answers on stdout:

  echo '{"id": 1, "op": "check_set", "tiles": ["K9", "K10", "J"]}' | rummiref
  rummispec run -- rummiref

With --goal points, its best play is the one with the most points.
With --deck, it says deck and timer in hello, and so is also asked through real play.
"""


class Engine:
    """Answers requests under the rules of the last ``hello``, or the tournament's before the first."""

    def __init__(self, goal: str = "tiles", deck: bool = False) -> None:
        self.rules = TOURNAMENT
        self._hosting = {"deck": True, "timer": True} if deck else {}
        self._aim = {} if goal == "tiles" else {"goal": goal}
        host = Host()
        self._operations = {**OPERATIONS, "start": host.start, "act": host.act}

    def __call__(self, request: Json) -> Json:
        """The reply to a request, without its id."""
        try:
            op = field(request, "op", text)
            if op == "hello":
                self.rules = optional(request, "rules", read_rules) or TOURNAMENT
                ops = list(self._operations)
                return {
                    "protocol": PROTOCOL,
                    "name": "rummiref",
                    "version": __version__,
                    "ops": ops,
                    **self._aim,
                    **self._hosting,
                }
            if op not in self._operations:
                return {"unsupported": f"there is no operation {op[:40]!r}"}
            return self._operations[op](self._aim | request, self.rules)
        except BadMessage as error:
            return {"error": str(error)}
        except NotOffered as error:
            return {"unsupported": str(error)}

    def answer_line(self, line: bytes) -> str:
        """The reply to one line, as one line. A request that cannot be read gets a null id."""
        try:
            if len(line) > MAX_LINE_BYTES:
                raise ValueError(f"it is longer than {MAX_LINE_BYTES} bytes")
            request = json.loads(line.decode("utf-8-sig"))
            if not isinstance(request, dict):
                raise ValueError("it is not a JSON object")
            return _encode({"id": request.get("id"), **self(request)})
        except (ValueError, RecursionError) as error:
            return _encode({"id": None, "error": f"cannot read the request: {error}"})


_encode = json.JSONEncoder(allow_nan=False, check_circular=False).encode


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line that is not blank. A line over the limit is cut, but stays over the limit."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES)
        if not line.isspace():
            yield line


def main() -> None:
    if sys.argv[1:] == ["--version"]:
        print("rummiref", __version__)
    elif sys.argv[1:] in (["--help"], ["-h"]):
        print(USAGE, end="")
    elif sys.argv[1:] in (["--goal", "tiles"], ["--goal", "points"]):
        serve(sys.argv[2])
    elif sys.argv[1:] == ["--deck"]:
        serve(deck=True)
    elif sys.argv[1:]:
        print(USAGE, end="", file=sys.stderr)
        sys.exit(2)
    else:
        serve()


def serve(goal: str = "tiles", deck: bool = False) -> None:
    engine, out = Engine(goal, deck), sys.stdout.buffer
    atexit.register(gc.freeze)  # Python would otherwise search the caches for garbage as it exits.
    try:
        for line in _lines(sys.stdin.buffer):
            out.write(engine.answer_line(line).encode() + b"\n")
            out.flush()
    except BrokenPipeError:
        # The reader is gone. Keep the interpreter from flushing into the closed pipe as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), out.fileno())
    except KeyboardInterrupt:
        sys.exit(130)
