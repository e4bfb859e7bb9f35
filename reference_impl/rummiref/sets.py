"""Groups and runs (clauses 0.2, 0.3, 3.2 and 5.3)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Literal

from .refusals import Refusal, refuse
from .rules import TOURNAMENT, Rules
from .tiles import COLOURS, HIGHEST, JOKER, JOKERS, LOWEST, Tile, Tiles, format_tiles, without, without_jokers

SHORTEST_SET = 3
#: A run is a stretch of these. Only a house rule allows the 1 at the end.
RUN_NUMBERS = (*range(LOWEST, HIGHEST + 1), LOWEST)
_LONGEST_RUNS = {colour: tuple(Tile(colour, number) for number in RUN_NUMBERS) for colour in COLOURS}

Kind = Literal["run", "group"]


@dataclass(frozen=True)
class Meaning:
    """One way to read a set: its kind, its points, and the tiles that its jokers stand for."""

    kind: Kind
    value: int
    jokers: Tiles
    #: For a run: whether a 1 follows its 13, and whether its jokers stand side by side.
    passes_thirteen: bool = False
    jokers_touch: bool = False


def meanings(tiles: Tiles, rules: Rules) -> tuple[Meaning, ...]:
    """Every way to read these tiles as a set. There is none if they are not one."""
    found, is_plain = _remembered_meanings(tiles, rules.run_order == "as-laid")
    return found if is_plain else tuple([meaning for meaning in found if _is_allowed(meaning, tiles, rules)])


def _find_meanings(tiles: Tiles, in_order: bool) -> tuple[tuple[Meaning, ...], bool]:
    """The meanings that some house rules allow, and whether all house rules do."""
    real = without_jokers(tiles)
    if len(tiles) < SHORTEST_SET or not real:
        return (), True
    runs = tuple(_as_runs(tiles, in_order)) if len({tile.colour for tile in real}) == 1 else ()
    groups = _as_groups(tiles) if len({tile.number for tile in real}) == 1 else ()
    return (*runs, *groups), JOKER not in tiles and not any(run.passes_thirteen for run in runs)


_remembered_meanings = lru_cache(maxsize=16_384)(_find_meanings)


def _is_allowed(meaning: Meaning, tiles: Tiles, rules: Rules) -> bool:
    """Clauses 0.1, 3.2 and 5.3."""
    if _goes_too_far(meaning, rules):
        return False
    jokers = len(meaning.jokers)
    if jokers and jokers > rules.box_jokers:
        return False
    if jokers < JOKERS or rules.two_jokers == "allowed":
        return True
    if rules.two_jokers == "need-two-tiles":
        return len(tiles) > SHORTEST_SET
    return rules.two_jokers == "apart-in-runs" and meaning.kind == "run" and not meaning.jokers_touch


def _goes_too_far(meaning: Meaning, rules: Rules) -> bool:
    """Clause 5.3: nothing follows 13, unless a house rule lets a 1 do so."""
    return meaning.passes_thirteen and rules.after_thirteen == "nothing"


def _as_groups(tiles: Tiles) -> Iterator[Meaning]:
    """Clause 0.2: one number, and no colour twice."""
    real = without_jokers(tiles)
    number = real[0].number
    missing = [Tile(colour, number) for colour in COLOURS if Tile(colour, number) not in real]
    if len(real) + len(missing) == len(COLOURS):
        for jokers in combinations(missing, tiles.count(JOKER)):
            yield Meaning("group", number * len(tiles), jokers)


def _as_runs(tiles: Tiles, in_order: bool) -> Iterator[Meaning]:
    """Clause 0.3: one colour, and consecutive numbers."""
    real = without_jokers(tiles)
    longest, needed = _LONGEST_RUNS[real[0].colour], set(real)
    runs = (longest[start : start + len(tiles)] for start in range(len(longest) - len(tiles) + 1))
    for run in filter(needed.issubset, runs):
        for places in _joker_places(tiles, run, in_order):
            yield Meaning(
                "run",
                sum(tile.number for tile in run),
                tuple(run[place] for place in places),
                passes_thirteen=run[-1].number == LOWEST,
                jokers_touch=any(place + 1 in places for place in places),
            )


def _joker_places(tiles: Tiles, run: Tiles, in_order: bool) -> list[tuple[int, ...]]:
    """Each choice of places in a run that the jokers can take, with the other tiles in the rest."""
    if in_order:
        fits = all(laid in (wanted, JOKER) for laid, wanted in zip(tiles, run, strict=True))
        return [tuple(place for place, tile in enumerate(tiles) if tile == JOKER)] if fits else []
    missing = without(run, tiles)
    gaps = combinations([place for place, tile in enumerate(run) if tile in missing], tiles.count(JOKER))
    return [places for places in gaps if sorted(run[place] for place in places) == sorted(missing)]


def counted_meaning(tiles: Tiles, rules: Rules) -> Meaning:
    """The meaning of a valid set that gives its points."""
    options = meanings(tiles, rules)
    if not options:
        raise ValueError(f"{format_tiles(tiles)} is not a valid set")
    if len({meaning.kind for meaning in options}) > 1 and rules.two_way_set != "highest":
        options = tuple(meaning for meaning in options if meaning.kind == rules.two_way_set)
    return max(options, key=lambda meaning: meaning.value)


def set_value(tiles: Tiles, rules: Rules = TOURNAMENT) -> int:
    """The points of a valid set, each joker counting as the tile that it stands for (clause 2.1d)."""
    value = counted_meaning(tiles, rules).value
    return sum(tile.number for tile in tiles) if JOKER in tiles and rules.opening_joker == "zero" else value


def check_set(tiles: Tiles, rules: Rules = TOURNAMENT) -> Refusal | None:
    """Why these tiles are neither a group nor a run, or None if they are one."""
    if meanings(tiles, rules):
        return None
    return refuse(_fault(tiles, rules), tiles=format_tiles(tiles) or "An empty set")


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


def _fault(tiles: Tiles, rules: Rules) -> str:
    """The reason code for a set that is known to be invalid."""
    real, kind = without_jokers(tiles), nearer_kind(tiles)
    if JOKER in tiles and tiles.count(JOKER) > rules.box_jokers:
        return "too-many-jokers"

    def has_a_shape(in_order: bool) -> bool:
        found, _ = _remembered_meanings(tiles, in_order)
        return any(not _goes_too_far(meaning, rules) for meaning in found)

    if has_a_shape(rules.run_order == "as-laid"):
        return "jokers-together"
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
    return "run-out-of-order" if has_a_shape(in_order=False) else "run-not-consecutive"
