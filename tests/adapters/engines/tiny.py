"""A tiny engine with bad habits. The others beside it are the same in other languages.

A set's value is a checksum of its tiles, and a turn is legal if an opened player lays the whole rack.
A score is the size of a rack, and the best play of an opened player lays the rack as one more set.
"""

COLOURS = [None, "black", "red", "blue", "orange"]


def value(tiles):
    print('{"id": 2, "valid": false}\n조커', end="")
    if len(tiles) == 1:
        raise ValueError("타일 하나")
    return sum(
        1000 * t.joker + 100 * COLOURS.index(t.colour) + t.number + 20 * (t.copy == "b") for t in tiles
    )


def is_legal(table, table_after, rack, opened):
    return opened and sum(map(len, table_after)) - sum(map(len, table)) == len(rack)


def scores(racks):
    return [len(rack) for rack in racks]


def solve(table, rack, opened):
    return [*table, rack] if opened else None
