"""Any table can be reached in single moves."""

from itertools import chain

from hypothesis import given
from hypothesis import strategies as st

from rummispec.engine.planner import next_shift, recognised, shifted, spot_of

IDS = [f"R{number}{copy}" for number in range(1, 7) for copy in "ab"]


@st.composite
def tables(draw):
    tiles, piles = draw(st.permutations(IDS)), []
    for size in draw(st.lists(st.integers(1, 4), max_size=4)):
        piles, tiles = [*piles, tiles[:size]], tiles[size:]
    return [pile for pile in piles if pile]


@given(tables(), tables())
def test_the_moves_lead_to_the_target(piles, target):
    for _ in range(2 * len(IDS)):
        if shift := next_shift(piles, target, ()):
            piles = shifted(piles, shift.tile, spot_of(shift.tile, piles), shift.to)
    assert sorted(piles) == sorted(target)


@given(tables(), tables())
def test_whatever_an_engine_shows_each_tile_gets_one_id(shown, expected):
    piles = recognised([[one[:-1] for one in pile] for pile in shown], expected, IDS)
    assert [[one[:-1] for one in pile] for pile in piles] == [[one[:-1] for one in pile] for pile in shown]
    assert len(set(chain(*piles))) == sum(map(len, shown))


def test_a_tile_goes_in_before_the_one_now_at_that_place():
    assert shifted([["R1a", "R2a", "R3a"], ["R4a"]], "R1a", (0, 0), (0, 2)) == [
        ["R2a", "R1a", "R3a"],
        ["R4a"],
    ]
    assert shifted([["R1a"], ["R4a"]], "R1a", (0, 0), (2, 0)) == [["R4a"], ["R1a"]]
