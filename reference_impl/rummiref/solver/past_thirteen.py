"""Runs that end in 13 and 1 (clause 5.3). The search takes such a 1 for a 14.

Each 1 is laid as a 1, is laid as a 14, or stays on the rack. That is decided for one colour after another.
Until then, a colour's 1s may be laid at both ends, or at neither, for nothing. No real layout leaves less
than that, so most choices need not be tried.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..tiles import COLOURS, HIGHEST, LOWEST, Tile
from .goals import Worth
from .layout import Sets, lay_out
from .search import Solution, search
from .stock import ONE, PAST_THIRTEEN, Stock, copies, grid
from .terms import Terms

_ONES = [Tile(colour, LOWEST) for colour in COLOURS]
#: A mask that takes the 1s out of a grid.
_NO_ONES = ~(15 * grid(_ONES))


class _Found(NamedTuple):
    """The worth left on the rack, a stock in which each 1 has its place, and the solution of that stock."""

    left: int
    stock: Stock
    solution: Solution


def best_sets(stock: Stock, terms: Terms, most_left: int) -> tuple[int, Sets] | None:
    """The least worth that can stay on the rack, and the sets, unless that is more than `most_left`.

    Any set may hold both jokers, and jokers may be left over.
    """
    solution = search(stock, terms, most_left)
    best = solution and _Found(solution.left, stock, solution)
    if terms.rules.after_thirteen == "one" and any(_most_past_thirteen(one, stock) for one in _ONES):
        best = _best_past_thirteen(stock, terms, best.left - 1 if best else most_left) or best
    if best is None:
        return None
    terms.work.spend(200)
    return best.left, lay_out(best.stock, best.solution.moves, best.solution.groups)


def _best_past_thirteen(stock: Stock, terms: Terms, most_left: int) -> _Found | None:
    """The search counts nothing for a 1. Those that stay on the rack are counted here."""
    joker, each_one, *higher = terms.worth.by_number
    terms = terms._replace(worth=Worth((joker, 0, *higher, 0)))
    at_both_ends = {
        one: _at_ends(one, count, _most_past_thirteen(one, stock))
        for one in _ONES
        if (count := copies(one, stock.have))
    }

    def decide(shared: Stock, undecided: list[Tile], left: int, most_left: int) -> _Found | None:
        """`left` is the worth of the 1s that stay on the rack so far."""
        solution = search(shared, terms, most_left - left)
        if solution is None or not undecided:
            return solution and _Found(left + solution.left, shared, solution)
        best, one = None, undecided[0]
        for first, last in _shares(one, stock):
            now_left = left + each_one * (copies(one, stock.have) - first - last)
            if now_left + solution.left <= most_left:
                laid = _at_ends(one, first, last)
                way = shared._replace(must=shared.must + laid, have=shared.have - at_both_ends[one] + laid)
                if better := decide(way, undecided[1:], now_left, most_left):
                    best, most_left = better, better.left - 1
        return best

    must, have = stock.must & _NO_ONES, (stock.have & _NO_ONES) + sum(at_both_ends.values())
    start = stock._replace(must=must, have=have, last_number=HIGHEST + 1)
    return decide(start, list(at_both_ends), 0, most_left)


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
