"""A right engine with one bad habit: ``unruly_engine.py HABIT [PID_FILE]``. Most strike on the rack ``J``."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from rummiref.wire.server import Engine

HABIT = sys.argv[1]
SLEEPER = [sys.executable, "-c", "import time; time.sleep(120)"]


def write(data, stream=sys.stdout):
    stream.buffer.write(data)
    stream.flush()


def remember(pid):
    with Path(sys.argv[2]).open("a") as file:
        print(pid, file=file)


def misbehave(request, reply):
    line = json.dumps(reply).encode() + b"\n"
    match HABIT:
        case "hang":
            print("thinking hard", file=sys.stderr, flush=True)
            if len(sys.argv) > 2:
                remember(os.getpid())
            time.sleep(120)
        case "crash":
            raise ZeroDivisionError("\x1b[2Jno jokers here")
        case "crash-leaving-a-child":
            remember(subprocess.Popen(SLEEPER, start_new_session=True).pid)
            os._exit(3)
        case "close-stdout":
            os.close(1)
            time.sleep(120)
        case "flood-stdout" | "flood-stderr" | "endless-line":
            while True:
                chunk = b"x" * 65_536 if HABIT == "endless-line" else b"log line\n" * 8_000
                write(chunk, sys.stderr if HABIT == "flood-stderr" else sys.stdout)
        case "bad-utf8":
            write(line.decode().encode("utf-16") + b"\n")
        case "wrong-id":
            write(json.dumps({**reply, "id": str(request["id"])}).encode() + b"\n")
        case "wrong-type":
            write(json.dumps({**reply, "value": "50"}).encode() + b"\n")
        case "error":
            write(json.dumps({"id": request["id"], "error": "[red]no[/red]\x1b[31m\ud800"}).encode() + b"\n")
        case "chatter":
            noise = [
                b"\xff\xfe",
                b"y" * 3_000_000,
                b'{"a":' + b"[" * 100_000,
                b'{"id": true}',
                json.dumps(request).encode(),
            ]
            write(b"\n".join(noise) + b"\n" + line.replace(b"\n", b"\r\n"))
        case _:
            write(line)


def main():
    engine = Engine()
    if HABIT == "slow-start":
        time.sleep(2.5)
    if HABIT == "children":
        remember(os.getpid())
        remember(subprocess.Popen(SLEEPER).pid)
        remember(subprocess.Popen(SLEEPER, start_new_session=True, env={}).pid)
    for line in sys.stdin:
        request = json.loads(line)
        reply = {"id": request["id"], **engine(request)}
        if request["op"] == "hello" and HABIT == "close-stdin":
            os.close(0)
        if request.get("rack") == ["Ja"]:
            misbehave(request, reply)
        elif request["op"] != "hello" and HABIT == "always-crash":
            sys.exit(1)
        else:
            write(json.dumps({**reply, "protocol": 2} if HABIT == "protocol-2" else reply).encode() + b"\n")
        if HABIT in ("never-read", "close-stdin"):
            time.sleep(120)
    if HABIT == "children":
        time.sleep(120)


main()
