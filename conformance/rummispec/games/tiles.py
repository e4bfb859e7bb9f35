"""Where the tiles are: at the deal, and on the racks after each turn."""

from collections.abc import Sequence

from rummiref import JOKER, Rules
from rummiref.tiles import COPIES, Tile, Tiles, box_with, format_tiles
from rummiref.wire.possible import surplus

from ..operations.codes import Code
from ..operations.symptoms import wrong
from ..spec.checks import Check
from ..wording import counted
from .faults import Event, Fault, always

POOL_GREW, EXTRA_COPY = wrong("pool-grew", Code.POOL_GREW), wrong("extra-copy", Code.EXTRA_COPY)
_WRONG_BOX = wrong("box", Code.WRONG_BOX)


def is_dealt(racks: Sequence[Tiles], rules: Rules) -> Fault | None:
    if not (sizes := sorted({len(rack) for rack in racks} - {rules.rack_size})):
        return None
    why = f"A rack has {counted(sizes[0], 'tile')}, and {rules.rack_size} are due."
    return Fault(Check.DEAL, wrong("rack-size", Code.RACK_SIZE), why, "1.4", numbers=sizes)


def is_the_box(seen: Tiles, total: int | None, rules: Rules) -> Fault | None:
    """`total` counts the hidden tiles too, if their number is known."""
    box = len(box_with(rules.box_jokers))
    if extra := surplus(seen) or ([JOKER] if seen.count(JOKER) > rules.box_jokers else []):
        why = f"There are more of {format_tiles(extra)} than the box has."
    elif total not in (None, box):
        why = f"There are {total} tiles, and the box has {box}."
    else:
        return None
    return Fault(Check.DEAL, _WRONG_BOX, why, "0.1")


def other_rack(seat: int, before: Tiles, after: Tiles) -> Event | None:
    """The rack of a player whose turn it was not."""
    if sorted(before) == sorted(after):
        return None
    why = f"It was not the turn of seat {seat}, whose rack {gains_and_losses(before, after)}."
    return always(Check.TILES, wrong("other-rack", Code.OTHER_RACK), why)


def own_rack(lost: Tiles, gained: Tiles, drawn: int | None) -> Event | None:
    """What became of the mover's rack, the tiles laid apart. `drawn` is what the pool has lost."""
    if drawn and drawn < 0:
        why = f"The pool has gained {counted(-drawn, 'tile')}."
        return always(Check.TILES, POOL_GREW, why)
    if lost:
        why = f"The rack has lost {format_tiles(lost)}, which the table has not gained."
        if gained:
            why += f" The rack has gained {format_tiles(gained)}."
        exact = [Code.LOST_JOKER] if JOKER in lost else []
        return always(Check.TILES, wrong("lost-tile", *exact, Code.LOST_FROM_RACK, Code.LOST_TILE), why)
    if drawn not in (None, len(gained)):
        extra, taken = format_tiles(gained) or "nothing", counted(drawn or 0, "tile")
        why = f"Besides the tiles not laid, the rack has {extra}. The pool has lost {taken}."
        return always(Check.TILES, wrong("rack-count", Code.RACK_COUNT), why)
    return None


def left_on_rack(tiles: Tiles) -> Event:
    why = f"The table has gained {format_tiles(tiles)}, which the rack has not lost."
    return always(Check.TILES, wrong("doubled-tile", Code.LEFT_ON_RACK, Code.DOUBLED_TILE), why)


def new_tiles(tiles: Tiles, seen: Sequence[Tile], rules: Rules) -> Event | None:
    """Tiles that have come into sight, among all that are in sight."""
    for tile in tiles:
        if (copies := seen.count(tile)) > (most := rules.box_jokers if tile == JOKER else COPIES):
            why = f"There are {copies} of {tile}, and the box has {most}."
            return always(Check.TILES, EXTRA_COPY, why)
    return None


def wrong_total(total: int, box: int) -> Event | None:
    why = f"There are {total} tiles, and the box has {box}."
    return always(Check.TILES, _WRONG_BOX, why) if total != box else None


def difference(before: Tiles, after: Tiles) -> tuple[Tiles, Tiles]:
    """The tiles that have gone, and those that have come."""
    if after[: len(before)] == before:
        return (), after[len(before) :]
    gone, come = [], list(after)
    for tile in before:
        if tile in come:
            come.remove(tile)
        else:
            gone.append(tile)
    return tuple(gone), tuple(come)


def gains_and_losses(before: Tiles, after: Tiles) -> str:
    lost, gained = difference(before, after)
    changes = ("gained", gained), ("lost", lost)
    return " and ".join(f"{verb} {format_tiles(tiles)}" for verb, tiles in changes if tiles)
