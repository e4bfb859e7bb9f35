"""The reference engine: the rules of Rummikub as pure functions.

The names in ``__all__`` are the public API. The modules behind them may change.
"""

from .api import (
    best_play,
    can_open,
    check_set,
    check_sheet,
    check_turn,
    deal,
    first_player,
    format_table,
    format_tiles,
    may_redeal,
    new_game,
    parse_table,
    parse_tiles,
    player_view,
    rack_value,
    require_possible,
    score_game,
    set_value,
    shuffle,
    standings,
    step,
)
from .dealing import Deal, FirstDraw
from .hosting import View
from .match import Standings
from .position import Action, Player, Result, State, Turn
from .refusals import NotOffered, Refusal
from .rules import BOXED, TOURNAMENT, Rules
from .solver import Goal
from .tiles import BOX, JOKER, Table, Tile, Tiles
from .version import __version__
from .wire.values import from_json, to_json

__all__ = [
    "BOX",
    "BOXED",
    "JOKER",
    "TOURNAMENT",
    "Action",
    "Deal",
    "FirstDraw",
    "Goal",
    "NotOffered",
    "Player",
    "Refusal",
    "Result",
    "Rules",
    "Standings",
    "State",
    "Table",
    "Tile",
    "Tiles",
    "Turn",
    "View",
    "__version__",
    "best_play",
    "can_open",
    "check_set",
    "check_sheet",
    "check_turn",
    "deal",
    "first_player",
    "format_table",
    "format_tiles",
    "from_json",
    "may_redeal",
    "new_game",
    "parse_table",
    "parse_tiles",
    "player_view",
    "rack_value",
    "require_possible",
    "score_game",
    "set_value",
    "shuffle",
    "standings",
    "step",
    "to_json",
]
