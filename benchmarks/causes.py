"""A failing run with its search for causes, against a run of the same engine without its bugs."""

from collections.abc import Iterator

from rummispec.operations import OPERATIONS

from .support.commands import engine, installed, median_seconds
from .support.rows import Row

PLANTED = engine("planted")
MISTAKES = (
    "a_joker_counts_nothing",
    "only_the_last_pair_of_a_run_is_checked",
    "the_table_is_never_consulted",
    "a_drawn_tile_may_be_played_at_once",
    "the_winner_scores_nothing",
)


def run() -> Iterator[Row]:
    for what, ops, bugs in (
        ("one bug, every operation", ",".join(OPERATIONS), 1),
        ("five bugs, every operation", ",".join(OPERATIONS), 5),
        ("three bugs, only sets and turns", "check_set,check_turn", 3),
    ):
        command = [installed("rummispec"), "run", "--", *PLANTED, ops]
        passing, failing = median_seconds([command, [*command, *MISTAKES[:bugs]]], rounds=5, worst_status=1)
        yield Row(f"a failing run: {what}", failing, "a passing run", passing, must=5, slowdown=True)
