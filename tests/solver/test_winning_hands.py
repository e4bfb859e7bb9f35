"""The solver lays whole just the hands that split into sets, whose counts are known."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from rummiref import BOX, TOURNAMENT, Tile, best_play, can_open
from rummiref.tiles import COLOURS, FACES
from tests.solver.effort import EFFORT
from tests.solver.positions import laid

#: Hands without jokers that split wholly into sets, by size.
COUNTS = {3: 96, 4: 53, 5: 36, 6: 4656, 7: 4980, 8: 4731, 9: 151_728}

RUNS = [
    tuple(Tile(colour, number) for number in range(first, first + size))
    for colour in COLOURS
    for size in (3, 4, 5)
    for first in range(1, 15 - size)
]
GROUPS = [
    tuple(Tile(colour, number) for colour in colours)
    for number in range(1, 14)
    for size in (3, 4)
    for colours in combinations(COLOURS, size)
]


@cache
def winning_hands(size):
    if size <= 0:
        return {()} if size == 0 else set()
    return {
        tuple(sorted(hand + tiles))
        for tiles in RUNS + GROUPS
        for hand in winning_hands(size - len(tiles))
        if all(hand.count(tile) < 2 for tile in tiles)
    }


def wins(hand):
    after = best_play(True, (), hand)
    return after is not None and sum(map(len, after)) == len(hand)


@pytest.mark.parametrize("size", COUNTS)
def test_every_winning_hand_is_laid_whole(size):
    hands = sorted(winning_hands(size))
    assert len(hands) == COUNTS[size]
    for hand in Random(size).sample(hands, min(len(hands), 5000 * EFFORT)):
        assert laid(True, (), hand, best_play(True, (), hand), TOURNAMENT) == size


@pytest.mark.parametrize("size", COUNTS)
def test_a_hand_with_one_tile_changed_wins_only_if_it_is_counted(size):
    random, hands = Random(size), sorted(winning_hands(size))
    for _ in range(300 * EFFORT):
        others = random.sample(random.choice(hands), size - 1)
        hand = tuple(sorted([*others, random.choice([t for t in FACES[:-1] if others.count(t) < 2])]))
        assert wins(hand) == (hand in winning_hands(size)), hand


def test_about_half_of_dealt_racks_can_open():
    random, deals = Random(0), 20_000 * EFFORT
    share = sum(can_open(tuple(random.sample(BOX, 14))) for _ in range(deals)) / deals
    assert share == pytest.approx(0.496, abs=0.01)
