"""Releasing a joker from the table (clause 3.3)."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from .position import Turn
from .refusals import Refusal, refuse
from .rules import Rules
from .sets import meanings
from .tiles import JOKER, Table, Tile, count_tiles


def joker_roles(table: Table, rules: Rules) -> Iterator[Counter[Tile]]:
    """The tiles that a table's jokers stand for, once for each way to read its sets."""
    for reading in product(*(meanings(tiles, rules) for tiles in table if JOKER in tiles)):
        yield count_tiles(meaning.jokers for meaning in reading)


def abandoned_roles(turn: Turn, rules: Rules) -> Iterator[Counter[Tile]]:
    """For each reading, the tiles that a joker stood for before the turn but not after it."""
    for before, after in product(joker_roles(turn.table, rules), joker_roles(turn.table_after, rules)):
        yield before - after


def moves_a_joker(turn: Turn, rules: Rules) -> bool:
    """Whether a table joker has changed its role, however the sets are read."""
    gone, _ = turn.moved
    return any(JOKER in tiles for tiles in gone) and all(abandoned_roles(turn, rules))


def check_joker_release(turn: Turn, rules: Rules) -> Refusal | None:
    """Each role that a joker gives up needs a real tile. Sets are read in the player's favour."""
    if not moves_a_joker(turn, rules) or rules.joker_release == "free":
        return None
    substitutes = turn.played if rules.joker_release == "replace-from-rack" else count_tiles(turn.table_after)
    if any(roles <= substitutes for roles in abandoned_roles(turn, rules)):
        return None
    return refuse("joker-not-replaced")
