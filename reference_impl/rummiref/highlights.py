"""The sets and tiles that a refusal is about, for a page to highlight.

The searches try many illegal plays and show none. So the rules only refuse, and the places are found here.
"""

from collections import Counter
from dataclasses import replace
from itertools import chain

from . import sets, turns
from .jokers import joker_roles
from .opening import new_sets, richest_sets
from .position import Turn
from .refusals import Refusal
from .rules import TOURNAMENT, Rules
from .sets import meanings
from .tiles import JOKER, Table, Tiles, count_tiles, without


def check_set(tiles: Tiles, rules: Rules = TOURNAMENT) -> Refusal | None:
    """Why these tiles are neither a group nor a run, or None if they are one."""
    refusal = sets.check_set(tiles, rules)
    return refusal and replace(refusal, tiles=tiles)


def check_turn(turn: Turn, rules: Rules = TOURNAMENT) -> Refusal | None:
    """Why this play is illegal, or None if it is legal.

    Only the table before and after is judged, not the order of the moves between. The table before must
    hold valid sets.
    """
    refusal = turns.check_turn(turn, rules)
    return refusal and highlighted(refusal, turn, rules)


def highlighted(refusal: Refusal, turn: Turn, rules: Rules) -> Refusal:
    """The refusal of this turn, with its `sets` and `tiles`."""
    concerned, tiles = _concerned(refusal.reason, turn, rules)
    return replace(refusal, sets=_places(concerned, turn), tiles=tiles or tuple(chain(*concerned)))


def _concerned(reason: str, turn: Turn, rules: Rules) -> tuple[Table, Tiles]:
    """The sets, and the tiles too unless they are just those of the sets."""
    match reason:
        case "not-your-turn" | "too-late" | "time-not-up" | "game-over" | "pool-empty" | "pool-not-empty":
            return (), ()
        case "table-tile-taken" | "joker-taken":
            return (), turn.taken
        case "tile-not-held":
            return _holding(turn.moved[1], turn.forged), turn.forged
        case "nothing-played" | "opening-too-low" | "opening-set-too-low":
            return new_sets(turn, rules), ()
        case "opening-ends-turn" | "opening-rearranges" | "opening-uses-table":
            return _beyond_the_opening(turn, rules)
        case "opening-has-joker":
            return _with_jokers(new_sets(turn, rules))
        case "joker-not-replaced" | "opening-moves-joker":
            return _moved_jokers(turn, rules)
        case _:  # A fault of one set.
            return tuple(tiles for tiles in turn.table_after if not meanings(tiles, rules)), ()


def _holding(table: Table, wanted: Tiles) -> Table:
    return tuple(tiles for tiles in table if not set(tiles).isdisjoint(wanted))


def _with_jokers(table: Table) -> tuple[Table, Tiles]:
    return _holding(table, (JOKER,)), (JOKER,) * count_tiles(table)[JOKER]


def _beyond_the_opening(turn: Turn, rules: Rules) -> tuple[Table, Tiles]:
    """The new sets that use the table's tiles. In each: the rack's tiles, or all if it has none of those."""
    new = tuple(tiles for tiles in new_sets(turn, rules) if meanings(tiles, rules))
    own = richest_sets(new, turn.played, rules)
    others = tuple((Counter(new) - Counter(own)).elements())
    added = without(turn.played.elements(), chain(*own))
    return others, tuple(chain(added, *(tiles for tiles in others if set(tiles).isdisjoint(added))))


def _moved_jokers(turn: Turn, rules: Rules) -> tuple[Table, Tiles]:
    """The sets in which a joker stands for another tile than before. If that is unclear, all that may be."""
    gone, come = turn.moved
    before = list(joker_roles(gone, rules))

    def has_new_role(tiles: Tiles) -> bool:
        return not any(roles <= old for roles in joker_roles((tiles,), rules) for old in before)

    return _with_jokers(tuple(filter(has_new_role, come)) or come)


def _places(concerned: Table, turn: Turn) -> tuple[int, ...]:
    """Where these sets lie after the turn. Of two that are alike, the later counts as the new one."""
    left, places = Counter(concerned), []
    for place, tiles in reversed(list(enumerate(turn.table_after))):
        if left[tiles]:
            left[tiles] -= 1
            places.append(place)
    return tuple(reversed(places))
