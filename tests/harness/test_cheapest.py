"""Fitting finds the cheapest readings, at a cost that does not grow with their combinations."""

from itertools import product
from random import Random

from rummispec.judge.cheapest import Cost, cheapest


def random_cost(random, rulings):
    return Cost(tuple(rulings), {key: random.randrange(50) for key in product("abc", repeat=len(rulings))})


def total(costs, readings):
    return sum(cost.under(readings) for cost in costs)


def test_no_combination_is_cheaper():
    random = Random(0)
    for _ in range(40):
        costs = [random_cost(random, random.sample("vwxyz", random.randint(1, 3))) for _ in range(6)]
        every = (dict(zip("vwxyz", values, strict=True)) for values in product("abc", repeat=5))
        assert total(costs, dict(cheapest(costs))) == min(total(costs, choice) for choice in every)


def test_the_work_grows_in_step_with_the_rulings():
    def lookups(count):
        seen = []

        class Counting(dict):
            def __getitem__(self, key):
                seen.append(key)
                return super().__getitem__(key)

        costs = (random_cost(Random(n), [f"r{n}", f"r{n + 1}"]) for n in range(count))
        cheapest(cost._replace(table=Counting(cost.table)) for cost in costs)
        return len(seen)

    assert lookups(40) <= 4 * lookups(10)
