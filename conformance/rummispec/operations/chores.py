"""What the harness adds to a position: copy letters, kinds, and the tiles played."""

from collections import Counter
from itertools import chain

from rummiref import Rules, Turn
from rummiref.opening import richest_sets
from rummiref.sets import counted_meaning, meanings, nearer_kind, set_identity
from rummiref.tiles import COPIES, Tile, Tiles, count_tiles
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_tiles

#: A key that a position may carry to say which way its forged tile is asked. It never goes on the wire.
FROM_NOWHERE = "from_nowhere"


class Copies:
    """Gives the tiles of one request their ids: the first of a tile is copy a, and the second copy b."""

    def __init__(self) -> None:
        self._seen: set[str] = set()

    def __call__(self, tiles: list[str]) -> list[str]:
        ids, seen = [], self._seen
        for tile in tiles:
            ids.append(tile + "b" if tile in seen else tile + "a")
            seen.add(tile)
        return ids


def kind_of(tiles: Tiles, rules: Rules) -> str:
    options = meanings(tiles, rules)
    if len(options) == 1:
        return options[0].kind
    return counted_meaning(tiles, rules).kind if options else nearer_kind(tiles)


def forged_tiles(turn: Turn) -> Counter[Tile]:
    return turn.played - Counter(turn.rack)


def forged_two_ways(turn: Turn) -> bool:
    """An id can be repeated only if the player had one, and come from nowhere only if one is left over."""
    forged = forged_tiles(turn)
    return bool(forged) and any(0 < count_tiles((*turn.table, turn.rack))[tile] < COPIES for tile in forged)


def move_with_chores(
    turn: Turn, table: list[list[str]], rack: list[str], rules: Rules, from_nowhere: bool
) -> Json:
    """`table_after` with ids, and its chores, given the ids of the table and the rack."""
    after = _ids_after(turn, table, rack, rules, from_nowhere)
    unmoved, played = set(chain.from_iterable(table)), []
    for tile_id in chain.from_iterable(after):
        if tile_id in unmoved:
            unmoved.remove(tile_id)
        else:
            played.append(tile_id)
    return {
        "table_after": after,
        "kinds": [kind_of(tiles, rules) for tiles in turn.table_after],
        "played": played,
        "rack_after": [tile_id for tile_id in rack if tile_id not in played] + sorted(unmoved),
    }


def _ids_after(
    turn: Turn, table: list[list[str]], rack: list[str], rules: Rules, from_nowhere: bool
) -> list[list[str]]:
    """Follow each tile as a person moving them would, so that engines that track ids see no stray move."""
    gone = list(zip(turn.table, table, strict=True))
    former = list(turn.table)
    after, moved = [], []
    for tiles in turn.table_after:
        if tiles in former:  # Most sets lie exactly as they did.
            del former[index := former.index(tiles)]
            after.append(list(gone.pop(index)[1]))
        else:
            after.append(
                write_tiles(tiles)
            )  # Each name is replaced by an id, which no later claim can match.
            moved.append((tiles, after[-1]))

    unclaimed = [(tiles, list(ids)) for tiles, ids in gone]
    changed = []
    for tiles, names in moved:
        if twin := next((ids for was, ids in unclaimed if ids and _same_set(was, tiles, rules)), None):
            _claim(names, twin)
        else:
            changed.append((tiles, names))

    loose = [ids for _, ids in unclaimed if ids]
    valid = (tiles for tiles, _ in changed if meanings(tiles, rules))
    own = [] if turn.opened or not loose else list(richest_sets(tuple(valid), turn.played, rules))
    borrowing = []
    for tiles, names in changed:
        if tiles in own:
            own.remove(tiles)  # An opening's own sets take the rack's ids.
        else:
            borrowing.append(names)
    pairs = [(names, ids) for names in borrowing for ids in loose]
    if len(pairs) > 1:
        pairs.sort(key=lambda pair: -sum([tile_id[:-1] in pair[0] for tile_id in pair[1]]))
    for names, ids in pairs:
        _claim(names, ids)

    spare = [*chain.from_iterable(loose), *rack]
    for _, names in changed:
        _claim(names, spare)
    _forge([names for _, names in changed], [*chain.from_iterable(table), *rack], from_nowhere)
    return after


def _same_set(one: Tiles, other: Tiles, rules: Rules) -> bool:
    return len(one) == len(other) and set_identity(one, rules) == set_identity(other, rules)


def _claim(names: list[str], ids: list[str]) -> None:
    for tile_id in list(ids):
        if tile_id[:-1] in names:
            names[names.index(tile_id[:-1])] = tile_id
            ids.remove(tile_id)


def _forge(sets: list[list[str]], held: list[str], from_nowhere: bool) -> None:
    """Give each tile that is still without an id one that is in use, or one that the player never had."""
    for names in sets:
        for index, name in enumerate(names):
            if name[-1] not in "ab":
                second = name + "a" in held and name + "b" not in held and from_nowhere
                names[index] = name + ("b" if second else "a")
                held.append(names[index])
