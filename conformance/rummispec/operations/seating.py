"""The same game for another number of players, for an engine that cannot seat the written one."""

from collections.abc import Collection, Sequence
from itertools import chain

from rummiref import BOX, JOKER, Player, Tile
from rummiref.dealing import RACK_SIZE
from rummiref.scoring import rack_value
from rummiref.tiles import without, without_jokers


def kept_seats(players: Sequence[Player], count: int, needed: Collection[int] = ()) -> list[int]:
    """The seats that matter most to the score, in their order."""

    def plainness(seat: int) -> tuple[int, ...]:
        rack, opened = players[seat].rack, players[seat].opened
        return seat not in needed, bool(rack), opened, JOKER not in rack, rack_value(rack)

    return sorted(sorted(range(len(players)), key=plainness)[:count])


def reseated(
    players: Sequence[Player], count: int, needed: Collection[int] = (), elsewhere: Sequence[Tile] = ()
) -> tuple[Player, ...] | None:
    """Some of the players, or all with bystanders after them. None if the box has no tiles for those.

    As far as the spare tiles allow, a bystander holds more than any player who has opened.
    """
    seated = [players[seat] for seat in kept_seats(players, count, needed)]
    used = chain(elsewhere, *(player.rack for player in players))
    spare = sorted(without_jokers(without(BOX, used)), key=lambda tile: tile.number)
    while len(seated) < count:
        most, rack = (
            max((rack_value(player.rack) for player in seated if player.opened), default=0),
            list[Tile](),
        )
        while spare and len(rack) < RACK_SIZE and rack_value(tuple(rack)) <= most:
            rack.append(spare.pop())
        if not rack:
            return None
        seated.append(Player(tuple(rack), opened=True))
    return tuple(seated)
