"""Find out how an engine deals a deck, and stack a deck so that it deals what is wanted."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from rummiref import JOKER, Rules, Tile
from rummiref.rules import OPTIONS
from rummiref.tiles import COLOURS, HIGHEST, LOWEST, Tiles, box_with, without
from rummiref.wire.fields import Json

from ..deck.routes import Goal, Route, Way, route_by
from ..operations.derived_fields import CopyLetters
from ..transcript import Skip
from .session import Response, Session
from .snapshot import Snapshot, ask

#: The starts that show whether the first player is chosen by chance, and the most to get one seat first.
_STARTS_TO_LEARN, _MOST_STARTS = 24, 80
#: The most decks that are tried to learn the racks, and to get the deal of one route.
_MOST_DECKS, _VARIANTS = 16, 40
#: A tie in the draw for the first turn may change the order of a pool, which shows only when it is drawn.
_GAMES_OF_A_ROUTE = 4
#: Where the jokers lie in the decks for learning: away from the ends, and from where a pool begins.
_JOKER_PLACES = (35, 70)

DEALS_DIFFER = Skip("unstacked", "the same deck gave different deals")
DRAWS_DIFFER = Skip("unstacked", "the same deck gave different draws")
NOT_FOLLOWED = Skip("unstacked", "the racks do not come from the same places of each deck")


class Unstacked(Exception):
    """No deck can be stacked for this engine, with this number of players."""

    def __init__(self, skip: Skip) -> None:
        self.skip = skip


class Stacked(NamedTuple):
    """A game that has just been dealt for a route. `pool` is in the order of drawing."""

    route: Route
    deck: Tiles
    pool: Tiles
    snapshot: Snapshot
    response: Response


class Dealing:
    """How an engine deals to one number of players. Learning it raises `Unstacked`."""

    def __init__(self, session: Session, seats: int) -> None:
        self._session, self._seats, self._jokers = session, seats, session.profile.rules.box_jokers
        snapshots = [self._learn_from(0) for _ in range(_STARTS_TO_LEARN)]
        #: The seat that starts every stacked game, and whether the engine picks one by chance.
        self.first = min(snapshot.turn for snapshot in snapshots)
        self._is_by_chance = any(snapshot.turn != self.first for snapshot in snapshots)
        if len({repr(snapshot.places()) for snapshot in snapshots if snapshot.turn == self.first}) > 1:
            raise Unstacked(DEALS_DIFFER)
        if self._is_by_chance:
            self.first = 0
        #: For each seat, the places of the deck that go to its rack.
        self.racks = self._learn_racks()
        #: The rules that routes are planned by. The engine may deal racks of another size than it was told.
        self.rules = replace(session.profile.rules, rack_size=len(self.racks[0]))

    @classmethod
    def of(cls, session: Session, seats: int) -> "Dealing":
        """It is learned once for each session."""
        if seats not in session.dealings:
            try:
                session.dealings[seats] = cls(session, seats)
            except Unstacked as error:
                session.dealings[seats] = error.skip
        if isinstance(known := session.dealings[seats], Skip):
            raise Unstacked(known)
        assert isinstance(known, cls)
        return known

    def start(self, deck: Tiles, seed: int = 1) -> tuple[Snapshot | None, Response]:
        """Start a game with this deck. If chance picks the first player, start again until it is `first`."""
        first = self.first if self._is_by_chance else None
        return start_with_first(self._session, deck, self._seats, first, seed)

    def games(self, goal: Goal, way: Way) -> Iterator[Stacked]:
        """Start a game that is dealt for a route to the goal. Each further one has its deck in another order.

        An engine that draws for the first turn does not deal every deck alike. So the tiles whose order is
        free are shuffled until the racks and the first player are right.
        """
        for first in sorted(range(self._seats), key=lambda seat: seat != self.first):
            if not (route := route_by(way, goal, first, self.rules)):
                return
            yield from islice(self._games_of(route), _GAMES_OF_A_ROUTE)

    def _games_of(self, route: Route) -> Iterator[Stacked]:
        first = route.deal.turn
        for variant in range(_VARIANTS):
            racks, pool = route.tiles(variant)
            shift = (first - self.first) * (variant % 2)  # The deal may begin with the first player.
            snapshot, response = self.start(deck := self.stack(racks[shift:] + racks[:shift], pool))
            if not snapshot:
                raise _not_started(response)
            if snapshot.turn == first and list(map(sorted, snapshot.racks)) == list(map(sorted, racks)):
                yield Stacked(route, deck, pool, snapshot, response)

    def stack(self, racks: Sequence[Sequence[Tile]], pool: Sequence[Tile]) -> Tiles:
        """The deck that gives these racks, and this pool in the order of drawing."""
        deck = sorted(zip(chain(*self.racks, self.pool), chain(*racks, pool), strict=True))
        return tuple([tile for _, tile in deck])

    @property
    def pool(self) -> list[int]:
        """The places of the deck in the order of drawing. Those that no plain draw reached come last."""
        if self._draws is None:
            raise Unstacked(DRAWS_DIFFER)
        return self._draws

    @cached_property
    def _draws(self) -> list[int] | None:
        """No two places hold twins in both of the first two decks, so two games tell every place."""
        first, second = (_learning_deck(number, self._jokers) for number in (0, 1))
        places = {pair: place for place, pair in enumerate(zip(first, second, strict=True))}
        for place in chain(*self.racks):
            del places[first[place], second[place]]
        drawn = []
        for pair in zip(self._drain(first), self._drain(second), strict=False):
            if pair not in places:
                return None
            drawn.append(places.pop(pair))
        return [*drawn, *places.values()]

    def _drain(self, deck: Tiles) -> list[Tile]:
        """The tiles in the order of drawing, for as long as each draw gives one."""
        snapshot, drawn = self.start(deck)[0], list[Tile]()
        while snapshot and snapshot.pool_size and not snapshot.is_over and len(drawn) < len(deck):
            seat, before = snapshot.turn, snapshot
            snapshot, _ = ask(self._session, "act", {"action": {"type": "draw", "player": seat}}, self._seats)
            gained = without(snapshot.racks[seat], before.racks[seat]) if snapshot else ()
            if not snapshot or len(gained) != 1 or snapshot.pool_size != before.pool_size - 1:
                break
            drawn += gained
        return drawn

    def _learn_from(self, number: int) -> Snapshot:
        deck = _learning_deck(number, self._jokers)
        snapshot, response = self.start(deck) if number else _start(self._session, deck, self._seats, 1)
        if not snapshot:
            raise _not_started(response)
        return snapshot

    def _learn_racks(self) -> list[list[int]]:
        """A place goes to a rack if, with every deck, that rack holds the tile which lay there."""
        size = len(box_with(self._jokers))
        racks = [list(range(size)) for _ in range(self._seats)]
        for number in range(1, _MOST_DECKS):
            deck, snapshot = _learning_deck(number, self._jokers), self._learn_from(number)
            for places, rack in zip(racks, snapshot.racks, strict=True):
                places[:] = [place for place in places if deck[place] in rack]
            sizes = set(map(len, (*racks, *snapshot.racks)))
            if (
                len(sizes) == 1
                and OPTIONS["rack_size"].accepts(*sizes)
                and len(set(chain(*racks))) == sum(map(len, racks))
            ):
                return racks
        if len(set(map(len, snapshot.racks))) > 1:
            raise Unstacked(Skip("unstacked", "the racks are dealt with different numbers of tiles"))
        raise Unstacked(NOT_FOLLOWED)


def start_with_first(
    session: Session, deck: Tiles, seats: int, first: int | None, seed: int = 1
) -> tuple[Snapshot | None, Response]:
    """Start a game with this deck, and again until the seat `first` is to move, if one is given."""
    for _ in range(_MOST_STARTS):
        snapshot, response = _start(session, deck, seats, seed)
        if not snapshot or first in (None, snapshot.turn):
            break
    return snapshot, response


def shuffled_deck(seed: int, rules: Rules) -> Tiles:
    box = box_with(rules.box_jokers)
    return tuple(Random(seed).sample(box, len(box)))


def start_shuffled(session: Session, request: Json) -> tuple[Snapshot | None, Response]:
    """Start a game by chance. An engine that takes a deck gets the same one for the same seed."""
    seats, seed = request["players"], request["seed"]
    if not session.engine.deck:
        return ask(session, "start", request, seats)
    deck = shuffled_deck(seed, session.profile.rules)
    try:
        return Dealing.of(session, seats).start(deck, seed)
    except Unstacked:
        return _start(session, deck, seats, seed)


def _not_started(response: Response) -> Unstacked:
    why = response.error.message if response.error else ""
    return Unstacked(response.skip or Skip("unstacked", f"no game started: {why}"))


def _start(session: Session, deck: Tiles, seats: int, seed: int) -> tuple[Snapshot | None, Response]:
    return ask(session, "start", {"players": seats, "seed": seed, "deck": CopyLetters()(deck)}, seats)


@cache
def _learning_deck(number: int, jokers: int) -> Tiles:
    """These decks differ only in their colours, and neighbours differ in number.

    So an engine that draws for the first turn meets no tie, and deals each of them in the same way.
    """
    rows, random = 2 * len(COLOURS), Random(number)
    columns = []
    for _ in range(HIGHEST):
        colours = list(COLOURS * 2) if number == 0 else sorted(COLOURS * 2)
        columns.append(colours if number < 2 else random.sample(colours, rows))
    deck = [
        Tile(colours[row], LOWEST + place) for row in range(rows) for place, colours in enumerate(columns)
    ]
    for place in _JOKER_PLACES[:jokers]:
        deck.insert(place, JOKER)
    if jokers and number % 3:  # One joker steps aside, which tells the two apart.
        place = _JOKER_PLACES[(number % 3 - 1) % jokers]
        deck[place], deck[place + 1] = deck[place + 1], deck[place]
    return tuple(deck)
