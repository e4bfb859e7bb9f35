"""What the kit adds to a position: copy letters, kinds, and the tiles played."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from rummiref import TOURNAMENT, Rules, Turn
from rummiref.opening import richest_sets
from rummiref.sets import Kind, counted_meaning, meanings, nearer_kind, set_identity
from rummiref.tiles import FACES, JOKER, JOKERS, Tile, Tiles
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_tiles

Ids = list[str]

_IDS = {tile: (f"{tile}a", f"{tile}b") for tile in FACES}


class CopyLetters:
    """Gives the tiles of one request their ids: the first of a tile is copy a, and the second copy b."""

    def __init__(self, seen: Iterable[Tile] = ()) -> None:
        self._seen = set(seen)

    def __call__(self, tiles: Iterable[Tile]) -> Ids:
        ids, seen = [], self._seen
        for tile in tiles:
            ids.append(_IDS[tile][tile in seen])
            seen.add(tile)
        return ids


def kind_of(tiles: Tiles, rules: Rules) -> Kind:
    options = meanings(tiles, rules)
    if len(options) == 1:
        return options[0].kind
    return counted_meaning(tiles, rules).kind if options else nearer_kind(tiles)


def kinds_of(table: Iterable[Tiles], rules: Rules) -> list[Kind]:
    return [kind_of(tiles, rules) for tiles in table]


def may_be_either_kind(tiles: Tiles) -> bool:
    """Only one tile with two jokers can be read both as a run and as a group."""
    return len(tiles) == 3 and tiles.count(JOKER) == 2


class TurnIds(NamedTuple):
    """The ids of a turn's tiles. A forged tile repeats an id, or with `from_nowhere` gets an unused one."""

    table: list[Ids]
    rack: Ids
    after: list[Ids]

    @classmethod
    def of(cls, turn: Turn, rules: Rules, from_nowhere: bool = False) -> "TurnIds":
        letters = CopyLetters()
        table, rack = list(map(letters, turn.table)), letters(turn.rack)
        return cls(table, rack, _ids_after(turn, table, rack, rules, from_nowhere))

    def move(self, turn: Turn, rules: Rules) -> Json:
        """`table_after` and the fields that are derived from it."""
        unmoved, played = set(chain.from_iterable(self.table)), []
        for tile_id in chain.from_iterable(self.after):
            if tile_id in unmoved:
                unmoved.remove(tile_id)
            else:
                played.append(tile_id)
        return {
            "table_after": self.after,
            "kinds": kinds_of(turn.table_after, rules),
            "played": played,
            "rack_after": [tile_id for tile_id in self.rack if tile_id not in played] + sorted(unmoved),
        }


def marked_table(turn: Turn) -> list[list[str]]:
    """The table after a turn, with ``+`` before each tile that is new on it."""
    ids = TurnIds.of(turn, TOURNAMENT)
    unmoved = set(chain(*ids.table))

    def marked(tile_id: str) -> str:
        sign = "" if tile_id in unmoved else "+"
        unmoved.discard(tile_id)  # Of an id in two places, the later is the new one.
        return sign + tile_id[:-1]

    return [list(map(marked, tiles)) for tiles in ids.after]


def _ids_after(turn: Turn, table: list[Ids], rack: Ids, rules: Rules, from_nowhere: bool) -> list[Ids]:
    """Follow each tile as a person moving them would, so that engines that track ids see no stray move."""
    former, after, moved = list(zip(turn.table, table, strict=True)), [], []
    for tiles, index in zip(turn.table_after, turn.origins, strict=True):
        # Each name is later replaced by an id, which no other claim can match.
        after.append(write_tiles(tiles) if index is None else list(table[index]))
        if index is None:
            moved.append((tiles, after[-1]))

    unclaimed = [(tiles, list(ids)) for index, (tiles, ids) in enumerate(former) if index not in turn.origins]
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
    if turn.opened:
        _keep_jokers_in_their_roles(moved, former, rules)
    return after


def _keep_jokers_in_their_roles(
    moved: list[tuple[Tiles, Ids]], former: list[tuple[Tiles, Ids]], rules: Rules
) -> None:
    """Swap the two jokers' ids, if a table joker then goes on standing for its tile."""
    now = _jokers_by_id(moved, rules) if sum([tiles.count(JOKER) for tiles, _ in moved]) == JOKERS else {}
    if len(now) < JOKERS:
        return
    before, swapped = _jokers_by_id(former, rules), dict(zip(now, reversed(now), strict=True))

    def kept(joker: str, place_of: str) -> int:
        """2 if the joker keeps its role beside a former neighbour, 1 if it does so elsewhere, or else 0."""
        (roles, home), (new_roles, new_home) = before.get(joker, (set(), set())), now[place_of]
        if not roles & new_roles:
            return 0
        return 2 if home & new_home else 1

    if sum(kept(joker, swapped[joker]) for joker in now) > sum(kept(joker, joker) for joker in now):
        for _, ids in moved:
            ids[:] = [swapped.get(tile_id, tile_id) for tile_id in ids]


def _jokers_by_id(sets: list[tuple[Tiles, Ids]], rules: Rules) -> dict[str, tuple[set[Tile], set[str]]]:
    """Each joker, with the tiles that it may stand for and the ids of the real tiles beside it."""
    jokers = {}
    for tiles, ids in sets:
        own = [tile_id for tile_id in ids if tile_id in _IDS[JOKER]]
        for place, joker in enumerate(own):
            roles = set[Tile]()
            for meaning in meanings(tiles, rules):
                is_placed = meaning.kind == "run" and rules.run_order == "as-laid"
                roles.update(meaning.jokers[place : place + 1] if is_placed else meaning.jokers)
            jokers[joker] = roles, set(ids) - set(own)
    return jokers


def _same_set(tiles: Tiles, other: Tiles, rules: Rules) -> bool:
    return len(tiles) == len(other) and set_identity(tiles, rules) == set_identity(other, rules)


def _claim(names: list[str], ids: Ids) -> None:
    for tile_id in list(ids):
        if tile_id[:-1] in names:
            names[names.index(tile_id[:-1])] = tile_id
            ids.remove(tile_id)


def _forge(sets: list[list[str]], held: Ids, from_nowhere: bool) -> None:
    """Give each tile that is still without an id one that is in use, or one that the player never had."""
    for names in sets:
        for index, name in enumerate(names):
            if name[-1] not in "ab":
                second = name + "a" in held and name + "b" not in held and from_nowhere
                names[index] = name + ("b" if second else "a")
                held.append(names[index])
