"""The play that lays the most tiles, or the most points.

If the best sets of a rack are enough to open, they are the best opening. Otherwise each choice of sets that
is just enough is tried, with the best of the remaining tiles.
"""

from itertools import chain

from ..opening import opens
from ..rules import TOURNAMENT, Rules
from ..tiles import JOKER, Table, Tiles, without, without_jokers
from .floors import ShownFloors
from .goals import ONE_EACH, Goal, worth_for
from .house_rules import has_plain_openings
from .layout import in_old_order
from .openings import openings
from .rearranging import Play, Problem, rearrange, tidied
from .stock import checked_grid
from .terms import Terms
from .work import Work


def best_play(
    opened: bool,
    table: Table,
    rack: Tiles,
    rules: Rules = TOURNAMENT,
    *,
    tidy: bool = False,
    goal: Goal = "tiles",
) -> Table | None:
    """The table after a legal play that lays as much of the rack as any, or None if there is no play.

    The `goal` counts the tiles laid, or the points that they would count on the rack. The position must be
    possible: valid sets on the table, and at most two of any tile. Sets that come out the same keep their
    places. With `tidy`, none is rearranged needlessly. It raises `NotOffered` past its limit of work.
    """
    checked_grid((*chain(*table), *rack))
    terms = Terms(rules, worth_for(goal, rack, rules), Work(), ShownFloors())
    if not opened and JOKER in rack and rules.opening_joker == "barred" and rules.opening_turn == "ends":
        rack = tuple(without_jokers(rack))
    uses_table = opened or (bool(table) and rules.opening_turn == "continues")
    problem = Problem(rack, table if uses_table else ())
    if opened or rules.opening_points == 0:
        play = rearrange(problem, terms, at_least=1)
        if play is None and JOKER in rack and not terms.worth.of([JOKER]):  # A play may be worth nothing.
            play = rearrange(problem, terms := terms._replace(worth=ONE_EACH), at_least=1)
    else:
        play = _best_opening(problem, terms)
    if play is None:
        return None
    if tidy:
        play = tidied(play, terms)
    sets = play.problem.kept + play.sets + play.problem.added
    return in_old_order(sets, table) if uses_table else table + sets


def _best_opening(problem: Problem, terms: Terms) -> Play | None:
    """Lay each opening in turn, and then as much else as fits, on this table or beside it."""
    (rack, table, _, _), (rules, worth, work, _) = problem, terms
    if has_plain_openings(rules) and not any(openings(rack, rules, work)):  # This is the quicker test.
        return None
    ideal = rearrange(problem, terms, at_least=1)
    if ideal is None or (not table and opens(ideal.sets, rules)):
        return ideal
    best, most = None, 0

    def better_after(own: Table) -> Play | None:
        rest = Problem(without(rack, chain(*own)), table, added=own)
        return rearrange(rest, terms, most + 1 - worth.of(chain(*own)))

    for own in openings(rack, rules, work, promising=lambda own: better_after(own) is not None):
        if play := better_after(own):
            best, most = play, play.laid + worth.of(chain(*own))
            if most == ideal.laid:
                break
    return best
