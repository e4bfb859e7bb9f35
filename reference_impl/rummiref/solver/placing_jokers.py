"""Placing the jokers (clause 3.2).

The search lays a joker only where a set needs one, but counts all as laid. It also lets any set hold both.
So no legal layout leaves less than the search's, which mostly becomes legal once the spare jokers are added.

A spare joker fits into any run (a full one is split first) and any group of three. Two split a group of four.
Where neither helps, or `two_jokers` forbids a set, one joker is tried on the rack and as each numbered tile.
If `two_jokers` is still in the way, that joker is tried in each set that has its tile.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..rules import Rules
from ..sets import SHORTEST_SET, meanings
from ..tiles import COLOURS, HIGHEST, JOKER, JOKERS, NUMBERED, Tile, Tiles, without
from .house_rules import shapes
from .layout import Sets
from .past_thirteen import best_sets
from .stock import Stock
from .terms import Terms

#: A longer run can be split into two that are allowed wherever it is.
_LONGEST_NEEDED = 2 * SHORTEST_SET


class _Way(NamedTuple):
    """A decision about a joker: the stock that remains, the worth left on the rack, and the sets laid."""

    stock: Stock
    cost: int
    sets: Sets


def arrange(stock: Stock, terms: Terms, most_left: int) -> tuple[int, Sets] | None:
    """The least worth that can stay on the rack, and the sets, unless that is more than `most_left`."""
    rules = terms.rules
    is_restricted = stock.jokers + len(stock.pinned) == JOKERS and rules.two_jokers != "allowed"
    found = best_sets(stock, terms, most_left)
    if found is None:
        return None
    least_left, sets = found
    unplaced = _add_spare_jokers(sets, stock, apart=is_restricted)
    together = [tuple(tiles) for tiles in sets if is_restricted and tiles.count(JOKER) == JOKERS]
    if not unplaced and all(_is_allowed(tiles, stock.pinned, rules) for tiles in together):
        return found
    if is_restricted and stock.pinned:
        ways = _each_set(stock, terms)
    else:
        ways = _each_role(stock, terms.worth.of([JOKER]), NUMBERED if sets else ())
    best = None
    for way in ways:
        if least_left + way.cost <= most_left and (other := arrange(way.stock, terms, most_left - way.cost)):
            best = other[0] + way.cost, other[1] + way.sets
            most_left = best[0] - 1
    return best


def _each_role(stock: Stock, penalty: int, roles: Tiles) -> Iterator[_Way]:
    """A free joker stays on the rack, or stands for one of these tiles."""
    if stock.optional:
        yield _Way(stock._replace(jokers=stock.jokers - 1, optional=stock.optional - 1), penalty, [])
    for tile in roles:
        yield _Way(stock.pin(tile), 0, [])


def _each_set(stock: Stock, terms: Terms) -> Iterator[_Way]:
    """Each set that the first pinned joker may lie in, alone or with the other joker."""
    role = stock.pinned[0]
    terms.work.spend(1_000)
    for shape in shapes():
        if role not in shape or len(shape) > _LONGEST_NEEDED:
            continue
        choices: list[tuple[Stock, Tiles]] = [(stock, (role,))]
        for other in without(shape, [role]):
            if stock.jokers or other == stock.pinned[1]:
                choices.append((stock.pin(other) if stock.jokers else stock, (role, other)))
        for pinned, roles in choices:
            tiles = tuple(JOKER if tile in roles else tile for tile in shape)
            if (rest := pinned.after(without(shape, roles), roles)) and _is_allowed(
                tiles, roles, terms.rules
            ):
                yield _Way(rest, 0, [list(tiles)])


def _is_allowed(tiles: Tiles, roles: Tiles, rules: Rules) -> bool:
    """Whether these tiles are a set in which jokers have these roles."""
    return any(not without(roles, meaning.jokers) for meaning in meanings(tiles, rules))


def _add_spare_jokers(sets: Sets, stock: Stock, apart: bool) -> int:
    """Add them where they change no other joker's role. Returns how many found no room."""
    spare = stock.jokers and stock.jokers + len(stock.pinned) - sum(tiles.count(JOKER) for tiles in sets)
    for tiles in sets:  # A set that is split adds its other part to the list.
        while spare and not (apart and JOKER in tiles) and (laid := _add_to(tiles, spare, sets)):
            spare -= laid
    return spare


def _add_to(tiles: list[Tile], spare: int, sets: Sets) -> int:
    """Add as many jokers as this set can take in one step, and return how many."""
    real = [tile for tile in tiles if tile != JOKER]
    if real[0].number != real[-1].number:
        if len(tiles) == HIGHEST:
            sets.append(tiles[-SHORTEST_SET:])
            del tiles[-SHORTEST_SET:]
        ends_at = real[0].number - tiles.index(real[0]) + len(tiles) - 1
        tiles.insert(len(tiles) if ends_at < HIGHEST else 0, JOKER)
        return 1
    if len(tiles) < len(COLOURS):
        tiles.append(JOKER)
        return 1
    if spare == 2:
        sets.append([tiles.pop(), JOKER, JOKER])
        return 2
    return 0
