"""Positions that no game can reach, which the rules are never asked about. Each check raises `BadMessage`."""

from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from itertools import chain, permutations

from ..dealing import FULL_STACKS
from ..hosting import FEWEST_PLAYERS as FEWEST_PLAYERS
from ..hosting import MOST_PLAYERS as MOST_PLAYERS
from ..hosting import View
from ..position import Player, Result, State, Turn
from ..rules import TOURNAMENT, Rules
from ..sets import check_set
from ..tiles import HIGHEST, IN_BOX, JOKER, JOKERS, NUMBERED, Table, Tile, Tiles, box_with, count_tiles
from .fields import BadMessage

_FEWEST_COPIES = min(IN_BOX.values())
_ROWS = [NUMBERED[start : start + HIGHEST] for start in range(0, len(NUMBERED), HIGHEST)]
#: Groups and ordered runs without a joker are valid under any rules, and looking them up is quickest.
_USUAL_SETS = frozenset(
    chain(
        (row[start:end] for row in _ROWS for end in range(HIGHEST + 1) for start in range(end - 2)),
        *(permutations(column, size) for column in zip(*_ROWS, strict=True) for size in (3, 4)),
    )
)


def surplus(tiles: Iterable[Tile]) -> list[Tile]:
    """The tiles of which there are more here than the box has."""
    held = list(tiles)
    if len(held) - len(set(held)) < _FEWEST_COPIES:
        return []
    if max((counts := Counter(held)).values()) <= _FEWEST_COPIES:
        return []
    return [tile for tile, copies in counts.items() if copies > IN_BOX[tile]]


def require_jokers(rules: Rules, *piles: Tiles) -> None:
    """For a box that has fewer jokers than the usual one."""
    jokers = sum([tiles.count(JOKER) for tiles in piles])
    if jokers and min(jokers, JOKERS) > rules.box_jokers:
        raise BadMessage(f"there are {jokers} of {JOKER}, and the box has {rules.box_jokers}")


def require_copies(rules: Rules, *piles: Tiles) -> None:
    require_jokers(rules, *piles)
    for tile in surplus(chain(*piles)):
        raise BadMessage(f"there are {count_tiles(piles)[tile]} of {tile}, and the box has {IN_BOX[tile]}")


def require_table(table: Table, rules: Rules, *others: Tiles) -> None:
    require_copies(rules, *table, *others)
    require_sets(table, rules)


def require_sets(table: Table, rules: Rules) -> None:
    for index, tiles in enumerate(table):
        if tiles not in _USUAL_SETS and (refusal := check_set(tiles, rules)):
            raise BadMessage(f"is not a valid set: {refusal.message}", "table", index)


def require_seats(seats: Sized, name: str) -> None:
    if not FEWEST_PLAYERS <= len(seats) <= MOST_PLAYERS:
        raise BadMessage(f"must be for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(seats)}", name)


def require_players(players: Sequence[Player], rules: Rules) -> None:
    require_seats(players, "players")
    require_copies(rules, *(player.rack for player in players))
    require_one_out(players)


def require_one_out(players: Sequence[Player]) -> None:
    if sum(not player.rack for player in players) > 1:
        raise BadMessage("has more than one empty rack", "players")


def require_state(state: State, rules: Rules) -> None:
    require_players(state.players, rules)
    require_table(state.table, rules, state.pool, *(player.rack for player in state.players))
    require_seat(state.turn, len(state.players), "turn")
    if state.result is None:
        _require_countdown(state.turns_left, len(state.pool), len(state.players))


def require_view(view: View, rules: Rules) -> None:
    require_table(view.table, rules, view.rack)
    require_seats(view.rack_sizes, "rack_sizes")
    require_seat(view.seat, len(view.rack_sizes), "seat")
    if view.rack_sizes[view.seat] != len(view.rack):
        raise BadMessage(f"must be {len(view.rack)}, the size of the rack", "rack_sizes", view.seat)
    sizes, box = (*view.rack_sizes, view.pool_size, *map(len, view.table)), len(box_with(rules.box_jokers))
    if min(sizes) < 0:
        raise BadMessage("cannot be negative", "pool_size" if view.pool_size < 0 else "rack_sizes")
    if sum(sizes) > box:
        raise BadMessage(f"the racks, the pool and the table have {sum(sizes)} tiles, and the box has {box}")
    # The view of a game that ended on an empty pool has no turn left.
    _require_countdown(view.turns_left or None, view.pool_size, len(view.rack_sizes))
    if view.turn is not None:
        require_seat(view.turn, len(view.rack_sizes), "turn")
    if view.result is not None:
        _require_result(view.result, len(view.rack_sizes))
    opened = view.opened_by_seat
    if opened is not None and (len(opened) != len(view.rack_sizes) or opened[view.seat] != view.opened):
        raise BadMessage("must have a value for each seat, and agree with opened", "opened_by_seat")


def require_seat(seat: int, seats: int, name: str) -> None:
    if not 0 <= seat < seats:
        raise BadMessage(f"must be a seat from 0 to {seats - 1}", name)


def _require_countdown(turns_left: int | None, pool_size: int, seats: int) -> None:
    if turns_left is not None and pool_size:
        raise BadMessage("must be null while the pool has tiles", "turns_left")
    if turns_left is not None and not 1 <= turns_left <= seats:
        raise BadMessage(f"must be from 1 to {seats} in a game that is not over", "turns_left")


def require_possible(position: State | View | Turn, rules: Rules | None = None) -> None:
    """Raise ValueError, with the place and the cause, if no game under these rules has this position.

    Tiles of the box may be left out. Of a turn, only the position before it is checked.
    Without `rules`, a state's own apply, and otherwise the tournament's.
    """
    rules = rules or (position.rules if isinstance(position, State) else TOURNAMENT)
    if isinstance(position, Turn):
        require_table(position.table, rules, position.rack)
    elif isinstance(position, View):
        require_view(position, rules)
    else:
        require_state(position, rules)
        _require_ending(position)


def _require_ending(state: State) -> None:
    if state.result is not None:
        _require_result(state.result, len(state.players))
    elif not all(player.rack for player in state.players):
        raise BadMessage("is missing, though a player has gone out", "result")


def _require_result(result: Result, seats: int) -> None:
    if len(result.scores) != seats or not Counter(result.winners) <= Counter(range(seats)):
        raise BadMessage("must have a score for each seat, and name only seats as winners, once", "result")


def require_sheet(games: Sequence[Result]) -> None:
    if not games:
        raise BadMessage("must hold at least one game", "games")
    require_seats(games[0].scores, "games")
    require_lines(games)


def require_lines(games: Sequence[Result]) -> None:
    for index, game in enumerate(games):
        seats = range(len(games[0].scores))
        if len(game.scores) != len(seats):
            raise BadMessage(f"must have {len(seats)} scores, as the first game has", "games", index)
        if not Counter(game.winners) <= Counter(seats):
            raise BadMessage("names a winner twice, or one who has no seat", "games", index)


def require_deal(row: Tiles, picks: Sequence[Sequence[int]], rules: Rules) -> None:
    require_box(row, rules, "tiles")
    require_seats(picks, "picks")
    require_picks(picks)


def require_box(row: Tiles, rules: Rules, name: str) -> None:
    if Counter(row) != Counter(box := box_with(rules.box_jokers)):
        raise BadMessage(f"must be the whole box of {len(box)} tiles", name)


def require_picks(picks: Sequence[Sequence[int]]) -> None:
    picked = Counter(stack for pair in picks for stack in pair)
    if any(len(pair) != 2 for pair in picks) or not picked <= Counter(range(FULL_STACKS)):
        raise BadMessage(f"must give each seat two stacks of its own, from 0 to {FULL_STACKS - 1}", "picks")
