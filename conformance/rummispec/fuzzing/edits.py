"""Ways to make a position smaller. Any choice of them can be applied together, the boldest first.

An edit changes a position in place, and does nothing if an earlier one removed what it is about. It need not
leave the position possible: the shrinker checks that.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from rummiref import TOURNAMENT
from rummiref.sets import meanings
from rummiref.wire import fields
from rummiref.wire.fields import Json

from ..operations import OPERATIONS

Edit = Callable[[Json], None]
Pile = list[str]


def edits_of(op: str, position: Json) -> list[Edit]:
    return list(_EDITS[op](position))


def _remove(items: list[Any], *unwanted: Any) -> None:
    for item in unwanted:
        if item in items:
            items.remove(item)


def _assign(key: str, value: Any, position: Json) -> None:
    position[key] = value


def _thin(key: str, position: Json) -> Iterator[Edit]:
    """Cut a list down to its first items, or drop any one."""

    def cut(length: int, position: Json) -> None:
        del position[key][length:]

    yield from (partial(cut, length) for length in (1, 4, 14) if length < len(position[key]) - 1)
    for item in position[key][:20]:
        yield partial(lambda item, position: _remove(position[key], item), item)


def _within(part: Callable[[Json], Json | None], edits: Iterator[Edit]) -> Iterator[Edit]:
    def apply(edit: Edit, position: Json) -> None:
        if (inner := part(position)) is not None:
            edit(inner)

    return (partial(apply, edit) for edit in edits)


# A turn: a table, a rack and, unless a best play is asked for, a table after.


def _turn_edits(turn: Json) -> Iterator[Edit]:
    table, after = turn["table"], turn.get("table_after", [])
    if after:
        yield _drop_all_that_is_idle
    for tiles in table:
        yield partial(_drop_former_set, list(tiles))
    changed = [list(tiles) for tiles in after if tiles not in table]
    yield from (partial(_drop_new_set, tiles) for tiles in changed)
    yield from (partial(_drop_played_tile, tile) for tile in turn["rack"])
    busy = [list(tiles) for tiles in table if tiles not in after or len(table) < 4]
    yield from (partial(_to_rack, tiles, tiles) for tiles in busy)
    for tiles in busy:
        for tile in dict.fromkeys(
            tiles if len(tiles) == 4 else (tiles[0], tiles[-1]) if len(tiles) > 4 else ()
        ):
            yield partial(_drop_table_tile, tiles, tile)
            yield partial(_to_rack, tiles, [tile])
    for tiles in changed:
        yield from (partial(_drop_new_tile, tiles, tile) for tile in tiles)
    for tiles in (*table, *changed):
        for meaning in meanings(fields.tiles(tiles), TOURNAMENT) if "J" in tiles else ():
            yield partial(_replace_joker, list(tiles), str(meaning.jokers[0]))


def _drop_all_that_is_idle(turn: Json) -> None:
    for tiles in list(turn["table"]):
        if tiles in turn["table_after"]:
            _drop_former_set(tiles, turn)
    _remove(turn["rack"], *list((Counter[str](turn["rack"]) - _played(turn)).elements())[1:])


def _played(turn: Json) -> Counter[str]:
    after: list[Pile] = turn.get("table_after", [])
    return Counter(chain(*after)) - Counter(chain(*turn["table"]))


def _like(sets: list[Pile], tiles: Pile, tile: str) -> Pile:
    """Of the sets that hold the tile, the most like these tiles. If there is none, a list to throw away."""
    holding = [one for one in sets if tile in one]
    return max(holding, key=lambda one: 2 * len(set(one) & set(tiles)) - len(one), default=[])


def _drop_former_set(tiles: Pile, turn: Json) -> None:
    after = turn.get("table_after", [])
    if tiles in turn["table"]:
        turn["table"].remove(tiles)
        if tiles in after:
            after.remove(tiles)
        else:
            moved = [one for one in after if one not in turn["table"]]
            for tile, home in [(tile, _like(moved, tiles, tile)) for tile in tiles]:
                _remove(home, tile)


def _drop_new_set(tiles: Pile, turn: Json) -> None:
    if tiles in turn["table_after"]:
        for tile in tiles:
            _drop_source(tile, tiles, turn)
        turn["table_after"].remove(tiles)


def _drop_source(tile: str, tiles: Pile, turn: Json) -> None:
    _remove(turn["rack"] if _played(turn)[tile] else _like(turn["table"], tiles, tile), tile)


def _drop_new_tile(tiles: Pile, tile: str, turn: Json) -> None:
    if home := _like(turn["table_after"], tiles, tile):
        _drop_source(tile, tiles, turn)
        home.remove(tile)


def _drop_played_tile(tile: str, turn: Json) -> None:
    if 0 < turn["rack"].count(tile) == _played(turn)[tile]:
        _remove(_like([one for one in turn["table_after"] if one not in turn["table"]], [], tile), tile)
    _remove(turn["rack"], tile)


def _drop_table_tile(tiles: Pile, tile: str, turn: Json) -> None:
    if home := _like(turn["table"], tiles, tile):
        home.remove(tile)
        _remove(_like(turn.get("table_after", []), tiles, tile), tile)


def _to_rack(tiles: Pile, moved: Pile, turn: Json) -> None:
    if tiles in turn["table"]:
        _remove(turn["table"][turn["table"].index(tiles)], *moved)
        turn["rack"] += moved


def _replace_joker(tiles: Pile, role: str, turn: Json) -> None:
    """Both before and after, a real tile takes the place of this set's joker."""
    from_rack = tiles not in turn["table"] and _played(turn)["J"]
    before = turn["rack"] if from_rack else _like(turn["table"], tiles, "J")
    for pile in (before, _like(turn.get("table_after", []), tiles, "J")):
        if "J" in pile:
            pile[pile.index("J")] = role


def _lone_turn_edits(position: Json) -> Iterator[Edit]:
    if not position["opened"]:
        yield partial(_assign, "opened", True)
    yield from _turn_edits(position)


def drop_empty_sets(value: Any) -> None:
    """Edits leave emptied sets behind."""
    for key, item in value.items():
        if key in ("table", "table_after"):
            item[:] = filter(None, item)
        elif isinstance(item, dict):
            drop_empty_sets(item)


# Players, and whole games.


def _seat_edits(part: Callable[[Json], Json], position: Json, skipped: int | None = None) -> Iterator[Edit]:
    def player_at(seat: int, position: Json) -> Json | None:
        players = part(position)["players"]
        return players[seat] if seat < len(players) else None

    for seat, player in enumerate(part(position)["players"]):
        flags = [
            lambda player: player.update(opened=True, declined_opening=False),
            lambda player: player.update(declined_opening=False),
        ]
        racks = _thin("rack", player) if seat != skipped else ()
        yield from _within(partial(player_at, seat), chain(flags, racks))


def _drop_seat(seat: int, position: Json) -> None:
    state = position.get("state", position)
    if seat >= len(state["players"]) or seat in (state.get("turn"), position.get("action", {}).get("player")):
        return
    del state["players"][seat]
    if state is not position:
        state["turn"] -= state["turn"] > seat
        position["action"]["player"] -= position["action"]["player"] > seat
        state["turns_left"] = state["turns_left"] and min(state["turns_left"], len(state["players"]))


def _score_edits(position: Json) -> Iterator[Edit]:
    yield from _seat_edits(lambda position: position, position)
    yield from (partial(_drop_seat, seat) for seat in reversed(range(len(position["players"]))))


def _step_edits(position: Json) -> Iterator[Edit]:
    def state_of(position: Json) -> Json:
        state: Json = position["state"]
        return state

    def turn_of(position: Json) -> Json:
        state, action = position["state"], position["action"]
        return {**action, "table": state["table"], "rack": state["players"][action["player"]]["rack"]}

    yield lambda position: position["action"].pop("seconds", None)
    yield from _within(turn_of, _turn_edits(turn_of(position)))
    yield from _within(state_of, _thin("pool", position["state"]))
    if position["state"]["result"] is None:  # Otherwise the racks and the result belong together.
        yield from _seat_edits(state_of, position, skipped=position["action"]["player"])
        yield from (partial(_drop_seat, seat) for seat in reversed(range(len(position["state"]["players"]))))


def _deal_edits(position: Json) -> Iterator[Edit]:
    yield partial(_assign, "tiles", OPERATIONS["deal"].defaults["tiles"])
    yield from _thin("picks", position)


def _set_edits(position: Json) -> Iterator[Edit]:
    def drop(place: int, position: Json) -> None:
        del position["tiles"][place : place + 1]

    def replace_joker(role: str, position: Json) -> None:
        if "J" in position["tiles"]:
            position["tiles"][position["tiles"].index("J")] = role

    tiles = position["tiles"]
    yield from (partial(drop, place) for place in reversed(range(len(tiles))) if len(tiles) > 1)
    for meaning in meanings(fields.tiles(tiles), TOURNAMENT) if "J" in tiles else ():
        yield partial(replace_joker, str(meaning.jokers[0]))


_EDITS: dict[str, Callable[[Json], Iterator[Edit]]] = {
    "check_set": _set_edits,
    "check_turn": _lone_turn_edits,
    "best_play": _lone_turn_edits,
    "rack_value": partial(_thin, "rack"),
    "may_redeal": partial(_thin, "rack"),
    "score_game": _score_edits,
    "standings": partial(_thin, "games"),
    "first_player": partial(_thin, "draws"),
    "deal": _deal_edits,
    "step": _step_edits,
}
