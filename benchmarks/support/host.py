"""The reference as a server has it: only start and act, with a deck."""

import json
import sys

from rummiref.wire.server import Engine

if __name__ == "__main__":
    engine = Engine()
    for request in map(json.loads, sys.stdin):
        reply = engine(request)
        if request["op"] == "hello":
            reply |= {"ops": ["start", "act"], "deck": True}
        print(json.dumps({"id": request["id"], **reply}), flush=True)
