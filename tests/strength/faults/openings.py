"""The opening. Each function says whether the engine lets an otherwise sound turn open."""

from collections import Counter
from dataclasses import replace

from rummiref import JOKER, rack_value, set_value
from rummiref.jokers import moves_a_joker
from rummiref.opening import check_opening, new_sets, total_value
from rummiref.refusals import refuse
from rummiref.sets import count_sets
from rummiref.tiles import count_tiles
from tests.strength.planting import kind_of_fault


def _judging(wrong, right, turn, rules):
    return None if wrong(turn, rules) else refuse("opening-ends-turn")


def _counting(wrong, right, turn, rules):
    enough = untouched(turn, rules) and wrong(new_sets(turn, rules), rules) >= rules.opening_points
    return None if enough else refuse("opening-ends-turn")


opens = kind_of_fault("check_turn", check_opening, _judging)
#: These get the new sets, and count their points.
counts = kind_of_fault("check_turn", check_opening, _counting)


def untouched(turn, rules):
    return count_sets(turn.table, rules) <= count_sets(turn.table_after, rules)


def sound(turn, rules, **options):
    return not check_opening(turn, replace(rules, **options) if options else rules)


def face_value(tiles, rules, joker):
    return rack_value(tiles.elements(), replace(rules, joker_penalty=joker))


@counts("2.1")
def more_than_the_minimum_is_needed(sets, rules):
    return total_value(sets, rules) - 1


@counts("2.1e")
def one_point_short_is_enough(sets, rules):
    return total_value(sets, rules) + 1


@opens("2.1")
def only_the_games_first_play_has_a_minimum(turn, rules):
    return untouched(turn, rules) and (bool(turn.table) or sound(turn, rules))


@opens("2.1")
def the_whole_rack_counts(turn, rules):
    return untouched(turn, rules) and rack_value(turn.rack, rules) >= rules.opening_points


@opens("2.1a")
def the_turn_goes_on_after_the_opening(turn, rules):
    return sound(turn, rules, opening_turn="continues")


@opens("2.1a")
def an_opener_may_lengthen_table_sets(turn, rules):
    grown = all(any(Counter(old) <= Counter(one) for one in turn.table_after) for old in turn.table)
    return grown and sound(turn, rules, opening_turn="continues")


@opens("2.1b")
def an_opener_may_shuffle_table_tiles_about(turn, rules):
    own = [one for one in new_sets(turn, rules) if Counter(one) <= turn.played]
    return sound(turn, rules) or (count_tiles(own) == turn.played and total_value(own, rules) >= 30)


@opens("2.1b")
def table_sets_must_keep_their_places(turn, rules):
    return sound(turn, rules) and turn.table_after[: len(turn.table)] == turn.table


@opens("2.1b")
def a_table_group_must_keep_its_order(turn, rules):
    return sound(turn, rules) and Counter(turn.table) <= Counter(turn.table_after)


@opens("2.1c")
def table_tiles_count_towards_the_opening(turn, rules):
    return total_value(new_sets(turn, rules), rules) >= rules.opening_points


@opens("2.1c")
def the_whole_table_counts(turn, rules):
    return untouched(turn, rules) and total_value(turn.table_after, rules) >= rules.opening_points


@opens("2.1c")
def played_tiles_count_wherever_they_go(turn, rules):
    gain = total_value(turn.table_after, rules) - total_value(turn.table, rules)
    return gain >= rules.opening_points


@opens("2.1c")
def a_set_with_a_twin_on_the_table_is_not_new(turn, rules):
    new = [one for one in turn.table_after if one not in turn.table]
    return sound(turn, rules) and total_value(new, rules) >= rules.opening_points


@opens("2.1c")
def a_tile_with_a_twin_on_the_table_is_taken_for_it(turn, rules):
    return sound(turn, rules) and not set(turn.played) & set(count_tiles(turn.table))


@counts("2.1d")
def a_joker_counts_nothing(sets, rules):
    return face_value(count_tiles(sets), rules, joker=0)


@counts("2.1d")
def a_joker_counts_its_penalty(sets, rules):
    return face_value(count_tiles(sets), rules, rules.joker_penalty)


@counts("2.1d")
def a_joker_counts_as_the_highest_tile_of_its_set(sets, rules):
    return sum(face_value(Counter(one), rules, max(tile.number for tile in one)) for one in sets)


@counts("2.1e")
def one_set_must_reach_the_minimum(sets, rules):
    return max(set_value(one, rules) for one in sets)


@counts("2.1e")
def several_sets_have_no_minimum(sets, rules):
    return total_value(sets, rules) if len(sets) == 1 else rules.opening_points


@counts("2.1e")
def only_two_sets_are_added_up(sets, rules):
    return total_value(sets[:2], rules)


@counts("2.1e")
def twin_sets_count_once(sets, rules):
    return total_value(set(sets), rules)


@opens("3.1")
def no_joker_in_an_opening(turn, rules):
    return sound(turn, rules) and JOKER not in turn.played


@opens("3.1")
def only_one_joker_in_an_opening(turn, rules):
    return sound(turn, rules) and turn.played[JOKER] < 2


@opens("3.4")
def an_opener_may_swap_for_a_table_joker(turn, rules):
    return sound(turn, rules, opening_turn="continues" if moves_a_joker(turn, rules) else "ends")


@opens("2.5")
def going_out_waives_the_minimum(turn, rules):
    return sound(turn, rules) or (untouched(turn, rules) and turn.played == Counter(turn.rack))


@opens("5.4")
def a_house_minimum_is_built_in(turn, rules):
    return sound(turn, rules, opening_points=50)
