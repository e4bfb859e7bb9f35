"""The ``rummiref`` command, and what the scenarios never ask of it."""

import ast
import json
import subprocess
import sys

import pytest

import rummiref
from rummiref.refusals import REASONS
from rummiref.wire.server import MAX_LINE_BYTES, Engine
from rummispec.spec.suite import load_suite
from tests.support import REFERENCE, ROOT

GOOD = b'{"id": 9, "op": "check_set", "tiles": ["K9a", "K10", "Jb"], "unknown": 1}'
PLAYERS = [{"rack": ["K1"], "opened": True}, {"rack": ["K2"], "opened": True}]
STATE = {"players": PLAYERS, "table": [], "pool": [], "turn": 0, "turns_left": 2}


def test_it_carries_on_after_lines_that_it_cannot_read():
    bad = [
        b"not json",
        b"[1]",
        b"\xff\xfe",
        b"[" * 100_000,
        b" " * 5 + b"x" * MAX_LINE_BYTES * 2,
        b'{"id": NaN}',
    ]
    lines = b"\n".join([*bad, b"", b"\xef\xbb\xbf" + GOOD + b"\r"])
    result = subprocess.run(REFERENCE, input=lines, capture_output=True, check=True)
    *errors, last = map(json.loads, result.stdout.splitlines())
    assert [sorted(reply) for reply in errors] == [["error", "id"]] * len(bad)
    assert last == {"id": 9, "valid": True, "value": 30}
    assert result.stderr == b""


@pytest.mark.parametrize(
    ("request_", "error"),
    [
        ({}, "op is missing"),
        ({"op": "check_set", "tiles": ["R1", "R14"]}, 'tiles[1] must be a tile such as "R13"'),
        (
            {"op": "check_turn", "opened": 1, "table": [], "rack": [], "table_after": []},
            "opened must be true or",
        ),
        (
            {"op": "check_turn", "opened": True, "table": [["R1", "R5"]], "rack": [], "table_after": []},
            "table[0] is not a valid set",
        ),
        ({"op": "rack_value", "rack": ["J", "J", "J"]}, "3 of J"),
        ({"op": "score_game", "players": PLAYERS[:1]}, "2 to 4 players"),
        ({"op": "standings", "games": [{"winners": [5], "scores": [1, -1]}]}, "games[0] names a winner"),
        ({"op": "deal", "tiles": ["J"], "picks": []}, "tiles must be the whole box"),
        (
            {"op": "step", "state": {**STATE, "turn": 2}, "action": {"type": "pass", "player": 0}},
            "turn must be a seat",
        ),
        (
            {"op": "step", "state": STATE, "action": {"type": "play", "player": 0, "table_after": 1}},
            "action.table_after must be a list",
        ),
        ({"op": "hello", "rules": {"opening_points": True}}, "opening_points must be a whole number"),
    ],
)
def test_a_malformed_request_names_its_fault(request_, error):
    assert error in Engine()(request_)["error"]


@pytest.mark.parametrize(
    ("action", "reason"),
    [({"type": "draw"}, "pool-empty"), ({"type": "timeout", "table_after": [], "seconds": 40}, None)],
)
def test_the_reference_settles_what_others_are_not_asked(action, reason):
    reply = Engine()({"op": "step", "state": STATE, "action": {"player": 0, **action}})
    assert (reply["legal"], reply.get("reason")) == (reason is None, reason)


def test_a_refusal_has_a_reason_a_clause_and_a_sentence():
    assert Engine()({"op": "check_set", "tiles": ["J", "J", "J"]}) == {
        "valid": False,
        "reason": "too-many-jokers",
        "clause": "0.1",
        "message": "J J J holds more jokers than the box does.",
    }
    assert {clause for clause, _ in REASONS.values()} <= set(load_suite().clauses)


def test_rules_cannot_be_changed_or_given_a_wrong_value():
    with pytest.raises(AttributeError):
        rummiref.TOURNAMENT.joker_penalty = 30
    with pytest.raises(ValueError, match="run_order must be as-laid or any"):
        rummiref.Rules(run_order="sorted")


def test_it_imports_only_the_standard_library():
    imported = set()
    for path in (ROOT / "reference_impl").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    assert "dataclasses" in imported
    assert imported <= sys.stdlib_module_names


def test_an_opening_that_continues_may_replace_its_twin_on_the_table():
    rules, rack = rummiref.Rules(opening_turn="continues"), rummiref.parse_tiles("K10 B10 R10 K11")
    table = rummiref.parse_table("K10 B10 R10 | K7 K8 K9 | B7 B8 B9 | R7 R8 R9")
    turn = rummiref.Turn(False, table, rack, rummiref.best_play(False, table, rack, rules))
    assert (turn.played.total(), rummiref.check_turn(turn, rules)) == (4, None)
