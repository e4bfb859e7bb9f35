"""The reference with one fault that only shows in a corner: ``python engine.py FAULT [OPERATION...]``."""

import json
import os
import sys
import time
from itertools import chain

from rummiref.wire.server import Engine


def faces(tiles):
    return [tile.rstrip("ab") for tile in tiles]


def move(request):
    return request.get("action", request)


def refuses_a_long_blue_run_with_a_joker(request, reply):
    sets = [request["tiles"]] if request["op"] == "check_set" else move(request).get("table_after", [])
    if any(len(tiles) >= 9 and "J" in faces(tiles) and "B7" in faces(tiles) for tiles in sets):
        return {"valid": False, "legal": False}
    return reply


def refuses_twin_sets_beside_a_joker(request, reply):
    after = [tuple(faces(tiles)) for tiles in move(request).get("table_after", [])]
    return {"legal": False} if len(set(after)) < len(after) and "J" in chain(*after) else reply


def miscounts_the_last_round_after_a_short_penalty(request, reply):
    if move(request).get("type") == "timeout" and reply["legal"]:
        state = request["state"]
        if len(state["pool"]) == 2 and len(state["players"]) == 3 and reply["state"]["turns_left"]:
            reply["state"]["turns_left"] -= 1
    return reply


def favours_the_last_seat_in_a_tie(request, reply):
    if len(reply.get("winners", ())) > 1 and len(request["players"]) - 1 in reply["winners"]:
        reply["scores"][-1] += 1
    return reply


def _black_fives_played(request):
    return faces(move(request).get("played", [])).count("K5") == 2


def crashes(request, reply):
    return os._exit(3) if _black_fives_played(request) else reply


def hangs(request, reply):
    return time.sleep(600) if _black_fives_played(request) else reply


def right(request, reply):
    return reply


def faulty(fault, ops):
    reference = Engine()

    def engine(request):
        reply = reference(request)
        return {**reply, "ops": ops} if request["op"] == "hello" else fault(request, reply)

    return engine


if __name__ == "__main__":
    answer = faulty(globals()[sys.argv[1]], sys.argv[2:])
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(request)}), flush=True)
