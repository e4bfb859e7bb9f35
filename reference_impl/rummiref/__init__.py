"""The reference engine: the rules of Rummikub as pure functions.

The names in ``__all__`` are the public API. The modules behind them may change.
"""

from .dealing import Deal, FirstDraw, deal, first_player, may_redeal, shuffle
from .game import step
from .hosting import View, new_game, player_view
from .match import Standings, check_sheet, standings
from .notation import parse_table, parse_tiles
from .position import Action, Player, Result, State, Turn
from .refusals import NotOffered, Refusal
from .rules import BOXED, TOURNAMENT, Rules
from .scoring import rack_value, score_game
from .sets import check_set, set_value
from .solver import best_play, can_open
from .tiles import BOX, JOKER, Table, Tile, Tiles, format_table, format_tiles
from .turns import check_turn
from .version import __version__
from .wire.possible import require_possible
from .wire.values import from_json, to_json

__all__ = [
    "BOX",
    "BOXED",
    "JOKER",
    "TOURNAMENT",
    "Action",
    "Deal",
    "FirstDraw",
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
