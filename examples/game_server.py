"""A small HTTP server for the boxed rules, on loopback. `rummispec init python --live` has its adapter.

    python game_server.py PORT [--take-decks]

    POST /games            {"players": 2}           ->  {"game": 1}
    GET  /games/1/seats/0                           ->  what that seat sees
    POST /games/1/seats/0  {"type": "draw"}         ->  the same, or 409 with the refusal, its sets and tiles

With --take-decks, a new game may have a "deck" in place of the shuffle, and the clock is stopped. That is
for tests only, since a player could cheat with it. There are no accounts, so any client can act for any seat.
"""

import argparse
import json
import re
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from time import monotonic
from typing import Any

from rummiref import BOXED, Action, Refusal, State, Tiles, from_json, new_game, player_view, step, to_json

Json = dict[str, Any]
MAX_BODY_BYTES = 10_000


@dataclass
class Game:
    state: State
    turn_began: float

    def act(self, action: Action, now: float) -> Refusal | None:
        outcome = step(self.state, action)
        if isinstance(outcome, Refusal):
            return outcome
        self.state, self.turn_began = outcome, now
        return None

    def run_clock(self, now: float) -> float:
        """Time out each turn that has run out since the last request. Return this turn's seconds."""
        while not self.state.result and (deadline := self.turn_began + self.state.rules.turn_seconds) < now:
            self.act(Action("timeout", self.state.turn), deadline)
        return now - self.turn_began


games: dict[int, Game] = {}


def respond(method: str, path: str, body: Json, is_test: bool) -> tuple[HTTPStatus, Json]:
    now = monotonic()
    if (method, path) == ("POST", "/games"):
        deck = None if body.get("deck") is None else from_json(Tiles, body["deck"])
        if deck is not None and not is_test:
            raise ValueError("this server was started without --take-decks")
        state = new_game(body.get("players", 2), rules=BOXED, deck=deck)
        games[number := len(games) + 1] = Game(state, now)
        return HTTPStatus.CREATED, {"game": number}
    found = re.fullmatch(r"/games/([0-9]+)/seats/([0-9])", path)
    if not found or int(found[1]) not in games:
        return HTTPStatus.NOT_FOUND, {"reason": "there is no such game"}
    game, seat = games[int(found[1])], int(found[2])
    seconds = None if is_test else game.run_clock(now)
    if method == "POST":
        action = from_json(Action, body | {"player": seat, "seconds": seconds})
        if refusal := game.act(action, now):
            return HTTPStatus.CONFLICT, to_json(refusal)
    return HTTPStatus.OK, to_json(player_view(game.state, seat))


class Handler(BaseHTTPRequestHandler):
    def serve(self) -> None:
        try:
            if not 0 <= (size := int(self.headers.get("Content-Length", 0))) <= MAX_BODY_BYTES:
                raise ValueError(f"the body must have at most {MAX_BODY_BYTES} bytes")
            if not isinstance(body := json.loads(self.rfile.read(size) or "{}"), dict):
                raise ValueError("the body must be a JSON object")
            status, reply = respond(self.command, self.path, body, options.take_decks)
        except (ValueError, RecursionError) as error:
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
