"""What a valid set is worth. Each function gets the tiles and their right value."""

from rummiref import JOKER, set_value
from rummiref.tiles import Tiles

from .entries import kind_of_mistake
from .sets import numbers, one_colour, same

value = kind_of_mistake(
    "check_set", set_value, lambda wrong, right, tiles, rules: wrong(tiles, right(tiles, rules))
)


@value("0.2")
def a_group_is_three_times_its_number(tiles: Tiles, points: int) -> int:
    """Your engine values a group of four as if it had three tiles."""
    return points if one_colour(tiles) else 3 * numbers(tiles)[0]


@value("0.3")
def high_tiles_count_ten_like_court_cards(tiles: Tiles, points: int) -> int:
    """Your engine counts 11, 12 and 13 as 10 in a set's value."""
    return points - sum(max(number - 10, 0) for number in numbers(tiles))


@value("0.3")
def a_run_is_its_middle_times_its_length(tiles: Tiles, points: int) -> int:
    """Your engine values a run of even length too low, as its lower middle number times its length."""
    return points // len(tiles) * len(tiles)


@value("3.2")
def a_joker_adds_nothing_to_a_set(tiles: Tiles, points: int) -> int:
    """Your engine counts a joker as 0 in a set's value."""
    return sum(numbers(tiles))


@value("3.2")
def a_joker_copies_its_neighbour(tiles: Tiles, points: int) -> int:
    """Your engine values a joker in a run as its neighbour's number."""
    last = numbers(tiles)[0]
    return sum(last := tile.number or last for tile in tiles)


@value("3.2")
def a_run_starts_at_its_first_real_tile(tiles: Tiles, points: int) -> int:
    """Your engine values a run that starts with a joker as if it started at its first numbered tile."""
    first = numbers(tiles)[0]
    return points if same(numbers(tiles)) else sum(range(first, first + len(tiles)))


@value("3.2")
def the_second_joker_adds_nothing(tiles: Tiles, points: int) -> int:
    """Your engine values a set with both jokers one tile too low."""
    return points - points // len(tiles) if tiles.count(JOKER) == 2 else points
