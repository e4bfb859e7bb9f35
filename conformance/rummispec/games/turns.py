"""The events of one turn: what lies on the table after it, and what was drawn."""

from rummiref import JOKER, TOURNAMENT, Refusal, Rules, Turn
from rummiref.jokers import check_joker_release
from rummiref.sets import check_set, meanings
from rummiref.tiles import COPIES, JOKERS, Table, Tiles, count_tiles
from rummiref.turns import check_tiles_held, check_tiles_stay, check_turn

from ..operations.check_turn import CheckTurn
from ..operations.codes import Code
from ..operations.symptoms import wrong
from ..spec.checks import Check
from ..wording import counted
from .faults import Event, Fault, accepted, always

#: The readings of `joker_release`. Each allows all that the one before it does.
RELEASES = ("replace-from-rack", "replace", "free")
_STRICTEST = Rules(joker_release="replace-from-rack")
_CHECK_TURN = CheckTurn()
#: With more copies of a tile on the table, only its sets are judged: the searches could take too long.
_MOST_COPIES = COPIES + 1


def plain_releases(change: Turn) -> tuple[str, ...]:
    """The readings of `joker_release` under which this play is legal whatever the other rules.

    For most plays that is all of them, which saves judging them under each combination of readings. `change`
    is a play of tiles that were held, without the sets that it left alone.
    """
    jokers = [tiles.count(JOKER) for tiles in change.table_after]
    if not change.opened or sum(jokers) > JOKERS or JOKERS in jokers:
        return ()
    if not all(meanings(tiles, TOURNAMENT) for tiles in change.table_after):
        return ()
    if sum(jokers) == JOKERS and any(tiles.count(JOKER) == JOKERS for tiles in change.table):
        return ()  # What two jokers in one set stood for depends on `two_jokers`.
    if not any(jokers) or not check_joker_release(change, _STRICTEST):
        return RELEASES
    return RELEASES[2:] if check_joker_release(change, TOURNAMENT) else RELEASES[1:]


def theft(change: Turn, table_after: Table, rack_after: Tiles | None) -> Event | None:
    """A tile that the player did not hold, or one that has left the table."""
    if not (refusal := check_tiles_held(change) or check_tiles_stay(change)):
        return None
    fault = accepted(refusal)
    if change.forged and rack_after is not None:
        before, after = (*change.table, change.rack), (*change.table_after, rack_after)
        if count_tiles(after)[JOKER] < count_tiles(before)[JOKER]:
            source = "table" if JOKER in change.taken else "rack"
            fault = _also(fault, Code.FORGED_FOR_JOKER, f"A joker has vanished from the {source}.")
    elif not change.forged and all(tile != JOKER and count_tiles(table_after)[tile] for tile in change.taken):
        fault = _also(fault, Code.TWIN_TAKEN, "A twin is still there.")
    return lambda rules: fault


def _also(fault: Fault, code: Code, sentence: str) -> Fault:
    symptom = fault.symptom._replace(codes=(code, *fault.symptom.codes))
    return fault._replace(symptom=symptom, why=f"{fault.why} {sentence}")


def plain_refusal(turn: Turn, rules: Rules) -> Refusal | None:
    """Why every right engine refuses this turn, if every one does."""
    refusal = check_turn(turn, rules)
    return refusal if refusal and not _CHECK_TURN.open_question(turn, refusal, rules) else None


def play_stands(
    turn: Turn, change: Turn, releases: tuple[str, ...], may_be_idle: bool, rules: Rules
) -> Fault | None:
    """For a turn without a `theft`. `change` is that turn without the sets that it left alone.

    An invalid set is a fault of the turn that made it, and of no later one. `may_be_idle` allows a table that
    was only rearranged, as a timeout may leave it. `releases` are its `plain_releases`.
    """
    if releases and rules.joker_release in releases:
        return None
    refusal = _why_illegal(turn, change, rules)
    if not refusal or (may_be_idle and turn.opened and refusal.reason == "nothing-played"):
        return None
    return accepted(refusal)


def _why_illegal(turn: Turn, change: Turn, rules: Rules) -> Refusal | None:
    spoiled = {tile for tiles in change.table if not meanings(tiles, rules) for tile in tiles}
    sets = (tiles for tiles in change.table_after if spoiled.isdisjoint(tiles))
    refusal = next(filter(None, (check_set(tiles, rules) for tiles in sets)), None)
    if refusal or spoiled or max(count_tiles(turn.table_after).values(), default=0) > _MOST_COPIES:
        return refusal
    if old := {tiles for tiles in turn.table if not meanings(tiles, rules)}:
        before, after = (
            tuple([tiles for tiles in table if tiles not in old]) for table in (turn.table, turn.table_after)
        )
        turn = Turn(turn.opened, before, turn.rack, after)
    return plain_refusal(turn, rules)


def may_be_timeout(drawn: int | None, pool: tuple[int, int], laid: bool, rules: Rules) -> bool:
    """Whether clause 4.3 allows this draw. `pool` is the least and the most that the pool may have had."""
    penalties = (rules.timeout_tiles,) if laid else (rules.timeout_tiles, 1)
    return drawn is None or any(
        min(penalty, pool[0]) <= drawn <= min(penalty, pool[1]) for penalty in penalties
    )


def wrong_draw(drawn: int, has_changed_table: bool, pool_size: int) -> Event:
    tiles = counted(drawn, "tile")
    if not pool_size:
        why = f"The pool was empty, and the player gained {tiles}."
        return always(Check.TILES, wrong("empty-pool-draw", Code.DREW_FROM_NOTHING), why)
    if has_changed_table:
        why = f"The table has changed, and the player gained {tiles}."
        return always(Check.LAY_OR_DRAW, wrong("lay-and-draw", Code.LAID_AND_DREW), why)
    symptom = wrong("draw-count", Code.DREW_SEVERAL) if drawn else wrong("idle-turn", Code.IDLE_TURN)
    why = f"The player laid nothing and drew {tiles}, where one is due."
    return always(Check.LAY_OR_DRAW, symptom, why, "2.3")


def is_fair_penalty(drawn: int, rules: Rules) -> Fault | None:
    """Clause 4.3 says what a timeout costs, and a refused play costs no more."""
    if drawn <= (most := max(1, rules.timeout_tiles)):
        return None
    why = f"The penalty was {counted(drawn, 'tile')}, and a timeout costs {most}."
    return Fault(Check.LAY_OR_DRAW, wrong("penalty", Code.HIGH_PENALTY), why, "4.3", numbers=[drawn])
