"""Positions from seeded games in which everyone makes the best play, and draws when there is none."""

from collections.abc import Iterator
from random import Random

from rummiref import Action, Player, Rules, State, best_play, shuffle, step
from rummiref.dealing import RACK_SIZE
from rummiref.tiles import Table, Tiles


def positions(random: Random, rules: Rules) -> Iterator[tuple[Table, Tiles]]:
    """The table and the rack at each turn of a player who has opened, in one game of 2 to 4 players."""
    tiles, seats = shuffle(random), random.randint(2, 4)
    players = tuple(Player(tiles[RACK_SIZE * seat : RACK_SIZE * (seat + 1)]) for seat in range(seats))
    state = State(players, pool=tiles[RACK_SIZE * seats :])
    while state.pool and state.result is None:
        player = state.players[state.turn]
        if player.opened:
            yield state.table, player.rack
        after = best_play(player.opened, state.table, player.rack, rules)
        moved = step(state, Action("play" if after else "draw", state.turn, after or ()), rules)
        assert isinstance(moved, State), moved
        state = moved
