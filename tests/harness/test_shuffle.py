"""The shuffle test: fair shuffles pass, and the classic mistakes fail."""

from collections import Counter
from functools import lru_cache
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


def outcomes(shuffle, seed=1, **plan):
    reference, random, calls = variant(["shuffle"]), Random(seed), count()
    report = certify(
        lambda ask: {"tiles": shuffle(random, next(calls))} if ask["op"] == "shuffle" else reference(ask),
        **plan,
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


def test_repeats_from_a_clock_seed_are_replaced_and_reported():
    cases, report = outcomes(lambda random, call: Random(call // 2).sample(TILES, 106))
    assert {case["outcome"] for case in cases} == {"pass"}
    assert report["notes"][0].startswith("4,999 shuffles repeated the one before")


def clocked(ticks):
    """No tile keeps its place, and the seed changes once in so many calls."""
    order = lru_cache(1)(
        lambda seed: swapping(lambda random, place: random.randrange(place))(Random(seed), 0)
    )
    return lambda random, call: order(call // ticks)


def test_a_clock_seed_does_not_hide_a_bias():
    cases, _ = outcomes(clocked(8))
    assert [case["differences"][0]["label"] for case in cases if case["outcome"] == "fail"] == ["positions"]


def test_a_sample_that_cannot_be_filled_does_not_pass(monkeypatch):
    monkeypatch.setattr("rummispec.engine.asking.REFILL_SECONDS", 0)
    cases, report = outcomes(clocked(20))
    assert Counter(case["outcome"] for case in cases) == {"pass": 2, "untested": 2}
    assert (report["result"], cases[-1]["message"][:26]) == ("no-certificate", "250 new orders are too few")


@pytest.mark.parametrize("jokers", [0, 1])
def test_a_smaller_box_is_a_house_rule_and_is_tested_under_it(jokers, house):
    box = [tile for tile in TILES if tile != "J"] + ["J"] * jokers
    cases, report = outcomes(lambda random, call: random.sample(box, len(box)))
    assert [(cause["option"], cause["value"]) for cause in report["causes"]] == [("box_jokers", jokers)]
    assert Counter(case["outcome"] for case in cases) == {"pass": 3, "fail": 1}
    cases, _ = outcomes(
        lambda random, call: random.sample(box, len(box)), profile_source=house(box_jokers=jokers)
    )
    assert {case["outcome"] for case in cases} == {"pass"}
