"""Clause 3.3 as a demand for tiles: what a table joker stood for must lie there afterwards, real or not.

Under `replace`, the copies to lay are those on the table, or one for each such joker if that is more. Under
`replace-from-rack`, they are those on the table, and one more for each such joker. If there are too few real
copies, a joker is fixed as that tile.
"""

from collections.abc import Iterator
from itertools import chain, product

from ..rules import Rules
from ..sets import meanings
from ..tiles import JOKER, Table, Tile, Tiles, without
from .stock import Stock, copies


def releasing(stock: Stock, loose: Table, kept: Table, added: Table, rules: Rules) -> Iterator[Stock]:
    """The stock with those demands, once for each way to read the jokers that could be the best."""
    if stock.jokers == stock.optional or rules.joker_release == "free":
        yield stock
        return
    demands = set(_demands(stock, loose, kept, added, rules))
    least = (demand for demand in demands if not any(other < demand for other in demands))
    for demand in sorted(map(sorted, least)):
        demanding = stock
        for tile, wanted in demand:
            demanding = demanding.demand(tile, wanted)
        if demanding.jokers >= 0:
            yield demanding


def _demands(
    stock: Stock, loose: Table, kept: Table, added: Table, rules: Rules
) -> Iterator[frozenset[tuple[Tile, int]]]:
    """For each reading, how many of a tile must be laid, where that is more than the loose sets hold."""
    from_rack = rules.joker_release == "replace-from-rack"
    substitutes = [*chain(*(added if from_rack else kept + added))]
    for roles, still_filled in product(_roles(loose + kept, rules), _roles(kept + added, rules)):
        demand, lacking = set(), without(roles, [*still_filled, *substitutes])
        for tile in lacking:
            on_table = copies(tile, stock.must)
            if (wanted := lacking.count(tile) + (on_table if from_rack else 0)) > on_table:
                demand.add((tile, wanted))
        yield frozenset(demand)


def _roles(table: Table, rules: Rules) -> list[Tiles]:
    """As `jokers.joker_roles`, but as tuples, which are several times faster."""
    roles: list[Tiles] = [()]
    for tiles in table:
        if JOKER in tiles:
            roles = [others + meaning.jokers for others in roles for meaning in meanings(tiles, rules)]
    return roles
