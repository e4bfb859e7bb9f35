"""Runs that end in 13 and 1 (clause 5.3). The search takes such a 1 for a 14.

Each 1 is laid as a 1, is laid as a 14, or stays on the rack. That is decided for one colour after another.
Until then, a colour's 1s may be laid at both ends, or at neither, for nothing. No real layout leaves less
than that, so most choices need not be tried.
"""

from collections.abc import Iterator

from ..tiles import COLOURS, HIGHEST, LOWEST, Tile
from .goals import Worth
from .layout import Sets, lay_out
from .search import Solution, search
from .stock import ONE, PAST_THIRTEEN, Stock, copies
from .terms import Terms

_ONES = [Tile(colour, LOWEST) for colour in COLOURS]


def best_sets(stock: Stock, terms: Terms, most_left: int) -> tuple[int, Sets] | None:
    """The least worth that can stay on the rack, and the sets, unless that is more than `most_left`.

    Any set may hold both jokers, and jokers may be left over.
    """
    found = search(stock, terms, most_left)
    if terms.rules.after_thirteen == "one" and any(_most_past_thirteen(tile, stock) for tile in _ONES):
        stock, found = _best_past_thirteen(stock, terms, found.left - 1 if found else most_left) or (
            stock,
            found,
        )
    if found is None:
        return None
    terms.work.spend(200)
    return found.left, lay_out(stock, found.moves, found.groups)


def _best_past_thirteen(stock: Stock, terms: Terms, most_left: int) -> tuple[Stock, Solution] | None:
    """The stock with its 1s shared out in the best way, and its solution."""
    worth = terms.worth
    without_ones = terms._replace(worth=Worth((worth.by_number[0], 0, *worth.by_number[2:], 0)))

    def decide(shared: Stock, undecided: list[Tile], most_left: int) -> tuple[Stock, Solution] | None:
        found = search(shared, without_ones, most_left)
        if found is None or not undecided:
            return found and (shared, found)
        best, tile = None, undecided[0]
        for first, last in _shares(tile, stock):
            cost = (copies(tile, stock.have) - first - last) * worth.of([tile])
            if found.left + cost > most_left:
                continue
            laid = _at_ends(tile, first, last)
            way = shared._replace(must=shared.must + laid, have=shared.have - offered[tile] + laid)
            if better := decide(way, undecided[1:], most_left - cost):
                best = better[0], better[1]._replace(left=better[1].left + cost)
                most_left = best[1].left - 1
        return best

    offered = {
        tile: _at_ends(tile, count, _most_past_thirteen(tile, stock))
        for tile in _ONES
        if (count := copies(tile, stock.have))
    }
    ones = 15 * sum(ONE[tile] for tile in _ONES)
    must, have = stock.must & ~ones, (stock.have & ~ones) + sum(offered.values())
    return decide(stock._replace(must=must, have=have, last_number=HIGHEST + 1), list(offered), most_left)


def _most_past_thirteen(one: Tile, stock: Stock) -> int:
    """How many copies of this 1 can follow a 12 and a 13, with jokers for those that are missing."""
    below = [copies(Tile(one.colour, number), stock.have) for number in (HIGHEST - 1, HIGHEST)]
    runs = copies(one, stock.have)
    while sum(max(0, runs - count) for count in below) > stock.jokers:
        runs -= 1
    return runs


def _shares(one: Tile, stock: Stock) -> Iterator[tuple[int, int]]:
    """How many copies may be laid as a 1, and how many as a 14. The most are laid first."""
    for laid in range(copies(one, stock.have), copies(one, stock.must) - 1, -1):
        for last in range(min(laid, _most_past_thirteen(one, stock)) + 1):
            yield laid - last, last


def _at_ends(one: Tile, first: int, last: int) -> int:
    return first * ONE[one] + (last * ONE[one] << PAST_THIRTEEN)
