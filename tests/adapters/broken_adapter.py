"""An adapter around the reference engine with the one fault that its argument names."""

import json
import os
import queue
import re
import sys
import threading
import time

from rummiref.wire.server import Engine

FAULT = sys.argv[1]
reference = Engine()
flags, kept = [], {}
out = open(sys.stdout.fileno(), "wb", buffering=8192, closefd=False)  # noqa: SIM115

#: Faults in the reply to hello, and in the replies to the other requests.
GREETINGS = {
    "no-ops": lambda reply: {"protocol": 1, "name": "broken"},
    "misspelt-op": lambda reply: {**reply, "ops": ["checkSet"]},
    "only-start": lambda reply: {**reply, "ops": ["start"]},
    "old-state": lambda reply: {**reply, "ops": ["start", "act"]},
    "ignores-deck": lambda reply: {**reply, "ops": ["start", "act"], "deck": True},
    "protocol-2": lambda reply: {**reply, "protocol": 2},
    "escape-codes": lambda reply: {**reply, "name": "\x1b[2J[bold]", "ops": ["\x1b[2J"]},
}
ANSWERS = {
    "field-name": lambda reply: {"is_valid": reply.get("valid"), "is_legal": reply.get("legal")},
    "field-type": lambda reply: {key: str(value).lower() for key, value in reply.items()},
    "value-type": lambda reply: {**reply, "value": "6"},
    "always-true": lambda reply: {"valid": True, "legal": True},
    "always-false": lambda reply: {"valid": False, "legal": False},
    "throws-to-refuse": lambda reply: {"error": reply["reason"]} if "reason" in reply else reply,
    "throws": lambda reply: {"error": "NameError: \x1b[2J"},
    "wrong-rule": lambda reply: {"valid": False} if reply.get("value") == 48 else reply,
    "old-state": lambda reply: {**reply, "state": kept.setdefault("state", reply["state"])},
    "unfilled": lambda reply: {"unsupported": "not filled in"},
}
#: Faults in writing a reply down.
LINES = {
    "no-newline": json.dumps,
    "pretty": lambda reply: json.dumps(reply, indent=2) + "\n",
    "repr": lambda reply: f"{reply}\n",
    "encoded-twice": lambda reply: json.dumps(json.dumps(reply)) + "\n",
    "log-before": lambda reply: f"checking... {json.dumps(reply)}\n",
    "no-id": lambda reply: json.dumps({**reply, "id": None}) + "\n",
    "text-id": lambda reply: json.dumps({**reply, "id": str(reply["id"])}) + "\n",
    "fixed-id": lambda reply: json.dumps({**reply, "id": 1}) + "\n",
    "logs": lambda reply: f"{{'id': 1}}\n{{\"level\": 3}}\n{json.dumps(reply)}\n",
}
LINES["no-id-and-dies-at-the-end"] = LINES["no-id"]


def answer(request):
    if request["op"] == "hello":
        return GREETINGS.get(FAULT, dict)({**reference(request), "ops": ["check_set", "check_turn"]})
    if FAULT.startswith("copy-letters") and re.search(r'[0-9J][ab]"', json.dumps(request)):
        if FAULT == "copy-letters-crash":
            int("1a")
        return {"error": "bad tile"} if FAULT == "copy-letters-error" else {"valid": False, "legal": False}
    if FAULT == "ignores-deck":
        request.pop("deck", None)
    if FAULT == "crashes":
        raise KeyError("tiles")
    if FAULT == "stays-opened" and "opened" in request:
        flags.append(request["opened"])
        request["opened"] = any(flags)
    return ANSWERS.get(FAULT, dict)(reference(request))


if FAULT == "no-module":
    sys.exit("No module named 'my_engine'")
lines = sys.stdin.readlines() if FAULT == "reads-all" else sys.stdin
if FAULT == "slow-start-quick-exit":
    waiting = queue.SimpleQueue()
    threading.Thread(target=lambda: (list(map(waiting.put, sys.stdin)), os._exit(0))).start()
    lines = iter(waiting.get, None)
if FAULT.startswith("slow-start"):
    time.sleep(1.5)

for line in lines:
    request = json.loads(line)
    if FAULT == "ignores-requests" and request["op"] != "hello":
        continue
    reply = {**(request if FAULT == "echoes" else {}), "id": request["id"], **answer(request)}
    text = LINES.get(FAULT, lambda reply: json.dumps(reply) + "\n")(reply)
    if FAULT == "stderr":
        print(text, end="", file=sys.stderr, flush=True)
    else:
        out.write(text.encode("utf-16-le" if FAULT == "utf-16" else "utf-8"))
    if FAULT != "unflushed" and (FAULT != "only-hello-flushed" or request["op"] == "hello"):
        out.flush()
    if FAULT == "one-request":
        break
out.flush()
if FAULT == "no-id-and-dies-at-the-end":
    raise EOFError
