"""The published schemas describe what really goes over the wire."""

import json

import pytest
from jsonschema import Draft202012Validator

from rummiref.wire.server import Engine
from rummispec.engine.asking import ask_each
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.files.resources import SCHEMAS
from rummispec.files.schemas import validator
from rummispec.operations import LIVE_OPS, OPERATIONS
from rummispec.plan import Plan
from rummispec.run import certify
from rummispec.spec.selection import Selection
from tools.engines.behaviours import BEHAVIOURS, TableEngine, with_deck

WIRE = sorted((SCHEMAS / "wire").iterdir())


def faults(name, message):
    return [error.message for error in validator(f"wire/{name}").iter_errors(message)]


def conversation(profile, ops):
    """Each request of a run, with the reference's reply."""
    plan, reference, heard = Plan(profile_source=profile), Engine(), []

    def engine(request):
        heard.append((request, json.loads(reference.answer_line(json.dumps(request).encode()))))
        return heard[-1][1]

    with Session(Launch(function=engine), plan.profile) as session:
        list(ask_each(session, [case for case in plan.cases if case.op.name in ops]))
        session.ask("shuffle", {})  # A run sends thousands, all alike.
    return heard


@pytest.mark.parametrize(
    ("profile", "ops"), [("tournament", set(OPERATIONS) - {"shuffle"}), ("boxed", {"score_game", "deal"})]
)
def test_every_request_and_reply_of_a_run_fits(profile, ops):
    heard = conversation(profile, ops)
    assert {request["op"] for request, _ in heard} == {"hello", "shuffle", *ops}
    for request, reply in heard:
        assert faults(f"{request['op']}.request", request) == []
        assert faults(f"{request['op']}.reply", reply) == []


@pytest.mark.parametrize("behaviour", ["turns", "tiles, left lying"])
def test_the_messages_of_a_live_game_fit(behaviour):
    table, heard = TableEngine(BEHAVIOURS[behaviour], seed=1), {}

    def engine(request):
        reply, action = table(request), request.get("action", {})
        over = bool(reply.get("state", {}).get("result"))
        kind = request["op"], action.get("type"), action.get("to") == "rack", reply.get("legal"), over
        heard[kind] = request, {"id": request["id"], **reply}
        return reply

    certify(Launch(function=engine), Plan(selection=Selection(areas=["live"]), live_games=2))
    assert len(heard) > 8
    for request, reply in json.loads(json.dumps(list(heard.values()))):
        assert faults(f"{request['op']}.request", request) == []
        assert faults(f"{request['op']}.reply", reply) == []


@pytest.mark.parametrize("behaviour", ["turns", "tiles"])
def test_a_deck_and_a_timeout_fit(behaviour):
    table, heard = TableEngine(with_deck(BEHAVIOURS[behaviour])), {}

    def engine(request):
        reply = table(request)
        heard[request["op"], request.get("action", {}).get("type")] = request, {"id": request["id"], **reply}
        return reply

    certify(Launch(function=engine), Plan(selection=Selection(ids=["timeout-two-of-four-fitted"])))
    assert ("act", "timeout") in heard and len(heard["start", None][0]["deck"]) == 106
    for request, reply in json.loads(json.dumps(list(heard.values()))):
        assert faults(f"{request['op']}.request", request) + faults(f"{request['op']}.reply", reply) == []


def test_the_replies_that_are_no_answers_fit():
    assert faults("error.reply", {"id": 1, **Engine()({"op": "check_set"})}) == []
    assert faults("unsupported.reply", {"id": 1, **Engine()({"op": "resign"})}) == []


def test_there_is_a_schema_for_each_message_and_no_other():
    messages = {f"{op}.{side}" for op in ["hello", *OPERATIONS, *LIVE_OPS] for side in ("request", "reply")}
    names = {path.name.removesuffix(".schema.json") for path in WIRE}
    assert names == messages | {"error.reply", "unsupported.reply", "shapes"}


@pytest.mark.parametrize("path", WIRE, ids=lambda path: path.name)
def test_a_schema_is_sound_and_describes_its_fields(path):
    schema = json.loads(path.read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    assert schema["description"]
    for part in (*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()):
        assert "description" in part or list(part) == ["$ref"]


SEATS = [{"rack": ["R1a"], "opened": True, "declined_opening": False}] * 2
STATE = {"players": SEATS, "table": [], "pool": [], "turn": 0, "turns_left": 1, "result": None}
PASS = {"type": "pass", "player": 0, "seconds": 3}
TURN = {
    "opened": True,
    "table": [],
    "rack": [],
    "table_after": [],
    "kinds": [],
    "played": [],
    "rack_after": [],
}


@pytest.mark.parametrize(
    ("name", "good", "spoiled"),
    [
        ("hello.reply", {"protocol": 1, "name": "x", "ops": [], "version": None}, {"protocol": 2}),
        ("hello.reply", {"protocol": 1, "name": "x", "ops": []}, {"readings": {"run_order": "sorted"}}),
        ("check_set.request", {"tiles": ["R13a"], "kind": "run"}, {"tiles": ["R14a"]}),
        ("check_set.request", {"tiles": ["Jb"], "kind": "run"}, {"tiles": ["J"]}),
        ("check_set.request", {"tiles": ["Jb"], "kind": "run"}, {"tiles": ["Jb\n"]}),
        ("check_set.request", {"tiles": [], "kind": "run"}, {"op": "check_turn"}),
        ("check_set.reply", {"valid": True, "value": None, "mine": 1}, {"valid": "true"}),
        ("check_set.reply", {"valid": True}, {"id": "1"}),
        ("check_set.reply", {"valid": True}, {"op": "check_set"}),
        ("check_set.reply", {"valid": False}, {"error": "no"}),
        ("check_turn.request", TURN, {"kinds": ["meld"]}),
        ("check_turn.reply", {"legal": False, "reason": "no"}, {"legal": 0}),
        ("rack_value.reply", {"value": 5}, {"value": 5.5}),
        ("score_game.request", {"players": SEATS}, {"players": SEATS[:1]}),
        ("score_game.reply", {"scores": [1, -1]}, {"winners": 0}),
        ("standings.reply", {"valid": False}, {"valid": True}),
        ("shuffle.reply", {"tiles": ["J", "K1a"]}, {"tiles": ["Y1"]}),
        ("first_player.reply", {"seats": [1], "redraw": False}, {"redraw": None}),
        ("deal.reply", {"racks": [["R1"]], "pool": []}, {"racks": ["R1"]}),
        ("may_redeal.reply", {"allowed": True}, {"allowed": None}),
        ("step.request", {"state": STATE, "action": PASS}, {"action": {**PASS, "type": "play"}}),
        ("step.reply", {"legal": False}, {"legal": True}),
        ("step.reply", {"legal": True, "state": STATE}, {"state": {**STATE, "turn": None}}),
        ("start.request", {"players": 2}, {"players": 5}),
        ("start.reply", {"state": STATE}, {"state": {**STATE, "pool": None}}),
        ("act.request", {"action": {"type": "undo", "player": 0}}, {"action": {"type": "move", "player": 0}}),
        ("act.reply", {"legal": False, "state": {**STATE, "pool": None, "pool_size": 0}}, {"state": None}),
        ("best_play.reply", {"table_after": None}, {"table_after": "none"}),
        ("error.reply", {"error": "no"}, {"error": None}),
        ("unsupported.reply", {"unsupported": "no"}, {"id": None}),
    ],
)
def test_one_wrong_field_is_refused(name, good, spoiled):
    op, side = name.split(".")
    message = {"id": 1, **({"op": op} if side == "request" else {}), **good}
    assert faults(name, message) == []
    assert faults(name, message | spoiled)
