"""A small game server over HTTP, on loopback. The adapter of `rummispec init python --live` can play it.

    python game_server.py PORT

    POST /games            {"players": 2}           ->  {"game": 1}
    GET  /games/1/seats/0                           ->  what that seat sees
    POST /games/1/seats/0  {"type": "draw"}         ->  200, or 409 with the reason to refuse

It has no accounts, so any client can act for any seat.
"""

import json
import re
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

from rummiref import Action, Refusal, State, from_json, new_game, player_view, step, to_json

Json = dict[str, Any]

games: dict[int, State] = {}


def respond(method: str, path: str, body: Json) -> tuple[HTTPStatus, Json]:
    if (method, path) == ("POST", "/games"):
        games[number := len(games) + 1] = new_game(body.get("players", 2))
        return HTTPStatus.CREATED, {"game": number}
    found = re.fullmatch(r"/games/([0-9]+)/seats/([0-9])", path)
    if not found or int(found[1]) not in games:
        return HTTPStatus.NOT_FOUND, {"reason": "there is no such game"}
    number, seat = int(found[1]), int(found[2])
    if method == "POST":
        outcome = step(games[number], from_json(Action, body | {"player": seat, "seconds": None}))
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
    HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
