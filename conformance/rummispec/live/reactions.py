"""What may follow one action, where the judge of whole turns cannot see it."""

from contextlib import suppress
from itertools import chain

from rummiref import NotOffered, Rules, Turn
from rummiref.refusals import refuse
from rummiref.solver import best_play
from rummiref.tiles import IN_BOX, SPELLINGS, format_tiles, without
from rummiref.turns import check_turn

from ..engine.snapshot import Snapshot
from ..games.faults import Event, Fault, accepted, always
from ..games.tiles import EXTRA_COPY, POOL_GREW, gains_and_losses, other_rack
from ..model.tables import same_sets
from ..operations import step_symptoms, symptoms
from ..operations.codes import Code
from ..operations.open_questions import open_in_turn
from ..operations.step_symptoms import LOST
from ..operations.symptoms import no_answer, refused_turn, refused_wait, wrong
from ..spec.checks import Check
from ..transcript import Error
from ..wording import counted

_CLAUSES = {"start": "1.3", "draw": "2.3", "pass": "5.2"}
STILL_OPENED = always(
    Check.OPENING,
    wrong("new-game", Code.STILL_OPENED, Code.STALE_START),
    "The engine refused this opening in the game before, in which the same seat then opened.",
)


def broke(error: Error, kind: str) -> Event:
    """`kind` is an action's type, or start."""
    request = "act" if error.kind == "wrong-shape" and kind != "start" else kind  # All show one state.
    symptom = no_answer(error.kind, request, kind if kind == "start" else f"the action {kind}")
    fault = Fault(Check.REPLIES, symptom, error.message, _CLAUSES.get(kind, ""), error=error)
    return lambda rules: fault


def unfresh(snapshot: Snapshot) -> Event | None:
    """What an earlier game may have left behind."""
    left = {
        "tiles on the table": snapshot.table,
        "a player who has opened": any(snapshot.opened),
        "a result": snapshot.is_over,
        "an empty rack": not all(snapshot.racks),
    }
    if found := next((what for what, is_there in left.items() if is_there), None):
        return always(Check.DEAL, wrong("new-game", Code.STALE_START), f"The new game has {found}.")
    return None


def unconserved(before: Snapshot, after: Snapshot) -> Event | None:
    """Where the pool is hidden, as many tiles come into sight as it loses."""
    with_pool = before.pool is not None and after.pool is not None
    seen, now = before.tiles(with_pool), after.tiles(with_pool)
    drawn = 0 if with_pool else before.pool_size - after.pool_size
    if not drawn and sorted(seen) == sorted(now):
        return None
    gained, lost = without(now, seen), without(seen, now)
    if lost and drawn < 0 and len(gained) - len(lost) == drawn:
        return always(Check.TILES, POOL_GREW, _pool_change(before, after))
    if lost:
        symptom = wrong("changed-tile", Code.CHANGED_TILE) if len(gained) > drawn else LOST
    elif len(gained) != drawn:
        symptom = LOST if len(gained) < drawn else wrong("doubled-tile", Code.DOUBLED_TILE)
    elif any(now.count(tile) > IN_BOX[tile] for tile in gained):
        symptom = EXTRA_COPY  # It may have been in the pool all along.
    else:
        return None
    changes = [f"The game has {gains_and_losses(seen, now)}."] if gained or lost else []
    if drawn:
        changes.append(_pool_change(before, after))
    return always(Check.TILES, symptom, " ".join(changes))


def _pool_change(before: Snapshot, after: Snapshot) -> str:
    return f"The pool had {counted(before.pool_size, 'tile')}, and has {after.pool_size}."


def strayed(before: Snapshot, after: Snapshot) -> Event | None:
    """In the middle of a turn, tiles move only between the table and the mover's rack."""
    for seat, (was, rack) in enumerate(zip(before.racks, after.racks, strict=True)):
        if fault := seat != before.turn and was != rack and other_rack(seat, was, rack):
            return fault
    if before.pool_size != after.pool_size:
        why = f"{_pool_change(before, after)} The turn has not passed."
        return always(Check.TILES, wrong("pool-in-mid-turn", Code.POOL_MID_TURN), why)
    return None


def out_of_turn(
    start: Snapshot, before: Snapshot, after: Snapshot, seat: int, is_accepted: bool
) -> Event | None:
    """A refusal may put the mover's tiles back, and may cost a penalty from the pool."""
    if after.places() == before.places() and (after.turn, after.is_over) == (before.turn, False):
        return None
    why = f"It is the turn of seat {before.turn}, and seat {seat} acts."
    if is_accepted:
        return always(Check.OUT_OF_TURN, symptoms.accepted("not-your-turn"), why)
    for basis in (before, start):
        gains = [len(now) - len(was) for was, now in zip(basis.racks, after.racks, strict=True)]
        keeps_all = (
            not any(map(without, basis.racks, after.racks))
            and sum(gains) == basis.pool_size - after.pool_size
        )
        if keeps_all and same_sets(after.table, basis.table):
            return None
    changes = [
        f"Seat {n} {what}." for n, what in enumerate(map(gains_and_losses, before.racks, after.racks)) if what
    ]
    return always(Check.OUT_OF_TURN, wrong("out-of-turn", Code.REFUSED_BUT_MOVED), " ".join([why, *changes]))


def after_the_end(before: Snapshot, after: Snapshot, is_accepted: bool) -> Event | None:
    if (before.places(), before.winners, before.scores) == (after.places(), after.winners, after.scores):
        return None
    symptom = (
        symptoms.accepted("game-over") if is_accepted else wrong("after-the-end", Code.CHANGE_AFTER_THE_END)
    )
    return always(Check.END, symptom, "The game is over, so nothing may change.")


def unheld(before: Snapshot, after: Snapshot, name: str) -> Event | None:
    """After a move of a tile that neither the rack nor the table had."""
    if SPELLINGS[name] not in without(chain(*after.table), chain(*before.table)):
        return None
    fault = accepted(refuse("tile-not-held", tiles=SPELLINGS[name]))
    return lambda rules: fault


def is_refused(turn: Turn, is_kept: bool, has_taken_back: bool, rules: Rules) -> Fault | None:
    """The turn did not pass with this table. With `is_kept`, the engine said yes and left the table so."""
    if check_turn(turn, rules) or open_in_turn(turn, rules):
        return None
    if is_kept:
        return Fault(Check.TURN_ORDER, step_symptoms.SAME_SEAT, "The play was accepted, so the turn is over.")
    symptom = refused_turn(turn.opened)
    if has_taken_back:  # That may spoil any turn alike, so it is no sign of a bug in the opening.
        symptom = symptom._replace(subject=refused_turn(True).subject)
    return Fault(Check.LEGAL_TURN, symptom, "This turn is legal.", "0.4" if turn.opened else "2.1")


def may_not_wait(turn: Turn, pool_size: int, rules: Rules) -> Fault | None:
    """On an empty pool, only a player with no play has a clear right to pass."""
    if pool_size:
        return Fault(Check.LEGAL_TURN, refused_wait("draw"), "The pool has tiles.", "2.3")
    with suppress(NotOffered, ValueError):
        if best_play(turn.opened, turn.table, turn.rack, rules) is None:
            why = "The player has no play, and there is nothing to draw."
            return Fault(Check.LEGAL_TURN, refused_wait("pass"), why, "5.2")
    return None


def is_drawn_in_order(start: Snapshot, after: Snapshot, rules: Rules) -> Fault | None:
    pool = start.pool or ()
    due, drawn = pool[: start.pool_size - after.pool_size], without(pool, after.pool or ())
    # An engine that draws from the back of its list may show the list as it is.
    if sorted(drawn) in (sorted(due), sorted(pool[after.pool_size :])) or rules.draw_order == "any":
        return None
    why = f"The pool starts with {format_tiles(due)}, and the player got {format_tiles(drawn)}."
    return Fault(Check.LAY_OR_DRAW, wrong("draw-order", Code.DRAW_ORDER), why, "2.3")


def wrong_mark(seat: int, is_marked: bool) -> Event:
    if is_marked:
        return always(Check.OPENING, step_symptoms.MARKED_OPENED, f"Seat {seat} has laid no tile.")
    return always(Check.OPENING, step_symptoms.NOT_MARKED_OPENED, f"Seat {seat} has opened.")
