"""The opening (clauses 2.1 to 2.1e, 3.1 and 3.4)."""

from collections import Counter
from functools import cache

from .jokers import moves_a_joker
from .position import Turn
from .refusals import Refusal, refuse
from .rules import Rules
from .sets import set_identity, set_value
from .tiles import JOKER, Table, Tile, Tiles, count_tiles


def check_opening(turn: Turn, rules: Rules) -> Refusal | None:
    """Why a turn that is otherwise legal is not a valid opening, or None if it is."""
    new = new_sets(turn, rules)
    table_untouched = len(turn.table) + len(new) == len(turn.table_after)
    if table_untouched and opens(new, rules):
        return None
    own = richest_sets(turn.table_after, turn.played, rules)
    enough = is_enough(own, rules)
    if enough and rules.opening_turn == "continues":
        return None
    if table_untouched:
        return _why_too_low(new, rules)
    if moves_a_joker(turn, rules):
        return refuse("opening-moves-joker")
    if not enough:
        return refuse("opening-uses-table", points=opening_value(own, rules), needed=rules.opening_points)
    return refuse("opening-rearranges" if count_tiles(own) == turn.played else "opening-ends-turn")


def opens(sets: Table, rules: Rules) -> bool:
    """Whether these sets, with nothing else laid, are an opening."""
    return is_enough(sets, rules) and not any(is_barred(tiles, rules) for tiles in sets)


def is_enough(sets: Table, rules: Rules) -> bool:
    return opening_value(sets, rules) >= rules.opening_points


def opening_value(sets: Table, rules: Rules) -> int:
    """Clause 2.1e: what these sets count towards an opening."""
    values = [set_value(tiles, rules) for tiles in sets if not is_barred(tiles, rules)]
    return max(values) if len(values) > 1 and rules.opening_sets == "one" else sum(values)


def is_barred(tiles: Tiles, rules: Rules) -> bool:
    """Clause 3.1: whether a house rule keeps this set out of an opening."""
    return JOKER in tiles and rules.opening_joker == "barred"


def _why_too_low(sets: Table, rules: Rules) -> Refusal:
    if any(is_barred(tiles, rules) for tiles in sets):
        return refuse("opening-has-joker")
    reason = "opening-set-too-low" if len(sets) > 1 and rules.opening_sets == "one" else "opening-too-low"
    return refuse(reason, points=opening_value(sets, rules), needed=rules.opening_points)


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
    """The choice of these sets that counts most towards an opening, and that can be made only of these tiles.

    There is a choice only where a played tile has a twin on the table.
    """

    @cache
    def richest(sets: Table) -> Table:
        short = count_tiles(sets) - tiles
        if not short:
            return sets
        # Sets without a rival are put aside, and low numbers come first. So the same few questions recur.
        safe = tuple(candidate for candidate in sets if short.keys().isdisjoint(candidate))
        rivals = tuple(candidate for candidate in sets if candidate not in safe)
        contested = min(short, key=lambda tile: tile.number)
        choices = (rivals[:i] + rivals[i + 1 :] for i, rival in enumerate(rivals) if contested in rival)
        return safe + max(map(richest, choices), key=lambda choice: opening_value(choice, rules))

    return richest(tuple(candidate for candidate in sets if Counter(candidate) <= tiles))
