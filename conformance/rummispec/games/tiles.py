"""Where the tiles are: at the deal, and on the racks after each turn."""

from collections.abc import Iterable, Sequence
from itertools import chain

from rummiref import JOKER, Rules
from rummiref.tiles import IN_BOX, Tile, Tiles, box_with, format_tiles, without
from rummiref.wire.possible import surplus

from ..spec.checks import Check
from .faults import Event, Fault, always


def is_dealt(racks: Sequence[Tiles], rules: Rules) -> Fault | None:
    if not (sizes := sorted({len(rack) for rack in racks} - {rules.rack_size})):
        return None
    deeds = f"dealt a rack of {sizes[0]} tiles", "dealt a rack of the wrong size"
    return Fault(Check.DEAL, deeds, f"A rack has {sizes[0]} tiles, and {rules.rack_size} are due.", "1.4")


def is_the_box(seen: Tiles, total: int | None, rules: Rules) -> Fault | None:
    """`total` counts the hidden tiles too, if their number is known."""
    box = len(box_with(rules.box_jokers))
    if extra := surplus(seen) or [JOKER] * (seen.count(JOKER) > rules.box_jokers):
        why = f"There are more of {format_tiles(extra)} than the box has."
    elif total not in (None, box):
        why = f"There are {total} tiles, and the box has {box}."
    else:
        return None
    return Fault(Check.DEAL, ("started a game with other tiles than those of the box",), why, "0.1")


def other_rack(seat: int, before: Tiles, after: Tiles) -> Event | None:
    """The rack of a player whose turn it was not."""
    if sorted(before) == sorted(after):
        return None
    why = f"It was not the turn of seat {seat}, whose rack {gains_and_losses(before, after)}."
    return always(Check.TILES, "changed the rack of a player whose turn it was not", why)


def own_rack(kept: Tiles, after: Tiles, drawn: int | None) -> Event | None:
    """`kept` is the mover's rack without the tiles laid, and `drawn` is what the pool has lost."""
    if lost := without(kept, after):
        why = f"The rack has lost {format_tiles(lost)}, which the table has not gained."
        return always(Check.TILES, "lost a tile from a rack", why)
    if drawn not in (None, len(after) - len(kept)):
        gained = format_tiles(without(after, kept)) or "nothing"
        why = f"The rack has gained {gained}, and the pool has lost {drawn}."
        return always(Check.TILES, "let a rack gain other tiles than the pool lost", why)
    return None


def new_tiles(tiles: Iterable[Tile], piles: Sequence[Tiles]) -> Event | None:
    """Tiles that have come into sight, among all the piles that are in sight."""
    for tile in tiles:
        if (copies := [*chain(*piles)].count(tile)) > IN_BOX[tile]:
            why = f"There are {copies} of {tile}, and the box has {IN_BOX[tile]}."
            return always(Check.TILES, "had more copies of a tile than the box has", why)
    return None


def gains_and_losses(before: Tiles, after: Tiles) -> str:
    changes = ("gained", without(after, before)), ("lost", without(before, after))
    return " and ".join(f"{verb} {format_tiles(tiles)}" for verb, tiles in changes if tiles)
