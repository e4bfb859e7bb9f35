"""What counts as a set. Each function says which tiles the engine wrongly accepts, or wrongly refuses."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from rummiref import JOKER, TOURNAMENT, Rules, Tile
from rummiref.sets import Meaning, meanings
from rummiref.tiles import Tiles, without_jokers

from .entries import Function, kind_of_mistake


def _accepting(test: Function, right: Function, tiles: Tiles, rules: Rules) -> object:
    found = right(tiles, rules)
    if not found and without_jokers(tiles) and test(tiles):
        return (Meaning("run", sum(numbers(tiles)), ()),)
    return found


def _refusing(test: Function, right: Function, tiles: Tiles, rules: Rules) -> object:
    found = right(tiles, rules)
    return () if found and test(tiles) else found


accepts = kind_of_mistake("check_set", meanings, _accepting)
refuses = kind_of_mistake("check_set", meanings, _refusing)


def numbers(tiles: Tiles) -> list[int]:
    return [tile.number for tile in without_jokers(tiles)]


def colours(tiles: Tiles) -> list[str]:
    return [tile.colour for tile in without_jokers(tiles)]


def same(values: Sequence[object]) -> bool:
    return len(set(values)) == 1


def distinct(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)


def starts(tiles: Tiles) -> list[int]:
    """The number that each real tile would give the first place of a run."""
    return [tile.number - place for place, tile in enumerate(tiles) if tile != JOKER]


def one_number(tiles: Tiles) -> bool:
    return 3 <= len(tiles) <= 4 and same(numbers(tiles))


def one_colour(tiles: Tiles) -> bool:
    return len(tiles) >= 3 and same(colours(tiles))


def plain_run(tiles: Tiles) -> bool:
    return one_colour(tiles) and JOKER not in tiles


def is_set(tiles: Iterable[Tile]) -> bool:
    return bool(meanings(tuple(tiles), TOURNAMENT))


@accepts("0.2")
def colours_compared_only_with_the_first(tiles: Tiles) -> bool:
    """Your engine accepts a group that repeats a colour other than its first tile's."""
    return one_number(tiles) and colours(tiles)[0] not in colours(tiles)[1:]


@accepts("0.2")
def colours_compared_only_with_the_next(tiles: Tiles) -> bool:
    """Your engine accepts a group that repeats a colour in two tiles that are not side by side."""
    return one_number(tiles) and all(a != b for a, b in pairwise(colours(tiles)))


@accepts("0.2")
def three_colours_make_any_group(tiles: Tiles) -> bool:
    """Your engine accepts a group of four that has only three colours."""
    return one_number(tiles) and len(set(colours(tiles))) >= 3


@accepts("0.2")
def group_numbers_checked_only_at_the_ends(tiles: Tiles) -> bool:
    """Your engine accepts a group whose middle tiles have another number."""
    return len(tiles) >= 3 and distinct(colours(tiles)) and tiles[0].number == tiles[-1].number != 0


@accepts("0.2")
def fourth_tile_of_a_group_is_not_checked(tiles: Tiles) -> bool:
    """Your engine accepts any fourth tile after a valid group of three."""
    return len(tiles) == 4 and one_number(tiles[:3]) and is_set(tiles[:3])


@accepts("0.2")
def a_pair_is_a_group(tiles: Tiles) -> bool:
    """Your engine accepts a group of two tiles."""
    return len(tiles) == 2 and same(numbers(tiles)) and distinct(colours(tiles))


@refuses("0.2")
def groups_have_exactly_three(tiles: Tiles) -> bool:
    """Your engine refuses a group of four tiles."""
    return len(tiles) == 4 and not same(colours(tiles))


@accepts("0.3")
def only_the_last_pair_of_a_run_is_checked(tiles: Tiles) -> bool:
    """Your engine accepts tiles of one colour as a run whenever the last two numbers follow each other."""
    return plain_run(tiles) and tiles[-1].number == tiles[-2].number + 1


@accepts("0.3")
def a_run_need_only_rise(tiles: Tiles) -> bool:
    """Your engine accepts a run whose numbers rise with gaps."""
    return plain_run(tiles) and all(a < b for a, b in pairwise(numbers(tiles)))


@accepts("0.3")
def a_run_is_judged_by_its_span(tiles: Tiles) -> bool:
    """Your engine accepts a run with wrong numbers in the middle, if its first and last fit its length."""
    return plain_run(tiles) and tiles[-1].number - tiles[0].number == len(tiles) - 1


@accepts("0.3")
def repeats_in_a_run_are_dropped(tiles: Tiles) -> bool:
    """Your engine accepts a run that has the same tile twice."""
    return plain_run(tiles) and is_set(dict.fromkeys(tiles))


@accepts("0.3")
def run_colour_checked_only_at_the_ends(tiles: Tiles) -> bool:
    """Your engine accepts a run whose middle tiles have another colour."""
    return len(tiles) >= 3 and same(starts(tiles)) and tiles[0].colour == tiles[-1].colour != "J"


@accepts("0.3")
def the_last_tile_of_a_run_is_not_checked(tiles: Tiles) -> bool:
    """Your engine accepts any last tile after a valid run."""
    return plain_run(tiles[:-1]) and is_set(tiles[:-1])


@accepts("0.3")
def two_tiles_are_a_run(tiles: Tiles) -> bool:
    """Your engine accepts a run of two tiles."""
    return len(tiles) == 2 and same(colours(tiles)) and same(starts(tiles))


@accepts("0.3")
def two_tiles_are_enough(tiles: Tiles) -> bool:
    """Your engine accepts a run or a group of two tiles."""
    is_run = same(colours(tiles)) and same(starts(tiles))
    is_group = same(numbers(tiles)) and distinct(colours(tiles))
    return len(tiles) == 2 and (is_run or is_group)


@accepts("0.3")
def black_and_blue_share_an_initial(tiles: Tiles) -> bool:
    """Your engine accepts a run that mixes black and blue tiles."""
    return is_set(Tile("B", tile.number) if tile.colour == "K" else tile for tile in tiles)


@refuses("0.3")
def numbers_sorted_as_text(tiles: Tiles) -> bool:
    """Your engine refuses a run that has numbers both below 10 and from 10 up."""
    return one_colour(tiles) and min(numbers(tiles)) < 10 <= max(numbers(tiles))


@refuses("0.3")
def runs_stop_at_twelve_tiles(tiles: Tiles) -> bool:
    """Your engine refuses a run of all 13 tiles."""
    return len(tiles) > 12


@accepts("3.2")
def a_joker_fills_a_gap_of_any_size(tiles: Tiles) -> bool:
    """Your engine lets a joker fill a gap of any size in a run."""
    rising = all(a < b for a, b in pairwise(numbers(tiles)))
    return one_colour(tiles) and rising and JOKER in tiles[1:-1] and JOKER not in (tiles[0], tiles[-1])


@accepts("3.2")
def a_joker_skips_the_colour_check_of_a_group(tiles: Tiles) -> bool:
    """Your engine accepts a group that repeats a colour if it has a joker."""
    return JOKER in tiles and one_number(tiles)


@accepts("3.2")
def jokers_do_not_count_towards_a_groups_size(tiles: Tiles) -> bool:
    """Your engine accepts a group of more than four tiles if the extra ones are jokers."""
    return len(tiles) > 4 and same(numbers(tiles)) and distinct(colours(tiles))


@accepts("3.2")
def a_run_may_change_colour_at_a_joker(tiles: Tiles) -> bool:
    """Your engine accepts a run that changes colour at a joker."""
    joined = all(a.colour == b.colour or JOKER in (a, b) for a, b in pairwise(tiles))
    return len(tiles) >= 3 and joined and same(starts(tiles)) and 1 <= starts(tiles)[0] <= 14 - len(tiles)


@accepts("3.2")
def one_joker_fills_every_gap(tiles: Tiles) -> bool:
    """Your engine lets one joker fill several gaps of one tile in a run."""
    return one_colour(tiles) and JOKER in tiles and {b - a for a, b in pairwise(numbers(tiles))} == {2}


@accepts("3.2")
def a_joker_may_stand_for_nothing(tiles: Tiles) -> bool:
    """Your engine accepts a joker between two tiles of a run that already follow each other."""
    return is_set(without_jokers(tiles)) and len(tiles) <= 13 and JOKER in tiles[1:-1] and one_colour(tiles)


@refuses("3.2")
def one_joker_to_a_set(tiles: Tiles) -> bool:
    """Your engine refuses a set that has both jokers."""
    return tiles.count(JOKER) == 2


@refuses("3.2")
def one_tile_and_two_jokers_is_tried_only_as_a_run(tiles: Tiles) -> bool:
    """Your engine refuses one tile with two jokers where it is a group but not a run."""
    return len(numbers(tiles)) == 1 and not 1 <= starts(tiles)[0] <= 14 - len(tiles)


@refuses("3.2")
def the_first_tile_gives_a_group_its_number(tiles: Tiles) -> bool:
    """Your engine refuses a group that starts with a joker."""
    return tiles[0] == JOKER and not same(colours(tiles))


@refuses("3.2")
def two_jokers_are_a_repeated_colour(tiles: Tiles) -> bool:
    """Your engine refuses a group of four that has both jokers."""
    return tiles.count(JOKER) == 2 and not same(colours(tiles))


@refuses("3.2")
def a_gap_takes_only_one_joker(tiles: Tiles) -> bool:
    """Your engine refuses a run in which two jokers fill one gap."""
    return one_colour(tiles) and any(b - a == 3 for a, b in pairwise(numbers(tiles)))


@accepts("5.3")
def runs_wrap_round(tiles: Tiles) -> bool:
    """Your engine accepts a run that goes on from 13 to 1."""
    return one_colour(tiles) and len(tiles) <= 13 and same([start % 13 for start in starts(tiles)])


@accepts("5.3")
def one_may_end_a_run_like_an_ace(tiles: Tiles) -> bool:
    """Your engine accepts a run that ends with a 1 after the 13."""
    return plain_run(tiles) and numbers(tiles)[-2:] == [13, 1] and same(starts(tiles[:-1]))


@accepts("5.3")
def a_joker_may_be_fourteen(tiles: Tiles) -> bool:
    """Your engine accepts a run in which a joker comes after the 13."""
    return one_colour(tiles) and same(starts(tiles)) and starts(tiles)[0] >= 1


@accepts("5.3")
def a_joker_may_be_zero(tiles: Tiles) -> bool:
    """Your engine accepts a run in which a joker comes before the 1."""
    return one_colour(tiles) and same(starts(tiles)) and starts(tiles)[0] + len(tiles) <= 14


@refuses("3.2")
def spare_jokers_always_go_on_top(tiles: Tiles) -> bool:
    """Your engine refuses a run whose spare joker has to go below its lowest tile, as in J R12 R13."""
    return one_colour(tiles) and not same(numbers(tiles)) and min(numbers(tiles)) + len(tiles) > 14


@refuses("5.3")
def a_joker_cannot_be_thirteen(tiles: Tiles) -> bool:
    """Your engine refuses a run that ends with a joker for the 13."""
    return one_colour(tiles) and tiles[-1] == JOKER and starts(tiles)[0] + len(tiles) == 14
