"""What `best_play` promises beyond the count, and positions too large or too rare for the brute force."""

from collections import Counter
from random import Random

import pytest

from rummiref import (
    JOKER,
    TOURNAMENT,
    Rules,
    Tile,
    best_play,
    can_open,
    format_table,
    parse_table,
    parse_tiles,
)
from rummiref.rules import OPTIONS
from rummiref.solver import search, work
from rummiref.wire.server import Engine
from tests.solver.brute_force import most_laid
from tests.solver.effort import EFFORT
from tests.solver.positions import laid, large_position, possible

FREE = Rules(joker_release="free")
CONTINUES = Rules(opening_turn="continues")
PAST_THIRTEEN = Rules(after_thirteen="one")
APART = Rules(two_jokers="apart-in-runs")


def most(table, rack, rules, goal="tiles"):
    return laid(True, table, rack, best_play(True, table, rack, rules, goal=goal), rules, goal)


@pytest.mark.parametrize(
    ("opened", "table", "rack", "rules", "tiles"),
    [
        # A spare joker with no room: it stays, a tile gives way to it, or the sets are made another way.
        (True, "K5 R5 B5 O5", "J", FREE, None),
        (True, "K5 R5 B5", "J J", FREE, 1),
        (True, "K5 J J", "R5 B5", FREE, 1),
        (True, "K5 R5 B5 J", "O5", FREE, None),
        (True, "K5 R5 B5 | K9 R9 B9 O9", "J J", FREE, 2),
        (True, "", "J J", FREE, None),
        # The tile that a joker stands for stays on the rack, since the freed joker would have no room.
        (False, "O2 J K2 R2", "R13 B2 O13 B13", Rules(opening_turn="continues", two_jokers="never"), 3),
        # An own set that has a twin on the table counts only while the twin stays.
        (False, "R10 R11 R12", "R10 R11 R12 R9", CONTINUES, 4),
        (False, "R10 R11 R12", "R10 R11 R12 K10 B10", Rules(opening_turn="continues", opening_points=33), 3),
        # Split in two, this run would hold a set that counts as a group.
        (False, "", "J J R3 R4 R5 R6", Rules(two_way_set="group", opening_points=33), 6),
        # A 1 leaves the low end for the high one, and its twin does not.
        (True, "R1 R2 R3 R4", "R12 R13", PAST_THIRTEEN, 2),
        (True, "R1 R2 R3", "R12 R13", PAST_THIRTEEN, None),
        (True, "R12 R13 R1", "R2 R3", PAST_THIRTEEN, None),
        (True, "R12 R13 R1", "R2 R3 R11 R1", PAST_THIRTEEN, 4),
        # The joker that stands for that 1 is replaced like any other.
        (True, "R12 R13 J", "K5 K6", PAST_THIRTEEN, None),
        (True, "R12 R13 J", "K5 K6 R1", PAST_THIRTEEN, 3),
        # The jokers go to both ends of a lone tile, which a 13 has only if a 1 may follow it.
        (True, "", "R12 J J", APART, 3),
        (True, "", "R13 J J", APART, None),
        (True, "", "R13 J J", Rules(two_jokers="apart-in-runs", after_thirteen="one"), 3),
        # A run is split to keep the jokers apart, and is left whole to give them two tiles.
        (True, "", "R1 R2 J J R5 R6", Rules(two_jokers="never"), 6),
        (True, "R4 R5 R6", "R1 J J", Rules(two_jokers="need-two-tiles"), 3),
    ],
)
def test_rare_corners(opened, table, rack, rules, tiles):
    position = opened, parse_table(table), parse_tiles(rack)
    assert laid(*position, best_play(*position, rules), rules) == tiles == most_laid(*position, rules)


def test_a_cheap_tile_stays_on_the_rack_if_its_joker_would_displace_a_dear_one():
    position = parse_table("O2 J K2 R2"), parse_tiles("B2 K13 R13 B13 O13"), TOURNAMENT, "points"
    assert most(*position) == 52 == most_laid(True, *position)


def test_a_full_run_is_split_to_take_jokers():
    table = (tuple(Tile("R", number) for number in range(1, 14)),)
    assert most(table, parse_tiles("J J"), TOURNAMENT) == 2


def test_no_run_has_a_one_at_each_end():
    """That is an open question, so the kit could not ask about the position."""
    table = (tuple(Tile("R", number) for number in range(1, 14)),)
    after = best_play(True, table, parse_tiles("R1"), PAST_THIRTEEN)
    assert laid(True, table, parse_tiles("R1"), after, PAST_THIRTEEN) == 1
    assert [tiles.count(Tile("R", 1)) for tiles in after] == [1, 1]


@pytest.mark.parametrize("release", OPTIONS["joker_release"].choices)
def test_a_large_position_is_as_good_upside_down_and_recoloured(release):
    """The search treats low and high numbers very differently, and the rules do not."""
    random, rules = Random(release), Rules(joker_release=release)

    def mirrored(tiles):
        colours = dict(zip("KRBOJ", "ROKBJ", strict=True))
        return tuple(Tile(colours[colour], number and 14 - number) for colour, number in reversed(tiles))

    for _ in range(100 * EFFORT):
        table, rack = large_position(random)
        assert most(table, rack, rules) == most(tuple(map(mirrored, table)), mirrored(rack), rules), table


@pytest.mark.parametrize("rules", [FREE, TOURNAMENT, Rules(after_thirteen="one", two_jokers="never")])
def test_floors_change_no_count_on_large_positions(monkeypatch, rules):
    """Under the last two, one answer takes several searches, which share their floors."""
    random = Random(0)
    monkeypatch.setattr(work, "MOST_STEPS", 10**9)
    for goal in ("tiles", "points") * 15 * EFFORT:
        table, rack = possible(random, *large_position(random), rules)
        monkeypatch.setattr(search, "PATIENCE", 1)
        with_floors = most(table, rack, rules, goal)
        monkeypatch.setattr(search, "PATIENCE", None)
        assert most(table, rack, rules, goal) == with_floors, (table, rack)


@pytest.mark.parametrize(
    ("table", "rack", "tidy", "after"),
    [
        ("O9 K9 B9 | R5 R6 R7 | K1 K2 K3", "R8 B2", False, "O9 K9 B9 | R5 R6 R7 R8 | K1 K2 K3"),
        ("K4 K5 K6 | R5 R6 R7 | K1 K2 K3", "R8 B2", True, "K4 K5 K6 | R5 R6 R7 R8 | K1 K2 K3"),
        ("K1 R1 B1 | K2 R2 B2 | B3 J R3", "O7 O8 O9", True, "K1 R1 B1 | K2 R2 B2 | B3 J R3 | O7 O8 O9"),
    ],
)
def test_sets_that_are_not_needed_stay_as_they_lay(table, rack, tidy, after):
    assert format_table(best_play(True, parse_table(table), parse_tiles(rack), tidy=tidy)) == after


def test_a_tidy_play_breaks_up_no_set_that_could_have_been_kept():
    random, broken = Random(0), 0
    for _ in range(40 * EFFORT):
        table, rack = large_position(random)
        table, rack = tuple(tiles for tiles in table if JOKER not in tiles), rack[:5]
        after = best_play(True, table, rack, tidy=True) or table
        gone = list((Counter(table) - Counter(after)).elements())
        for place in range(len(gone)):
            others, broken = tuple(gone[:place] + gone[place + 1 :]), broken + 1
            assert (most(others, rack, FREE) or 0) < laid(True, table, rack, after, FREE), (table, rack)
    assert broken > 40


OF_OPENINGS = ("opening_sets", "opening_joker", "two_jokers")


@pytest.mark.parametrize(
    ("opened", "table", "rack", "options"),
    [
        (True, "R1 R2 R3", "R4 J", set()),
        (True, "R1 R2 J", "R4", {"joker_release", "run_order", "box_jokers"}),
        (False, "", "R1 R5 K9", {"opening_points", *OF_OPENINGS}),
        (False, "", "R10 R11 R12", {"opening_points", "run_order", *OF_OPENINGS}),
    ],
)
def test_only_options_that_bear_on_the_position_are_read(opened, table, rack, options):
    read = set()

    class Recorder:
        __hash__ = None

        def __getattr__(self, option):
            read.add(option)
            return getattr(TOURNAMENT, option)

    best_play(opened, parse_table(table), parse_tiles(rack), Recorder())
    assert read == {"after_thirteen", *options}


@pytest.mark.parametrize("rack", ["R1 R1 R1", "J J J R1"])
def test_a_third_copy_is_refused(rack):
    with pytest.raises(ValueError, match="more than 2 copies"):
        best_play(True, (), parse_tiles(rack))
    with pytest.raises(ValueError, match="more than 2 copies"):
        can_open(parse_tiles(rack))


def test_on_the_wire():
    request = {"op": "best_play", "opened": True, "table": [["R1a", "R2a", "R3a"]]}
    assert Engine()({**request, "rack": ["Ja", "K9a"]}) == {"table_after": [["R1", "R2", "R3", "J"]]}
    assert Engine()({**request, "rack": ["K9a"]}) == {"table_after": None}
    both = {**request, "table": [], "rack": ["B1", "B2", "B3", "R1", "K1"]}
    assert Engine()({**both, "goal": "points"}) == {"table_after": [["B1", "B2", "B3"]]}
    assert Engine()({**both, "goal": "most"}) == {"error": 'goal must be "tiles" or "points", not "most"'}
    assert "3 of R1" in Engine()({**request, "rack": ["R1", "R1"]})["error"]
