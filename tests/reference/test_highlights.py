"""The sets and tiles that a refusal names."""

import json
import pickle
from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest

import rummiref as rk
from rummiref import Action, Player, Refusal, Rules, State, Turn, format_tiles, parse_table, parse_tiles
from rummiref.refusals import REASONS
from rummispec.spec.suite import load_suite

#: A reason, the table, the rack, the table after, the options, and then the sets and tiles to highlight.
OPENINGS = [
    ("opening-too-low", "R1 R2 R3", "R1 R2 R3 K9", "R1 R2 R3 | R1 R2 R3", {}, (1,), "R1 R2 R3"),
    ("opening-too-low", "K7 B7 O7", "R1 R2 R3", "R1 R2 R3 | O7 K7 B7", {}, (0,), "R1 R2 R3"),
    ("opening-set-too-low", "", "R4 R5 R6 K5 B5 O5", "R4 R5 R6 | K5 B5 O5",
     {"opening_sets": "one"}, (0, 1), "R4 R5 R6 K5 B5 O5"),
    ("opening-has-joker", "", "R1 R2 R3 K11 J K13", "R1 R2 R3 | K11 J K13",
     {"opening_joker": "barred"}, (1,), "J"),
    ("opening-ends-turn", "R1 R2 R3", "K10 B10 O10 R4", "K10 B10 O10 | R1 R2 R3 R4", {}, (1,), "R4"),
    ("opening-uses-table", "R7 R8 R9", "R10 K1 K2 K3", "R7 R8 R9 R10 | K1 K2 K3", {}, (0,), "R10"),
    ("opening-rearranges", "R1 R2 R3 R4 R5 R6", "K10 B10 O10", "R1 R2 R3 | K10 B10 O10 | R4 R5 R6",
     {}, (0, 2), "R1 R2 R3 R4 R5 R6"),
    ("opening-moves-joker", "R4 J R6", "R5 K12 K13", "R4 R5 R6 | J K12 K13", {}, (1,), "J"),
]  # fmt: skip
LATER_TURNS = [
    ("run-not-consecutive", "R1 R2 R3 | K5 B5 O5", "R9", "K5 B5 O5 | R1 R2 R3 R9", {}, (1,), "R1 R2 R3 R9"),
    ("run-too-short", "R1 R2 R3 | K5 B5 O5", "K9", "R1 R2 | K5 B5 O5 | R3 K9", {}, (0, 2), "R1 R2 R3 K9"),
    ("tile-not-held", "R1 R2 R3 | K4 B4 R4", "K9", "R1 R2 R3 R4 | K4 B4 R4", {}, (0,), "R4"),
    ("table-tile-taken", "R1 R2 R3", "R4", "R2 R3 R4", {}, (), "R1"),
    ("joker-taken", "R1 J R3", "R2", "R1 R2 R3", {}, (), "J"),
    ("nothing-played", "R1 R2 R3", "K9", "R1 R2 R3", {}, (), ""),
    ("nothing-played", "K4 B4 R4 O4 | R1 R2 R3", "K9", "K4 B4 O4 | R1 R2 R3 R4",
     {}, (0, 1), "K4 B4 O4 R1 R2 R3 R4"),
    ("joker-not-replaced", "R1 R2 R3 J | B5 J B7", "K9 B9 B8", "R1 R2 R3 | B5 J B7 B8 | K9 B9 J",
     {}, (2,), "J"),
    # The second joker is the rack's, and either could be the one that stands for R4.
    ("joker-not-replaced", "R1 R2 R3 J", "K9 B9 J K1 B1", "R1 R2 R3 | K9 B9 J | K1 B1 J", {}, (1, 2), "J J"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("opened", "reason", "table", "rack", "after", "options", "sets", "tiles"),
    [*((False, *row) for row in OPENINGS), *((True, *row) for row in LATER_TURNS)],
)
def test_a_refused_play_names_its_sets_and_tiles(opened, reason, table, rack, after, options, sets, tiles):
    turn, rules = Turn(opened, parse_table(table), parse_tiles(rack), parse_table(after)), Rules(**options)
    state = State((Player(turn.rack, opened), Player(parse_tiles("O1"))), turn.table, rules=rules)
    for refusal in (rk.check_turn(turn, rules), rk.step(state, Action("play", 0, turn.table_after))):
        assert (refusal.reason, refusal.sets, format_tiles(refusal.tiles)) == (reason, sets, tiles)


def test_a_refusal_that_is_about_no_tile_highlights_nothing_of_an_unfinished_table():
    state, lying = rk.new_game(2, deck=rk.BOX), parse_table("K1 K2")
    refusals = [
        rk.step(state, Action("play", 1, lying)),
        rk.step(state, Action("play", 0, lying, seconds=41)),
        rk.step(state, Action("timeout", 0, lying, seconds=1)),
        rk.step(replace(state, result=rk.Result((0,), (0, 0))), Action("play", 0, lying)),
        rk.step(replace(state, pool=()), Action("draw", 0, lying)),
        rk.step(state, Action("pass", 0, lying)),
    ]
    assert {(refusal.sets, refusal.tiles) for refusal in refusals} == {((), ())}
    of_sheets = {reason for reason, (clause, _) in REASONS.items() if clause == "6.3"}
    of_sets = {reason for reason in REASONS if reason.startswith(("run-", "group-"))}
    tried = {row[0] for row in OPENINGS + LATER_TURNS} | {refusal.reason for refusal in refusals}
    assert REASONS.keys() - tried - of_sheets - of_sets == {"too-many-jokers", "jokers-together"}


def test_every_refused_turn_of_the_suite_has_something_to_highlight():
    turns = {case.position for case in load_suite().cases if isinstance(case.position, Turn)}
    refused = [(turn, refusal) for turn in turns if (refusal := rk.check_turn(turn))]
    assert len(refused) > 100
    for turn, refusal in refused:
        named = [turn.table_after[place] for place in refusal.sets]
        assert refusal.tiles or refusal.reason == "nothing-played"
        assert named or refusal.reason in ("nothing-played", "table-tile-taken", "joker-taken")
        assert Counter(refusal.tiles) <= Counter(chain(*named or turn.table))
        assert all(set(tiles) & set(refusal.tiles) for tiles in named)


def test_a_lone_set_has_tiles_and_no_place():
    refusal = rk.check_set(parse_tiles("R1 K2"))
    assert (refusal.sets, format_tiles(refusal.tiles)) == ((), "R1 K2")


def test_the_sets_and_tiles_outlive_json_pickle_and_a_new_message():
    refusal = rk.check_turn(Turn(True, (), parse_tiles("R1"), parse_table("R1")))
    data = json.loads(json.dumps(rk.to_json(refusal)))
    assert (data["reason"], data["sets"], data["tiles"]) == ("group-too-short", [0], ["R1"])
    for copy in (
        rk.from_json(Refusal, data),
        pickle.loads(pickle.dumps(refusal)),
        replace(refusal, message=""),
    ):
        assert (copy.reason, copy.sets, copy.tiles) == (refusal.reason, (0,), parse_tiles("R1"))
    assert rk.from_json(Refusal, {"reason": "a", "clause": "b", "message": "c"}) == Refusal("a", "b", "c")
