"""The shuffle test: fair shuffles pass, and the classic mistakes fail."""

from itertools import count
from random import Random

import pytest

from rummiref import BOX
from tests.support import certify, variant

TILES = list(map(str, BOX))


def swapping(partner):
    def shuffle(random, call):
        tiles = list(TILES)
        for place in range(len(tiles) - 1, 0, -1):
            other = partner(random, place)
            tiles[place], tiles[other] = tiles[other], tiles[place]
        return tiles

    return shuffle


def cut_only(random, call):
    """Every tile lands everywhere equally often, but pairs of neighbours stay together."""
    pairs = random.sample([TILES[n : n + 2] for n in range(0, len(TILES), 2)], len(TILES) // 2)
    tiles, cut = [tile for pair in pairs for tile in pair], random.randrange(len(TILES))
    return tiles[cut:] + tiles[:cut]


def outcomes(shuffle, seed=1):
    reference, random, calls = variant(["shuffle"]), Random(seed), count()
    report = certify(
        lambda ask: {"tiles": shuffle(random, next(calls))} if ask["op"] == "shuffle" else reference(ask)
    )
    return [case for case in report["cases"] if case["op"] == "shuffle"], report


@pytest.mark.parametrize(
    ("shuffle", "failed"),
    [
        (swapping(lambda random, place: random.randrange(place + 1)), []),
        (swapping(lambda random, place: random.randrange(place)), ["positions"]),
        (swapping(lambda random, place: random.randrange(len(TILES))), ["positions"]),
        (cut_only, ["neighbours"]),
        (lambda random, call: TILES, ["variety"]),
        (lambda random, call: Random(call % 1_000).sample(TILES, 106), ["variety"]),
        (lambda random, call: random.sample(TILES, 106)[: 105 if call == 4_999 else 106], ["contents"]),
        (lambda random, call: random.choices(TILES, k=106), ["contents"]),
    ],
    ids=[
        "fair",
        "never-in-place",
        "any-partner",
        "pairs",
        "none",
        "few-seeds",
        "rare-loss",
        "with-replacement",
    ],
)
def test_a_shuffle_fails_the_test_for_its_fault(shuffle, failed):
    cases, _ = outcomes(shuffle)
    found = [case["differences"][0]["label"] for case in cases if case["outcome"] == "fail"]
    assert found[:1] == failed


def test_repeats_from_a_clock_seed_are_dropped_and_reported():
    cases, report = outcomes(lambda random, call: Random(call // 10).sample(TILES, 106))
    assert {case["outcome"] for case in cases} == {"pass"}
    assert report["notes"][0].startswith("4,500 shuffles repeated the one before")
