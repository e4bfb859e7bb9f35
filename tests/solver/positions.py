"""Random positions, and how good a play is."""

from collections import Counter

from rummiref import BOX, JOKER, Tile, Turn, check_set, check_turn, rack_value
from rummiref.tiles import COLOURS, HIGHEST, JOKERS, count_tiles

#: Those that change which sets there are.
HOUSE_RULES = [
    {"after_thirteen": "one"},
    *({"two_jokers": value} for value in ("need-two-tiles", "apart-in-runs", "never")),
]


def worth(tiles, rules, goal):
    return len(tiles) if goal == "tiles" else rack_value(tiles, rules)


def laid(opened, table, rack, after, rules, goal="tiles"):
    """How much an answer of `best_play` lays, or None for no play. It must be legal."""
    if after is None:
        return None
    turn = Turn(opened, table, rack, after)
    assert check_turn(turn, rules) is None, (turn, rules)
    return worth(tuple(turn.played.elements()), rules, goal)


def small_position(random, most_sets, most_rack):
    """A table and a rack, crowded into a few numbers so that the tiles have much to do with each other."""
    width = random.choice((1, 2, 3, 3, 4, 4, 5, 6, 8))
    low = random.choice((1, HIGHEST + 1 - width, random.randint(1, HIGHEST + 1 - width)))
    numbers = range(low, low + width)
    colours = random.sample(COLOURS, random.randint(1, 4) if width > 2 else 4)
    return position(random, colours, numbers, most_sets, most_rack)


def house_position(random, rules, most_sets, most_rack):
    """A small position that is possible under these rules. Most have both jokers, and many a 13 and a 1."""
    width = random.choice((1, 2, 3, 3, 4, 4, 5, 6))
    across = rules.after_thirteen == "one" and random.random() < 0.8
    low = HIGHEST - random.randint(0, min(width - 1, 3)) if across else random.randint(1, HIGHEST + 1 - width)
    numbers = [(number - 1) % HIGHEST + 1 for number in range(low, low + width)]
    colours = random.sample(COLOURS, random.choice((1, 1, 2, 3, 4)) if width > 2 else 4)
    return possible(random, *position(random, colours, numbers, most_sets, most_rack), rules)


def possible(random, table, rack, rules):
    """Without the sets that these rules forbid, and mostly with the missing jokers on the rack."""
    table = tuple(tiles for tiles in table if not check_set(tiles, rules))
    missing = JOKERS - count_tiles((*table, rack))[JOKER]
    return table, rack + (JOKER,) * missing if random.random() < 0.7 else rack


def large_position(random):
    return position(random, COLOURS, range(1, HIGHEST + 1), random.randint(5, 40), 40)


def position(random, colours, numbers, tries, most_rack):
    """A table of those of so many random sets that the box has tiles for, and a rack from the rest."""
    box = Counter(
        tile for tile in BOX if tile == JOKER or (tile.colour in colours and tile.number in numbers)
    )
    table = []
    for _ in range(tries):
        tiles = tuple(JOKER if random.random() < 0.2 else tile for tile in some_set(random, colours, numbers))
        if count_tiles([*table, tiles]) <= box:
            table.append(tiles)
    rest = list((box - count_tiles(table)).elements())
    return tuple(table), tuple(random.sample(rest, min(len(rest), random.randint(1, most_rack))))


def some_set(random, colours, numbers):
    """A run or a group of these colours and numbers."""
    if len(colours) >= 3 and (len(numbers) < 3 or random.random() < 0.5):
        number = random.choice(numbers)
        return [Tile(colour, number) for colour in random.sample(colours, random.randint(3, len(colours)))]
    size = random.randint(3, min(5, len(numbers)))
    first, colour = random.randint(0, len(numbers) - size), random.choice(colours)
    return [Tile(colour, number) for number in numbers[first : first + size]]
