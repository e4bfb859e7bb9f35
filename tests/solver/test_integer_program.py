"""On positions too large for the brute force, the solver lays as much as an integer program does."""

from itertools import chain, combinations
from random import Random

import pytest
from scipy.optimize import milp

from rummiref import JOKER, Rules, best_play
from rummiref.sets import meanings
from rummiref.solver.house_rules import shapes
from rummiref.tiles import FACES, count_tiles
from tests.solver.effort import EFFORT
from tests.solver.positions import HOUSE_RULES, laid, large_position, possible, worth


def all_sets(rules):
    """With jokers in any places. A run of more than seven tiles is two shorter ones."""
    ways = (
        tuple(JOKER if place in places else tile for place, tile in enumerate(shape))
        for shape in shapes()
        if len(shape) <= 7
        for jokers in range(3)
        for places in combinations(range(len(shape)), jokers)
    )
    return sorted({tuple(sorted(tiles)) for tiles in ways if meanings(tiles, rules)})


def most_laid(table, rack, sets, rules, goal):
    """Choose how often each set is laid. Each tile is used at least as often as the table has it."""
    least, most = count_tiles(table), count_tiles((*table, rack))
    sets = [tiles for tiles in sets if all(tiles.count(tile) <= most[tile] for tile in tiles)]
    uses = [[tiles.count(face) for tiles in sets] for face in FACES]
    best = milp(
        [-worth(tiles, rules, goal) for tiles in sets],
        constraints=(uses, [least[face] for face in FACES], [most[face] for face in FACES]),
        integrality=1,
        options={"mip_rel_gap": 0},
    )
    return round(-best.fun) - worth(tuple(chain(*table)), rules, goal)


def with_a_lone_tile(rack):
    """Without the neighbours of the first tile, which may then need both jokers."""
    colour, number = lone = rack[0]
    near = [
        tile
        for tile in rack
        if tile.number == number or (tile.colour == colour and abs(tile.number - number) < 3)
    ]
    return tuple(tile for tile in rack if tile in (lone, JOKER) or tile not in near)


@pytest.mark.parametrize("house_rule", [*HOUSE_RULES, HOUSE_RULES[0] | HOUSE_RULES[-1]], ids=str)
def test_a_large_position_under_house_rules(house_rule):
    random, rules = Random(str(house_rule)), Rules(joker_release="free", **house_rule)
    sets = all_sets(rules)
    for goal in ("tiles", "points") * 2 * EFFORT:
        table, rack = possible(random, *large_position(random), rules)
        rack = with_a_lone_tile(rack)
        after = best_play(True, table, rack, rules, tidy=True, goal=goal)
        most = most_laid(table, rack, sets, rules, goal)
        assert (laid(True, table, rack, after, rules, goal) or 0) == most, (table, rack, goal)
