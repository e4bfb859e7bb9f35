"""Two jokers that stood for the same tile."""

import pytest

from rummiref import Rules, Turn, check_turn, parse_table, parse_tiles
from rummispec.operations.open_questions import open_in_turn


@pytest.mark.parametrize(
    ("rack", "others", "is_open"),
    [
        ("R8 R8", "K8 O8 R8", False),
        ("R8 R8 K9 K10 O6 O7 R7 R9", "K8 K9 K10 | O6 O7 O8 | R7 R8 R9", True),
    ],
)
def test_each_needs_a_copy_beside_its_own_neighbours(rack, others, is_open):
    table, after = parse_table("J R9 R10 | K8 O8 J"), parse_table(f"R8 R9 R10 | B1 J B3 J B5 | {others}")
    turn = Turn(True, table, parse_tiles(f"{rack} B1 B3 B5"), after)
    assert check_turn(turn) is None
    assert bool(open_in_turn(turn, Rules())) == is_open
