"""Ways to make a turn smaller. Each keeps the table before, the rack and the table after in step."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from rummiref import JOKER, TOURNAMENT, Tile, Turn
from rummiref.sets import meanings

from .edits import Edit

Pile = list[Tile]


def turn_edits(turn: Turn) -> Iterator[Edit[Turn]]:
    """With an empty `table_after`, only the table and the rack are edited."""

    def edit(change: Callable[..., None], *arguments: object) -> Edit[Turn]:
        def apply(turn: Turn) -> Turn:
            change(draft := _Draft(turn), *arguments)
            table, after = (tuple(map(tuple, filter(None, sets))) for sets in (draft.table, draft.after))
            return Turn(turn.opened, table, tuple(draft.rack), after)

        return apply

    start = _Draft(turn)
    table, after = start.table, start.after
    changed = [tiles for tiles in after if tiles not in table]
    busy = [tiles for tiles in table if tiles not in after or len(table) < 4]
    if after:
        yield edit(_Draft.drop_all_that_is_idle)
    yield from map(partial(edit, _Draft.drop_former_set), table)
    yield from map(partial(edit, _Draft.drop_new_set), changed)
    yield from map(partial(edit, _Draft.drop_played_tile), turn.rack)
    yield from (edit(_Draft.to_rack, tiles, tiles) for tiles in busy)
    for tiles in busy:
        spare = tiles if len(tiles) == 4 else (tiles[0], tiles[-1]) if len(tiles) > 4 else ()
        for tile in dict.fromkeys(spare):
            yield edit(_Draft.drop_table_tile, tiles, tile)
            yield edit(_Draft.to_rack, tiles, [tile])
    yield from (edit(_Draft.drop_new_tile, tiles, tile) for tiles in changed for tile in tiles)
    for tiles in (*table, *changed):
        for meaning in meanings(tuple(tiles), TOURNAMENT) if JOKER in tiles else ():
            yield edit(_Draft.replace_joker, tiles, meaning.jokers[0])


class _Draft:
    """A turn in lists, which can be changed in place."""

    def __init__(self, turn: Turn) -> None:
        self.table, self.after = list(map(list, turn.table)), list(map(list, turn.table_after))
        self.rack = list(turn.rack)

    @property
    def played(self) -> Counter[Tile]:
        return Counter(chain(*self.after)) - Counter(chain(*self.table))

    @property
    def changed(self) -> list[Pile]:
        return [tiles for tiles in self.after if tiles not in self.table]

    def drop_all_that_is_idle(self) -> None:
        for tiles in list(self.table):
            if tiles in self.after:
                self.drop_former_set(tiles)
        _remove(self.rack, *list((Counter(self.rack) - self.played).elements())[1:])

    def drop_former_set(self, tiles: Pile) -> None:
        if tiles in self.table:
            self.table.remove(tiles)
            if tiles in self.after:
                self.after.remove(tiles)
            else:
                for tile, home in [(tile, _like(self.changed, tiles, tile)) for tile in tiles]:
                    _remove(home, tile)

    def drop_new_set(self, tiles: Pile) -> None:
        if tiles in self.after:
            for tile in tiles:
                self._drop_source(tile, tiles)
            self.after.remove(tiles)

    def drop_new_tile(self, tiles: Pile, tile: Tile) -> None:
        if home := _like(self.after, tiles, tile):
            self._drop_source(tile, tiles)
            home.remove(tile)

    def _drop_source(self, tile: Tile, tiles: Pile) -> None:
        _remove(self.rack if self.played[tile] else _like(self.table, tiles, tile), tile)

    def drop_played_tile(self, tile: Tile) -> None:
        if 0 < self.rack.count(tile) == self.played[tile]:
            _remove(_like(self.changed, [], tile), tile)
        _remove(self.rack, tile)

    def drop_table_tile(self, tiles: Pile, tile: Tile) -> None:
        if home := _like(self.table, tiles, tile):
            home.remove(tile)
            _remove(_like(self.after, tiles, tile), tile)

    def to_rack(self, tiles: Pile, moved: Pile) -> None:
        if tiles in self.table:
            _remove(self.table[self.table.index(tiles)], *moved)
            self.rack += moved

    def replace_joker(self, tiles: Pile, role: Tile) -> None:
        """Both before and after, a real tile takes the place of this set's joker."""
        from_rack = tiles not in self.table and self.played[JOKER]
        source = self.rack if from_rack else _like(self.table, tiles, JOKER)
        for pile in (source, _like(self.after, tiles, JOKER)):
            if JOKER in pile:
                pile[pile.index(JOKER)] = role


def _remove(pile: Pile, *unwanted: Tile) -> None:
    for tile in unwanted:
        if tile in pile:
            pile.remove(tile)


def _like(sets: Sequence[Pile], tiles: Pile, tile: Tile) -> Pile:
    """Of the sets that hold the tile, the most like these tiles. If there is none, a list to throw away."""
    holding = [pile for pile in sets if tile in pile]
    return max(holding, key=lambda pile: 2 * len(set(pile) & set(tiles)) - len(pile), default=[])
