"""Where a legal turn's table jokers and their replacements end up. Right engines care about that."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from rummiref import JOKER, Rules, Turn
from rummiref.opening import new_sets
from rummiref.sets import counted_meaning, meanings
from rummiref.tiles import Table, Tile, Tiles, count_tiles, without_jokers

#: For each tile that a joker stood for, the real tiles beside each such joker.
Roles = dict[Tile, list[set[Tile]]]
#: Sets, each with the tiles that it supplies: its own, or those that its jokers stand for.
Supplies = list[tuple[Tiles, Tiles]]


def is_replaced_nearby(turn: Turn, rules: Rules, by_kind: bool, may_wander: bool) -> bool:
    """Whether each joker kept its role, or left a real tile with one of its former neighbours.

    With `by_kind`, a set after the turn is read only as the `kind` that an engine is told it has. Unless it
    `may_wander`, a joker keeps its role only beside a former neighbour.
    """
    new = new_sets(turn, rules)
    from_table = count_tiles(new) - turn.played
    for roles, after in product(_roles_before(turn, rules), _roles_after(new, rules, by_kind)):
        kept = count_tiles(jokers for _, jokers in after) if may_wander else _served(roles, after)
        lacking = Counter({role: len(homes) for role, homes in roles.items()}) - kept
        real = _served(roles, [(tiles, tiles) for tiles in new])
        # Whichever copy is which, a replacement must be one that the reading allows.
        if lacking <= real and (from_table.keys().isdisjoint(lacking) or rules.joker_release == "replace"):
            return True
    return False


def reaches_new_sets(turn: Turn, rules: Rules) -> bool:
    """Whether each freed joker lies in a set that is new by any meaning of the word."""
    new, broken = new_sets(turn, rules), _broken_sets(turn, rules)

    def is_new(tiles: Tiles) -> bool:
        shared = ((len(set(without_jokers(old)) & set(tiles)), JOKER in old) for old in broken)
        return not any(count >= (1 if is_home else 2) for count, is_home in shared)

    placed = sum(tiles.count(JOKER) for tiles in new if is_new(tiles)) - turn.played[JOKER]
    for roles, after in product(_roles_before(turn, rules), _roles_after(new, rules, by_kind=True)):
        if sum(map(len, roles.values())) - _served(roles, after).total() <= max(placed, 0):
            return True
    return False


def _broken_sets(turn: Turn, rules: Rules) -> Table:
    """The sets that lay on the table before the turn, and do not after it."""
    return new_sets(Turn(True, turn.table_after, (), turn.table), rules)


def _roles_before(turn: Turn, rules: Rules) -> Iterator[Roles]:
    homes = [tiles for tiles in _broken_sets(turn, rules) if JOKER in tiles]
    for reading in product(*(meanings(home, rules) for home in homes)):
        roles: Roles = {}
        for home, meaning in zip(homes, reading, strict=True):
            for role in meaning.jokers:
                roles.setdefault(role, []).append(set(without_jokers(home)))
        yield roles


def _roles_after(new: Table, rules: Rules, by_kind: bool) -> Iterator[Supplies]:
    def readings(tiles: Tiles) -> list[tuple[Tiles, Tiles]]:
        if JOKER not in tiles:
            return [(tiles, ())]
        told = counted_meaning(tiles, rules).kind if by_kind else None
        return [(tiles, meaning.jokers) for meaning in meanings(tiles, rules) if told in (None, meaning.kind)]

    return map(list, product(*map(readings, new)))


def _served(roles: Roles, supplies: Supplies) -> Counter[Tile]:
    """Two jokers that stood for one tile each need a copy of it beside their own neighbours."""

    def copies(role: Tile, homes: list[set[Tile]]) -> int:
        each = sum(_copies_beside(role, own, supplies) > 0 for own in homes)
        return min(each, _copies_beside(role, set().union(*homes), supplies))

    return Counter({role: copies(role, homes) for role, homes in roles.items()})


def _copies_beside(role: Tile, neighbours: set[Tile], supplies: Supplies) -> int:
    """A neighbour proves nothing if its twin lies in a new set without the tile: either may be the one."""
    telling = {
        neighbour
        for neighbour in neighbours
        if all(role in given for tiles, given in supplies if neighbour in tiles)
    }
    return sum(role in given and not telling.isdisjoint(tiles) for tiles, given in supplies)
