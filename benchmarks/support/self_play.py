"""The games of a match between two copies of rummiref, in one process: ``self_play.py SEED GAMES``."""

import json
import sys

from rummiref import TOURNAMENT, Action, State
from rummiref.game import step
from rummiref.hosting import new_game
from rummiref.solver.bot import some_play


def scores(state: State) -> tuple[int, ...]:
    while state.result is None:
        player = state.players[state.turn]
        after = some_play(player.opened, state.table, player.rack, TOURNAMENT, tidy=True)
        moved = step(
            state, Action("play" if after else "draw" if state.pool else "pass", state.turn, after or ())
        )
        assert isinstance(moved, State), moved
        state = moved
    return state.result.scores


if __name__ == "__main__":
    seed, games = map(int, sys.argv[1:])
    print(json.dumps([scores(new_game(2, f"{seed}/{game // 2}")) for game in range(games)]))
