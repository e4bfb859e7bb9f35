"""The opening (clauses 2.1 to 2.1e, 3.1 and 3.4)."""

from collections import Counter

from .jokers import moves_a_joker
from .position import Turn
from .refusals import Refusal, refuse
from .rules import Rules
from .sets import set_identity, set_value
from .tiles import Table, Tile, count_tiles


def check_opening(turn: Turn, rules: Rules) -> Refusal | None:
    """Why a turn that is otherwise legal is not a valid opening, or None if it is."""
    new = new_sets(turn, rules)
    table_untouched = len(turn.table) + len(new) == len(turn.table_after)
    new_points = total_value(new, rules)
    if table_untouched and new_points >= rules.opening_points:
        return None
    own = richest_sets(turn.table_after, turn.played, rules)
    points = total_value(own, rules)
    enough = points >= rules.opening_points
    if enough and rules.opening_turn == "continues":
        return None
    if table_untouched:
        return refuse("opening-too-low", points=new_points, needed=rules.opening_points)
    if moves_a_joker(turn, rules):
        return refuse("opening-moves-joker")
    if not enough:
        return refuse("opening-uses-table", points=points, needed=rules.opening_points)
    return refuse("opening-rearranges" if count_tiles(own) == turn.played else "opening-ends-turn")


def new_sets(turn: Turn, rules: Rules) -> Table:
    """The sets that lie on the table after the turn, and did not before it."""
    gone, come = turn.moved
    former = [set_identity(tiles, rules) for tiles in gone]
    new = []
    for tiles in come:
        if (identity := set_identity(tiles, rules)) in former:
            former.remove(identity)
        else:
            new.append(tiles)
    return tuple(new)


def richest_sets(sets: Table, tiles: Counter[Tile], rules: Rules) -> Table:
    """The choice of these sets, worth the most points, that can be made only of these tiles.

    There is a choice only where a played tile has a twin on the table.
    """
    sets = tuple(one for one in sets if Counter(one) <= tiles)
    short = count_tiles(sets) - tiles
    if not short:
        return sets
    contested = next(iter(short))
    choices = (sets[:i] + sets[i + 1 :] for i, one in enumerate(sets) if contested in one)
    return max(
        (richest_sets(choice, tiles, rules) for choice in choices),
        key=lambda choice: total_value(choice, rules),
    )


def total_value(sets: Table, rules: Rules) -> int:
    return sum(set_value(tiles, rules) for tiles in sets)
