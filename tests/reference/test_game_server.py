"""examples/game_server.py, called in this process. `test_live_templates.py` plays it over HTTP."""

import ast
import json

import pytest

import rummiref
from examples import game_server
from rummispec.engine.launch import Launch
from rummispec.plan import Plan
from rummispec.run import certify
from tests.support import ROOT

DECK = rummiref.to_json(rummiref.BOX)


def call(method, path, body=None, is_test=True):
    status, reply = game_server.respond(method, path, body or {}, is_test)
    return status, json.loads(json.dumps(reply))


class Adapter:
    def __call__(self, request):
        reply = {}
        if request["op"] == "hello":
            return {"protocol": 1, "name": "server", "ops": ["start", "act"], "deck": True, "timer": True}
        if request["op"] == "start":
            game = call("POST", "/games", request)[1]["game"]
            self.seats = [f"/games/{game}/seats/{seat}" for seat in range(request["players"])]
        else:
            reply["legal"] = (
                call("POST", self.seats[request["action"]["player"]], request["action"])[0] == 200
            )
        views = [call("GET", path)[1] for path in self.seats]
        return reply | {"state": views[0] | {"players": views}}


def test_it_uses_only_public_names():
    tree = ast.parse((ROOT / "examples/game_server.py").read_text(encoding="utf-8"))
    (ours,) = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and "rummi" in node.module)
    assert ours.module == "rummiref" and {name.name for name in ours.names} <= set(rummiref.__all__)


def test_it_is_certified_through_its_deck():
    report = certify(Launch(function=Adapter()), Plan(profile_source="boxed"))
    assert (report.result, report.failures) == ("certified", [])


def test_a_refusal_says_what_to_highlight():
    game = call("POST", "/games", {"deck": DECK})[1]["game"]
    play = {"type": "play", "table_after": [["K11", "K12", "K13"], ["K1", "K5"]]}
    status, reply = call("POST", f"/games/{game}/seats/0", play)
    assert (status, reply["reason"], reply["sets"], reply["tiles"]) == (
        409,
        "run-too-short",
        [1],
        ["K1", "K5"],
    )


def test_only_a_test_may_send_a_deck():
    with pytest.raises(ValueError, match="without --take-decks"):
        call("POST", "/games", {"deck": DECK}, is_test=False)


def test_its_own_clock_times_out_each_idle_turn_for_one_tile(monkeypatch):
    def at(now, method, seat, body=None):
        monkeypatch.setattr(game_server, "monotonic", lambda: now)
        return call(method, f"/games/{game}/seats/{seat}", body, is_test=False)[1]

    game = call("POST", "/games", {"deck": DECK})[1]["game"]
    game_server.games[game].turn_began = 0
    assert at(5, "POST", 0, {"type": "timeout", "seconds": 99})["reason"] == "time-not-up"
    assert at(10, "POST", 0, {"type": "play", "table_after": [["K11", "K12", "K13"]]})["turn"] == 1
    assert at(70, "GET", 0)["rack_sizes"] == [11, 14]
    view = at(131, "GET", 0)
    assert (view["rack_sizes"], view["turn"], view["opened_by_seat"]) == ([12, 15], 1, [True, False])
    assert at(10**6, "GET", 0)["result"]["winners"]
