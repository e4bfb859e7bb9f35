"""What ``check_turn`` and ``step`` share: a move that may be forged, and is legal or refused."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rummiref import Refusal, Rules, Turn
from rummiref.jokers import moves_a_joker
from rummiref.sets import check_set
from rummiref.tiles import IN_BOX, JOKER, Table, count_tiles
from rummiref.wire.fields import Json

from .base import A, Operation, P
from .conditions import Condition, set_conditions

_AS_LAID = Rules(after_thirteen="one")


@dataclass(frozen=True)
class MoveOperation(Operation[P, A]):
    #: Whether a forged tile gets an id that the player never had, or repeats one that is in use.
    from_nowhere: bool = False

    @abstractmethod
    def turn(self, position: P) -> Turn | None:
        """The turn that the position asks about, if it moves tiles."""

    def ways(self, position: P, answer: A | Refusal) -> Iterator[tuple[str, Operation[P, A]]]:
        yield "", self
        if isinstance(answer, Refusal) and (turn := self.turn(position)) and turn.forged:
            # An id can be repeated only if the player had one, and be new only if one is left over.
            held = count_tiles((*turn.table, turn.rack))
            if any(0 < held[tile] < IN_BOX[tile] for tile in turn.forged):
                yield "/from-nowhere", replace(self, from_nowhere=True)

    def canonical(self, position: P) -> Json:
        return super().canonical(position) | ({"from_nowhere": True} if self.from_nowhere else {})

    def is_forged(self, position: P) -> bool:
        turn = self.turn(position)
        return turn is not None and bool(turn.forged)

    def laid(self, position: P) -> Table:
        turn = self.turn(position)
        return turn.table_after if turn else ()


def runs_ascend(table: Table, rules: Rules) -> bool:
    """An engine that takes runs in any order may still keep them sorted."""
    return rules.run_order != "any" or not any(check_set(tiles, _AS_LAID) for tiles in table)


def turn_conditions(turn: Turn, answer: object, rules: Rules) -> Iterator[Condition]:
    table, after = turn.table, turn.table_after
    yield from set_conditions(after)
    yield Condition.OPENED if turn.opened else Condition.OPENING
    piles = list(map(frozenset, after))
    if len(set(piles)) < len(piles) or len(set(map(frozenset, table))) < len(table):
        yield Condition.TWIN_SETS
    changed = [tiles for tiles in table if tiles not in after]
    if changed or tuple(tiles for tiles in after if tiles in table)[: len(table)] != table:
        yield Condition.TABLE_USED
    if list(turn.played.elements()) == [JOKER]:
        yield Condition.LONE_JOKER
    if not all(any(pile.issuperset(tiles) for pile in piles) for tiles in changed):
        yield Condition.REARRANGEMENT
    if not isinstance(answer, Refusal) and sum(map(len, after)) - sum(map(len, table)) == len(turn.rack):
        yield Condition.GOING_OUT
    about_jokers = not isinstance(answer, Refusal) or "joker" in answer.reason
    if about_jokers and any(JOKER in tiles for tiles in changed) and moves_a_joker(turn, rules):
        yield Condition.JOKER_MOVED
