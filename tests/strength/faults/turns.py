"""Whether a play is legal. A turn has to pass six checks, and each fault gets one of them wrong."""

from collections import Counter
from dataclasses import replace

from rummiref import JOKER, check_turn, rack_value, sets
from rummiref.jokers import check_joker_release
from rummiref.opening import check_opening, new_sets, total_value
from rummiref.refusals import refuse
from rummiref.tiles import count_tiles
from tests.strength.planting import kind_of_fault


def valid(table, rules):
    return all(sets.meanings(tiles, rules) for tiles in table)


def readable(turn, rules):
    """Without the invalid sets, which some faults let through."""
    return replace(turn, table_after=tuple(one for one in turn.table_after if valid([one], rules)))


def flat(table):
    return list(count_tiles(table).elements())


CHECKS = {
    "held": lambda turn, rules: turn.played <= Counter(turn.rack),
    "kept": lambda turn, rules: not turn.taken,
    "sets": lambda turn, rules: valid(turn.table_after, rules),
    "played": lambda turn, rules: bool(turn.played),
    "opening": lambda turn, rules: turn.opened or not check_opening(readable(turn, rules), rules),
    "release": lambda turn, rules: not check_joker_release(readable(turn, rules), rules),
}


def check(name):
    """Faults that stand in for one of the checks, or that add another."""

    def stand_in(wrong, right, turn, rules):
        passed = all(test(turn, rules) for test in {**CHECKS, name: wrong}.values())
        return None if passed else refuse("nothing-played")

    return kind_of_fault("check_turn", check_turn, stand_in)


held, kept, all_sets, played, also_demands = map(check, ("held", "kept", "sets", "played", "extra"))


@held("0.4")
def the_rack_is_never_consulted(turn, rules):
    return True


@held("0.4")
def rack_tiles_are_looked_up_but_not_counted(turn, rules):
    return set(turn.played) <= set(turn.rack)


@held("0.4")
def a_table_tile_may_be_used_twice(turn, rules):
    return all(tile in flat(turn.table) for tile in turn.played - Counter(turn.rack))


@held("0.4")
def rack_tiles_are_matched_by_number_alone(turn, rules):
    return Counter(tile.number for tile in turn.played.elements()) <= Counter(t.number for t in turn.rack)


@held("0.4")
def a_joker_need_not_be_held(turn, rules):
    return set(turn.played - Counter(turn.rack)) <= {JOKER}


@kept("0.4")
def table_tiles_may_vanish(turn, rules):
    return JOKER not in turn.taken


@kept("0.4")
def the_table_need_only_grow(turn, rules):
    return len(flat(turn.table_after)) > len(flat(turn.table))


@kept("0.4")
def one_of_two_copies_may_leave_the_table(turn, rules):
    return set(flat(turn.table)) <= set(flat(turn.table_after))


@all_sets("0.4")
def only_sets_with_a_played_tile_are_checked(turn, rules):
    return valid([one for one in turn.table_after if set(one) & set(turn.played)], rules)


@all_sets("0.4")
def the_last_set_decides(turn, rules):
    return valid(turn.table_after[-1:], rules)


@all_sets("0.4")
def sets_beyond_the_former_number_are_not_checked(turn, rules):
    return valid(turn.table_after[: len(turn.table) or None], rules)


@all_sets("0.4")
def a_single_tile_may_stay_on_the_table(turn, rules):
    return valid([one for one in turn.table_after if len(one) > 1], rules)


@all_sets("0.4")
def a_set_that_only_lost_tiles_is_not_checked_again(turn, rules):
    return valid([one for one in turn.table_after if not any({*one} < {*old} for old in turn.table)], rules)


@also_demands("0.4")
def table_sets_may_only_grow(turn, rules):
    return all(any(Counter(old) <= Counter(one) for one in turn.table_after) for old in turn.table)


@also_demands("0.4")
def every_changed_set_needs_a_rack_tile(turn, rules):
    return all(set(one) & set(turn.played) for one in new_sets(turn, rules))


@also_demands("0.4")
def runs_cannot_be_joined(turn, rules):
    return len(turn.table_after) >= len(turn.table)


@also_demands("0.4")
def twin_sets_are_taken_for_one(turn, rules):
    return len(set(turn.table)) == len(turn.table) and len(set(turn.table_after)) == len(turn.table_after)


@played("2.2")
def doing_nothing_is_a_play(turn, rules):
    return True


@played("2.2")
def any_change_to_the_table_is_a_play(turn, rules):
    return bool(new_sets(turn, rules))


@played("2.2")
def a_rise_in_points_is_a_play(turn, rules):
    return total_value(turn.table_after, rules) > total_value(turn.table, rules)


@played("2.2")
def the_racks_numbers_must_fall(turn, rules):
    return rack_value(turn.played.elements(), replace(rules, joker_penalty=0)) > 0


@played("2.2")
def a_tile_whose_twin_is_on_the_table_is_not_new(turn, rules):
    return bool(set(flat(turn.table_after)) - set(flat(turn.table)))


@also_demands("2.2")
def every_new_set_needs_the_opening_points(turn, rules):
    own = [one for one in new_sets(turn, rules) if Counter(one) <= turn.played]
    return not own or total_value(own, rules) >= rules.opening_points


@also_demands("2.5")
def a_tile_must_stay_on_the_rack(turn, rules):
    return turn.played != Counter(turn.rack)


@also_demands("2.5")
def nobody_goes_out_on_a_joker(turn, rules):
    return turn.played != Counter(turn.rack) or JOKER not in turn.played
