"""What may follow one action, where the judge of whole turns cannot see it."""

from contextlib import suppress
from itertools import chain

from rummiref import NotOffered, Rules, Turn
from rummiref.refusals import refuse
from rummiref.solver import best_play
from rummiref.tiles import IN_BOX, SPELLINGS, format_tiles, without
from rummiref.turns import check_turn

from ..engine.sight import Sight
from ..games.faults import Event, Fault, accepted, always
from ..games.tiles import gains_and_losses, other_rack
from ..operations.observations import ERRORS
from ..operations.open_questions import open_in_turn
from ..spec.checks import Check
from ..transcript import Error
from ..wording import counted

_OUT_OF_TURN = "let a move out of turn change the game"
_CLAUSES = {"start": "1.3", "draw": "2.3", "pass": "5.2"}


def broke(error: Error, kind: str) -> Event:
    """`kind` is an action's type, or start."""
    deed, what = ERRORS[error.kind], kind if kind == "start" else f"the action {kind}"
    deeds = f"{deed} on {what}", f"{deed} in a live game"
    fault = Fault(Check.REPLIES, deeds, error.message, _CLAUSES.get(kind, ""))
    return lambda rules: fault


def unfresh(sight: Sight) -> Event | None:
    """What an earlier game may have left behind."""
    left = {
        "tiles on the table": sight.table,
        "a player who has opened": any(sight.opened),
        "a result": sight.is_over,
        "an empty rack": not all(sight.racks),
    }
    if found := next((what for what, is_there in left.items() if is_there), None):
        return always(Check.DEAL, f"started a game with {found}", f"The new game has {found}.")
    return None


def unconserved(before: Sight, after: Sight) -> Event | None:
    """Where the pool is hidden, as many tiles come into sight as it loses."""
    with_pool = before.pool is not None and after.pool is not None
    seen, now = before.tiles(with_pool), after.tiles(with_pool)
    drawn = 0 if with_pool else before.pool_size - after.pool_size
    if not drawn and sorted(seen) == sorted(now):
        return None
    gained, lost = without(now, seen), without(seen, now)
    if lost and drawn < 0 and len(gained) - len(lost) == drawn:
        return always(Check.TILES, "put tiles back into the pool", _pool_change(before, after))
    if lost:
        deed = "turned a tile into another" if len(gained) > drawn else "lost a tile"
    elif len(gained) != drawn:
        deed = "lost a tile" if len(gained) < drawn else "doubled a tile"
    elif any(now.count(tile) > IN_BOX[tile] for tile in gained):
        deed = "showed more copies of a tile than the box has"  # It may have been in the pool all along.
    else:
        return None
    changes = [f"The game has {gains_and_losses(seen, now)}."] * bool(gained or lost)
    changes += [_pool_change(before, after)] * bool(drawn)
    return always(Check.TILES, deed, " ".join(changes))


def _pool_change(before: Sight, after: Sight) -> str:
    return f"The pool had {counted(before.pool_size, 'tile')}, and has {after.pool_size}."


def strayed(before: Sight, after: Sight) -> Event | None:
    """In the middle of a turn, tiles move only between the table and the mover's rack."""
    for seat, (was, rack) in enumerate(zip(before.racks, after.racks, strict=True)):
        if fault := seat != before.turn and was != rack and other_rack(seat, was, rack):
            return fault
    if before.pool_size != after.pool_size:
        why = f"{_pool_change(before, after)} The turn has not passed."
        return always(Check.TILES, "changed the pool in the middle of a turn", why)
    return None


def out_of_turn(start: Sight, before: Sight, after: Sight, seat: int, is_accepted: bool) -> Event | None:
    """A refusal may put the mover's tiles back, and may cost a penalty from the pool."""
    if after.places() == before.places() and (after.turn, after.is_over) == (before.turn, False):
        return None
    why = f"It is the turn of seat {before.turn}, and seat {seat} acts."
    if is_accepted:
        return always(Check.OUT_OF_TURN, "accepted a move out of turn", why, kind=_OUT_OF_TURN)
    for basis in (before, start):
        gains = [len(now) - len(was) for was, now in zip(basis.racks, after.racks, strict=True)]
        keeps_all = (
            not any(map(without, basis.racks, after.racks))
            and sum(gains) == basis.pool_size - after.pool_size
        )
        if keeps_all and sorted(map(sorted, after.table)) == sorted(map(sorted, basis.table)):
            return None
    changes = [
        f"Seat {n} {what}." for n, what in enumerate(map(gains_and_losses, before.racks, after.racks)) if what
    ]
    deed = "refused a move out of turn, but moved a tile for it"
    return always(Check.OUT_OF_TURN, deed, " ".join([why, *changes]), kind=_OUT_OF_TURN)


def after_the_end(before: Sight, after: Sight, is_accepted: bool) -> Event | None:
    if (before.places(), before.winners, before.scores) == (after.places(), after.winners, after.scores):
        return None
    general = "let a game change after it was over"
    deed = "accepted a move after the game was over" if is_accepted else general
    return always(Check.END, deed, "The game is over, so nothing may change.", kind=general)


def unheld(before: Sight, after: Sight, name: str) -> Event | None:
    """After a move of a tile that neither the rack nor the table had."""
    if SPELLINGS[name] not in without(chain(*after.table), chain(*before.table)):
        return None
    fault = accepted(refuse("tile-not-held", tiles=SPELLINGS[name]))
    return lambda rules: fault


def is_refused(turn: Turn, is_kept: bool, rules: Rules) -> Fault | None:
    """The turn did not pass with this table. With `is_kept`, the engine said yes and left the table so."""
    if check_turn(turn, rules) or open_in_turn(turn, rules):
        return None
    if is_kept:
        deeds = "left the same seat to move after a play", "left the same seat to move"
        return Fault(Check.TURN_ORDER, deeds, "The play was accepted, so the turn is over.")
    refused = ("refused a legal opening",) * (not turn.opened) + ("refused a legal turn",)
    return Fault(Check.LEGAL_TURN, refused, "This turn is legal.", "0.4" if turn.opened else "2.1")


def may_not_wait(turn: Turn, pool_size: int, rules: Rules) -> Fault | None:
    """On an empty pool, only a player with no play has a clear right to pass."""
    if pool_size:
        return Fault(
            Check.LEGAL_TURN,
            ("did not let a player draw", "refused a legal turn"),
            "The pool has tiles.",
            "2.3",
        )
    with suppress(NotOffered, ValueError):
        if best_play(turn.opened, turn.table, turn.rack, rules) is None:
            deeds = "did not let a player pass on an empty pool", "refused a legal turn"
            return Fault(
                Check.LEGAL_TURN, deeds, "The player has no play, and there is nothing to draw.", "5.2"
            )
    return None


def is_drawn_in_order(start: Sight, after: Sight, rules: Rules) -> Fault | None:
    pool = start.pool or ()
    due, drawn = pool[: start.pool_size - after.pool_size], without(pool, after.pool or ())
    # An engine that draws from the back of its list may show the list as it is.
    if sorted(drawn) in (sorted(due), sorted(pool[after.pool_size :])) or rules.draw_order == "any":
        return None
    why = f"The pool starts with {format_tiles(due)}, and the player got {format_tiles(drawn)}."
    return Fault(Check.LAY_OR_DRAW, ("drew another tile than the first of the pool",), why, "2.3")


def wrong_mark(seat: int, is_marked: bool) -> Event:
    if is_marked:
        return always(Check.OPENING, "wrongly marked a player as opened", f"Seat {seat} has laid no tile.")
    return always(Check.OPENING, "did not mark a player as opened", f"Seat {seat} has opened.")
