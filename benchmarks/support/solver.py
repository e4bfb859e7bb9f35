"""Time the reference solver through the ``rummiref`` command."""

import json
import subprocess
from collections.abc import Sequence
from time import perf_counter

from rummiref import Rules
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_table, write_tiles

from .commands import installed
from .peer import Position


def command_seconds(sample: Sequence[Position], rules: Rules) -> list[float]:
    """From writing each request to reading its reply. The command has answered nothing before but hello."""
    requests: list[Json] = [{"op": "hello", "rules": vars(rules)}]
    requests += [
        {"op": "best_play", "opened": opened, "table": write_table(table), "rack": write_tiles(rack)}
        for opened, table, rack in sample
    ]
    seconds, pipe = [], subprocess.PIPE
    with subprocess.Popen([installed("rummiref")], stdin=pipe, stdout=pipe) as engine:
        assert engine.stdin and engine.stdout
        for request in requests:
            line, start = json.dumps({"id": 1, **request}).encode() + b"\n", perf_counter()
            engine.stdin.write(line)
            engine.stdin.flush()
            reply = engine.stdout.readline()
            seconds.append(perf_counter() - start)
            assert json.loads(reply).keys() & {"ops", "table_after"}, reply
    return seconds[1:]
