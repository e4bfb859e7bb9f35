"""What a valid set is worth. Each function gets the tiles and their right value."""

from rummiref import JOKER, set_value
from tests.strength.faults.sets import numbers, one_colour, same
from tests.strength.planting import kind_of_fault

value = kind_of_fault(
    "check_set", set_value, lambda wrong, right, tiles, rules: wrong(tiles, right(tiles, rules))
)


@value("0.2")
def a_group_is_three_times_its_number(tiles, points):
    return points if one_colour(tiles) else 3 * numbers(tiles)[0]


@value("0.3")
def high_tiles_count_ten_like_court_cards(tiles, points):
    return points - sum(max(number - 10, 0) for number in numbers(tiles))


@value("0.3")
def a_run_is_its_middle_times_its_length(tiles, points):
    return points // len(tiles) * len(tiles)


@value("3.2")
def a_joker_adds_nothing_to_a_set(tiles, points):
    return sum(numbers(tiles))


@value("3.2")
def a_joker_copies_its_neighbour(tiles, points):
    last = numbers(tiles)[0]
    return sum(last := tile.number or last for tile in tiles)


@value("3.2")
def a_run_starts_at_its_first_real_tile(tiles, points):
    first = numbers(tiles)[0]
    return points if same(numbers(tiles)) else sum(range(first, first + len(tiles)))


@value("3.2")
def the_second_joker_adds_nothing(tiles, points):
    return points - points // len(tiles) if tiles.count(JOKER) == 2 else points
