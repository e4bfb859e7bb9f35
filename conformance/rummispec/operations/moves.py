"""What ``check_turn`` and ``step`` share: a move that may be forged, and is legal or refused."""

from collections.abc import Iterator

from rummiref import TOURNAMENT, Turn
from rummiref.tiles import Table
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_table, write_tiles

from .base import Operation
from .chores import FROM_NOWHERE, Copies, forged_tiles, forged_two_ways, move_with_chores


class MoveOperation(Operation):
    verdict = "legal"

    def turn(self, position: Json) -> Turn | None:
        """The turn that the position asks about, if it moves tiles."""
        raise NotImplementedError

    def variants(self, position: Json, answer: Json) -> Iterator[tuple[str, Operation, Json]]:
        if not answer["legal"] and (turn := self.turn(position)) and forged_two_ways(turn):
            yield "from-nowhere", self, {**position, FROM_NOWHERE: True}

    def is_forged(self, position: Json) -> bool:
        turn = self.turn(position)
        return turn is not None and bool(forged_tiles(turn))

    def laid(self, position: Json) -> Table:
        turn = self.turn(position)
        return turn.table_after if turn else ()


def legality(answer: Json) -> str:
    return "legal" if answer["legal"] else "refused"


def marked_table(turn: Turn) -> list[list[str]]:
    """The table after a turn, with ``+`` before each tile that is new on it."""
    copies = Copies()
    table = [copies(tiles) for tiles in write_table(turn.table)]
    after = move_with_chores(turn, table, copies(write_tiles(turn.rack)), TOURNAMENT, from_nowhere=False)
    played = after["played"]
    marked = []
    for ids in reversed(after["table_after"]):  # Of an id in two places, the later is the new one.
        marked.append([_mark(tile_id, played) for tile_id in reversed(ids)][::-1])
    return marked[::-1]


def _mark(tile_id: str, played: list[str]) -> str:
    if tile_id not in played:
        return tile_id[:-1]
    played.remove(tile_id)
    return "+" + tile_id[:-1]
