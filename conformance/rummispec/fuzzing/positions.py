"""A random position for each operation, from a moment of a game where that has a use."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple

from rummiref import BOX, JOKER, Action, Player, Result, Rules, State, Tile, Turn, can_open, score_game
from rummiref.dealing import FULL_STACKS
from rummiref.tiles import COLOURS, COPIES, FACES, Tiles, without_jokers
from rummiref.wire import shapes
from rummiref.wire.fields import Json

from ..operations.check_turn import TurnPosition
from ..operations.scoring import DEALT_TILES
from .games import Moment
from .moves import close_up, near_miss, random_set, vary

#: A right engine may try every choice of the piles at a timeout, and is not to be caught out by the clock.
_MOST_PILES = 11


def check_set(random: Random, moment: Moment, rules: Rules) -> Json:
    if moment.state.table and random.random() < 0.2:
        tiles = random.choice(moment.state.table)
    else:
        tiles = random_set(random, jokers=random.choice((0, 1, 1, 2)))
    for _ in range(random.choice((0, 0, 1, 1, 1, 2))):
        tiles = near_miss(random, tiles)
    return {"tiles": shapes.write_tiles(tiles)}


def check_turn(random: Random, moment: Moment, rules: Rules) -> Json:
    turn = _turn(random, moment, rules, whole_rack=random.random() < 0.1)
    return TurnPosition(turn)


def _turn(random: Random, moment: Moment, rules: Rules, whole_rack: bool, unfinished: bool = False) -> Turn:
    """The solver's play or none, varied. A player who has opened may be taken for one who has not."""
    state, play = moment
    player = state.players[state.turn]
    opened = player.opened if random.random() < 0.8 else not player.opened
    after = play if play and (opened or not player.opened) and random.random() < 0.3 else state.table
    rack = player.rack if whole_rack else player.rack[: random.choice((0, 1, 1, 2, 3))]
    turn = Turn(opened, state.table, rack, after)
    if random.random() < 0.95:
        turn = close_up(random, turn)
    return vary(random, turn, rules, unfinished)


def step(random: Random, moment: Moment, rules: Rules) -> Json:
    state = moment.state
    kind = random.choice(("play", "play", "play", "timeout", "timeout", "timeout", "wait", "wait"))
    turn = _turn(random, moment, rules, random.random() < 0.5, kind == "timeout" and random.random() < 0.7)
    if state.result is None:
        state = _around(random, state, turn, rules)
    elif turn.table != state.table:
        turn = replace(turn, table_after=state.table)
    seat = state.turn if random.random() < 0.97 else random.randrange(len(state.players))
    if kind == "timeout" and len({*turn.table, *turn.table_after}) > _MOST_PILES:
        kind = "play"
    if kind == "wait":
        action = Action("draw" if state.pool and random.random() < 0.9 else "pass", seat)
    else:
        action = Action("play" if kind == "play" else "timeout", seat, turn.table_after)
    if random.random() < 0.15:
        limit = rules.turn_seconds
        near = (0, limit - 1, limit - 0.5, limit, limit + 0.5, limit + 1, random.randint(0, 3 * limit))
        action = replace(action, seconds=random.choice(near))
    return {"state": shapes.write_state(state), "action": shapes.write_action(action)}


def _around(random: Random, state: State, turn: Turn, rules: Rules) -> State:
    """The game with this turn's table and rack, and often brought forward to its last tiles."""
    box = _Box(chain(*turn.table))
    mover = _seated(random, box, turn.rack, turn.opened, rules)
    players = _others(random, box, state, mover, rules)
    pool = box.take(state.pool[: random.choice((0, 0, 0, 1, 2, 3, 4, 5, 8, len(BOX)))])
    turns_left = None if pool else random.choice((1, random.randint(1, len(players))))
    return State(players, turn.table, pool, state.turn, turns_left)


class _Box:
    """Hands out tiles, but never a third copy."""

    def __init__(self, gone: Iterable[Tile] = ()) -> None:
        self._gone = dict.fromkeys(FACES, 0) | Counter(gone)

    def take(self, wanted: Iterable[Tile], most: int = len(BOX)) -> Tiles:
        taken: list[Tile] = []
        for tile in wanted:
            if self._gone[tile] < COPIES and len(taken) < most:
                self._gone[tile] += 1
                taken.append(tile)
        return tuple(taken)


def _seated(random: Random, box: _Box, wanted: Tiles, opened: bool, rules: Rules) -> Player:
    rack = box.take(wanted)
    if (lacking := (1 if opened else DEALT_TILES) - len(rack)) > 0:
        rack += box.take(random.sample(FACES, 2 * lacking + 4), lacking)
    return Player(rack, opened, not opened and random.random() < 0.4 and can_open(rack, rules))


def _others(random: Random, box: _Box, state: State, mover: Player, rules: Rules) -> tuple[Player, ...]:
    """Everyone at the table. Some hold the mover's numbers in other colours, so that racks tie."""
    players = []
    for seat, player in enumerate(state.players):
        if seat == state.turn:
            players.append(mover)
        elif (chance := random.random()) < 0.25:
            players.append(_seated(random, box, _recoloured(random, mover.rack), mover.opened, rules))
        elif chance < 0.75:
            players.append(_seated(random, box, player.rack[: random.randint(1, 3)], True, rules))
        else:
            players.append(_seated(random, box, player.rack, player.opened and chance < 0.9, rules))
    return tuple(players)


def _recoloured(random: Random, tiles: Tiles) -> Tiles:
    return tuple(tile if tile == JOKER else Tile(random.choice(COLOURS), tile.number) for tile in tiles)


def _final_racks(random: Random, state: State, rules: Rules) -> tuple[Player, ...]:
    box, player = _Box(), state.players[state.turn]
    rack = (JOKER,) * random.choice((0, 0, 0, 1, 2)) + player.rack[: random.choice((1, 2, 4, len(BOX)))]
    players = list(
        _others(random, box, state, _seated(random, box, rack, random.random() < 0.8, rules), rules)
    )
    if random.random() < 0.35:
        players[random.randrange(len(players))] = Player((), opened=True)
    return tuple(players)


def score(random: Random, moment: Moment, rules: Rules) -> Json:
    return {"players": list(map(shapes.write_player, _final_racks(random, moment.state, rules)))}


def rack_value(random: Random, moment: Moment, rules: Rules) -> Json:
    rack = [*without_jokers(random.choice(moment.state.players).rack), *[JOKER] * random.randint(0, COPIES)]
    return {"rack": shapes.write_tiles(random.sample(rack, len(rack)))}


def standings(random: Random, moment: Moment, rules: Rules) -> Json:
    """Games as they were scored, or with scores so small that players come level. Some are miscopied."""
    seats = len(moment.state.players)

    def small_game() -> Result:
        scores, winner = [-random.choice((1, 2, 10)) for _ in range(seats)], random.randrange(seats)
        scores[winner] -= sum(scores)
        return Result((winner,), tuple(scores))

    small = random.random() < 0.6
    games = [
        shapes.write_result(
            small_game() if small else score_game(_final_racks(random, moment.state, rules), rules)
        )
        for _ in range(random.choice((1, 2, 2, 3, 4, 6, 12)))
    ]
    if random.random() < 0.3:
        scores = random.choice(games)["scores"]
        one, other = random.sample(range(seats), 2)
        slip = random.choice((1, -1, 10, 1 - scores[one], -1 - scores[one]))
        scores[one] += slip
        scores[other] -= random.choice((0, slip, slip))
    return {"games": games}


def first_player(random: Random, moment: Moment, rules: Rules) -> Json:
    numbers = {random.choice(FACES).number for _ in range(random.randint(1, 5))}
    tiles = [tile for tile in BOX if tile.number in numbers or tile == JOKER]
    return {"draws": shapes.write_tiles(random.sample(tiles, min(len(tiles), random.randint(2, 4))))}


def deal(random: Random, moment: Moment, rules: Rules) -> Json:
    stacks = random.sample(range(FULL_STACKS), 2 * random.randint(2, 4))
    picks = [stacks[first : first + 2] for first in range(0, len(stacks), 2)]
    return {"tiles": shapes.write_tiles(random.sample(BOX, len(BOX))), "picks": picks}


def may_redeal(random: Random, moment: Moment, rules: Rules) -> Json:
    doubles = min(
        max(0, (rules.redeal_pairs or 3) + random.choice((-2, -1, -1, 0, 0, 1, 4))), DEALT_TILES // 2
    )
    faces = list(dict.fromkeys((*[JOKER] * random.randint(0, 1), *random.sample(FACES, DEALT_TILES))))
    rack = [*faces[:doubles], *faces][:DEALT_TILES]
    random.shuffle(rack)
    return {"rack": shapes.write_tiles(rack), "started": random.random() < 0.15}


def best_play(random: Random, moment: Moment, rules: Rules) -> Json:
    state = moment.state
    player = random.choice(state.players)
    table = state.table if player.opened else ()
    if random.random() < 0.8:
        table = tuple(random.sample(table, min(len(table), random.randint(1, 6))))
    rack = random.sample(player.rack, min(len(player.rack), random.choice((3, 6, 10, 14, 20))))
    return {"opened": player.opened, "table": shapes.write_table(table), "rack": shapes.write_tiles(rack)}


class Source(NamedTuple):
    make: Callable[[Random, Moment, Rules], Json]
    #: Its share of the cases, among the operations that are asked.
    weight: float


#: ``shuffle`` has no position to vary.
SOURCES = {
    "check_set": Source(check_set, 15),
    "check_turn": Source(check_turn, 40),
    "rack_value": Source(rack_value, 1),
    "score_game": Source(score, 7),
    "standings": Source(standings, 3),
    "first_player": Source(first_player, 1.5),
    "may_redeal": Source(may_redeal, 1.5),
    "deal": Source(deal, 0.5),
    "step": Source(step, 28),
    "best_play": Source(best_play, 2.5),
}
