"""Could this rack open? (clause 4.1)"""

from collections import Counter
from itertools import combinations, permutations

from ..rules import TOURNAMENT, Rules
from ..sets import meanings, set_value
from ..tiles import COLOURS, HIGHEST, JOKER, Tile, Tiles


def can_open(rack: Tiles, rules: Rules = TOURNAMENT) -> bool:
    """Whether some sets made of this rack alone reach the opening points."""
    held = Counter(rack)
    shapes = [
        tuple(Tile(colour, n) for n in range(first, first + size))
        for colour in COLOURS
        for size in (3, 4, 5)
        for first in range(1, HIGHEST - size + 2)
    ] + [
        tuple(Tile(colour, n) for colour in colours)
        for n in range(1, HIGHEST + 1)
        for size in (3, 4)
        for colours in combinations(COLOURS, size)
    ]
    sets = []
    for shape in shapes:
        for jokers in range(held[JOKER] + 1):
            for places in combinations(range(len(shape)), jokers):
                tiles = tuple(JOKER if i in places else tile for i, tile in enumerate(shape))
                if Counter(tiles) <= held:
                    orders = permutations(tiles) if len(tiles) == 3 else [tiles]
                    value = max(set_value(order, rules) for order in orders if meanings(order, rules))
                    sets.append((Counter(tiles), value))

    def reach(start: int, left: Counter[Tile], points: int) -> bool:
        return any(
            tiles <= left and (value >= points or reach(index, left - tiles, points - value))
            for index, (tiles, value) in enumerate(sets[start:], start)
        )

    return reach(0, held, rules.opening_points)
