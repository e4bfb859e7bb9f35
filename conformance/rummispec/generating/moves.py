"""Legal and illegal moves that a player might make on a table. The reference judges the results."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain
from random import Random

from rummiref import JOKER, TOURNAMENT, Rules, Tile, Turn
from rummiref.sets import RUN_NUMBERS, meanings, set_value
from rummiref.tiles import COLOURS, FACES, HIGHEST, IN_BOX, LOWEST, NUMBERED, Table, Tiles, without_jokers
from rummiref.wire.possible import surplus

from .sets import near_misses, shifted, valid_sets, valid_sets_with

_SHAPES: list[int | str] = [*["group"] * 7, 3, 3, 3, 3, 4, 4, 5, 6, 6]


def random_set(random: Random, rules: Rules, holding: Tile | None = None, jokers: int = 0) -> Tiles:
    """A valid set with this real tile in it, and this many jokers."""
    if rules.after_thirteen == "one" and holding is None and random.random() < 0.2:
        colour = random.choice(COLOURS)
        run = [Tile(colour, number) for number in RUN_NUMBERS[-random.choice((3, 3, 4, 6, 13)) :]]
        places = random.sample(range(len(run)), jokers)
        return tuple(JOKER if place in places else tile for place, tile in enumerate(run))
    shape = random.choice(_SHAPES)
    return random.choice(_sets_holding()[holding or random.choice(NUMBERED), jokers, shape])


@cache
def _sets_holding() -> dict[tuple[Tile, int, int | str], list[Tiles]]:
    """The valid sets by a real tile, their jokers, and their shape: "group", or a run's length up to 6."""
    index = defaultdict(list)
    for tiles in valid_sets():
        real = without_jokers(tiles)
        is_run = real[0].colour == real[-1].colour
        for tile in real:
            index[tile, len(tiles) - len(real), min(len(tiles), 6) if is_run else "group"].append(tiles)
    return dict(index)


@cache
def _sets_worth(jokers: int) -> dict[int, list[Tiles]]:
    index = defaultdict(list)
    for tiles in valid_sets_with(jokers):
        if len(tiles) <= 5:
            index[set_value(tiles)].append(tiles)
    return dict(index)


@lru_cache(maxsize=512)
def _near_misses(tiles: Tiles) -> list[Tiles]:
    return list(near_misses(tiles))


def near_miss(random: Random, tiles: Tiles) -> Tiles:
    if random.random() < 0.8 and len(tiles) > 1 and without_jokers(tiles):
        return random.choice(_near_misses(tiles))
    place = random.randint(0, len(tiles))
    stranger = random.choice(tiles if random.random() < 0.5 else FACES)
    return (*tiles[:place], stranger, *tiles[place + random.randint(0, 1) :])


class TableEditor:
    """A table being worked on. Any tile that a move needs is assumed to come from the rack."""

    def __init__(self, random: Random, table: Table, rules: Rules) -> None:
        self.random, self.sets, self.rules = random, list(table), rules

    def attempt(self, move: Callable[["TableEditor"], None]) -> None:
        """Make the move, unless it repeatedly needs a third copy of some tile."""
        before = self.sets
        for _ in range(4):
            self.sets = list(before)
            move(self)
            self.sets = list(filter(None, self.sets))
            if not surplus(chain(*self.sets)):
                return
        self.sets = before

    # Moves that are usually legal.

    def lay(self) -> None:
        self._put(self._new_set())

    def lay_twin(self) -> None:
        self.sets += [tiles := self._take_set(), tiles]

    def open(self) -> None:
        """Sets that come near the opening points, from above or from below."""
        points = self.rules.opening_points + self.random.choice((-6, -3, -2, -1, -1, 0, 0, 0, 1, 2, 3, 9))
        for others in reversed(range(self.random.choice((1, 1, 2, 2, 3)))):
            share = self.random.randint(2, 2 + max(0, points) // 6) * 3 if others else points
            fitting = _sets_worth(self._jokers()).get(share) or _sets_worth(0).get(share)
            self._put(self.random.choice(fitting) if fitting else self._new_set())
            points -= share

    def extend(self) -> None:
        self._put(self._extended(self._take_set(), as_joker=self.random.random() < 0.2))

    def split(self) -> None:
        tiles = self._take_set()
        if len(tiles) >= 6 and self.random.random() < 0.6:  # It needs no tile from the rack.
            cut = self.random.randint(3, len(tiles) - 3)
            self.sets += [tiles[:cut], tiles[cut:]]
            return
        cut = self.random.randint(0, len(tiles))
        for part in (tiles[:cut], tiles[cut - self.random.randint(0, 1) :]):
            self._put(self._completed(part))

    def shift(self) -> None:
        """Move a tile from the end of one set to another, if there is one that it fits."""
        tiles = self._take_set()
        for tile, rest in ((tiles[0], tiles[1:]), (tiles[-1], tiles[:-1])):
            for index, other in enumerate(self.sets if len(rest) >= 3 else ()):
                for longer in ((*other, tile), (tile, *other)):
                    if meanings(longer, self.rules):
                        self.sets[index] = longer
                        return self._put(rest)
        return self._put(tiles)

    def borrow(self) -> None:
        """Build a set around a tile from another, and make that other set valid again."""
        tiles = self._take_set()
        place = self.random.choice((0, len(tiles) - 1))
        self._put(self._completed(tiles[:place] + tiles[place + 1 :]))
        self._use(tiles[place])

    def dissolve(self) -> None:
        tiles = self._take_set()
        for tile in tiles[:4]:
            self._use(tile)
        self._put(self._completed(tiles[4:]))

    def free_joker(self) -> None:
        """Put a tile in a joker's place, or only close the gap, and use the joker elsewhere."""
        tiles = self._take_set(with_joker=True)
        if JOKER in tiles and (options := meanings(tiles, TOURNAMENT)):
            place = tiles.index(JOKER)
            if self.random.random() < 0.6:
                role = self.random.choice(options).jokers[0]
                self._put((*tiles[:place], role, *tiles[place + 1 :]))
                if self.random.random() < 0.5:
                    self._withdraw(role)
            else:
                self._put(self._completed(tiles[:place]))
                self._put(self._completed(tiles[place + 1 :]))
            self._use(JOKER)
        else:
            self._put(tiles)

    def slide(self) -> None:
        """Move a set's first tile to its end or the reverse, which gives a joker there another role."""
        tiles = self._take_set(with_joker=True)
        self._put(tiles[1:] + tiles[:1] if tiles[0] == JOKER else tiles[-1:] + tiles[:-1])

    def tidy(self) -> None:
        """Change only what does not matter: the order of the sets, and of the tiles in each group."""
        self.random.shuffle(self.sets)
        for index, tiles in enumerate(self.sets):
            if self.rules.run_order == "any" or len({tile.number for tile in without_jokers(tiles)}) == 1:
                self.sets[index] = tuple(self.random.sample(tiles, len(tiles)))

    # Moves that are usually illegal.

    def spoil(self) -> None:
        self._put(near_miss(self.random, self._take_set()))

    def pocket(self) -> None:
        """Take away a tile or a whole set."""
        tiles = self._take_set(with_joker=self.random.random() < 0.5)
        place = self.random.choice((0, len(tiles) - 1))
        if JOKER in tiles and (options := meanings(tiles, TOURNAMENT)) and self.random.random() < 0.7:
            place = tiles.index(JOKER)
            self._put((*tiles[:place], options[0].jokers[0], *tiles[place + 1 :]))
        elif self.random.random() < 0.7:
            self._put(self._completed(tiles[:place] + tiles[place + 1 :]))

    def leave_unfinished(self) -> None:
        """Break a set in two, or put out a tile or two."""
        tiles = self._take_set() if (breaking := self.random.random() < 0.6) else self._new_set()
        cut = self.random.randint(1, 2)
        self._put(tiles[:cut])
        self._put(tiles[cut:] if breaking else ())

    def join(self) -> None:
        self._put(self._take_set() + self._take_set())

    # The parts of a move.

    def _jokers(self) -> int:
        return min(self.random.choice((0, 0, 0, 0, 0, 0, 0, 1, 1, 2)), self.rules.box_jokers)

    def _new_set(self) -> Tiles:
        return random_set(self.random, self.rules, jokers=self._jokers())

    def _take_set(self, with_joker: bool = False) -> Tiles:
        """Lift a set off the table, or create one if the table is empty."""
        self.sets = list(filter(None, self.sets))
        places = [place for place, tiles in enumerate(self.sets) if JOKER in tiles] if with_joker else []
        if not self.sets:
            return self._new_set()
        return self.sets.pop(self.random.choice(places or range(len(self.sets))))

    def _put(self, tiles: Tiles) -> None:
        self.sets.insert(self.random.randint(0, len(self.sets)), tiles)

    def _use(self, tile: Tile) -> None:
        if tile != JOKER:
            self._put(random_set(self.random, self.rules, tile))
        elif self.random.random() < 0.5:
            self._put(random_set(self.random, self.rules, jokers=1))
        else:
            self._put(self._extended(self._take_set(), as_joker=True))

    def _withdraw(self, tile: Tile) -> None:
        """Take a tile that was just laid from another set instead, if one has it at an end."""
        for index, tiles in enumerate(self.sets):
            if len(tiles) > 3 and tile in (tiles[0], tiles[-1]):
                self.sets[index] = tiles[1:] if tile == tiles[0] else tiles[:-1]
                return

    def _extended(self, tiles: Tiles, as_joker: bool = False) -> Tiles:
        """With one more tile that fits, or nearly does if the set is full."""
        real = without_jokers(tiles) or [self.random.choice(NUMBERED)]
        if real[0].colour != real[-1].colour:
            missing = [tile for colour in COLOURS if (tile := Tile(colour, real[0].number)) not in real]
            return (*tiles, JOKER if as_joker else self.random.choice(missing or real))
        below = shifted(real[0], -1 - tiles.index(real[0])) if real[0] in tiles else real[0]
        above = shifted(below, len(tiles) + 1)
        if (above.number == LOWEST and self.rules.after_thirteen == "nothing") or (
            below.number != HIGHEST and self.random.random() < 0.5
        ):
            return (JOKER if as_joker else below, *tiles)
        return (*tiles, JOKER if as_joker else above)

    def _completed(self, tiles: Tiles) -> Tiles:
        while 0 < len(tiles) < 3:
            tiles = self._extended(tiles)
        return tiles


#: A move that is listed twice is made twice as often.
SOUND, UNSOUND = (
    [getattr(TableEditor, name) for name in names.split()]
    for names in (
        "lay lay_twin extend extend split borrow dissolve free_joker free_joker slide shift tidy",
        "spoil spoil spoil pocket pocket leave_unfinished join",
    )
)


def vary(random: Random, turn: Turn, rules: Rules, unfinished: bool = False) -> Turn:
    """The turn with a few more moves, and a rack that has the tiles for them, or sometimes lacks one."""
    editor = TableEditor(random, turn.table_after, rules)
    idle = turn.table_after == turn.table
    if idle and not turn.opened and random.random() < 0.8:
        editor.attempt(TableEditor.open)
        idle = False
    for _ in range(random.choice((0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3) if idle else (0, 0, 1, 1, 2))):
        editor.attempt(random.choice(SOUND))
    if unfinished:
        editor.attempt(TableEditor.leave_unfinished)
    if random.random() < 0.2:
        editor.attempt(random.choice(UNSOUND))
    if forging := random.random() < 0.07:
        random.choice((TableEditor.lay_twin, TableEditor.extend, TableEditor.lay))(editor)

    held, rack = list(chain(*turn.table, turn.rack)), list(turn.rack)
    for tile in chain.from_iterable(editor.sets):
        if tile in held:
            held.remove(tile)
        elif rack.count(tile) + sum(tiles.count(tile) for tiles in turn.table) < IN_BOX[tile]:
            rack.insert(int(random.random() * (len(rack) + 1)), tile)
    if forging and len(rack) > len(turn.rack):
        rack.remove(random.choice([tile for tile in rack if rack.count(tile) > turn.rack.count(tile)]))
    return Turn(turn.opened, turn.table, tuple(rack), tuple(editor.sets))


def close_up(random: Random, turn: Turn) -> Turn:
    """The turn without most of the sets that it leaves alone."""
    table, after = list(turn.table), list(turn.table_after)
    share = random.choice((0.5, 1, 1.5, 2, 3)) / max(1, len(table))
    for tiles in turn.table:
        if random.random() > share * (1.5 if JOKER in tiles else 1) and tiles in after:
            table.remove(tiles)
            after.remove(tiles)
    return Turn(turn.opened, tuple(table), turn.rack, tuple(after))
