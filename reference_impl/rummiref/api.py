"""The public functions: each is a rule's own function, behind a check of its arguments.

The checks cost more than the quicker rules do, so the reference and the kit import those from their modules.
A refusal has its `sets` and `tiles` only where it comes from here.
"""

from collections.abc import Sequence, Sized

from . import dealing, highlights, hosting, match, notation, scoring, sets, solver, tiles
from .arguments import checked
from .position import Action, Player, Result, State
from .rules import LOOSEST, TOURNAMENT, Rules
from .tiles import Table, Tiles
from .wire import possible
from .wire.fields import BadMessage


def _require_some(items: Sized, name: str) -> None:
    if not items:
        raise BadMessage("cannot be empty", name)


def _require_move(state: State, action: Action, rules: Rules | None = None) -> None:
    _require_some(state.players, "state.players")
    possible.require_seat(state.turn, len(state.players), "state.turn")
    if action.seconds is not None and action.seconds < 0:
        raise BadMessage("cannot be negative", "action.seconds")


def _require_deck(
    players: int, seed: int | str | None = None, rules: Rules = TOURNAMENT, *, deck: Tiles | None = None
) -> None:
    if deck is not None:
        possible.require_box(deck, rules, "deck")
        if seed is not None:
            raise BadMessage("has no use beside a deck", "seed")


def _require_hand(opened: bool, table: Table, rack: Tiles, rules: Rules = TOURNAMENT, **_: object) -> None:
    """This check reads no option, since the kit watches which ones an answer depends on."""
    possible.require_sets(table, LOOSEST)


def _require_players(players: Sequence[Player], rules: Rules = TOURNAMENT) -> None:
    _require_some(players, "players")
    possible.require_one_out(players)


def _require_games(games: Sequence[Result], rules: Rules = TOURNAMENT) -> None:
    _require_some(games, "games")
    possible.require_lines(games)


def _require_draws(draws: Tiles, rules: Rules = TOURNAMENT) -> None:
    _require_some(draws, "draws")


def _require_deal(row: Tiles, picks: Sequence[Sequence[int]], rules: Rules = TOURNAMENT) -> None:
    dealing.require_stacks(rules)
    possible.require_box(row, rules, "row")
    _require_some(picks, "picks")
    possible.require_picks(picks)


parse_tiles = checked(notation.parse_tiles)
parse_table = checked(notation.parse_table)
format_tiles = checked(tiles.format_tiles)
format_table = checked(tiles.format_table)
check_set = checked(highlights.check_set)
set_value = checked(sets.set_value)
check_turn = checked(highlights.check_turn)
step = checked(hosting.step, _require_move)
can_open = checked(solver.can_open)
best_play = checked(solver.best_play, _require_hand)
rack_value = checked(scoring.rack_value)
score_game = checked(scoring.score_game, _require_players)
check_sheet = checked(match.check_sheet, lambda games, rules=TOURNAMENT: possible.require_lines(games))
standings = checked(match.standings, _require_games)
shuffle = checked(dealing.shuffle)
first_player = checked(dealing.first_player, _require_draws)
deal = checked(dealing.deal, _require_deal)
may_redeal = checked(dealing.may_redeal)
new_game = checked(hosting.new_game, _require_deck)
player_view = checked(hosting.player_view)
require_possible = checked(possible.require_possible)
