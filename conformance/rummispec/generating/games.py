"""Games that the solver plays against itself."""

from random import Random
from typing import NamedTuple

from rummiref import BOX, JOKER, Action, Player, Rules, State
from rummiref.game import step
from rummiref.solver.bot import some_play
from rummiref.tiles import COLOURS, HIGHEST, LOWEST, Table, Tile

#: How often a player draws although there is a play, which keeps racks full and declines openings.
_WAITING = 0.25
_MOST_TURNS = 150


class Moment(NamedTuple):
    """A game before a turn, and the table after the solver's play, if it has one."""

    state: State
    play: Table | None


def play_game(random: Random, rules: Rules) -> list[Moment]:
    """Each turn of one game, and then its final state."""
    state = _deal(random, rules)
    moments: list[Moment] = []
    while state.result is None and len(moments) < _MOST_TURNS:
        moments.append(Moment(state, play := _find_play(random, state, rules)))
        waiting = Action("draw" if state.pool else "pass", state.turn)
        action = Action("play", state.turn, play) if play and random.random() > _WAITING else waiting
        after = step(state, action, rules)
        if not isinstance(after, State):
            raise AssertionError(f"the reference refuses the solver's {action} in {state}: {after}")
        state = after
    return [*moments, Moment(state, None)]


def _deal(random: Random, rules: Rules) -> State:
    """Half the games use a part of the box, where twins and long runs are common. Jokers come early."""
    tiles = [tile for tile in BOX if tile != JOKER]
    if (theme := random.random()) < 0.3:
        lowest = random.choice((LOWEST, random.randint(LOWEST, HIGHEST - 7), HIGHEST - 7))
        tiles = [tile for tile in tiles if lowest <= tile.number <= lowest + 7]
    elif theme < 0.5:
        colours = random.sample(COLOURS, random.choice((2, 3)))
        tiles = [tile for tile in tiles if tile.colour in colours]
    random.shuffle(tiles)
    seats = random.randint(2, min(4, len(tiles) // rules.rack_size))
    dealt = seats * rules.rack_size
    for _ in range(rules.box_jokers):
        tiles.insert(random.randrange(min(dealt + 10, len(tiles))), JOKER)
    racks: list[list[Tile]] = [tiles[seat:dealt:seats] for seat in range(seats)]
    players = tuple(Player(tuple(rack)) for rack in racks)
    return State(players, pool=tuple(tiles[dealt:]), turn=random.randrange(seats))


def _find_play(random: Random, state: State, rules: Rules) -> Table | None:
    """As a person would, the solver mostly looks at a few sets and leaves the others alone."""
    player, table = state.players[state.turn], state.table
    if not player.opened or random.random() < 0.1:
        return some_play(player.opened, table, player.rack, rules)
    seen = random.sample(range(len(table)), min(len(table), random.randint(1, 5)))
    play = some_play(True, tuple(table[index] for index in seen), player.rack, rules)
    return play and (*(tiles for index, tiles in enumerate(table) if index not in seen), *play)
