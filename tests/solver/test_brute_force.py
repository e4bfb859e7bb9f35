"""The solver lays exactly as many tiles, or points, as a search of every table does."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from rummiref import TOURNAMENT, Rules, best_play, can_open
from rummiref.rules import OPTIONS
from rummiref.solver import search
from tests.solver.brute_force import most_laid
from tests.solver.effort import EFFORT
from tests.solver.positions import HOUSE_RULES, house_position, laid, small_position


@cache
def readings(*options):
    choices = (OPTIONS[option].choices for option in options)
    return [dict(zip(options, values, strict=True)) for values in product(*choices)]


def compare(random, opened, table, rack, rules):
    if rules.run_order == "any":
        table = tuple(tuple(random.sample(tiles, len(tiles))) for tiles in table)
    goal = random.choice(("tiles", "points"))
    rules = replace(rules, joker_penalty=random.choice((0, 1, 7, 50)))
    most = most_laid(opened, table, rack, rules, goal)
    after = best_play(opened, table, rack, rules, tidy=random.random() < 0.3, goal=goal)
    assert laid(opened, table, rack, after, rules, goal) == most, (opened, table, rack, rules, goal)
    return most


def some_points(random, rack):
    """Often close to all that the rack is worth, where the minimum decides which sets to make."""
    nearly_all = sum(tile.number or 7 for tile in rack) - random.randint(0, 20)
    return random.choice((0, 30, random.randint(1, 20), max(nearly_all, 1), max(nearly_all, 1)))


@pytest.mark.parametrize("seed", range(4))
def test_a_player_who_has_opened(seed):
    random = Random(seed)
    for _ in range(500 * EFFORT):
        table, rack = small_position(random, most_sets=2, most_rack=4)
        for reading in readings("joker_release", "run_order"):
            compare(random, True, table, rack, Rules(**reading))


@pytest.mark.parametrize("seed", range(4))
def test_an_opening_on_an_empty_table(seed):
    random = Random(seed)
    for _ in range(250 * EFFORT):
        _, rack = small_position(random, most_sets=0, most_rack=8)
        points = some_points(random, rack)
        for reading in readings("two_way_set", "run_order"):
            rules = Rules(opening_points=points, **reading)
            assert can_open(rack, rules) == (compare(random, False, (), rack, rules) is not None), (
                rack,
                rules,
            )


@pytest.mark.parametrize("opening_turn", OPTIONS["opening_turn"].choices)
def test_an_opening_beside_other_sets(opening_turn):
    random = Random(opening_turn)
    for _ in range(500 * EFFORT):
        table, rack = small_position(random, most_sets=1, most_rack=6)
        reading = random.choice(readings("joker_release", "run_order", "two_way_set"))
        rules = Rules(opening_turn=opening_turn, opening_points=some_points(random, rack), **reading)
        compare(random, False, table, rack, rules)


def test_the_search_with_floors(monkeypatch):
    """Only hard positions reach the floors, so make every one do so."""
    monkeypatch.setattr(search, "PATIENCE", 1)
    random = Random(0)
    for _ in range(300 * EFFORT):
        rules = some_rules(random)
        compare(random, True, *house_position(random, rules, most_sets=2, most_rack=5), rules)


def some_rules(random, **fixed):
    """Any values of all the options that bear on a play."""
    options = "opening_turn", "opening_sets", "opening_joker", "two_jokers", "after_thirteen"
    options += "run_order", "two_way_set", "joker_release"
    return Rules(**{option: random.choice(OPTIONS[option].choices) for option in options} | fixed)


@pytest.mark.parametrize("seed", range(2))
def test_an_opening_under_any_rules(seed):
    random = Random(seed)
    for _ in range(400 * EFFORT):
        rules = some_rules(random)
        table, rack = house_position(random, rules, most_sets=random.randint(0, 1), most_rack=6)
        rules = replace(rules, opening_points=some_points(random, rack))
        most = most_laid(False, (), rack, replace(rules, opening_turn="ends"))
        assert can_open(rack, rules) == bool(most), (rack, rules)
        compare(random, False, table, rack, rules)


@pytest.mark.parametrize("house_rule", HOUSE_RULES, ids=str)
def test_a_later_turn_under_a_house_rule_and_any_others(house_rule):
    random, mattered = Random(str(house_rule)), 0
    usual = {option: getattr(TOURNAMENT, option) for option in house_rule}
    for _ in range(400 * EFFORT):
        rules = some_rules(random, **house_rule)
        table, rack = house_position(random, rules, most_sets=2, most_rack=4)
        compare(random, True, table, rack, rules)
        mattered += most_laid(True, table, rack, rules) != most_laid(
            True, table, rack, replace(rules, **usual)
        )
    assert mattered > 10 * EFFORT
