"""A game as an engine shows it in reply to ``start`` or ``act``."""

from itertools import chain
from typing import NamedTuple

from rummiref.tiles import Table, Tiles
from rummiref.wire import fields
from rummiref.wire.fields import BadMessage, Json, field, optional

from .session import Response, Session, wrong_shape


class Snapshot(NamedTuple):
    #: Without any empty set.
    table: Table
    racks: tuple[Tiles, ...]
    pool: Tiles | None
    pool_size: int
    turn: int
    opened: tuple[bool | None, ...]
    #: None until the game is over. Then the scores may still be left out.
    winners: tuple[int, ...] | None
    scores: tuple[int, ...] | None
    #: The table and the racks in the engine's own spelling.
    piles: list[list[str]]
    rack_names: list[list[str]]
    #: Who has declined to open. Like `opened`, it is None for a seat of which the engine does not say.
    declined: tuple[bool | None, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.winners is not None

    def tiles(self, with_pool: bool) -> Tiles:
        return tuple(chain(*self.table, *self.racks, (with_pool and self.pool) or ()))

    def places(self) -> object:
        """Equal for two snapshots in which no tile has gone to another set, rack or the pool."""
        return sorted(map(sorted, self.table)), list(map(sorted, self.racks)), self.pool_size


def ask(session: Session, op: str, request: Json, seats: int) -> tuple[Snapshot | None, Response]:
    """With no snapshot, the response has an error or a reason to skip."""
    response = session.ask(op, request)
    if response.error or response.skip:
        return None, response
    try:
        if op == "act":
            field(response.reply, "legal", fields.boolean)
        return field(response.reply, "state", lambda state: _read(state, seats)), response
    except BadMessage as fault:
        return None, response._replace(error=wrong_shape(fault))


def _read(state: Json, seats: int) -> Snapshot:
    players = field(state, "players", fields.list_of(_read_player))
    if len(players) != seats:
        raise BadMessage(f"must be the {seats} that start asked for, not {len(players)}", "players")
    table, pool = field(state, "table", fields.table), optional(state, "pool", fields.tiles)
    if pool is None and state.get("pool_size") is None:
        raise BadMessage("is missing, and so is pool_size", "pool")
    pool_size = field(state, "pool_size", fields.integer) if pool is None else len(pool)
    winners, scores = optional(state, "result", _read_result) or (None, None)
    turn = field(state, "turn", fields.integer) if winners is None else 0
    if not 0 <= turn < seats:
        raise BadMessage(f"must be a seat from 0 to {seats - 1}", "turn")
    racks, opened, declined = zip(*players, strict=True)
    names = state["table"], [player["rack"] for player in state["players"]]
    table = tuple(filter(None, table))
    return Snapshot(table, racks, pool, pool_size, turn, opened, winners, scores, *names, declined)


def _read_player(player: Json) -> tuple[Tiles, bool | None, bool | None]:
    opened, declined = (optional(player, name, fields.boolean) for name in ("opened", "declined_opening"))
    return field(player, "rack", fields.tiles), opened, declined


def _read_result(result: Json) -> tuple[tuple[int, ...], tuple[int, ...] | None]:
    return field(result, "winners", fields.integers), optional(result, "scores", fields.integers)
