"""Random turns, moves and endings, each made from a moment of a game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from random import Random

from rummiref import BOX, JOKER, Action, Player, Rules, State, Tile, Turn
from rummiref.dealing import RACK_SIZE
from rummiref.solver import can_open
from rummiref.tiles import COLOURS, FACES, IN_BOX, JOKERS, Tiles

from .games import Moment
from .moves import close_up, vary

#: A correct engine may try every choice of the piles at a timeout, and must have enough time for that.
_MOST_PILES = 11


def random_turn(
    random: Random, moment: Moment, rules: Rules, whole_rack: bool, unfinished: bool = False
) -> Turn:
    """The solver's play or none, varied. A player who has opened may be treated as not opened."""
    state, play = moment
    player = state.players[state.turn]
    opened = player.opened if random.random() < 0.8 else not player.opened
    after = play if play and (opened or not player.opened) and random.random() < 0.3 else state.table
    rack = player.rack if whole_rack else player.rack[: random.choice((0, 1, 1, 2, 3))]
    turn = Turn(opened, state.table, rack, after)
    if random.random() < 0.95:
        turn = close_up(random, turn)
    return vary(random, turn, rules, unfinished)


def random_move(random: Random, moment: Moment, rules: Rules) -> tuple[State, Action]:
    state = moment.state
    kind = random.choice(("play", "play", "play", "timeout", "timeout", "timeout", "wait", "wait"))
    whole_rack = random.random() < 0.5
    turn = random_turn(random, moment, rules, whole_rack, kind == "timeout" and random.random() < 0.7)
    if state.result is None:
        state = _around(random, state, turn, rules)
    elif turn.table != state.table:
        turn = replace(turn, table_after=state.table)
    seat = state.turn if random.random() < 0.97 else random.randrange(len(state.players))
    if kind == "timeout" and len({*turn.table, *turn.table_after}) > _MOST_PILES:
        kind = "play"
    if kind == "wait":
        action = Action("draw" if bool(state.pool) == (random.random() < 0.9) else "pass", seat)
    else:
        action = Action("play" if kind == "play" else "timeout", seat, turn.table_after)
    if random.random() < 0.15:
        limit = rules.turn_seconds
        near = (0, limit - 1, limit - 0.5, limit, limit + 0.5, limit + 1, random.randint(0, 3 * limit))
        action = replace(action, seconds=random.choice(near))
    return state, action


def _around(random: Random, state: State, turn: Turn, rules: Rules) -> State:
    """The game with this turn's table and rack, and often with only its last tiles left."""
    box = _Box(rules, chain(*turn.table))
    mover = _seated(random, box, turn.rack, turn.opened, rules)
    players = _others(random, box, state, mover, rules)
    pool = box.take(state.pool[: random.choice((0, 0, 0, 1, 2, 3, 4, 5, 8, len(BOX)))])
    turns_left = None if pool else random.choice((1, random.randint(1, len(players))))
    return State(players, turn.table, pool, state.turn, turns_left)


class _Box:
    """Gives out tiles, but never more of one than the box has."""

    def __init__(self, rules: Rules, gone: Iterable[Tile] = ()) -> None:
        self._gone = dict.fromkeys(FACES, 0) | Counter(gone)
        self._gone[JOKER] += JOKERS - rules.box_jokers

    def take(self, wanted: Iterable[Tile], most: int = len(BOX)) -> Tiles:
        taken: list[Tile] = []
        for tile in wanted:
            if self._gone[tile] < IN_BOX[tile] and len(taken) < most:
                self._gone[tile] += 1
                taken.append(tile)
        return tuple(taken)


def _seated(random: Random, box: _Box, wanted: Tiles, opened: bool, rules: Rules) -> Player:
    rack = box.take(wanted)
    if (lacking := (1 if opened else max(RACK_SIZE, rules.rack_size)) - len(rack)) > 0:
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


def final_racks(random: Random, state: State, rules: Rules) -> tuple[Player, ...]:
    box, player = _Box(rules), state.players[state.turn]
    rack = (JOKER,) * random.choice((0, 0, 0, 1, 2)) + player.rack[: random.choice((1, 2, 4, len(BOX)))]
    mover = _seated(random, box, rack, random.random() < 0.8, rules)
    players = list(_others(random, box, state, mover, rules))
    if random.random() < 0.35:
        players[random.randrange(len(players))] = Player((), opened=True)
    return tuple(players)
