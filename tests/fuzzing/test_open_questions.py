"""Positions that an engine which follows ids or kinds may answer otherwise, each beside one that is fair."""

import pytest

from rummiref import Rules, Turn, parse_table, parse_tiles
from rummispec.operations.open_questions import open_in_timeout, open_in_turn

FREE = {"joker_release": "free"}
FROM_RACK = {"joker_release": "replace-from-rack"}
# The group's joker is read as O11 in place of K11, and the real K11 lies only with the twin of a neighbour.
PASSED_ON = "K13 B13 J | B12 K12 O12 | R11 B11 J | O10 K10 R10 | O11 B11 K11"
PASSED_ON_RACK = "K13 B13 B12 K12 K10 R10 O11 B11 K11"


def turn(table, rack, after, opened=True):
    return Turn(opened, parse_table(table), parse_tiles(rack), parse_table(after))


@pytest.mark.parametrize(
    ("asked", "options", "doubt"),
    [
        (turn("R9 J J", "K10 K11 K12", "J R9 J | K10 K11 K12", opened=False), {}, "changes the order"),
        (turn("R9 J J", "K10 K11 K12", "K10 K11 K12 | R9 J J", opened=False), {}, None),
        (turn("K4 R4 B4", "K10 K11 K12", "B4 K4 R4 | K10 K11 K12", opened=False), {}, "changes the order"),
        (turn("R4 R5 R6 J", "B7 O7", "R4 R5 R6 | B7 O7 J"), {}, "same tile"),
        (turn("R4 R5 R6 J", "B7 O7", "R4 R5 R6 | B7 O7 J"), FREE, None),
        (turn("R3 R4 R5 R6 J", "R8", "R3 R4 R5 | R6 J R8"), {}, None),
        (turn("R1 J R3", "R2", "R1 R2 R3 J"), {}, None),
        (turn("R1 J R3", "R2", "R1 R2 R3 J"), FREE, "new one"),
        (turn("R1 J R3 | K7 K8 K9", "R2", "R1 R2 R3 | K7 K8 K9 J"), FREE, "new one"),
        (turn("R1 J R3", "R2 K7 K8", "R1 R2 R3 | K7 K8 J"), FREE, None),
        (turn("R1 J R3", "J", "R1 J R3 J"), FREE, None),
        (turn("R9 B9 J J", "K9 O9 R9", "R9 J J | B9 K9 O9 R9"), {}, None),
        (turn("R9 B9 J J", "B10 B11", "R9 J J | B9 B10 B11"), {}, "other kind"),
        (turn("K11 K12 J", "K11 K12 K13", "K11 K12 K13 | J K11 K12"), {}, "neighbours"),
        (turn("K11 K12 J", "K13 R1 R2", "K11 K12 K13 | R1 R2 J"), {}, None),
        (turn("R5 B5 J | R5 B5 K5", "R6 R7 B6 B7", "R5 R6 R7 J | B5 B6 B7 | R5 B5 K5"), {}, "neighbours"),
        (turn("O10 J O12 | R11 B11 J", PASSED_ON_RACK, PASSED_ON), {}, "neighbours"),
        (turn("R5 J R7 | R6 B6 K6", "R6", "R5 R6 R7 | R6 B6 K6 J"), FROM_RACK, "neighbours"),
        (turn("R5 J R7 | O6 B6 K6", "R6", "R5 R6 R7 | O6 B6 K6 J"), FROM_RACK, None),
    ],
)
def test_turns(asked, options, doubt):
    found = open_in_turn(asked, Rules(**options))
    assert doubt in found if doubt else found is None


def test_a_timeout_is_open_where_the_copy_decides():
    assert "two copies" in open_in_timeout(turn("R2 B2 O2", "O1 O2 O3 K9", "O1 O2 O3 | R2 B2 | O2"), Rules())
    assert open_in_timeout(turn("R2 B2 O2", "O1 O2 O3 K9", "O1 O2 O3 | R2 B2 O2 | K9"), Rules()) is None
