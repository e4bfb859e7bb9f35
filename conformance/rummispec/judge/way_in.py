"""How a case was reached by real play, in words."""

from itertools import groupby

from rummiref.tiles import format_table, format_tiles

from ..model.facts import Difference, Rows
from ..operations.step_symptoms import POOL
from ..transcript import WayIn
from ..wording import counted

_WAITS = {"draw": "draws", "pass": "passes"}


def way_in_rows(way_in: WayIn) -> Rows:
    """Several draws in a row are only counted."""
    steps = []
    for kind, same in groupby(way_in.turns, key=lambda turn: turn.type):
        turns = list(same)
        if kind == "play":
            steps += [f"seat {turn.player} lays {format_table(turn.table_after or ())}" for turn in turns]
        elif len(turns) == 1:
            steps.append(f"seat {turns[0].player} {_WAITS[kind]}")
        else:
            steps.append(f"{len(turns)} {_WAITS[kind]}, from seat {turns[0].player} on")
    rows: Rows = {"reached by": "; ".join(["the deal", *steps])}
    if way_in.drawn is not None:
        action = way_in.request["action"]
        loss = f", and the pool lost {counted(way_in.drawn, 'tile')}" if way_in.drawn > 0 else ""
        rows["last action"] = f"{action['type']} by seat {action['player']}{loss}"
    return rows | {"deck": format_tiles(way_in.deck)}


def with_pool_counted(difference: Difference) -> Difference:
    """In real play an engine need not show the tiles of its pool, so a wrong size is given as a number."""
    if difference.topic != POOL:
        return difference
    expected, actual = (sum(map(len, shown)) for shown in (difference.expected, difference.actual))
    if expected == actual:
        return difference
    return Difference(POOL, counted(expected, "tile"), counted(actual, "tile"))
