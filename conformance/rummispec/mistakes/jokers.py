"""Jokers on the table (clause 3.3)."""

from collections import Counter
from operator import eq

from rummiref import JOKER, Rules, Turn
from rummiref.jokers import abandoned_roles, check_joker_release, joker_roles, moves_a_joker
from rummiref.sets import meanings
from rummiref.tiles import count_tiles

from .entries import Function, kind_of_mistake
from .turns import also_demands, deciding, kept

release = kind_of_mistake("check_turn", check_joker_release, deciding)


def replaced(turn: Turn, rules: Rules, fits: Function) -> bool:
    """Whether, on some reading, each role that a joker gave up `fits` a tile on the table."""
    tiles = count_tiles(turn.table_after)
    return any(
        all(any(fits(role, tile) for tile in tiles) for role in roles)
        for roles in abandoned_roles(turn, rules)
    )


@kept("3.3")
def a_joker_may_go_to_the_rack(turn: Turn) -> bool:
    """Your engine accepts a turn after which a joker is missing from the table."""
    return set(turn.taken) <= {JOKER}


@kept("3.3")
def one_of_two_jokers_may_go_to_the_rack(turn: Turn) -> bool:
    """Your engine lets a joker leave the table if another joker is still on it."""
    return not turn.taken or (set(turn.taken) == {JOKER} and JOKER in count_tiles(turn.table_after))


@release("3.3", boxed=False)
def a_joker_is_free_without_its_tile(turn: Turn, rules: Rules) -> bool:
    """Your engine lets a player move a table joker without replacing it."""
    return True


@release("3.3", boxed=False)
def any_colour_replaces_a_joker(turn: Turn, rules: Rules) -> bool:
    """Your engine accepts a tile of the right number but any colour in a table joker's place."""
    return not check_joker_release(turn, rules) or replaced(
        turn, rules, lambda role, tile: role.number == tile.number
    )


@release("3.3", boxed=False)
def holding_the_fitting_tile_is_enough(turn: Turn, rules: Rules) -> bool:
    """Your engine frees a table joker if the tile that fits is on the rack, even if it stays there."""
    held = Counter(turn.rack)
    return not check_joker_release(turn, rules) or any(
        roles <= held for roles in abandoned_roles(turn, rules)
    )


@release("3.3", boxed=False)
def one_tile_frees_both_jokers(turn: Turn, rules: Rules) -> bool:
    """Your engine frees both table jokers when only one is replaced."""
    tiles = count_tiles(turn.table_after)
    return not check_joker_release(turn, rules) or any(
        roles & tiles for roles in abandoned_roles(turn, rules)
    )


@release("3.3", boxed=False)
def one_copy_replaces_two_jokers_with_the_same_role(turn: Turn, rules: Rules) -> bool:
    """Your engine lets one tile replace two jokers that stand for the same tile."""
    return not check_joker_release(turn, rules) or replaced(turn, rules, eq)


@release("3.3", boxed=False)
def only_jokers_in_runs_are_bound(turn: Turn, rules: Rules) -> bool:
    """Your engine lets a player move a joker out of a group without replacing it."""
    in_run = any(JOKER in tiles and len({tile.colour for tile in tiles}) == 2 for tiles in turn.table)
    return not in_run or not check_joker_release(turn, rules)


@also_demands("3.3")
def a_joker_is_never_released(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses a turn that moves a table joker, even when a tile has replaced it."""
    return not moves_a_joker(turn, rules)


@also_demands("3.3")
def a_set_with_a_joker_cannot_be_split(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses to split a table set that has a joker."""
    homes = [Counter(tiles) - Counter([JOKER]) for tiles in turn.table if JOKER in tiles]
    return all(any(home <= Counter(tiles) for tiles in turn.table_after) for home in homes)


@also_demands("3.3")
def a_joker_in_a_group_has_the_first_missing_colour(turn: Turn, rules: Rules) -> bool:
    """Your engine fixes what a table joker stands for, where it could be either of two tiles."""
    before, tiles = next(joker_roles(turn.table, rules)), count_tiles(turn.table_after)
    return any(before - after <= tiles for after in joker_roles(turn.table_after, rules))


def _keeps_kind(turn: Turn, kind: str, rules: Rules) -> bool:
    """Whether no set that reads both ways was lengthened as the other kind."""
    homes = [
        Counter(tiles)
        for tiles in turn.moved[0]
        if len({meaning.kind for meaning in meanings(tiles, rules)}) > 1
    ]
    longer = (
        tiles for tiles in turn.moved[1] if len(tiles) > 3 and any(home <= Counter(tiles) for home in homes)
    )
    return all(meanings(tiles, rules)[0].kind == kind for tiles in longer)


@also_demands("3.2")
def a_two_way_set_is_stored_as_a_group(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses to lengthen one tile with two jokers as a run, once it lies on the table."""
    return _keeps_kind(turn, "group", rules)


@also_demands("3.2")
def a_two_way_set_is_stored_as_a_run(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses to lengthen one tile with two jokers as a group, once it lies on the table."""
    return _keeps_kind(turn, "run", rules)


@also_demands("3.3")
def a_freed_joker_needs_two_rack_tiles(turn: Turn, rules: Rules) -> bool:
    """Your engine lets a freed joker go only into a set with two tiles from the rack."""
    homes = [tiles for tiles in turn.table_after if JOKER in tiles]
    return not moves_a_joker(turn, rules) or any(
        (Counter(tiles) & turn.played).total() >= 2 for tiles in homes
    )
