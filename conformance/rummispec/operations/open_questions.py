"""Positions on which two right engines may differ. The kit never holds an engine to an answer there."""

from collections import Counter
from itertools import product

from rummiref import JOKER, Rules, Turn, check_turn
from rummiref.jokers import joker_roles, moves_a_joker
from rummiref.opening import new_sets, richest_sets, total_value
from rummiref.sets import count_sets, meanings
from rummiref.tiles import Table, Tile, Tiles, count_tiles, without_jokers
from rummiref.timeouts import fullest_plays, still_lying


def open_in_turn(turn: Turn, rules: Rules) -> str | None:
    refusal = check_turn(turn, rules)
    if (
        refusal is None
        and moves_a_joker(turn, rules)
        and rules.joker_release == "replace"
        and not _replaced_nearby(turn, rules)
    ):
        return "the turn is legal only through a tile that ends up away from the joker's former neighbours"
    if not turn.opened and (refusal is None or refusal.reason == "opening-too-low"):
        plain, with_twins = (
            total_value(richest_sets(sets, turn.played, rules), rules)
            for sets in (new_sets(turn, rules), turn.table_after)
        )
        if plain < rules.opening_points <= with_twins and rules.opening_turn == "continues":
            return "the opening counts only if a set that was left alone is taken for a newly laid twin"
    return None


def _replaced_nearby(turn: Turn, rules: Rules) -> bool:
    """Whether each joker that gave up its role left a real tile with one of its former neighbours."""
    homes = [tiles for tiles in turn.table if JOKER in tiles]
    for reading in product(*(meanings(home, rules) for home in homes)):
        roles = count_tiles(meaning.jokers for meaning in reading)
        neighbours: dict[Tile, set[Tile]] = {role: set() for role in roles}
        for home, meaning in zip(homes, reading, strict=True):
            for role in meaning.jokers:
                neighbours[role].update(without_jokers(home))
        nearby = Counter(
            role
            for role in roles
            for tiles in turn.table_after
            if role in tiles and neighbours[role] & set(tiles)
        )
        if any(roles - after <= nearby for after in joker_roles(turn.table_after, rules)):
            return True
    return False


def open_in_timeout(turn: Turn, rules: Rules) -> str | None:
    if check_turn(turn, rules) is None:
        return open_in_turn(turn, rules)
    lying, former = count_sets(turn.table_after, rules), count_sets(turn.table, rules)
    if all(meanings(tiles, rules) for tiles in turn.table_after) and (doubt := open_in_turn(turn, rules)):
        return doubt
    if lying == former or rules.timeout_table == "restore":
        return None
    if _loose_twin(lying & former, lying - former):
        return "the unfinished tiles hold a twin of a set that was left alone"
    plays = fullest_plays(turn, rules)
    if not plays:
        return None
    # "Keeps most as it lies" may count tiles or sets, so the two counts have to agree on one table.
    kept = {play: still_lying(play, turn, rules) for play in plays}
    most_tiles = max(count_tiles(sets).total() for sets in kept.values())
    most_sets = max(map(len, kept.values()))
    best = [
        play for play, sets in kept.items() if len(sets) == most_sets or sum(map(len, sets)) == most_tiles
    ]
    if any(count_sets(play, rules) != count_sets(best[0], rules) for play in best):
        return "two different tables could be kept"
    return open_in_turn(with_table(turn, best[0]), rules)


def _loose_twin(untouched: Counter[Tiles], changed: Counter[Tiles]) -> bool:
    loose = count_tiles(changed.elements())
    return any(tiles not in changed and Counter(tiles) <= loose for tiles in untouched)


def with_table(turn: Turn, table_after: Table) -> Turn:
    return Turn(turn.opened, turn.table, turn.rack, table_after)
