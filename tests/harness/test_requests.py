"""What goes on the wire: ids and derived fields."""

import json
from collections import Counter
from itertools import chain

import pytest

from rummiref import TOURNAMENT
from rummispec.operations import OPERATIONS
from rummispec.operations.check_turn import CheckTurn
from rummispec.spec.suite import load_suite
from tests.support import certify, variant


def turn_request(from_nowhere=False, **written):
    op = CheckTurn(from_nowhere)
    return op.request(op.read_position({"opened": True, **written}), TOURNAMENT)


def test_an_untouched_set_keeps_its_ids_wherever_it_lies():
    request = turn_request(table="R1 R2 R3 | R1 B1 K1", rack="R4", table_after="K1 B1 R1 | R1 R2 R3 R4")
    assert request["table_after"] == [["K1a", "B1a", "R1b"], ["R1a", "R2a", "R3a", "R4a"]]
    assert (request["kinds"], request["played"], request["rack_after"]) == (["group", "run"], ["R4a"], [])


def test_a_tile_stays_with_its_former_neighbours():
    request = turn_request(table="R1 J R3", rack="J K9 B9 R4", table_after="K9 B9 J | R1 J R3 R4")
    assert request["table_after"] == [["K9a", "B9a", "Jb"], ["R1a", "Ja", "R3a", "R4a"]]


def test_an_openings_own_set_gets_the_racks_ids():
    request = turn_request(
        opened=False, table="R10 R11 R12", rack="R10 B10 K10 R13", table_after="R10 B10 K10 | R10 R11 R12 R13"
    )
    assert request["table_after"][0] == ["R10b", "B10a", "K10a"]


def test_a_tile_that_left_the_table_is_on_the_rack_after():
    request = turn_request(table="R1 J R3", rack="R2 R4", table_after="R1 R2 R3 R4")
    assert request["rack_after"] == ["Ja"]


@pytest.mark.parametrize(("way", "second"), [(False, "R4a"), (True, "R4b")])
def test_a_forged_tile_is_asked_both_ways(way, second):
    request = turn_request(way, rack="R4 R5 R6 B4 K4", table_after="R4 R5 R6 | R4 B4 K4")
    assert [tiles[0] for tiles in request["table_after"]] == ["R4a", second]


@pytest.mark.parametrize(
    ("tiles", "kind"),
    [
        ("R9 J J", "run"),
        ("J J R9", "group"),
        ("R13 J J", "group"),
        ("R12 R13 R1", "run"),
        ("R7 R7 B7", "group"),
    ],
)
def test_kind_is_the_preferred_reading_or_the_nearer_one(tiles, kind):
    op = OPERATIONS["check_set"]
    assert op.request(op.read_position({"tiles": tiles}), TOURNAMENT)["kind"] == kind


def test_every_move_that_is_not_forged_conserves_its_ids():
    checked = 0
    for case in load_suite().cases:
        if case.op.name in ("check_turn", "step") and case.op.turn(case.position):
            request = case.op.request(case.position, TOURNAMENT)
            move, table = request.get("action", request), request.get("state", request)["table"]
            rack = (
                request["state"]["players"][move["player"]]["rack"] if "state" in request else request["rack"]
            )
            before, after = (
                Counter(chain(rack, *table)),
                Counter(chain(move["rack_after"], *move["table_after"])),
            )
            assert max(before.values()) == 1
            assert (before == after) != case.op.is_forged(case.position), case.id
            checked += 1
    assert checked > 300


def test_no_name_or_answer_goes_on_the_wire():
    reference, lines = variant(), []
    certify(lambda request: lines.append(json.dumps(request)) or reference(request))
    wire = "\n".join(lines)
    assert len(lines) > 700
    assert not any(word in wire for word in (*load_suite().scenarios, "expect", "legal", "nowhere"))


@pytest.mark.parametrize(
    ("table", "rack", "after", "ids"),
    [
        ("R9 J J", "R10 K2 B2", "R9 R10 J | K2 B2 J", "R9a R10a Jb | K2a B2a Ja"),
        ("R9 J J", "R11 K2 B2", "R9 J R11 | K2 B2 J", "R9a Ja R11a | K2a B2a Jb"),
        ("R4 J R6", "J", "J R4 J R6", "Jb R4a Ja R6a"),
    ],
)
def test_the_joker_that_stands_for_the_same_tile_keeps_its_id(table, rack, after, ids):
    request = turn_request(table=table, rack=rack, table_after=after)
    assert " | ".join(map(" ".join, request["table_after"])) == ids
