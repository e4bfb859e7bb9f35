"""The reference as a bot: it lays the most tiles that it can find, and has an answer under any rules."""

from contextlib import suppress
from dataclasses import replace

from ..position import Turn
from ..refusals import NotOffered
from ..rules import OPTIONS, Rules
from ..sets import check_set
from ..tiles import Table, Tiles
from ..turns import check_turn
from .plays import best_play


def some_play(opened: bool, table: Table, rack: Tiles, rules: Rules, *, tidy: bool = False) -> Table | None:
    """Where the solver does not offer the house rules, its play without them serves, if that is legal."""
    with suppress(NotOffered):
        return best_play(opened, table, rack, rules, tidy=tidy)
    options = {name: getattr(rules, name) for name in OPTIONS}  # The kit passes a stand-in for `Rules`.
    usual = replace(Rules(**options), after_thirteen="nothing", two_jokers="allowed")
    aside = tuple(tiles for tiles in table if check_set(tiles, usual))
    with suppress(NotOffered):
        play = best_play(
            opened, tuple(tiles for tiles in table if tiles not in aside), rack, usual, tidy=tidy
        )
        if play and not check_turn(Turn(opened, table, rack, (*aside, *play)), rules):
            return (*aside, *play)
    return None
