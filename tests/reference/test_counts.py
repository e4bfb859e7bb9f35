"""Count every valid set. The figures were computed independently of this engine."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product

from rummiref import JOKER, Rules, Tile
from rummiref.sets import meanings
from rummiref.tiles import COLOURS, FACES

AS_LAID, ANY_ORDER = Rules(), Rules(run_order="any")


def possible(tiles):
    return max(Counter(tiles).values()) <= 2


def additions(tiles):
    """Any tile may join a short set. Past four tiles only runs are left, which take their own colour."""
    colours = {tile.colour for tile in (*tiles, JOKER)}
    return [tile for tile in FACES if len(tiles) <= 4 or tile.colour in colours]


def grown(rules, extend):
    """Every valid set, from every three tiles. A valid set less one of its end tiles is valid too."""
    level = {tiles for tiles in extend(()) if meanings(tiles, rules) and possible(tiles)}
    while level:
        yield from level
        longer = {tiles for shorter in level for tiles in extend(shorter)}
        level = {tiles for tiles in longer if meanings(tiles, rules)}


def test_sets_as_laid():
    def extend(tiles):
        return [(*tiles, tile) for tile in additions(tiles)] if tiles else product(FACES, repeat=3)

    lengths = Counter(map(len, grown(AS_LAID, extend)))
    assert [lengths[n] for n in range(3, 15)] == [1112, 2936, 576, 704, 812, 888, 920, 896, 804, 632, 368, 0]
    assert lengths.total() == 10_648


def test_sets_in_any_order():
    def extend(tiles):
        more = (
            [(*tiles, tile) for tile in additions(tiles)]
            if tiles
            else combinations_with_replacement(FACES, 3)
        )
        return [tuple(sorted(one)) for one in more]

    sets = list(grown(ANY_ORDER, extend))
    assert len(sets) == 6_301
    assert Counter(tiles.count(JOKER) for tiles in sets if len(tiles) <= 5) == {0: 185, 1: 494, 2: 494}


def test_every_choice_of_one_colour_is_a_run_just_when_the_jokers_fill_its_gaps():
    for size in range(1, 14):
        for numbers, jokers in product(combinations(range(1, 14), size), range(3)):
            tiles = (*(Tile(COLOURS[0], n) for n in numbers), *[JOKER] * jokers)
            fits = 3 <= len(tiles) <= 13 and numbers[-1] - numbers[0] < len(tiles)
            assert bool(meanings(tiles, ANY_ORDER)) == fits, tiles
