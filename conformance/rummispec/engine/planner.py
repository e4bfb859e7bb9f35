"""Turn a play into single moves. Each move is planned from the table as the engine then shows it.

Tiles are followed by the ids that `TurnIds` gives them at the start of the turn, since an engine may sort or
split its piles after any move, and need not tell two copies apart.
"""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from ..operations.derived_fields import Ids

Piles = list[Ids]
#: The rack, or a pile and a place in it.
Spot = Literal["rack"] | tuple[int, int]


class Shift(NamedTuple):
    tile: str
    to: Spot


def next_shift(piles: Piles, target: Piles, sorted_once: Collection[str]) -> Shift | None:
    """None if the table is as near to the target as it will get.

    Sets of rack tiles are laid first. A tile in `sorted_once` is not put in order again.
    """
    on_table, hosts = set(chain(*piles)), _hosts(piles, target)
    for index in sorted(
        range(len(target)),
        key=lambda index: index not in hosts and any(map(on_table.__contains__, target[index])),
    ):
        wanted = target[index]
        if index not in hosts:
            return Shift(wanted[0], (len(piles), 0))
        pile = piles[host := hosts[index]]
        there = [tile for tile in pile if tile in wanted]
        if missing := [tile for tile in wanted if tile not in pile]:
            # Grow the set outwards from what lies there, as a person would.
            first = wanted.index(there[0])
            tile = min(missing, key=lambda tile: abs(wanted.index(tile) - first))
            later = [pile.index(other) for other in wanted[wanted.index(tile) :] if other in pile]
            return Shift(tile, (host, later[0] if later else pile.index(there[-1]) + 1))
        for lying, tile in zip(there, wanted, strict=True):
            if lying != tile and tile not in sorted_once:
                return Shift(tile, (host, pile.index(lying)))
    leaving = on_table.difference(*target)
    return Shift(min(leaving), "rack") if leaving else None


def _hosts(piles: Piles, target: Piles) -> dict[int, int]:
    """For each set of the target, the pile that it grows from: the free one with most of its tiles."""
    homes = {tile: index for index, wanted in enumerate(target) for tile in wanted}
    shares: dict[tuple[int, int], int] = {}
    for host, pile in enumerate(piles):
        for tile in pile:
            if tile in homes:
                shares[homes[tile], host] = shares.get((homes[tile], host), 0) + 1
    hosts: dict[int, int] = {}
    for index, host in sorted(shares, key=lambda pair: -shares[pair]):
        if index not in hosts and host not in hosts.values():
            hosts[index] = host
    return hosts


def spot_of(tile: str, piles: Piles) -> Spot:
    return next(((index, pile.index(tile)) for index, pile in enumerate(piles) if tile in pile), "rack")


def shifted(piles: Piles, name: str, source: Spot, to: Spot) -> Piles:
    """The table after one move, without any emptied set."""
    marked = [
        [(index, place) != source and name for place, name in enumerate(pile)]
        for index, pile in enumerate(piles)
    ]
    if to != "rack":
        if to[0] >= len(marked):
            marked.append([])
        marked[to[0]].insert(to[1], name)
    return [pile for pile in ([name for name in pile if name] for pile in marked) if pile]


def recognised(names: Sequence[Sequence[str]], expected: Piles, every_id: Ids) -> Piles:
    """The ids of the engine's piles, given where each was expected. The others are on the rack."""
    faces = [[name.rstrip("ab") for name in pile] for pile in names]
    if faces == [[name[:-1] for name in pile] for pile in expected]:
        return expected
    left, piles = [list(pile) for pile in expected], list[Ids]()
    for pile in faces:
        twin = next((ids for ids in left if sorted([name[:-1] for name in ids]) == sorted(pile)), [])
        if twin:
            left.remove(twin)
        piles.append([_take(face, twin) for face in pile] if twin else [])
    lying = set(chain(*expected))
    spare = [*chain(*left), *(name for name in every_id if name not in lying)]
    return [ids or [_take(face, spare) for face in pile] for ids, pile in zip(piles, faces, strict=True)]


def _take(face: str, ids: Ids) -> str:
    ids.remove(found := next(name for name in ids if name[:-1] == face))
    return found
