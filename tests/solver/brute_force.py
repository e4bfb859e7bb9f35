"""A solver with no ideas: try every table that the tiles can make, and ask `check_turn` about each."""

from functools import lru_cache
from itertools import chain, combinations

from rummiref import JOKER, Rules, Turn
from rummiref.sets import meanings
from rummiref.tiles import without
from rummiref.turns import check_turn
from tests.solver.positions import worth

#: These allow every set that any rules do.
AS_LAID = Rules(after_thirteen="one")
ANY_ORDER = Rules(after_thirteen="one", run_order="any")


def most_laid(opened, table, rack, rules, goal="tiles"):
    """The most rack tiles, or points, of any play that `check_turn` accepts. None if there is no play."""
    for played, layouts in sorted(plays(table, rack), key=lambda play: -worth(play[0], rules, goal)):
        if any(check_turn(Turn(opened, table, rack, after), rules) is None for after in layouts):
            return worth(played, rules, goal)
    return None


@lru_cache(maxsize=2)  # A position is tried under several rules, one after the other.
def plays(table, rack):
    """Each choice of rack tiles that makes sets with the table's, and the tables that it makes."""
    choices = {played for size in range(len(rack)) for played in combinations(sorted(rack), size + 1)}
    found = [(played, tables(tuple(sorted(chain(*table, played))))) for played in choices]
    return [(played, layouts) for played, layouts in found if layouts]


@lru_cache(maxsize=200_000)
def tables(tiles):
    """Every way to split these sorted tiles wholly into sets, with the jokers in every place."""
    if not tiles:
        return [()]
    *others, last = sorted(tiles, key=lambda tile: tile.number)
    mates = [
        tile for tile in others if tile == JOKER or tile.colour == last.colour or tile.number == last.number
    ]
    found = []
    for size in range(2, len(mates) + 1):
        for chosen in set(combinations(mates, size)):
            if orders := orders_of((*chosen, last)):
                rest = tuple(sorted(without(others, chosen)))
                found += [(order, *table) for table in tables(rest) for order in orders]
    return found


@lru_cache(maxsize=200_000)
def orders_of(tiles):
    """The valid sets of just these tiles: the numbered ones ascending, and the jokers anywhere among them."""
    if not meanings(tiles, ANY_ORDER):
        return []
    real = sorted(tile for tile in tiles if tile != JOKER)
    orders = set()
    for numbered in (real, real[1:] + real[:1])[: 1 + (real[0].number == 1)]:  # A 1 may come last.
        for places in combinations(range(len(tiles)), tiles.count(JOKER)):
            left = iter(numbered)
            orders.add(tuple(JOKER if place in places else next(left) for place in range(len(tiles))))
    return sorted(order for order in orders if meanings(order, AS_LAID))
