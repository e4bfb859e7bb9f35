"""An adapter for the rummikub-solver package. Its jokers are free, so ask it under the boxed rules:

rummispec run --profile boxed -- python examples/rummikub_solver_adapter.py
"""

import json
import sys

from rummikub_solver import GameState, RuleSet, __version__

# In the order of RuleSet.tiles: black, blue, orange, red, and then the joker.
NAMES = [f"{colour}{number}" for colour in "KBOR" for number in range(1, 14)] + ["J"]


def game_state(ruleset: RuleSet, opened: bool, table: list[list[str]], rack: list[str]) -> GameState:
    tiles = dict(zip(NAMES, ruleset.tiles, strict=True))
    state = ruleset.new_game()
    state.initial = not opened
    state.add_table(*(tiles[name.rstrip("ab")] for names in table for name in names))
    state.add_rack(*(tiles[name.rstrip("ab")] for name in rack))
    return state


def best_play(
    ruleset: RuleSet, opened: bool, table: list[list[str]], rack: list[str]
) -> list[list[str]] | None:
    names = dict(zip(ruleset.tiles, NAMES, strict=True))
    solution = ruleset.solve(game_state(ruleset, opened, table, rack))
    return None if solution is None else [[names[tile] for tile in tiles] for tiles in solution.sets]


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if request["op"] == "hello":
            ruleset = RuleSet(min_initial_value=request["rules"]["opening_points"])
            reply = {"protocol": 1, "name": "rummikub-solver", "version": __version__, "ops": ["best_play"]}
        else:
            reply = {"table_after": best_play(ruleset, request["opened"], request["table"], request["rack"])}
        print(json.dumps({"id": request["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
