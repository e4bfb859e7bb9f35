"""Laying as many tiles as possible on a table that may be rearranged (clause 0.4)."""

from itertools import chain
from typing import NamedTuple

from ..rules import Rules
from ..tiles import Table, Tiles
from .release import releasing
from .spare_jokers import arrange
from .stock import take_stock


class Problem(NamedTuple):
    """A rack and the `loose` sets that it may break up. Other sets lie beside them and stay as they are.

    Those are `kept` from before the turn, or `added` in it.
    """

    rack: Tiles
    loose: Table
    kept: Table = ()
    added: Table = ()


class Play(NamedTuple):
    """How many of a problem's rack tiles are laid, and the sets that they and the loose tiles make."""

    problem: Problem
    laid: int
    sets: Table


def rearrange(problem: Problem, rules: Rules, at_least: int) -> Play | None:
    """The play that lays the most of the rack, unless that is less than `at_least`."""
    rack, loose, kept, added = problem
    most_left, best = len(rack) - max(at_least, 0), None
    for stock in releasing(take_stock(chain.from_iterable(loose), rack), loose, kept, added, rules):
        if found := arrange(stock, loose, most_left):
            left, sets = found
            most_left, best = left - 1, Play(problem, len(rack) - left, tuple(map(tuple, sets)))
    return best


def tidied(play: Play, rules: Rules) -> Play:
    """An equally good play, in which no set is broken up that could have been kept as well."""
    for tiles in play.problem.loose:
        rack, loose, kept, added = play.problem
        index = loose.index(tiles)
        narrower = Problem(rack, loose[:index] + loose[index + 1 :], (*kept, tiles), added)
        play = rearrange(narrower, rules, play.laid) or play
    return play
