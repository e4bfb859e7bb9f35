"""A bot as a process: ``bot.py [MANNER]``. It is the reference, but misbehaves on some first racks."""

import json
import os
import signal
import sys
import time
from pathlib import Path

from rummiref.wire.server import Engine

behaviour, engine = "".join(sys.argv[1:]), Engine()
if behaviour == "dies-for-good" and Path("dead").exists():
    sys.exit("no more")

for request in map(json.loads, sys.stdin):
    if request["op"] == "hello" and behaviour in ("hangs", "uses-its-time"):
        Path("told").write_text(str(request["rules"]["turn_seconds"]))
    if request["op"] == "choose" and request["pool_size"] >= 77 and request["seat"] == 1:
        if behaviour == "uses-its-time":
            time.sleep(0.4 * int(Path("told").read_text()))
        if behaviour == "hangs":
            time.sleep(60)
        if behaviour in ("crashes", "dies-for-good"):
            Path("dead").touch()
            sys.exit("out of luck" + "\n  at some frame" * 5)
    if request["id"] == {"presses-ctrl-c": 150, "presses-ctrl-c-at-once": 3}.get(behaviour):
        os.kill(os.getppid(), signal.SIGINT)
    print(json.dumps({"id": request["id"], **engine(request)}), flush=True)
