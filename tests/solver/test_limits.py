"""Hard positions are answered well within the limit of work, and past it the search refuses."""

from random import Random

import pytest

from rummiref import BOX, TOURNAMENT, NotOffered, Rules, best_play, can_open, parse_table, parse_tiles
from rummiref.solver import work
from rummiref.wire.server import Engine
from rummispec.operations import best_play as operation
from rummispec.operations import layouts
from tests.solver.positions import HOUSE_RULES, laid, large_position

#: A hard rack of 30, found by changing a position tile by tile.
TABLE = parse_table(
    "R2 B2 K2 O2 | B5 O5 K5 R5 | B7 B8 B9 B10 B11 | K2 O2 B2 R2 | R8 R9 R10 R11 | O11 O12 O13 | "
    "K3 K4 K5 K6 K7 | R12 O12 K12 B12 | K9 B9 O9 R9 | K1 B1 O1 R1"
)
RACK = parse_tiles(
    "B3 B5 B6 B6 B8 B11 B12 J J K1 K3 K8 K9 K10 K10 O4 O6 O8 O8 O9 O13 R3 R3 R4 R4 R7 R7 R10 R11 R13"
)


def steps_of(monkeypatch, *position, **options):
    spent, spend = [], work.Work.spend
    with monkeypatch.context() as patch:
        patch.setattr(work.Work, "spend", lambda self, steps: spent.append(steps) or spend(self, steps))
        best_play(*position, **options)
    return sum(spent)


@pytest.mark.parametrize("house_rule", [{}, *HOUSE_RULES], ids=str)
def test_a_hard_rack_of_thirty_takes_a_third_of_the_limit(monkeypatch, house_rule):
    assert steps_of(monkeypatch, True, TABLE, RACK, Rules(**house_rule), tidy=True) < work.MOST_STEPS / 3


@pytest.mark.parametrize("goal", ["tiles", "points"])
@pytest.mark.parametrize("rules", [Rules(opening_turn="continues"), Rules(opening_sets="one")])
def test_large_openings_stay_far_below_the_limit(monkeypatch, rules, goal):
    random = Random(0)
    for _ in range(8):
        position = False, *large_position(random), rules
        assert steps_of(monkeypatch, *position, tidy=True, goal=goal) < work.MOST_STEPS / 3


@pytest.mark.parametrize("house_rule", HOUSE_RULES, ids=str)
def test_a_player_who_has_drawn_every_tile_can_open(monkeypatch, house_rule):
    monkeypatch.setattr(work, "MOST_STEPS", work.MOST_STEPS // 10)
    assert can_open(BOX, Rules(**house_rule))


def test_past_the_limit_there_is_no_answer(monkeypatch):
    monkeypatch.setattr(work, "MOST_STEPS", 200)
    for rules in (Rules(opening_points=190), Rules(opening_sets="one")):
        with pytest.raises(NotOffered, match="limit of 200 steps"):
            can_open(RACK, rules)
    request = {"op": "best_play", "opened": True, "table": [], "rack": list(map(str, RACK))}
    assert Engine()(request) == {"unsupported": "the search for this position passes the limit of 200 steps"}


def test_the_limit_ends_the_tidying_and_keeps_the_play(monkeypatch):
    position = True, TABLE, RACK[:6]
    most = laid(*position, best_play(*position), TOURNAMENT)
    untidy, tidy = (steps_of(monkeypatch, *position, tidy=tidy) for tidy in (False, True))
    assert untidy < tidy
    monkeypatch.setattr(work, "MOST_STEPS", untidy)
    assert laid(*position, best_play(*position, tidy=True), TOURNAMENT) == most


def test_an_unordered_run_beside_many_groups_is_judged_twice(monkeypatch):
    judged, check_turn = [], layouts.check_turn
    monkeypatch.setattr(layouts, "check_turn", lambda *given: judged.append(given) or check_turn(*given))
    groups = parse_table("".join(f"K{n} R{n} B{n} |" for n in range(1, 11)) * 2)
    hand = operation.Hand(True, groups, parse_tiles("O1 O2 O3"))
    right, given = (operation.Found(groups + parse_table(run)) for run in ("O1 O2 O3", "O3 O1 O2"))
    assert not operation.BestPlay().differences(hand, right, given, TOURNAMENT)
    assert len(judged) == 2
