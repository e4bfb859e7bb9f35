"""A match between two copies of rummiref on one core, against the same games in one process."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from .support.commands import installed, one_core
from .support.rows import Row

SEED, GAMES, ROUNDS = "1", "100", 5


def _run(*command: str) -> tuple[float, str]:
    """The CPU seconds of a command and its children, and its output."""
    before = sum(os.times()[2:4])
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return sum(os.times()[2:4]) - before, output


@one_core()
def _round() -> tuple[float, float]:
    bots = ["--bot", installed("rummiref")] * 2
    ours, report = _run(
        installed("rummispec"), "match", *bots, "--seed", SEED, "--games", GAMES, "--json", "-"
    )
    alone, scores = _run(sys.executable, str(Path(__file__).parent / "support/self_play.py"), SEED, GAMES)
    assert [game["scores"] for game in json.loads(report)["games"]] == json.loads(scores), "other games"
    return ours, alone


def run() -> Iterator[Row]:
    ours, alone = map(median, zip(*(_round() for _ in range(ROUNDS)), strict=True))
    yield Row(f"a match of {GAMES} games", ours, "one process", alone, must=0.4)
