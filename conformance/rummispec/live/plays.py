"""Plays that a real rack can make: legal ones, and near misses."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, groupby, islice, product
from random import Random

from rummiref import JOKER, TOURNAMENT, NotOffered, Rules, Tile, Turn
from rummiref.opening import opening_value
from rummiref.sets import SHORTEST_SET, meanings
from rummiref.solver import best_play
from rummiref.solver.bot import some_play
from rummiref.solver.openings import openings
from rummiref.solver.work import Work
from rummiref.tiles import Table, Tiles, without, without_jokers
from rummiref.turns import check_turn

from ..generating.moves import TableEditor
from ..generating.sets import near_misses as near_sets
from ..operations.derived_fields import may_be_either_kind

#: The solver is shown this many rack tiles, and at first this many sets.
_RACK_SEEN, _SETS_SEEN = 20, 5
_OPENINGS_SEEN = 100
_REARRANGING = (TableEditor.tidy, TableEditor.shift, TableEditor.split)


class Plays:
    """`turn` is the start of a turn. Each play is the whole table after it."""

    def __init__(self, random: Random, turn: Turn, rules: Rules) -> None:
        self._random, self._turn, self._rules = random, turn, rules

    def legal(self, rack: Tiles, is_eager: bool) -> Table | None:
        """From these tiles of the rack. Only an eager player looks at the whole table."""
        random, turn = self._random, self._turn
        if not turn.opened:
            own = self._solve(False, (), rack, 0)
            if own and random.random() < 0.5:
                own = self._nearest(own, is_enough=True)
            play = own and (*turn.table, *own)
            if own and self._rules.opening_turn == "continues":
                play = self._beside(own) or play
        else:
            play = self._solve(True, turn.table, rack, _SETS_SEEN)
            if not play and is_eager and len(turn.table) > _SETS_SEEN:
                play = self._solve(True, turn.table, rack, len(turn.table))
        plays = (
            [self._edited(play, random.choice(_REARRANGING))]
            if play and turn.opened and random.random() < 0.2
            else []
        )
        return next(
            (candidate for candidate in (*plays, play) if candidate and self._is_legal(candidate)), None
        )

    def one_tile(self) -> Table | None:
        """A legal play that adds one numbered tile to a set without a joker."""
        table = self._turn.table
        for (place, tiles), tile in product(enumerate(table), without_jokers(self._turn.rack)):
            for longer in ((*tiles, tile), (tile, *tiles)) if JOKER not in tiles else ():
                play = (*table[:place], longer, *table[place + 1 :])
                if meanings(longer, TOURNAMENT) and self._is_legal(play):
                    return play
        return None

    def whole_rack(self) -> Table | None:
        """A legal play that lays every tile of the rack in new sets."""
        rack = self._turn.rack
        with suppress(NotOffered):
            if _may_all_fit(rack) and (own := best_play(True, (), rack, self._rules)):
                play = (*self._turn.table, *own)
                return play if not self.left_after(play) and self._is_legal(play) else None
        return None

    def near_misses(self, play: Table | None) -> dict[str, Iterable[Table]]:
        """By their kind, and made only when they are wanted. Some turn out to be legal.

        Most have one fault, beside the legal play if there is one.
        """
        turn, base = self._turn, play or self._turn.table
        kinds: dict[str, Iterable[Table]] = {"idle": self._each(turn.table, *_REARRANGING)}
        if turn.opened or play:
            kinds["spoiled"], kinds["almost"] = self._spoiled(base), self._almost(base)
            kinds["fuzzed"] = self._each(
                base, TableEditor.spoil, TableEditor.extend, TableEditor.lay_twin, TableEditor.join
            )
            kinds["taken"] = self._each(base, *[TableEditor.pocket] * 3)
        if JOKER in turn.rack and (turn.opened or play):
            kinds["overfull"] = self._overfull(turn.table if turn.opened else base)
        if not turn.opened:
            kinds["low"], kinds["early"] = self.too_low(), self._too_soon(base[len(turn.table) :])
        elif any(JOKER in tiles for tiles in turn.table) and self._rules.joker_release != "free":
            kinds["joker"] = chain(
                self._with_free_jokers(), self._jokers_moved(base), self._each(base, TableEditor.slide)
            )
        return kinds

    def own_sets(self) -> Table | None:
        """Sets of rack tiles alone, whatever they are worth."""
        return self._solve(True, (), self._turn.rack, 0)

    def _each(self, table: Table, *moves: Callable[[TableEditor], None]) -> Iterator[Table]:
        return (self._edited(table, move) for move in moves)

    def left_after(self, table: Table) -> Tiles:
        """The rack after this play."""
        return without(chain(self._turn.rack, *self._turn.table), chain(*table))

    def _almost(self, table: Table) -> Iterator[Table]:
        almost = list(_almost_sets(self.left_after(table)))
        yield from ((*table, tiles) for tiles in self._random.sample(almost, min(5, len(almost))))

    def _spoiled(self, table: Table) -> Iterator[Table]:
        """One set with a tile changed, added, dropped or moved."""
        laid, left = without(chain(*table), chain(*self._turn.table)), self.left_after(table)
        places = range(0 if self._turn.opened else len(self._turn.table), len(table))
        for place in self._random.sample(places, min(3, len(places))):
            tiles = table[place]
            others = near_sets(tiles) if meanings(tiles, self._rules) else ()
            held = [
                candidate
                for candidate in others
                if not without(candidate, (*tiles, *left)) and not without(tiles, (*candidate, *laid))
            ]
            for tile in self._random.sample(held, min(2, len(held))):
                yield (*table[:place], tile, *table[place + 1 :])

    def _overfull(self, table: Table) -> Iterator[Table]:
        """A joker where no tile can be: before 1, after 13, or in a group of four."""
        places = range(0 if self._turn.opened else len(self._turn.table), len(table))
        for place in self._random.sample(places, len(places)) if JOKER in self.left_after(table) else ():
            for longer in (*table[place], JOKER), (JOKER, *table[place]):
                if not meanings(longer, self._rules):
                    yield (*table[:place], longer, *table[place + 1 :])

    def too_low(self) -> Iterator[Table]:
        """It ends with an opening that lacks one point, if the rack has one."""
        if own := self.own_sets():
            yield (*self._turn.table, *(self._nearest(own, is_enough=False) or own))
        lower = replace(self._rules, opening_points=max(1, self._rules.opening_points - 1))
        with suppress(NotOffered):
            for own in islice(openings(self._turn.rack[:_RACK_SEEN], lower, Work()), _OPENINGS_SEEN):
                if opening_value(own, lower) == lower.opening_points:
                    yield (*self._turn.table, *own)
                    return

    def _too_soon(self, opening: Table) -> Iterator[Table]:
        if table := self._turn.table:
            yield self._solve(True, table, self._turn.rack, _SETS_SEEN) or table
            yield (opening and self._beside(opening)) or table
            yield from ((*moved, *opening) for moved in self._each(table, *_REARRANGING[1:]))

    def _with_free_jokers(self) -> Iterator[Table]:
        free = replace(self._rules, joker_release="free")
        yield from filter(None, [self._solve(True, self._turn.table, self._turn.rack, _SETS_SEEN, free)])

    def _jokers_moved(self, table: Table) -> Iterator[Table]:
        """A joker that its set can do without, at an end of another set."""
        for tiles in (
            tiles for tiles in table if JOKER in tiles and meanings(without(tiles, [JOKER]), self._rules)
        ):
            others = list(table)
            others.remove(tiles)
            for place, other in enumerate(others):
                if longer := next(
                    (
                        longer
                        for longer in ((*other, JOKER), (JOKER, *other))
                        if meanings(longer, self._rules)
                    ),
                    None,
                ):
                    yield (*others[:place], longer, *others[place + 1 :], without(tiles, [JOKER]))
                    break

    def _beside(self, opening: Table) -> Table | None:
        """An opening, and further tiles added to the table."""
        more = self._solve(True, self._turn.table, without(self._turn.rack, chain(*opening)), _SETS_SEEN)
        return more and (*more, *opening)

    def _nearest(self, sets: Table, is_enough: bool) -> Table | None:
        """The part of these sets whose worth is nearest to the opening points, from one side."""
        rules, parts = self._rules, list[Table]()
        for count in range(1, SHORTEST_SET + 1):
            for some in combinations(sets, count):
                shorter = [
                    shorter_set for shorter_set in (some[0][1:], some[0][:-1]) if meanings(shorter_set, rules)
                ]
                parts += [some, *((shorter_set, *some[1:]) for shorter_set in shorter)]
        gaps = {part: opening_value(part, rules) - rules.opening_points for part in parts}
        return min(
            (part for part, gap in gaps.items() if (gap >= 0) == is_enough),
            key=lambda part: abs(gaps[part]),
            default=None,
        )

    def _solve(
        self, opened: bool, table: Table, rack: Tiles, sets_seen: int, rules: Rules | None = None
    ) -> Table | None:
        """An invalid set that the engine has let through is left alone. A joker's set is often looked at."""
        random, rules = self._random, rules or self._rules
        valid = [place for place, tiles in enumerate(table) if meanings(tiles, rules)]
        valid.sort(key=lambda place: random.random() - (JOKER in table[place]) / 2)
        seen = sorted(valid[:sets_seen])
        rack = tuple(random.sample(rack, min(len(rack), _RACK_SEEN)))
        if play := some_play(opened, tuple([table[place] for place in seen]), rack, rules):
            return (*(tiles for place, tiles in enumerate(table) if place not in seen), *play)
        return None

    def _edited(self, table: Table, move: Callable[[TableEditor], None]) -> Table:
        editor = TableEditor(self._random, table, self._rules)
        if table and all(meanings(tiles, self._rules) for tiles in table):
            editor.attempt(move)
        return tuple(editor.sets)

    def _is_legal(self, table: Table) -> bool:
        """Sets that were invalid already are not counted."""
        old = [tiles for tiles in self._turn.table if not meanings(tiles, self._rules)]
        before, after = (
            tuple([tiles for tiles in sets if tiles not in old]) for sets in (self._turn.table, table)
        )
        turn = Turn(self._turn.opened, before, self._turn.rack, after)
        return not any(map(may_be_either_kind, after)) and check_turn(turn, self._rules) is None


def _may_all_fit(rack: Tiles) -> bool:
    """False if more tiles have no set of their own in the rack than its jokers could help."""
    faces = set(without_jokers(rack))

    def has_set(tile: Tile) -> bool:
        near = [Tile(tile.colour, tile.number + step) in faces for step in range(-2, 3)]
        is_in_run = any(all(near[first : first + SHORTEST_SET]) for first in range(SHORTEST_SET))
        return is_in_run or sum(other.number == tile.number for other in faces) >= SHORTEST_SET

    return sum(not has_set(tile) for tile in faces) <= 2 * rack.count(JOKER)


def _almost_sets(rack: Tiles) -> Iterator[Tiles]:
    """Tiles of one number, of one colour and near in number, or of rising numbers in any colours."""
    real = sorted(without_jokers(rack), key=lambda tile: tile.number)
    by_number = [tuple(tiles) for _, tiles in groupby(real, lambda tile: tile.number)]
    yield from (tiles for tiles in by_number if tiles[1:])
    yield from (
        tiles + (JOKER,) * (5 - len(tiles)) for tiles in by_number if 0 < 5 - len(tiles) <= rack.count(JOKER)
    )
    for first, second, third in zip(by_number, by_number[1:], by_number[2:], strict=False):
        if third[0].number - first[0].number == 2:
            yield first[0], second[0], third[0]
    for _, same in groupby(sorted(real), lambda tile: tile.colour):
        ring = list(same)
        for three in zip(ring, ring[1:] + ring[:1], ring[2:] + ring[:2], strict=False) if ring[2:] else ():
            if (three[2].number - three[0].number) % 13 <= SHORTEST_SET:
                yield three
