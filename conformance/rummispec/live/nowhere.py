"""A move to a place that does not exist.

An adapter may trip over such a move before the engine sees it, or in its own copy of the turn. So no reply to
the move is a fault. Only a tile that is still missing after the turn has passed was lost by the game itself.
"""

from itertools import chain

from rummiref.tiles import SPELLINGS, without

from ..engine.sender import ActionSender
from ..games.faults import always
from ..operations.conditions import Condition
from ..operations.step_symptoms import LOST
from ..spec.checks import Check, Situation
from .game import LiveGame

#: How many sets the place lies beyond the one that would be new.
_BEYOND = 2


def move_to_nowhere(game: LiveGame, sender: ActionSender) -> None:
    """The game cannot go on afterwards, since the adapter may have lost track of it."""
    before, seat, new_set = game.snapshot, sender.seat, len(sender.piles)
    seen = before.tiles(with_pool=False)
    # If its twin is in sight, a draw cannot bring the same tile back.
    name = max(before.rack_names[seat], key=lambda name: seen.count(SPELLINGS[name]))
    move = sender.shift(seat, name, "rack", (new_set, 0)) | {"to": (new_set + _BEYOND, 0)}

    def is_missing() -> bool:
        held, holds = (chain(snapshot.racks[seat], *snapshot.table) for snapshot in (before, game.snapshot))
        return SPELLINGS[name] in without(held, holds)

    game.send(move, Situation.NOWHERE)
    error = game.response.error
    if error.ends_process if error else not is_missing():
        return
    game.send({"type": "draw", "player": seat}, None)
    if game.snapshot.turn != seat and is_missing():
        why = f"{SPELLINGS[name]} is not on the rack or the table, and the turn has passed."
        game.note(always(Check.TILES, LOST._replace(when=Condition.NOWHERE), why))
