"""The reference as a bot: it lays the most tiles that it can."""

from ..refusals import NotOffered
from ..rules import Rules
from ..tiles import Table, Tiles
from .plays import best_play


def some_play(opened: bool, table: Table, rack: Tiles, rules: Rules, *, tidy: bool = False) -> Table | None:
    """The best play. A bot may always draw, so past the limit of work it has no play."""
    try:
        return best_play(opened, table, rack, rules, tidy=tidy)
    except NotOffered:
        return None
