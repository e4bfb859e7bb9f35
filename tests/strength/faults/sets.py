"""What counts as a set. Each function says which tiles the engine wrongly accepts, or wrongly refuses."""

from itertools import pairwise

from rummiref import JOKER, TOURNAMENT, Tile
from rummiref.sets import Meaning, meanings
from rummiref.tiles import without_jokers
from tests.strength.planting import kind_of_fault


def _accepting(test, right, tiles, rules):
    found = right(tiles, rules)
    if not found and without_jokers(tiles) and test(tiles):
        return (Meaning("run", sum(numbers(tiles)), ()),)
    return found


def _refusing(test, right, tiles, rules):
    found = right(tiles, rules)
    return () if found and test(tiles) else found


accepts = kind_of_fault("check_set", meanings, _accepting)
refuses = kind_of_fault("check_set", meanings, _refusing)


def numbers(tiles):
    return [tile.number for tile in without_jokers(tiles)]


def colours(tiles):
    return [tile.colour for tile in without_jokers(tiles)]


def same(values):
    return len(set(values)) == 1


def distinct(values):
    return len(set(values)) == len(values)


def starts(tiles):
    """The number that each real tile would give the first place of a run."""
    return [tile.number - place for place, tile in enumerate(tiles) if tile != JOKER]


def one_number(tiles):
    return 3 <= len(tiles) <= 4 and same(numbers(tiles))


def one_colour(tiles):
    return len(tiles) >= 3 and same(colours(tiles))


def plain_run(tiles):
    return one_colour(tiles) and JOKER not in tiles


def is_set(tiles):
    return bool(meanings(tuple(tiles), TOURNAMENT))


@accepts("0.2")
def colours_compared_only_with_the_first(tiles):
    return one_number(tiles) and colours(tiles)[0] not in colours(tiles)[1:]


@accepts("0.2")
def colours_compared_only_with_the_next(tiles):
    return one_number(tiles) and all(a != b for a, b in pairwise(colours(tiles)))


@accepts("0.2")
def three_colours_make_any_group(tiles):
    return one_number(tiles) and len(set(colours(tiles))) >= 3


@accepts("0.2")
def group_numbers_checked_only_at_the_ends(tiles):
    return len(tiles) >= 3 and distinct(colours(tiles)) and tiles[0].number == tiles[-1].number != 0


@accepts("0.2")
def fourth_tile_of_a_group_is_not_checked(tiles):
    return len(tiles) == 4 and one_number(tiles[:3]) and is_set(tiles[:3])


@accepts("0.2")
def a_pair_is_a_group(tiles):
    return len(tiles) == 2 and same(numbers(tiles)) and distinct(colours(tiles))


@refuses("0.2")
def groups_have_exactly_three(tiles):
    return len(tiles) == 4 and not same(colours(tiles))


@accepts("0.3")
def only_the_last_pair_of_a_run_is_checked(tiles):
    return plain_run(tiles) and tiles[-1].number == tiles[-2].number + 1


@accepts("0.3")
def a_run_need_only_rise(tiles):
    return plain_run(tiles) and all(a < b for a, b in pairwise(numbers(tiles)))


@accepts("0.3")
def a_run_is_judged_by_its_span(tiles):
    return plain_run(tiles) and tiles[-1].number - tiles[0].number == len(tiles) - 1


@accepts("0.3")
def repeats_in_a_run_are_dropped(tiles):
    return plain_run(tiles) and is_set(dict.fromkeys(tiles))


@accepts("0.3")
def run_colour_checked_only_at_the_ends(tiles):
    return len(tiles) >= 3 and same(starts(tiles)) and tiles[0].colour == tiles[-1].colour != "J"


@accepts("0.3")
def the_last_tile_of_a_run_is_not_checked(tiles):
    return plain_run(tiles[:-1]) and is_set(tiles[:-1])


@accepts("0.3")
def two_tiles_are_a_run(tiles):
    return len(tiles) == 2 and same(colours(tiles)) and same(starts(tiles))


@accepts("0.3")
def black_and_blue_share_an_initial(tiles):
    return is_set(Tile("B", tile.number) if tile.colour == "K" else tile for tile in tiles)


@refuses("0.3")
def numbers_sorted_as_text(tiles):
    return one_colour(tiles) and min(numbers(tiles)) < 10 <= max(numbers(tiles))


@refuses("0.3")
def runs_stop_at_twelve_tiles(tiles):
    return len(tiles) > 12


@accepts("3.2")
def a_joker_fills_a_gap_of_any_size(tiles):
    rising = all(a < b for a, b in pairwise(numbers(tiles)))
    return one_colour(tiles) and rising and JOKER in tiles[1:-1] and JOKER not in (tiles[0], tiles[-1])


@accepts("3.2")
def a_joker_skips_the_colour_check_of_a_group(tiles):
    return JOKER in tiles and one_number(tiles)


@accepts("3.2")
def jokers_do_not_count_towards_a_groups_size(tiles):
    return len(tiles) > 4 and same(numbers(tiles)) and distinct(colours(tiles))


@accepts("3.2")
def a_run_may_change_colour_at_a_joker(tiles):
    joined = all(a.colour == b.colour or JOKER in (a, b) for a, b in pairwise(tiles))
    return len(tiles) >= 3 and joined and same(starts(tiles)) and 1 <= starts(tiles)[0] <= 14 - len(tiles)


@accepts("3.2")
def one_joker_fills_every_gap(tiles):
    return one_colour(tiles) and JOKER in tiles and {b - a for a, b in pairwise(numbers(tiles))} == {2}


@accepts("3.2")
def a_joker_may_stand_for_nothing(tiles):
    return is_set(without_jokers(tiles)) and len(tiles) <= 13 and JOKER in tiles[1:-1] and one_colour(tiles)


@refuses("3.2")
def one_joker_to_a_set(tiles):
    return tiles.count(JOKER) == 2


@refuses("3.2")
def one_tile_and_two_jokers_is_tried_only_as_a_run(tiles):
    return len(numbers(tiles)) == 1 and not 1 <= starts(tiles)[0] <= 14 - len(tiles)


@refuses("3.2")
def the_first_tile_gives_a_group_its_number(tiles):
    return tiles[0] == JOKER and not same(colours(tiles))


@refuses("3.2")
def two_jokers_are_a_repeated_colour(tiles):
    return tiles.count(JOKER) == 2 and not same(colours(tiles))


@refuses("3.2")
def a_gap_takes_only_one_joker(tiles):
    return one_colour(tiles) and any(b - a == 3 for a, b in pairwise(numbers(tiles)))


@accepts("5.3")
def runs_wrap_round(tiles):
    return one_colour(tiles) and len(tiles) <= 13 and same([start % 13 for start in starts(tiles)])


@accepts("5.3")
def one_may_end_a_run_like_an_ace(tiles):
    return plain_run(tiles) and numbers(tiles)[-2:] == [13, 1] and same(starts(tiles[:-1]))


@accepts("5.3")
def a_joker_may_be_fourteen(tiles):
    return one_colour(tiles) and same(starts(tiles)) and starts(tiles)[0] >= 1


@accepts("5.3")
def a_joker_may_be_zero(tiles):
    return one_colour(tiles) and same(starts(tiles)) and starts(tiles)[0] + len(tiles) <= 14


@refuses("3.2")
def spare_jokers_always_go_on_top(tiles):
    return one_colour(tiles) and not same(numbers(tiles)) and min(numbers(tiles)) + len(tiles) > 14


@refuses("5.3")
def a_joker_cannot_be_thirteen(tiles):
    return one_colour(tiles) and tiles[-1] == JOKER and starts(tiles)[0] + len(tiles) == 14
