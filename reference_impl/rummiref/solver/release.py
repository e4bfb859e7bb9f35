"""Clause 3.3 as a demand for tiles: what a table joker stood for must lie there afterwards, real or not."""

from collections.abc import Iterator

from ..jokers import joker_roles
from ..rules import Rules
from ..tiles import JOKER, Table, Tile, count_tiles
from .stock import ROW, Stock


def releasing(stock: Stock, loose: Table, kept: Table, added: Table, rules: Rules) -> Iterator[Stock]:
    """The stock with those demands, once for each way to read the jokers that could be the best."""
    if not stock.jokers or not any(JOKER in tiles for tiles in loose) or rules.joker_release == "free":
        yield stock
        return
    demands = set(_demands(stock, loose, kept, added, rules))
    for demand in sorted(sorted(one) for one in demands if not any(other < one for other in demands)):
        demanding = stock
        for tile, copies in demand:
            demanding = demanding.demand(tile, copies)
        if demanding.jokers >= 0:
            yield demanding


def _demands(
    stock: Stock, loose: Table, kept: Table, added: Table, rules: Rules
) -> Iterator[frozenset[tuple[Tile, int]]]:
    """For each reading, how many of a tile must be laid, where that is more than the loose sets hold."""
    from_rack = rules.joker_release == "replace-from-rack"
    substitutes = count_tiles(added if from_rack else kept + added)
    for roles in joker_roles(loose + kept, rules):
        for still_filled in joker_roles(kept + added, rules):
            demand = set()
            for tile, copies in (roles - still_filled - substitutes).items():
                on_table = stock.must[ROW[tile.colour]][tile.number]
                wanted = on_table + copies if from_rack else copies
                if wanted > on_table:
                    demand.add((tile, wanted))
            yield frozenset(demand)
