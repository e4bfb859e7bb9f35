"""What the host of a game needs beside `step`: a game to start from, and what each player may see of it."""

from dataclasses import dataclass, replace
from random import Random, SystemRandom

from .dealing import first_player, shuffle
from .position import Player, State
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


def new_game(players: int, seed: int | str | None = None, rules: Rules = TOURNAMENT) -> State:
    """Clauses 1.1 to 1.4: a game after the first draw and the deal.

    The same seed gives the same game. Without one, the operating system supplies the chance.
    """
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise ValueError(f"players must be from {FEWEST_PLAYERS} to {MOST_PLAYERS}, not {players}")
    random = SystemRandom() if seed is None else Random(seed)
    # Any stacks of a shuffled row are as good as any others, so the racks come from its start.
    state = dealt(shuffle(random, rules), players, rules)
    return replace(state, turn=_draw_for_first_turn(players, random, rules))


def dealt(row: Tiles, players: int, rules: Rules) -> State:
    """A game in which the racks come from the start of this row of tiles, and seat 0 is to move."""
    size = rules.rack_size
    seated = tuple(Player(row[seat * size : (seat + 1) * size]) for seat in range(players))
    return State(seated, pool=row[players * size :])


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


def player_view(state: State, seat: int) -> View:
    """What the player in this seat may know, whoever is to move."""
    if not 0 <= seat < len(state.players):
        raise ValueError(f"seat must be from 0 to {len(state.players) - 1}, not {seat}")
    player, sizes = state.players[seat], tuple(len(player.rack) for player in state.players)
    return View(player.opened, state.table, player.rack, seat, sizes, len(state.pool), state.turns_left)
