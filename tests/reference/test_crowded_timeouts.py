"""Tables with so many valid sets that trying every choice of them would never end."""

import pytest

from rummiref import TOURNAMENT, Turn, parse_table, parse_tiles
from rummiref.timeouts import settle_timeout

GROUPS = "".join(f"K{n} R{n} B{n} |" for n in range(1, 13)) * 2
RUNS = (
    "".join(f"{colour}{n} {colour}{n + 1} {colour}{n + 2} |" for colour in "KRB" for n in (1, 4, 7, 10)) * 2
)
FULL_GROUPS = "".join(f"K{n} R{n} B{n} O{n} |" for n in range(1, 13)) * 2
ORANGE = "".join(f"O{n} " for n in range(1, 13)) * 2


@pytest.mark.parametrize(
    ("opened", "rack", "lying", "kept"),
    [
        (True, "O1 R13", RUNS + "O1 R13", GROUPS),
        (True, ORANGE + "J", FULL_GROUPS + "J", FULL_GROUPS),
        (False, ORANGE + "J", FULL_GROUPS + "J", GROUPS),
        (False, ORANGE + "K13 R13 B13 J", FULL_GROUPS + "K13 R13 B13 | J", GROUPS + "K13 R13 B13"),
    ],
    ids=["all-rearranged", "all-extended", "no-opening", "only-the-opening"],
)
def test_a_crowded_table_is_settled(opened, rack, lying, kept):
    turn = Turn(opened, parse_table(GROUPS), parse_tiles(rack), parse_table(lying))
    table, penalty = settle_timeout(turn, TOURNAMENT)
    assert (sorted(map(sorted, table)), penalty) == (sorted(map(sorted, parse_table(kept))), 3)
