"""The opening. Each function says whether the engine lets an otherwise sound turn open."""

from collections import Counter

from rummiref import JOKER, Rules, Tile, Turn, rack_value, set_value
from rummiref.jokers import moves_a_joker
from rummiref.opening import check_opening, new_sets, opening_value, richest_sets
from rummiref.sets import count_sets, counted_meaning
from rummiref.tiles import Table, count_tiles

from ..operations.base import REFUSED
from .entries import Function, changed, kind_of_mistake
from .turns import deciding, only_grew, own_sets


def _counting(wrong: Function, right: Function, turn: Turn, rules: Rules) -> object:
    goes_on = rules.opening_turn == "continues" and not untouched(turn, rules)
    own = richest_sets(turn.table_after, turn.played, rules) if goes_on else new_sets(turn, rules)
    enough = (goes_on or untouched(turn, rules)) and bool(own) and wrong(own, rules) >= rules.opening_points
    return None if enough else right(turn, rules) or REFUSED


opens = kind_of_mistake("check_turn", check_opening, deciding)
#: Such a mistake gets the new sets, and counts their points.
counts = kind_of_mistake("check_turn", check_opening, _counting)


def untouched(turn: Turn, rules: Rules) -> bool:
    return count_sets(turn.table, rules) <= count_sets(turn.table_after, rules)


def sound(turn: Turn, rules: Rules, **options: object) -> bool:
    return not check_opening(turn, changed(rules, **options))


def face_value(tiles: Counter[Tile], rules: Rules, joker: int) -> int:
    return rack_value(tuple(tiles.elements()), changed(rules, joker_penalty=joker))


@counts("2.1")
def more_than_the_minimum_is_needed(sets: Table, rules: Rules) -> int:
    """Your engine refuses an opening of exactly {opening_points} points."""
    return opening_value(sets, rules) - 1


@counts("2.1e")
def one_point_short_is_enough(sets: Table, rules: Rules) -> int:
    """Your engine accepts an opening that is one point short."""
    return opening_value(sets, rules) + 1


@opens("2.1")
def only_the_games_first_play_has_a_minimum(turn: Turn, rules: Rules) -> bool:
    """Your engine accepts an opening of any value once there are tiles on the table."""
    return untouched(turn, rules) and (bool(turn.table) or sound(turn, rules))


@opens("2.1")
def the_whole_rack_counts(turn: Turn, rules: Rules) -> bool:
    """Your engine accepts an opening that is worth too little if the whole rack is worth enough."""
    return untouched(turn, rules) and rack_value(turn.rack, rules) >= rules.opening_points


@opens("2.1a")
def the_turn_goes_on_after_the_opening(turn: Turn, rules: Rules) -> bool:
    """Your engine lets a player use the table in the turn of the opening."""
    return sound(turn, rules, opening_turn="continues")


@opens("2.1a")
def an_opener_may_lengthen_table_sets(turn: Turn, rules: Rules) -> bool:
    """Your engine lets a player add to the table's sets in the turn of the opening."""
    return only_grew(turn) and sound(turn, rules, opening_turn="continues")


@opens("2.1b")
def an_opener_may_shuffle_table_tiles_about(turn: Turn, rules: Rules) -> bool:
    """Your engine lets a player rearrange the table's own tiles in the turn of the opening."""
    own = own_sets(turn, rules)
    return sound(turn, rules) or (
        count_tiles(own) == turn.played and opening_value(own, rules) >= rules.opening_points
    )


@opens("2.1b")
def table_sets_must_keep_their_places(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses an opening unless the old sets stay first on the table."""
    return sound(turn, rules) and turn.table_after[: len(turn.table)] == turn.table


@opens("2.1c")
def table_tiles_count_towards_the_opening(turn: Turn, rules: Rules) -> bool:
    """Your engine lets an opening use the table's sets if the new and changed sets are worth enough."""
    return opening_value(new_sets(turn, rules), rules) >= rules.opening_points


@opens("2.1c")
def the_whole_table_counts(turn: Turn, rules: Rules) -> bool:
    """Your engine accepts an opening that is worth too little if the whole table is then worth enough."""
    return untouched(turn, rules) and opening_value(turn.table_after, rules) >= rules.opening_points


@opens("2.1c")
def played_tiles_count_wherever_they_go(turn: Turn, rules: Rules) -> bool:
    """Your engine lets an opening use the table's sets if the tiles from the rack are worth enough."""
    sets = [tiles for tiles in new_sets(turn, rules) if JOKER in tiles]
    roles = sorted(role.number for tiles in sets for role in counted_meaning(tiles, rules).jokers)
    jokers = sum(roles[::-1][: turn.played[JOKER]])
    return face_value(turn.played, rules, joker=0) + jokers >= rules.opening_points


@opens("2.1c")
def an_opening_is_worth_what_the_table_gains(turn: Turn, rules: Rules) -> bool:
    """Your engine lets an opening use the table's sets, and values it by how much the table gains."""
    gain = opening_value(turn.table_after, rules) - opening_value(turn.table, rules)
    return gain >= rules.opening_points


@opens("2.1c")
def a_set_with_a_twin_on_the_table_is_not_new(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses an opening that needs the points of a set whose twin is on the table."""
    new = tuple(tiles for tiles in turn.table_after if tiles not in turn.table)
    return sound(turn, rules) and opening_value(new, rules) >= rules.opening_points


@opens("2.1c")
def a_tile_with_a_twin_on_the_table_is_taken_for_it(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses an opening with a tile whose twin is on the table."""
    return sound(turn, rules) and not set(turn.played) & set(count_tiles(turn.table))


@counts("2.1d")
def a_joker_counts_nothing(sets: Table, rules: Rules) -> int:
    """Your engine counts a joker as 0 in an opening."""
    return face_value(count_tiles(sets), rules, joker=0)


@counts("2.1d")
def a_joker_counts_its_penalty(sets: Table, rules: Rules) -> int:
    """Your engine accepts an opening that is worth too little, as if a joker counted {joker_penalty}."""
    return face_value(count_tiles(sets), rules, rules.joker_penalty)


@counts("2.1d")
def a_joker_counts_as_the_highest_tile_of_its_set(sets: Table, rules: Rules) -> int:
    """Your engine counts a joker in an opening as the highest number in its set."""
    return sum(face_value(Counter(tiles), rules, max(tile.number for tile in tiles)) for tiles in sets)


@counts("2.1e")
def one_set_must_reach_the_minimum(sets: Table, rules: Rules) -> int:
    """Your engine refuses an opening unless one of its sets is worth enough alone."""
    return max(set_value(tiles, rules) for tiles in sets)


@counts("2.1e")
def several_sets_have_no_minimum(sets: Table, rules: Rules) -> int:
    """Your engine accepts an opening of any value if it has several sets."""
    return opening_value(sets, rules) if len(sets) == 1 else rules.opening_points


@counts("2.1e")
def only_two_sets_are_added_up(sets: Table, rules: Rules) -> int:
    """Your engine refuses an opening that needs the points of more than its first two sets."""
    return opening_value(sets[:2], rules)


@counts("2.1e")
def twin_sets_count_once(sets: Table, rules: Rules) -> int:
    """Your engine refuses an opening that needs the points of two identical sets."""
    return opening_value(tuple(set(sets)), rules)


@opens("3.1")
def no_joker_in_an_opening(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses an opening that has a joker."""
    return sound(turn, rules) and JOKER not in turn.played


@opens("3.1")
def only_one_joker_in_an_opening(turn: Turn, rules: Rules) -> bool:
    """Your engine refuses an opening that has both jokers."""
    return sound(turn, rules) and turn.played[JOKER] < 2


@opens("3.4")
def an_opener_may_swap_for_a_table_joker(turn: Turn, rules: Rules) -> bool:
    """Your engine lets a player move a table joker in the turn of the opening."""
    return sound(turn, rules, opening_turn="continues" if moves_a_joker(turn, rules) else "ends")


@opens("2.5")
def going_out_waives_the_minimum(turn: Turn, rules: Rules) -> bool:
    """Your engine accepts an opening of any value if it empties the rack."""
    return sound(turn, rules) or (untouched(turn, rules) and turn.played == Counter(turn.rack))


@opens("5.4")
def a_house_minimum_is_built_in(turn: Turn, rules: Rules) -> bool:
    """Your engine needs 50 points for an opening."""
    return sound(turn, rules, opening_points=50)
