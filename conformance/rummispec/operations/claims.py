"""``check_turn`` with a client's word about the turn. The other fields stay truthful."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from rummiref import Refusal, Rules, Tile, Turn
from rummiref.tiles import Tiles, count_tiles
from rummiref.wire import fields, possible
from rummiref.wire.fields import BadMessage, Json
from rummiref.wire.shapes import write_tiles

from ..model.facts import Rows, pile
from .base import Operation, Part
from .check_turn import CheckTurn, Legal
from .codes import Code
from .notation import from_notation
from .open_questions import Doubt
from .symptoms import Symptom, refused

CLAIMS = "claims"


@dataclass(frozen=True)
class CheckClaim(CheckTurn):
    #: The tiles that the client says it played. None if it tells the truth about that.
    played: Tiles | None = None
    #: Each tile whose face the client misstates, with the face that it gives.
    faces: tuple[tuple[Tile, Tile], ...] = ()

    area = CLAIMS

    @classmethod
    def of(cls, claim: Json) -> "CheckClaim":
        def face(word: str) -> Tile:
            tiles = fields.tiles(from_notation({"tiles": word})["tiles"])
            if len(tiles) != 1:
                raise BadMessage("must give one tile one face, as in {K9: R4}")
            return tiles[0]

        played = fields.optional(from_notation(claim), "played", fields.tiles)
        try:
            faces = tuple((face(tile), face(shown)) for tile, shown in claim.get("faces", {}).items())
        except BadMessage as error:
            raise BadMessage(error.cause, "claim", "faces") from None
        return cls(played=played, faces=faces)

    def has_claim(self) -> bool:
        return True

    def ways(self, position: Turn, answer: Legal | Refusal) -> Iterator[tuple[str, Operation[Turn, Legal]]]:
        yield "", self

    def canonical(self, position: Turn) -> Json:
        claim = {"played": write_tiles(self.claimed(position)), "faces": list(map(write_tiles, self.faces))}
        return super().canonical(position) | {"claim": claim}

    def unfit(self, position: Turn, in_suite: bool) -> str | None:
        if not Counter(self.played or ()) <= count_tiles((*position.table, position.rack)):
            return "the claim names a played tile that is neither on the rack nor on the table"
        if not all(tile in chain(*position.table_after) for tile, _ in self.faces):
            return "the claim gives a face to a tile that is not in table_after"
        return super().unfit(position, in_suite)

    def require(self, position: Turn, rules: Rules) -> None:
        super().require(position, rules)
        possible.require_jokers(rules, *position.table_after, tuple(face for _, face in self.faces))

    def open_question(self, position: Turn, answer: Legal | Refusal, rules: Rules) -> Doubt | None:
        if not isinstance(answer, Refusal) and (self.faces or self._misstates_played(position)):
            return Doubt.LAWFUL_LIE
        return super().open_question(position, answer, rules)

    def request(self, position: Turn, rules: Rules) -> Json:
        request = super().request(position, rules)
        laid = [*request["played"], *chain(*request["table_after"])]
        faces = {_ids((tile,), laid)[0]: str(face) for tile, face in self.faces}
        held = [*request["played"], *request["rack"], *chain(*request["table"])]
        return request | {"claim": {"played": _ids(self.claimed(position), held), "faces": faces}}

    def describe(self, position: Turn) -> Rows:
        rows: Rows = {"client says it played": pile(self.claimed(position))}
        rows |= {f"client says {tile} is": pile((face,)) for tile, face in self.faces}
        return super().describe(position) | rows

    def symptom(self, position: Turn, expected: Any, actual: Any, topics: list[str], rules: Rules) -> Symptom:
        if isinstance(actual, Refusal):
            return refused("true-claim", Code.TRUE_CLAIM)
        if self.faces:
            return Symptom("accepted", "false-face", (Code.FALSE_FACE,))
        return Symptom("accepted", "false-played", (Code.FALSE_PLAYED,))

    def edits(self, position: Turn) -> Iterator[Any]:
        """The claim fits only this turn."""
        return iter(())

    def parts(self, position: Turn, expected: object, actual: object) -> Iterator[Part]:
        yield CheckTurn(), position

    def claimed(self, position: Turn) -> Tiles:
        return tuple(position.played.elements()) if self.played is None else self.played

    def _misstates_played(self, position: Turn) -> bool:
        return Counter(self.claimed(position)) != position.played


def _ids(tiles: Tiles, ids: list[str]) -> list[str]:
    """For each tile, the first of these ids that is its own and is not taken."""
    left = list(dict.fromkeys(ids))
    return [left.pop([tile_id[:-1] for tile_id in left].index(str(tile))) for tile in tiles]
