"""How a case was reached by real play, in words."""

from itertools import groupby

from rummiref.tiles import format_table, format_tiles

from ..model.facts import Rows
from ..transcript import WayIn

_WAITS = {"draw": "draws", "pass": "passes"}


def way_in_rows(way_in: WayIn) -> Rows:
    """Several draws in a row are only counted."""
    steps = []
    for kind, same in groupby(way_in.turns, key=lambda turn: turn.type):
        turns = list(same)
        if kind == "play":
            steps += [f"seat {turn.player} lays {format_table(turn.table_after)}" for turn in turns]
        elif len(turns) == 1:
            steps.append(f"seat {turns[0].player} {_WAITS[kind]}")
        else:
            steps.append(f"{len(turns)} {_WAITS[kind]}, from seat {turns[0].player} on")
    return {"reached by": "; ".join(["the deal", *steps]), "deck": format_tiles(way_in.deck)}
