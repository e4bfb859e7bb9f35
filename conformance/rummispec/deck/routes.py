"""The deal and the legal turns that lead to a position.

A seat that has not opened only draws. A seat that has opened draws until it holds its share of the table, and
lays that in its last turn, with spare sets to make it an opening.
"""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import NamedTuple

from rummiref import JOKER, Action, Player, Rules, State, Tile
from rummiref.opening import opens
from rummiref.sets import SHORTEST_SET, Kind
from rummiref.tiles import Table, Tiles, box_with

from .spares import NoRoute, Spares

#: How often one way is tried, where spare tiles must be got rid of as whole sets.
_ATTEMPTS = 4


@dataclass(frozen=True)
class Goal:
    """A position to reach. Spare tiles may be added to its table, its racks and the bottom of its pool.

    Its pool is the tiles that are drawn next. If its `turns_left` is 0 or a rack is empty, the last turn of
    the route ends the game, and its `turn` is the seat after the last to move.
    """

    state: State
    #: The seats that must hold no spare tile. Only a player who has opened can get rid of them.
    exact: Collection[int] = ()
    #: Whether the pool must hold no spare tile. The players may then have to move round the table.
    drains: bool = False
    #: Whether the players may be moved round the table, so that a mover who has not opened need not draw.
    may_rotate: bool = False
    #: Tiles that are used as spares only if no others will do.
    shunned: Collection[Tile] = ()


class Way(NamedTuple):
    """What a route relies on. A bug that blocks one way may leave another open."""

    #: The kind of its spare sets, and by how many points its openings exceed what the rules ask.
    kind: Kind
    margin: int = 0
    #: Whether an opening has a turn of its own, before the rest is laid.
    opens_alone: bool = False
    #: Whether the table's own sets may serve as the opening.
    opens_with_table: bool = False
    #: Whether a player who plays no part in a question opens, in place of drawing.
    all_open: bool = False


WAYS = (Way("run", opens_with_table=True), Way("group", 5, all_open=True), Way("run", 20, opens_alone=True))


class Route(NamedTuple):
    """`deal` has the whole pool in the order of drawing, and `state` is what `turns` make of it."""

    deal: State
    #: A play's `table_after` has only the sets that it adds to the table.
    turns: tuple[Action, ...]
    #: Its flags for declining and its result are never set.
    state: State
    #: By how many seats the goal's players have moved round the table.
    rotation: int = 0
    #: How many tiles at the bottom of the pool may lie in any order.
    free: int = 0

    def tiles(self, variant: int) -> tuple[list[Tiles], Tiles]:
        """The racks to deal, and the pool. Every variant but 0 shuffles the tiles whose order is free."""
        racks, pool = [player.rack for player in self.deal.players], list(self.deal.pool)
        if not variant:
            return racks, self.deal.pool
        random, fixed = Random(variant), len(pool) - self.free
        pool[fixed:] = random.sample(pool[fixed:], self.free)
        for seat, rack in enumerate(racks):
            places = self._draws_before_opening(seat)
            tiles = random.sample([*rack, *(pool[place] for place in places)], len(rack) + len(places))
            for place in places:
                pool[place] = tiles.pop()
            racks[seat] = tuple(tiles)
        return racks, tuple(pool)

    def _draws_before_opening(self, seat: int) -> list[int]:
        """The places in the pool. Their order decides whether a seat that never opens has declined to."""
        places, drawn = list[int](), 0
        for turn in self.turns:
            if turn.player == seat and turn.type == "play":
                return places
            if turn.player == seat and turn.type == "draw":
                places.append(drawn)
            drawn += turn.type == "draw"
        return places if self.free == len(self.state.pool) else []


def route_by(way: Way, goal: Goal, first: int, rules: Rules) -> Route | None:
    """For a game that seat `first` starts. None if this way does not lead to the goal."""
    if rules.opening_joker == "barred":
        way = way._replace(opens_alone=True, opens_with_table=False)
    for attempt in range(_ATTEMPTS if goal.exact else 1):
        with suppress(NoRoute):
            return _Planner(goal, way, rules, attempt).route(first)
    return None


@dataclass
class _Seat:
    player: Player
    is_exact: bool
    #: The spare sets that it opens with, and the other sets that it lays.
    opening: Table = ()
    others: Table = ()
    plays: int = 0
    turns: int = 0

    @property
    def needed(self) -> int:
        """The tiles that it must get."""
        return len(self.player.rack) + sum(map(len, (*self.opening, *self.others)))


class _Planner:
    def __init__(self, goal: Goal, way: Way, rules: Rules, attempt: int) -> None:
        """A later `attempt` shares the tiles out otherwise, and leaves room for one more set on each rack."""
        self._attempt = attempt
        self._goal, self._way, self._rules, state = goal, way, rules, goal.state
        self._seats = [
            _Seat(player, player.opened and seat in goal.exact) for seat, player in enumerate(state.players)
        ]
        stock = Counter(box_with(rules.box_jokers))
        stock.subtract(chain(*state.table, state.pool, *(player.rack for player in state.players)))
        if min(stock.values()) < 0:
            raise NoRoute
        self._spares = Spares(stock, goal.shunned, way.kind)

    def route(self, first: int) -> Route:
        self._share_table()
        start = self._start(first)
        order = self._order(start)
        for seat in order:
            self._seats[seat].turns += 1
        self._add_spare_sets()
        return _rotated(self._play(start, order), first - start)

    def _share_table(self) -> None:
        """Give each seat that has opened an opening, and a fair share of the table."""
        goal, way, rules = self._goal, self._way, self._rules
        openers = [seat for seat in self._seats if seat.player.opened]
        if goal.state.table and not openers:
            raise NoRoute
        for tiles in goal.state.table:
            min(openers, key=lambda seat: seat.needed).others += (tiles,)
        for seat in openers:
            plain = tuple(tiles for tiles in seat.others if JOKER not in tiles)
            if not (way.opens_with_table and plain and opens(plain, rules)):
                seat.opening = self._spares.opening(rules.opening_points + way.margin, rules)
            seat.plays = 2 if way.opens_alone and (seat.others or seat.is_exact) else 1

    def _start(self, first: int) -> int:
        """The seat of the goal that is to sit where the game starts."""
        state, seats = self._goal.state, len(self._seats)
        if self._goal.drains:
            self._split_plays((state.turn - first - len(self._order(first)) - self._passes) % seats)
            return (state.turn - len(self._order(first)) - self._passes) % seats
        if state.players[state.turn].opened or not self._goal.may_rotate:
            return first
        starts = [(first + step) % seats for step in range(seats)]
        return min(starts, key=lambda start: self._order(start).count(state.turn))

    def _split_plays(self, count: int) -> None:
        """Let this many seats lay in two turns, so that the right seat draws the last tile."""
        able = [seat for seat in self._seats if seat.plays == 1 and seat.opening]
        for seat in able[:count] if count <= len(able) else ():
            seat.plays = 2
            if not seat.is_exact and not seat.others:
                seat.others = self._spares.sets(SHORTEST_SET)

    @property
    def _passes(self) -> int:
        turns_left = self._goal.state.turns_left
        return 0 if turns_left is None else len(self._seats) - turns_left

    def _order(self, start: int) -> list[int]:
        """The seat of each turn until the position is reached, without the passes on an empty pool."""
        state, seats = self._goal.state, len(self._seats)
        if self._goal.drains:
            draws = len(box_with(self._rules.box_jokers)) - seats * self._rules.rack_size - len(state.pool)
            count = draws + sum(seat.plays for seat in self._seats)
        else:
            count = 0
            for place, seat in enumerate(self._seats):
                if turns := self._fewest_turns(seat):
                    count = max(count, (turns - 1) * seats + (place - start) % seats + 1)
            count += (state.turn - start - count) % seats
        return [(start + turn) % seats for turn in range(count)]

    def _fewest_turns(self, seat: _Seat) -> int:
        lacking = seat.needed - self._rules.rack_size
        if seat.is_exact and self._attempt:
            lacking += SHORTEST_SET
        if not seat.is_exact and not seat.player.rack:
            lacking += 1  # It must not go out.
        return seat.plays + max(lacking, int(seat.player.declined_opening))

    def _room(self, seat: _Seat) -> int:
        """How many spare tiles it will get."""
        room = self._rules.rack_size + seat.turns - seat.plays - seat.needed
        if room < 0 or seat.turns < seat.plays:
            raise NoRoute
        return room

    def _add_spare_sets(self) -> None:
        exact = [seat for seat in self._seats if seat.is_exact]
        counts = list(map(self._room, exact))
        if self._goal.drains and exact:
            shares = self._spares.shares(counts, self._rules, Random(self._attempt))
        else:
            shares = list(map(self._spares.sets, counts))
        for seat, sets in zip(exact, shares, strict=True):
            seat.others += sets
            if seat.plays == 2 and not seat.others:
                raise NoRoute

    def _play(self, start: int, order: list[int]) -> Route:
        state, size = self._goal.state, self._rules.rack_size
        racks, dealt, to_draw, to_lay = [], [], [], []
        for seat in self._seats:
            spare, player = self._spares.loose(self._room(seat)), seat.player
            racks.append(player.rack + spare)
            # What makes a rack able to open comes last, unless the player is to have declined.
            kept = player.rack + spare if player.opened or player.declined_opening else spare + player.rack
            coming = (*chain(*seat.opening, *seat.others), *kept)
            dealt.append(Player(coming[:size]))
            to_draw.append(list(coming[size:]))
            to_lay.append([seat.opening, seat.others] if seat.plays == 2 else [seat.opening + seat.others])

        if self._goal.drains and len(racks[order[-1]]) < 2:
            raise NoRoute  # The last tile would go to a player who has gone out.
        turns, drawn = list[Action](), list[Tile]()
        table: Table = ()
        for number, place in enumerate(order):
            # On the way to an empty pool, the last turn draws.
            saves_last_draw = self._goal.drains and place == order[-1] and number < len(order) - 1
            if len(to_draw[place]) > saves_last_draw:
                drawn.append(to_draw[place].pop(0))
                turns.append(Action("draw", place))
            else:
                table += (laid := to_lay[place].pop(0))
                turns.append(Action("play", place, laid))
        seats, after = len(racks), start + len(order)
        turns += [Action("pass", (after + turn) % seats) for turn in range(self._passes)]

        pool = state.pool + self._spares.rest()
        players = (Player(rack, seat.player.opened) for rack, seat in zip(racks, self._seats, strict=True))
        reached = State(tuple(players), table, pool, (after + self._passes) % seats, state.turns_left)
        deal = State(tuple(dealt), pool=(*drawn, *pool), turn=start)
        return Route(
            deal, tuple(turns), reached, free=len(pool) - (0 if self._goal.drains else len(state.pool))
        )


def _rotated(route: Route, steps: int) -> Route:
    seats = len(route.deal.players)
    if not (steps := steps % seats):
        return route

    def moved(state: State) -> State:
        players = state.players[-steps:] + state.players[:-steps]
        return replace(state, players=players, turn=(state.turn + steps) % seats)

    turns = tuple(replace(turn, player=(turn.player + steps) % seats) for turn in route.turns)
    return Route(moved(route.deal), turns, moved(route.state), steps, route.free)
