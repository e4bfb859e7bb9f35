"""Whether a play is legal. A turn has to pass several checks, and each mistake gets one of them wrong."""

from collections import Counter
from collections.abc import Iterable

from rummiref import JOKER, TOURNAMENT, Rules, Tile, Turn
from rummiref.jokers import check_joker_release
from rummiref.opening import new_sets, opening_value
from rummiref.sets import meanings
from rummiref.tiles import Table, Tiles, count_tiles
from rummiref.turns import check_table, check_tile_laid, check_tiles_held, check_tiles_stay

from ..operations.base import REFUSED
from .entries import Function, kind_of_mistake


def valid(table: Iterable[Tiles], rules: Rules) -> bool:
    return all(meanings(tiles, rules) for tiles in table)


def flat(table: Table) -> list[Tile]:
    return list(count_tiles(table).elements())


def only_grew(turn: Turn) -> bool:
    return all(any(Counter(old) <= Counter(new) for new in turn.table_after) for old in turn.table)


def own_sets(turn: Turn, rules: Rules) -> Table:
    return tuple(tiles for tiles in new_sets(turn, rules) if Counter(tiles) <= turn.played)


def deciding(wrong: Function, right: Function, *arguments: object) -> object:
    return None if wrong(*arguments) else right(*arguments) or REFUSED


def _demanding(wrong: Function, right: Function, turn: Turn, rules: Rules) -> object:
    return right(turn, rules) or (None if wrong(turn, rules) else REFUSED)


#: Such a mistake says whether the turn passes one check.
held, kept, all_sets, played = (
    kind_of_mistake("check_turn", check, deciding)
    for check in (check_tiles_held, check_tiles_stay, check_table, check_tile_laid)
)
#: Such a mistake says whether a legal turn passes a further check.
also_demands = kind_of_mistake("check_turn", check_joker_release, _demanding)


@held("0.4")
def the_rack_is_never_consulted(turn: Turn) -> bool:
    """Your engine accepts a turn that lays a tile which is not on the player's rack."""
    return True


@held("0.4")
def rack_tiles_are_looked_up_but_not_counted(turn: Turn) -> bool:
    """Your engine lets a player lay a rack tile twice while holding it once."""
    return set(turn.played) <= set(turn.rack)


@held("0.4")
def a_table_tile_may_be_used_twice(turn: Turn) -> bool:
    """Your engine accepts a turn in which one table tile lies in two places."""
    return all(tile in flat(turn.table) for tile in turn.played - Counter(turn.rack))


@held("0.4")
def rack_tiles_are_matched_by_number_alone(turn: Turn) -> bool:
    """Your engine lets a player lay a tile while holding its number only in another colour."""
    return Counter(tile.number for tile in turn.played.elements()) <= Counter(
        tile.number for tile in turn.rack
    )


@held("0.4")
def a_joker_need_not_be_held(turn: Turn) -> bool:
    """Your engine lets a player lay a joker that is not on the rack."""
    return set(turn.played - Counter(turn.rack)) <= {JOKER}


@kept("0.4")
def the_table_is_never_consulted(turn: Turn) -> bool:
    """Your engine accepts a turn after which a table tile is missing."""
    return True


@kept("0.4")
def table_tiles_may_vanish(turn: Turn) -> bool:
    """Your engine accepts a turn after which a numbered tile is missing from the table."""
    return JOKER not in turn.taken


@kept("0.4")
def the_table_need_only_grow(turn: Turn) -> bool:
    """Your engine lets tiles leave the table if it ends the turn with more tiles than it had."""
    return len(flat(turn.table_after)) > len(flat(turn.table))


@kept("0.4")
def one_of_two_copies_may_leave_the_table(turn: Turn) -> bool:
    """Your engine lets a tile leave the table if its twin is still there."""
    return set(flat(turn.table)) <= set(flat(turn.table_after))


@all_sets("0.4")
def only_sets_with_a_played_tile_are_checked(turn: Turn, rules: Rules) -> bool:
    """Your engine accepts an invalid set on the table if no tile from the rack went into it."""
    return valid([tiles for tiles in turn.table_after if set(tiles) & set(turn.played)], rules)


@all_sets("0.4")
def the_last_set_decides(turn: Turn, rules: Rules) -> bool:
    """Your engine accepts an invalid set on the table if the last set is valid."""
    return valid(turn.table_after[-1:], rules)


@all_sets("0.4")
def sets_beyond_the_former_number_are_not_checked(turn: Turn, rules: Rules) -> bool:
    """Your engine accepts an invalid set if it comes after as many sets as the table had before."""
    return valid(turn.table_after[: len(turn.table) or None], rules)


@all_sets("0.4")
def a_single_tile_may_stay_on_the_table(turn: Turn, rules: Rules) -> bool:
    """Your engine accepts a turn that leaves a single tile on the table."""
    return valid([tiles for tiles in turn.table_after if len(tiles) > 1], rules)


@all_sets("0.4")
def a_set_that_only_lost_tiles_is_not_checked_again(turn: Turn, rules: Rules) -> bool:
    """Your engine accepts an invalid set if it is what is left of a table set."""
    return valid([new for new in turn.table_after if not any({*new} < {*old} for old in turn.table)], rules)


@also_demands("0.4")
def table_sets_may_only_grow(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses a turn that takes a tile out of a table set."""
    return only_grew(turn)


@also_demands("0.4")
def every_changed_set_needs_a_rack_tile(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses a turn that changes a set without adding a rack tile to it."""
    return all(set(tiles) & set(turn.played) for tiles in new_sets(turn, rules))


@also_demands("0.4")
def runs_cannot_be_joined(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses a turn that leaves fewer sets on the table than it had."""
    return len(turn.table_after) >= len(turn.table)


@also_demands("0.4")
def twin_sets_are_taken_for_one(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses a turn when two identical sets are on the table."""
    return len(set(turn.table)) == len(turn.table) and len(set(turn.table_after)) == len(turn.table_after)


@played("2.2")
def doing_nothing_is_a_play(turn: Turn) -> bool:
    """Your engine accepts a play that lays no tile from the rack."""
    return True


@played("2.2")
def any_change_to_the_table_is_a_play(turn: Turn) -> bool:
    """Your engine accepts a play that only rearranges the table and lays no tile."""
    return bool(new_sets(turn, TOURNAMENT))


@played("2.2")
def a_rise_in_points_is_a_play(turn: Turn) -> bool:
    """Your engine accepts a play that lays no tile if the table's points rise, and refuses any play in which
    they do not rise.
    """
    return opening_value(turn.table_after, TOURNAMENT) > opening_value(turn.table, TOURNAMENT)


@played("2.2")
def the_racks_numbers_must_fall(turn: Turn) -> bool:
    """Your engine refuses a play that lays only a joker."""
    return bool(turn.played.keys() - {JOKER})


@played("2.2")
def a_tile_whose_twin_is_on_the_table_is_not_new(turn: Turn) -> bool:
    """Your engine refuses a play if each tile laid has a twin on the table."""
    return bool(set(flat(turn.table_after)) - set(flat(turn.table)))


@also_demands("2.2")
def every_new_set_needs_the_opening_points(turn: Turn, rules: Rules) -> bool:
    """Your engine needs {opening_points} points of new sets in later turns too, not only in the opening."""
    own = own_sets(turn, rules)
    return not own or opening_value(own, rules) >= rules.opening_points


@also_demands("2.5")
def a_tile_must_stay_on_the_rack(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses a play that empties the rack."""
    return turn.played != Counter(turn.rack)


@also_demands("2.5")
def nobody_goes_out_on_a_joker(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses a play that empties the rack if it lays a joker."""
    return turn.played != Counter(turn.rack) or JOKER not in turn.played
