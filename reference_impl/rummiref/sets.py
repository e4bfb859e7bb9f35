"""Groups and runs (clauses 0.2, 0.3, 3.2 and 5.3)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Literal

from .refusals import Refusal, refuse
from .rules import TOURNAMENT, Rules
from .tiles import COLOURS, HIGHEST, JOKER, JOKERS, LOWEST, Tile, Tiles, format_tiles, without_jokers

SHORTEST_SET = 3

Kind = Literal["run", "group"]


@dataclass(frozen=True)
class Meaning:
    """One way to read a set: its kind, its points, and the tiles that its jokers stand for."""

    kind: Kind
    value: int
    jokers: Tiles


def meanings(tiles: Tiles, rules: Rules) -> tuple[Meaning, ...]:
    """Every way to read these tiles as a set. There is none if they are not one."""
    return _remembered_meanings(tiles, rules.run_order == "as-laid")


def _find_meanings(tiles: Tiles, in_order: bool) -> tuple[Meaning, ...]:
    if len(tiles) < SHORTEST_SET or tiles.count(JOKER) > JOKERS:
        return ()
    real = without_jokers(tiles)
    runs = _as_runs(tiles, in_order) if len({tile.colour for tile in real}) == 1 else ()
    groups = _as_groups(tiles) if len({tile.number for tile in real}) == 1 else ()
    return (*runs, *groups)


_remembered_meanings = lru_cache(maxsize=16_384)(_find_meanings)


def _as_groups(tiles: Tiles) -> Iterator[Meaning]:
    """Clause 0.2: one number, and no colour twice."""
    real = without_jokers(tiles)
    number = real[0].number
    missing = [Tile(colour, number) for colour in COLOURS if Tile(colour, number) not in real]
    if len(real) + len(missing) == len(COLOURS):
        for jokers in combinations(missing, tiles.count(JOKER)):
            yield Meaning("group", number * len(tiles), jokers)


def _as_runs(tiles: Tiles, in_order: bool) -> Iterator[Meaning]:
    """Clauses 0.3 and 5.3: one colour, and consecutive numbers between 1 and 13."""
    colour, number = without_jokers(tiles)[0]
    for place in range(len(tiles)):
        numbers = range(number - place, number - place + len(tiles))
        if numbers[0] < LOWEST or numbers[-1] > HIGHEST:
            continue
        run = [Tile(colour, n) for n in numbers]
        missing = tuple(tile for tile in run if tile not in tiles)
        ascends = all(laid in (wanted, JOKER) for laid, wanted in zip(tiles, run, strict=True))
        if len(missing) == tiles.count(JOKER) and (ascends or not in_order):
            yield Meaning("run", sum(numbers), missing)


def counted_meaning(tiles: Tiles, rules: Rules) -> Meaning:
    """The meaning of a valid set that gives its points."""
    options = meanings(tiles, rules)
    if not options:
        raise ValueError(f"{format_tiles(tiles)} is not a valid set")
    if len({meaning.kind for meaning in options}) > 1 and rules.two_way_set != "highest":
        options = tuple(meaning for meaning in options if meaning.kind == rules.two_way_set)
    return max(options, key=lambda meaning: meaning.value)


def set_value(tiles: Tiles, rules: Rules = TOURNAMENT) -> int:
    """The points of a valid set, each joker counting as the tile that it stands for."""
    return counted_meaning(tiles, rules).value


def check_set(tiles: Tiles, rules: Rules = TOURNAMENT) -> Refusal | None:
    """Why these tiles are neither a group nor a run, or None if they are one."""
    if meanings(tiles, rules):
        return None
    return refuse(_fault(tiles), tiles=format_tiles(tiles) or "An empty set")


def set_identity(tiles: Tiles, rules: Rules) -> Tiles:
    """The same for two sets exactly when they are the same set: only a run's order can matter."""
    if rules.run_order == "any" or any(meaning.kind == "group" for meaning in meanings(tiles, rules)):
        return tuple(sorted(tiles))
    return tiles


def count_sets(table: Iterable[Tiles], rules: Rules) -> Counter[Tiles]:
    """How many of each set a table holds, by `set_identity`."""
    return Counter(set_identity(tiles, rules) for tiles in table)


def nearer_kind(tiles: Tiles) -> Kind:
    """The likely kind of an invalid set: a run if more tiles share a colour than a number."""
    real = without_jokers(tiles)
    colours = Counter(tile.colour for tile in real)
    numbers = Counter(tile.number for tile in real)
    return "run" if max(colours.values(), default=0) > max(numbers.values(), default=0) else "group"


def _fault(tiles: Tiles) -> str:
    """The reason code for a set that is known to be invalid."""
    real, kind = without_jokers(tiles), nearer_kind(tiles)
    if tiles.count(JOKER) > JOKERS:
        return "too-many-jokers"
    if len(tiles) < SHORTEST_SET:
        return f"{kind}-too-short"
    if kind == "group":
        if len({tile.number for tile in real}) > 1:
            return "group-mixes-numbers"
        return "group-too-long" if len(tiles) > len(COLOURS) else "group-repeats-colour"
    if len({tile.colour for tile in real}) > 1:
        return "run-mixes-colours"
    if len({(tile.number - place) % HIGHEST for place, tile in enumerate(tiles) if tile != JOKER}) == 1:
        return "run-past-the-end"
    return "run-out-of-order" if any(_as_runs(tiles, in_order=False)) else "run-not-consecutive"
