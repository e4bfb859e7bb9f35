"""Laying as much as possible on a table that may be rearranged (clause 0.4)."""

from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from ..refusals import NotOffered
from ..tiles import Table, Tiles
from .layout import Sets, likeness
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
    rack, loose, kept, added = problem
    terms.work.spend(100)
    stock, whole = Stock.of(grid(chain(*loose)), grid(rack)), terms.worth.of(rack)
    readings = list(releasing(stock, loose, kept, added, terms.rules))
    if found := _best_reading(stock, readings, terms, whole - max(at_least, 0)):
        left, sets = found
        return Play(problem, whole - left, tuple(map(tuple, sets)))
    return None


def _best_reading(
    stock: Stock, readings: list[Stock], terms: Terms, most_left: int
) -> tuple[int, Sets] | None:
    """As `arrange`, for whichever reading of the table's jokers leaves the least.

    Where several readings only demand tiles of the rack, one search without the demands often answers all.
    """
    least_left, best = 0, None
    from_rack = [reading for reading in readings if not reading.pinned]
    if len(from_rack) > 1:
        found = arrange(stock, terms, most_left)
        if found is None or any(reading.is_laid_in(found[1]) for reading in from_rack):
            return found
        least_left = found[0]
    for reading in readings:
        if least_left <= most_left and (found := arrange(reading, terms, most_left)):
            most_left, best = found[0] - 1, found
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
