"""A small HTTP server for the boxed rules, on loopback. `rummispec init python --live` has its adapter.

    python game_server.py PORT [--take-decks]

    POST /games            {"players": 2}           ->  {"game": 1}
    GET  /games/1/seats/0                           ->  what that seat sees
    POST /games/1/seats/0  {"type": "draw"}         ->  200, or 409 with the reason to refuse

With --take-decks, a new game may have a "deck" in place of the shuffle. That is for tests only, since a
player could cheat with it. The server has no accounts, so any client can act for any seat.
"""

import argparse
import json
import re
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

from rummiref import (
    BOXED,
    Action,
    Player,
    Refusal,
    State,
    from_json,
    new_game,
    parse_tiles,
    player_view,
    step,
    to_json,
)

Json = dict[str, Any]

games: dict[int, State] = {}


def deal(players: int, deck: list[str] | None) -> State:
    if deck is None:
        return new_game(players, rules=BOXED)
    if not options.take_decks:
        raise ValueError("this server was started without --take-decks")
    tiles, size = parse_tiles(" ".join(deck)), BOXED.rack_size
    racks = [tiles[seat * size : (seat + 1) * size] for seat in range(players)]
    return State(tuple(map(Player, racks)), pool=tiles[players * size :])


def respond(method: str, path: str, body: Json) -> tuple[HTTPStatus, Json]:
    if (method, path) == ("POST", "/games"):
        games[number := len(games) + 1] = deal(body.get("players", 2), body.get("deck"))
        return HTTPStatus.CREATED, {"game": number}
    found = re.fullmatch(r"/games/([0-9]+)/seats/([0-9])", path)
    if not found or int(found[1]) not in games:
        return HTTPStatus.NOT_FOUND, {"reason": "there is no such game"}
    number, seat = int(found[1]), int(found[2])
    if method == "POST":
        outcome = step(games[number], from_json(Action, body | {"player": seat, "seconds": None}), BOXED)
        if isinstance(outcome, Refusal):
            return HTTPStatus.CONFLICT, {"reason": outcome.message}
        games[number] = outcome
    state = games[number]
    result = state.result and to_json(state.result)
    return HTTPStatus.OK, to_json(player_view(state, seat)) | {"turn": state.turn, "result": result}


class Handler(BaseHTTPRequestHandler):
    def serve(self) -> None:
        try:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
            status, reply = respond(self.command, self.path, dict(body))
        except (TypeError, ValueError) as error:
            status, reply = HTTPStatus.BAD_REQUEST, {"reason": str(error)}
        self.send_response_only(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    do_GET = do_POST = serve


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("port", type=int)
    parser.add_argument("--take-decks", action="store_true")
    options = parser.parse_args()
    HTTPServer(("127.0.0.1", options.port), Handler).serve_forever()
