"""Comparing tables, where an engine may keep its sets and their tiles in an order of its own."""

from rummiref.tiles import Table


def same_sets(table: Table, other: Table) -> bool:
    """Whether two tables differ at most in the order of their sets, and of the tiles in each."""
    return table == other or sorted(map(sorted, table)) == sorted(map(sorted, other))


def changed_sets(before: Table, after: Table) -> tuple[Table, Table]:
    """The sets that a turn removed, and those that it added. Both are empty if it only sorted some."""
    unmatched, added = list(before), []
    for tiles in after:
        if tiles in unmatched:
            unmatched.remove(tiles)
        else:
            added.append(tiles)
    gone, come = tuple(unmatched), tuple(added)
    return ((), ()) if len(gone) == len(come) and same_sets(gone, come) else (gone, come)


def without_sets(table: Table, sets: Table) -> Table:
    """Of two twins, the one in the same order goes. Raises ValueError if the table lacks a set."""
    kept = list(table)
    for tiles in sets:
        del kept[kept.index(tiles) if tiles in kept else list(map(sorted, kept)).index(sorted(tiles))]
    return tuple(kept)
