"""Jokers on the table (clause 3.3)."""

from collections import Counter

from rummiref import JOKER
from rummiref.jokers import abandoned_roles, joker_roles, moves_a_joker
from rummiref.tiles import count_tiles
from tests.strength.faults.turns import CHECKS, also_demands, check, kept

release = check("release")


def replaced(turn, rules, fits):
    """Whether, on some reading, each role that a joker gave up `fits` a tile on the table."""
    tiles = count_tiles(turn.table_after)
    return any(
        all(any(fits(role, tile) for tile in tiles) for role in roles)
        for roles in abandoned_roles(turn, rules)
    )


@kept("3.3")
def a_joker_may_go_to_the_rack(turn, rules):
    return set(turn.taken) <= {JOKER}


@kept("3.3")
def one_of_two_jokers_may_go_to_the_rack(turn, rules):
    return not turn.taken or (set(turn.taken) == {JOKER} and JOKER in count_tiles(turn.table_after))


@release("3.3", boxed=False)
def a_joker_is_free_without_its_tile(turn, rules):
    return True


@release("3.3", boxed=False)
def any_colour_replaces_a_joker(turn, rules):
    return CHECKS["release"](turn, rules) or replaced(turn, rules, lambda a, b: a.number == b.number)


@release("3.3", boxed=False)
def holding_the_fitting_tile_is_enough(turn, rules):
    held = Counter(turn.rack)
    return CHECKS["release"](turn, rules) or any(roles <= held for roles in abandoned_roles(turn, rules))


@release("3.3", boxed=False)
def one_tile_frees_both_jokers(turn, rules):
    tiles = count_tiles(turn.table_after)
    return CHECKS["release"](turn, rules) or any(roles & tiles for roles in abandoned_roles(turn, rules))


@release("3.3", boxed=False)
def one_copy_replaces_two_jokers_with_the_same_role(turn, rules):
    return CHECKS["release"](turn, rules) or replaced(turn, rules, lambda a, b: a == b)


@release("3.3", boxed=False)
def only_jokers_in_runs_are_bound(turn, rules):
    in_run = any(JOKER in one and len({tile.colour for tile in one}) == 2 for one in turn.table)
    return not in_run or CHECKS["release"](turn, rules)


@also_demands("3.3")
def a_joker_is_never_released(turn, rules):
    return not moves_a_joker(turn, rules)


@also_demands("3.3")
def a_set_with_a_joker_cannot_be_split(turn, rules):
    homes = [Counter(one) - Counter([JOKER]) for one in turn.table if JOKER in one]
    return all(any(home <= Counter(one) for one in turn.table_after) for home in homes)


@also_demands("3.3")
def a_joker_in_a_group_has_the_first_missing_colour(turn, rules):
    before, tiles = next(joker_roles(turn.table, rules)), count_tiles(turn.table_after)
    fixed = any(before - after <= tiles for after in joker_roles(turn.table_after, rules))
    return fixed or not CHECKS["release"](turn, rules)


@also_demands("3.3")
def a_freed_joker_needs_two_rack_tiles(turn, rules):
    homes = [one for one in turn.table_after if JOKER in one]
    return not moves_a_joker(turn, rules) or any((Counter(one) & turn.played).total() >= 2 for one in homes)
