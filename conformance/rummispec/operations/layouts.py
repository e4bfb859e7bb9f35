"""A solver or a bot may give each set in any order. These are the ways in which the kit lays it out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product

from rummiref import JOKER, Refusal, Rules, Turn
from rummiref.rules import LOOSEST
from rummiref.sets import Meaning, meanings
from rummiref.tiles import Tiles, without_jokers
from rummiref.turns import check_turn

_IN_ORDER = replace(LOOSEST, run_order="as-laid")


@lru_cache(maxsize=4_096)
def layouts(tiles: Tiles) -> tuple[Tiles, ...]:
    """Each order that can matter, with runs ascending, and the given one first. Only jokers give several."""
    given = [tiles] if meanings(tiles, _IN_ORDER) else []
    if given and JOKER not in tiles:
        return (tiles,)
    others = (order for meaning in meanings(tiles, LOOSEST) for order in _orders(tiles, meaning))
    return tuple(dict.fromkeys([*given, *others])) or (tiles,)


def _orders(tiles: Tiles, meaning: Meaning) -> Iterator[Tiles]:
    real, jokers = list(without_jokers(tiles)), [JOKER] * len(meaning.jokers)
    if meaning.kind == "group":
        yield from ((*real, *jokers), (*jokers, *real))
        return
    run = sorted([*real, *meaning.jokers])
    if meaning.passes_thirteen:
        run.append(run.pop(0))
    for tile in meaning.jokers:
        run[run.index(tile)] = JOKER
    yield tuple(run)


def laid_out(turn: Turn) -> Iterator[Turn]:
    """The turn with its sets in each of their layouts. A forged table can hold too many jokers for that."""
    if turn.forged:
        return iter([turn])
    return (replace(turn, table_after=table) for table in product(*map(layouts, turn.table_after)))


def refusal_in_any_order(turn: Turn | None, rules: Rules) -> Refusal | None:
    """Why a play is illegal however its sets are laid out, if it is."""
    if turn is None or check_turn(turn, rules) is None:
        return None
    refusals = {layout.table_after: check_turn(layout, rules) for layout in laid_out(turn)}
    if not all(refusals.values()):
        return None
    return refusals[max(refusals, key=lambda table: sum(bool(meanings(tiles, rules)) for tiles in table))]
