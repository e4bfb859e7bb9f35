"""Auditing a record against a bare loop of ``check_turn``, at 10 and at 100 thousand turns."""

import gc
import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from rummiref import TOURNAMENT, Action, State, Turn, best_play, new_game, step
from rummiref.turns import check_turn
from rummiref.wire import fields
from rummispec.audit.auditing import audit
from rummispec.games.records import Line, write_game
from rummispec.plan import Plan

from .support.rows import Row

SIZES, ROUNDS = (10_000, 100_000), 3


def _game(seed: int) -> Iterator[Line]:
    """Two to four players, who mostly make the best play."""
    state, random = new_game(2 + seed % 3, seed), Random(seed)
    yield Line.of(None, state)
    while not state.result:
        seat, player = state.turn, state.players[state.turn]
        play = best_play(player.opened, state.table, player.rack) if random.random() < 0.8 else None
        after = step(state, Action("play" if play else "draw" if state.pool else "pass", seat, play or ()))
        assert isinstance(after, State), after
        yield Line.of(seat, state := after)


def _write(path: Path, turns: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        for seed in count():
            file.write(write_game(seed, lines := list(_game(seed))))
            if (turns := turns - len(lines) + 1) <= 0:
                return


def _turns(path: Path) -> Iterator[Turn]:
    table, racks, opened = fields.table([]), list[object](), set[int]()
    with path.open(encoding="utf-8") as file:
        for line in map(json.loads, file):
            seat, after = line["player"], fields.table(line["table"])
            if seat is None:
                opened.clear()
            else:
                yield Turn(seat in opened, table, fields.tiles(racks[seat]), after)
                if after != table:
                    opened.add(seat)
            table, racks = after, line["racks"]


def _measure(what: str, path: Path) -> None:
    """Print the CPU seconds, and this process's peak memory in KiB."""
    import resource

    plan, turns = Plan(), list(_turns(path)) if what == "bare" else []
    assert plan.held_profile
    gc.freeze()  # The collector would otherwise walk the bare loop's turns again and again.
    started = process_time()
    if what == "audit":
        faults = audit([path], plan).fault_count
        assert faults == 0
    else:
        for turn in turns:
            check_turn(turn, TOURNAMENT)
    print(process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)


def _in_a_new_process(what: str, path: Path) -> list[float]:
    return list(map(float, subprocess.check_output([sys.executable, "-m", __name__, what, path]).split()))


def run() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        for size in SIZES:
            _write(path := Path(folder, "games.jsonl"), size)
            rounds = [[_in_a_new_process(side, path) for side in ("audit", "bare")] for _ in range(ROUNDS)]
            ours, bare = (median(timings[side][0] for timings in rounds) for side in range(2))
            what = f"auditing {size:,} turns (peak memory {rounds[0][0][1] / 1024:.0f} MiB)"
            yield Row(what, ours, "a bare `check_turn` loop", bare, must=1 / 3)


if __name__ == "__main__":
    _measure(sys.argv[1], Path(sys.argv[2]))
