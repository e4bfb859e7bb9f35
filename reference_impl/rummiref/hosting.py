"""What the host of a game needs: a game to start from, its next step, and what each player may see of it."""

from dataclasses import dataclass, replace
from random import Random, SystemRandom

from . import game
from .dealing import first_player, shuffle
from .highlights import highlighted
from .position import Action, Player, Result, State, Turn
from .refusals import Refusal
from .rules import TOURNAMENT, Rules
from .tiles import JOKER, Table, Tile, Tiles

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4


@dataclass(frozen=True)
class View:
    """A game as one seat sees it. It shows no other rack, and no tile of the pool."""

    opened: bool
    table: Table
    rack: Tiles
    seat: int
    rack_sizes: tuple[int, ...]
    pool_size: int
    turns_left: int | None = None
    #: `player_view` always gives `turn` and `opened_by_seat`. In another view, None means not known.
    turn: int | None = None
    result: Result | None = None
    opened_by_seat: tuple[bool, ...] | None = None


def new_game(
    players: int, seed: int | str | None = None, rules: Rules = TOURNAMENT, *, deck: Tiles | None = None
) -> State:
    """Clauses 1.1 to 1.4: a game after the first draw and the deal.

    The same seed gives the same game. Without one, the operating system supplies the chance.
    A `deck` takes the place of all chance: the racks come from its start, and seat 0 is to move.
    """
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise ValueError(f"players must be from {FEWEST_PLAYERS} to {MOST_PLAYERS}, not {players}")
    if deck is not None:
        return _dealt(deck, players, rules)
    random = SystemRandom() if seed is None else Random(seed)
    # Any stacks of a shuffled row are as good as any others, so the racks come from its start.
    state = _dealt(shuffle(random, rules), players, rules)
    return replace(state, turn=_draw_for_first_turn(players, random, rules))


def _dealt(row: Tiles, players: int, rules: Rules) -> State:
    size = rules.rack_size
    seated = tuple(Player(row[seat * size : (seat + 1) * size]) for seat in range(players))
    return State(seated, pool=row[players * size :], rules=rules)


def _draw_for_first_turn(players: int, random: Random, rules: Rules) -> int:
    """Clause 1.2. After a tie only the tied seats go on. After a joker that does not count, all stay in."""
    box = iter(shuffle(random, rules))
    draws: dict[int, Tile] = {seat: next(box) for seat in range(players)}
    while True:
        first = first_player(tuple(draws.values()), rules)
        named = [list(draws)[place] for place in first.seats]
        if not first.redraw:
            return named[0]
        if draws[named[0]] != JOKER or rules.joker_first_draw != "redraw":
            draws = {}
        draws |= {seat: next(box) for seat in named}


def step(state: State, action: Action, rules: Rules | None = None) -> State | Refusal:
    """The game after an action, or why the action is refused. Without `rules`, the state's own apply."""
    rules = rules or state.rules
    outcome = game.step(state, action, rules)
    if isinstance(outcome, State):
        return outcome
    player = state.players[state.turn]
    return highlighted(outcome, Turn(player.opened, state.table, player.rack, action.table_in(state)), rules)


def player_view(state: State, seat: int) -> View:
    """What the player in this seat may know, whoever is to move."""
    if not 0 <= seat < len(state.players):
        raise ValueError(f"seat must be from 0 to {len(state.players) - 1}, not {seat}")
    return View(
        opened=state.players[seat].opened,
        table=state.table,
        rack=state.players[seat].rack,
        seat=seat,
        rack_sizes=tuple([len(player.rack) for player in state.players]),
        pool_size=len(state.pool),
        turns_left=state.turns_left,
        turn=state.turn,
        result=state.result,
        opened_by_seat=tuple([player.opened for player in state.players]),
    )
