"""Right engines for live games, with each behaviour that the protocol allows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import Literal

from rummiref import JOKER, TOURNAMENT, Action, Player, Refusal, Rules, State, Tile
from rummiref.game import end_turn, step
from rummiref.hosting import new_game
from rummiref.tiles import SPELLINGS, Table, Tiles, without
from rummiref.wire import fields, shapes
from rummiref.wire.fields import Json
from rummiref.wire.server import PROTOCOL
from rummispec.operations import LIVE_OPS
from rummispec.operations.derived_fields import CopyLetters
from rummispec.operations.step_notation import with_player
from rummispec.spec.options import with_values

StepFunction = Callable[[State, Action, Rules], State | Refusal]


@dataclass(frozen=True)
class Dealer:
    """How an engine that takes a deck deals it."""

    #: The ends of the deck from which the racks are dealt, and the pool is drawn.
    deals_from: Literal["front", "back"] = "front"
    draws_from: Literal["front", "back"] = "front"
    #: Whether each seat gets one tile at a time, from the first player on. Otherwise it gets a block.
    goes_round: bool = False
    #: For a draw, each seat takes a tile until one is the highest. Those tiles then go under the deck.
    first: Literal["seat 0", "last seat", "random", "draw, then deal", "deal, then draw"] = "seat 0"
    #: Whether the pool is shown with the next tile last, and the racks sorted.
    shows_reversed: bool = False
    seats: tuple[int, ...] = (2, 3, 4)

    def deal(self, deck: Tiles, players: int, size: int, random: Random) -> State:
        row = list(deck if self.deals_from == "front" else deck[::-1])
        first = {"last seat": players - 1, "random": random.randrange(players)}.get(self.first, 0)
        if self.first == "draw, then deal":
            first = _draw_for_first_turn(row, players)
        dealt, pool = row[: players * size], row[players * size :]
        if self.goes_round:
            racks = [dealt[(seat - first) % players :: players] for seat in range(players)]
        else:
            racks = [dealt[seat * size : (seat + 1) * size] for seat in range(players)]
        if self.draws_from != self.deals_from:
            pool.reverse()
        if self.first == "deal, then draw":
            first = _draw_for_first_turn(pool, players)
        seated = (Player(tuple(sorted(rack) if self.shows_reversed else rack)) for rack in racks)
        return State(tuple(seated), pool=tuple(pool), turn=first)


def _draw_for_first_turn(row: list[Tile], players: int) -> int:
    while True:
        numbers = [tile.number for tile in row[:players]]
        row[:] = row[players:] + row[:players]
        if numbers.count(max(numbers)) == 1:
            return numbers.index(max(numbers))


DEALERS = {
    "blocks from the front": Dealer(),
    "blocks from the back": Dealer("back", "back", first="last seat", shows_reversed=True),
    "round the table, a random first player": Dealer("front", "back", goes_round=True, first="random"),
    "a draw before the deal": Dealer("back", "back", goes_round=True, first="draw, then deal"),
    "a draw after the deal": Dealer("back", "front", first="deal, then draw"),
    "two seats only": Dealer(goes_round=True, shows_reversed=True, seats=(2,)),
}


@dataclass(frozen=True)
class Behaviour:
    moves: Literal["turns", "tiles"] = "tiles"
    #: What follows a refused turn: the tiles lie, go back, or go back with a penalty that ends the turn.
    refusal: Literal["lie", "back", "penalty"] = "back"
    #: Whether a draw puts laid tiles back, and is a pass on an empty pool. Otherwise it is refused then.
    is_lenient: bool = False
    #: What it cannot do, of "undo", "pass" and "take-back".
    lacks: tuple[str, ...] = ()
    #: Whether it shows only pool_size, and no flags or copy letters.
    is_terse: bool = False
    #: Whether it sorts a pile that has no joker, and splits a run from whose middle a tile is taken.
    tidies: bool = False
    #: With a dealer, it says deck in hello.
    dealer: Dealer | None = None
    timer: bool = False


def with_deck(behaviour: Behaviour, dealer: str = "blocks from the front") -> Behaviour:
    """The same behaviour for an engine that takes a deck, and has a timer."""
    return replace(behaviour, dealer=DEALERS[dealer], timer=True)


BEHAVIOURS = {
    "turns": Behaviour("turns"),
    "turns, with a penalty": Behaviour("turns", "penalty", is_lenient=True, lacks=("pass",), is_terse=True),
    "turns, left lying": Behaviour("turns", "lie", is_lenient=True),
    "tiles": Behaviour(),
    "tiles, left lying": Behaviour(refusal="lie", is_terse=True, tidies=True),
    "tiles, with a penalty": Behaviour(refusal="penalty", is_lenient=True, lacks=("undo", "pass")),
    "tiles, never taken back": Behaviour(refusal="lie", lacks=("undo", "take-back")),
}


class TableEngine:
    """`state` is the game at the start of the turn. `table` and `rack` are as the mover has made them."""

    behaviour = Behaviour()

    def __init__(
        self,
        behaviour: Behaviour | None = None,
        seed: int | None = None,
        step: StepFunction = step,
        **options: object,
    ) -> None:
        """It plays by `options`, whatever it is sent."""
        self.behaviour, self._random, self._step, self._options = (
            behaviour or self.behaviour,
            Random(seed),
            step,
            options,
        )
        self.rules, self.state = TOURNAMENT, State(())
        self._deck: Tiles | None = None

    def __call__(self, request: Json) -> Json:
        if request["op"] == "hello":
            self.rules = with_values(shapes.read_rules(request["rules"]), self._options)
            return self._greeting()
        if request["op"] == "start":
            self._deck = fields.optional(request, "deck", fields.tiles)
            self.begin_turn(self.deal(request["players"]))
            return {"state": self._shown()}
        action = request["action"]
        if ("take-back" if action.get("to") == "rack" else action["type"]) in self.behaviour.lacks:
            return {"unsupported": "there is no such button"}
        is_legal = self.may_act(action) and getattr(self, f"on_{action['type']}")(action)
        return {"legal": is_legal, "state": self._shown()}

    def _greeting(self) -> Json:
        behaviour = self.behaviour
        reply = {"protocol": PROTOCOL, "name": "table", "ops": list(LIVE_OPS), "moves": behaviour.moves}
        if behaviour.dealer:
            reply |= {"deck": True, "seats": list(behaviour.dealer.seats)}
        return reply | {"timer": behaviour.timer}

    def deal(self, players: int) -> State:
        if self._deck and self.behaviour.dealer:
            return self.behaviour.dealer.deal(self._deck, players, self.rules.rack_size, self._random)
        return new_game(players, self._random.getrandbits(64), self.rules)

    def begin_turn(self, state: State) -> None:
        self.state = state
        self.table, self.rack = list(map(list, state.table)), list(state.players[state.turn].rack)

    def may_act(self, action: Json) -> bool:
        return self.state.result is None and action["player"] == self.state.turn

    def on_move(self, action: Json) -> bool:
        tile, source, to = SPELLINGS[action["tile"]], action["from"], action["to"]
        if not self.has_place(to):
            return False
        if source == "rack" and not self.take_from_rack(tile):
            return False
        piles: list[list[Tile | None]] = [[*tiles] for tiles in (*self.table, [])]
        if source != "rack":
            piles[source[0]][source[1]] = None
        if to == "rack":
            self.rack.append(tile)
        else:
            piles[to[0]].insert(to[1], tile)
        self.table = [tiles for pile in piles for tiles in self._parts(pile) if tiles]
        return True

    def has_place(self, to: Literal["rack"] | list[int]) -> bool:
        return to == "rack" or to[0] <= len(self.table)

    def take_from_rack(self, tile: Tile) -> bool:
        if is_held := tile in self.rack:
            self.rack.remove(tile)
        return is_held

    def on_undo(self, action: Json) -> bool:
        self.put_back()
        return True

    def on_end_turn(self, action: Json) -> bool:
        return self.commit("play", self.lying) or self.refuse()

    def on_play(self, action: Json) -> bool:
        table = fields.table(action["table_after"])
        if self.commit("play", table):
            return True
        held = tuple(chain(self.rack, *self.table))
        if not without(chain(*table), held):
            self.table, self.rack = list(map(list, table)), list(without(held, chain(*table)))
        return self.refuse()

    def on_draw(self, action: Json) -> bool:
        if self.behaviour.is_lenient:
            return self.commit("draw" if self.state.pool else "pass")
        return self.lying == self.state.table and self.commit("draw")

    def on_pass(self, action: Json) -> bool:
        return self.lying == self.state.table and self.commit("pass")

    def on_timeout(self, action: Json) -> bool:
        is_sent = self.behaviour.moves == "turns"
        return self.commit("timeout", fields.table(action["table_after"]) if is_sent else self.lying)

    @property
    def lying(self) -> Table:
        return tuple(map(tuple, self.table))

    def commit(self, kind: Literal["play", "draw", "pass", "timeout"], table: Table = ()) -> bool:
        after = self._step(self.state, Action(kind, self.state.turn, table), self.rules)
        if isinstance(after, State):
            self.begin_turn(after)
        return isinstance(after, State)

    def refuse(self) -> bool:
        if self.behaviour.refusal != "lie":
            self.put_back()
        if self.behaviour.refusal == "penalty":
            self.pass_on(self.rules.timeout_tiles)
        return False

    def put_back(self) -> None:
        self.begin_turn(self.state)

    def pass_on(self, draws: int) -> None:
        """End the turn with the tiles as they lie, unchecked."""
        state = self.as_it_lies()
        self.begin_turn(end_turn(state, state.players[state.turn], state.table, draws, self.rules))

    def as_it_lies(self) -> State:
        return replace(with_player(self.state, self.state.turn, rack=tuple(self.rack)), table=self.lying)

    def _parts(self, pile: list[Tile | None]) -> list[list[Tile]]:
        tiles = [tile for tile in pile if tile]
        if not self.behaviour.tidies or JOKER in tiles:
            return [tiles]
        if None in pile and len({tile.colour for tile in tiles}) == 1:
            return [
                sorted(filter(None, part)) for part in (pile[: pile.index(None)], pile[pile.index(None) :])
            ]
        return [sorted(tiles, key=lambda tile: tile.number)]

    def _shown(self) -> Json:
        state, letters = self.as_it_lies(), CopyLetters()
        shown = shapes.write_state(state)
        if self.behaviour.is_terse:
            players = [{"rack": player["rack"]} for player in shown["players"]]
            return {name: shown[name] for name in ("table", "turn", "result")} | {
                "players": players,
                "pool_size": len(state.pool),
            }
        if self.behaviour.dealer and self.behaviour.dealer.shows_reversed:
            shown["pool"].reverse()
        for player, seated in zip(shown["players"], state.players, strict=True):
            player["rack"] = letters(seated.rack)
        return shown | {"table": list(map(letters, state.table))}
