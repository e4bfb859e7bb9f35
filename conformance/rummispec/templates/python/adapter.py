"""Connects a Rummikub engine to rummispec. Fill in the first part, then run `rummispec smoke`.

Only translate here. A rule that the adapter checks is a rule that the engine is not tested on.
"""

import io
import json
import re
import sys
import traceback
from functools import cache
from typing import Any, NamedTuple

Json = dict[str, Any]


class Tile(NamedTuple):
    id: str  # "R13a": one physical tile
    colour: str | None  # "black", "red", "blue" or "orange", and None for a joker
    number: int  # 1 to 13, and 0 for a joker
    copy: str  # "a" or "b"
    joker: bool


COLOURS = {"K": "black", "R": "red", "B": "blue", "O": "orange"}


def tile_name(colour: str | None, number: int) -> str:
    """A tile for a reply: "R13" from "red" and 13, and "J" from no colour."""
    return {name: letter for letter, name in COLOURS.items()}[colour] + str(number) if colour else "J"


# ---- Your part ----


def my_tile(tile: Tile) -> Any:
    """Make your engine's kind of tile. The functions below get every tile in that form."""
    return tile


# LIVE.TXT
def check_set(request: Json) -> Json:
    """Is request["tiles"] a set? If your engine must be told, request["kind"] is "run" or "group"."""
    # return {"valid": engine.is_set(request["tiles"])}  # Add "value" if your engine counts a set's points.
    return {"unsupported": "check_set is not filled in yet"}


def check_turn(request: Json) -> Json:
    """Is the play legal? Use what you need: opened, table, rack, table_after, kinds, played, rack_after."""
    # return {"legal": engine.is_legal(request["table"], request["table_after"], ...)}
    return {"unsupported": "check_turn is not filled in yet"}


# OPERATIONS.TXT

# For example:
#
# def score_game(request: Json) -> Json:
#     return {"scores": engine.scores([player["rack"] for player in request["players"]])}
#
# def best_play(request: Json) -> Json:
#     table = engine.solve(request["table"], request["rack"], request["opened"])
#     if table is None:
#         return {"table_after": None}
#     return {"table_after": [[tile_name(t.colour, t.number) for t in tiles] for tiles in table]}

# The operations that you offer.
OPERATIONS = {"check_set": check_set, "check_turn": check_turn}


def hello(request: Json) -> Json:
    """If your engine has settings, take them from request["rules"]."""
    # Set moves_only if a player can only move tiles, and so can never submit a tile that they do not have.
    # Add claims if a client tells your engine which tiles it played, and seats unless it seats 2, 3 and 4.
    return {"protocol": 1, "name": "my-engine", "ops": list(OPERATIONS), "moves_only": False}


# ---- The protocol: nothing to change below ----

TILE = re.compile(r"(?:([KRBO])([0-9]+)|J)([ab])")


def with_my_tiles(request: Json) -> Any:
    @cache  # Within a request, one id is one object.
    def read(text: str) -> Any:
        if not (match := TILE.fullmatch(text)):
            return text
        letter, number, copy = match.groups()
        return my_tile(Tile(text, COLOURS.get(letter), int(number or 0), copy, joker=not letter))

    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: walk(item) for key, item in value.items()}
        if isinstance(value, list):
            return [walk(item) for item in value]
        return read(value) if isinstance(value, str) else value

    return walk(request)


def answer(request: Json) -> Json:
    if request["op"] == "hello":
        return hello(request)
    if request["op"] not in OPERATIONS:
        return {"unsupported": "no such operation"}
    return OPERATIONS[request["op"]](with_my_tiles(request))


def main() -> None:
    replies, sys.stdout = sys.stdout, sys.stderr  # What the engine prints goes to stderr.
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            reply = json.dumps({**answer(request), "id": request["id"]})
        except Exception as error:
            traceback.print_exc()
            reply = json.dumps({"id": request["id"], "error": f"{type(error).__name__}: {error}"})
        print("\n" + reply, file=replies, flush=True)  # The first newline ends any unfinished log line.


if __name__ == "__main__":
    main()
