"""Laying as much as possible on a table that may be rearranged (clause 0.4)."""

from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from ..refusals import NotOffered
from ..tiles import Table, Tiles
from .layout import likeness
from .placing_jokers import arrange
from .release import releasing
from .stock import Stock, grid
from .terms import Terms


class Problem(NamedTuple):
    """A rack and the `loose` sets that it may break up. Other sets lie beside them and stay as they are.

    Those are `kept` from before the turn, or `added` in it.
    """

    rack: Tiles
    loose: Table
    kept: Table = ()
    added: Table = ()


class Play(NamedTuple):
    """The worth of a problem's rack tiles that are laid, and the sets that they and the loose tiles make."""

    problem: Problem
    laid: int
    sets: Table


def rearrange(problem: Problem, terms: Terms, at_least: int) -> Play | None:
    """The play that lays the most of the rack, unless that is less than `at_least`."""
    (rack, loose, kept, added), (rules, worth, work) = problem, terms
    work.spend(100)
    whole, best = worth.of(rack), None
    most_left = whole - max(at_least, 0)
    for stock in releasing(Stock.of(grid(chain(*loose)), grid(rack)), loose, kept, added, rules):
        if found := arrange(stock, terms, most_left):
            left, sets = found
            most_left, best = left - 1, Play(problem, whole - left, tuple(map(tuple, sets)))
    return best


def tidied(play: Play, terms: Terms) -> Play:
    """An equally good play, in which no set is broken up that could have been kept as well.

    At the limit of work it stops early, since the play is a best one already.
    """
    needed: list[Tiles] = []  # A set that cannot be kept now cannot be kept with more sets either.
    play = _keeping_whole_sets(play)
    with suppress(NotOffered):
        while untried := [tiles for tiles in play.problem.loose if tiles not in needed]:
            rack, loose, kept, added = play.problem
            index = loose.index(tiles := untried[0])
            narrower = Problem(rack, loose[:index] + loose[index + 1 :], (*kept, tiles), added)
            if tidier := rearrange(narrower, terms, play.laid):
                play = _keeping_whole_sets(tidier)
            else:
                needed.append(tiles)
    return play


def _keeping_whole_sets(play: Play) -> Play:
    """The same play, in which each loose set that came out as it was is a kept one."""
    rack, loose, kept, added = play.problem
    sets, broken = list(play.sets), []
    looks = list(map(likeness, sets))
    for tiles in loose:
        if (look := likeness(tiles)) in looks:
            place = looks.index(look)
            del sets[place], looks[place]
            kept += (tiles,)
        else:
            broken.append(tiles)
    return Play(Problem(rack, tuple(broken), kept, added), play.laid, tuple(sets))
