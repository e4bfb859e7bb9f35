"""The judge finds each fault once, wherever the fields show it, and accuses no right game."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from rummiref import BOXED, Rules, Turn, check_turn, format_table, parse_table, parse_tiles
from rummiref.rules import OPTIONS
from rummiref.sets import meanings
from rummispec.games import tally
from rummispec.games.records import Line
from rummispec.games.turns import plain_releases
from rummispec.model.tables import changed_sets
from rummispec.plan import Plan
from tests.audit.games import LEVELS, OPTIONAL, RACKS, Script, judged, played_game, told

EVERY = " ".join(LEVELS)
SUBSETS = [fields for size in range(7) for fields in combinations((*OPTIONAL, "start"), size)]
OWN_RACK, EVERY_RACK = "all racks mover first", "all racks mover"
OPEN = "R10 R11 R12 | K11 B11 O11"
WHOLE_RACK = "R10 R11 R12 R13 | K1 K2 K3 | B5 B6 B7 | K7 K8 K9 J"


def opened():
    """Seat 0 is to move."""
    return Script().turn("R10 R11 R12").turn(OPEN)


def with_joker():
    return opened().turn(f"{OPEN} | K7 K8 J").turn()


def out(**result):
    """Seat 0 goes out, and seat 1 is left with R11 B1 B2 B3 O1 O2 O4 R5 R7 K5 O13, which is 54."""
    return opened().turn(f"{WHOLE_RACK} | K11 B11 O11", **result)


def emptied():
    """The pool has just run out, and seat 0 is to move."""
    return opened().wait(78)


def faults(*games, **plan):
    found = sorted(judged(*games, **plan)[0].faults, key=lambda finding: finding.place)
    return [
        (finding.place, f"{finding.fault.check.word} {finding.fault.clause} {finding.fault.why}")
        for finding in found
    ]


def at_each_level(lines, index, fault, levels):
    """What is found and what should be. Tables alone have no line for the start."""
    found = {name: faults(level(lines)) for name, level in LEVELS.items()}
    return found, {name: [(index - (name == "tables"), fault)] * (name in levels.split()) for name in LEVELS}


#: A game whose last turn is wrong; its check, clause and sentence; and the levels at which that shows.
TURNS = {
    "low opening": (Script().turn("K1 K2 K3"), "opening 2.1 The opening is worth 6, and needs 30.", EVERY),
    "opener adds to a set": (
        Script().turn().turn("K11 B11 O11").turn("K11 B11 O11 J | R10 R11 R12"),
        "opening 2.1a The opening ends the turn, so nothing may be added to other sets yet.",
        EVERY,
    ),
    "invalid set": (
        opened().turn(f"{OPEN} | K1 K2 K7"),
        "valid-sets 0.3 The numbers of K1 K2 K7 do not follow one another.",
        EVERY,
    ),
    "forged": (
        opened().turn("R9 R10 R11 R12 | K11 B11 O11"),
        "own-tiles 0.4 The table has gained R9, which the player did not hold.",
        OWN_RACK,
    ),
    "taken": (
        opened().turn("R11 R12 R13 | K11 B11 O11", gains="R10"),
        "table-stays 0.4 The table has lost R10.",
        EVERY,
    ),
    "joker taken": (
        with_joker().turn(f"{OPEN} | K7 K8 K9", gains="J"),
        "table-stays 3.3 A joker has left the table.",
        EVERY,
    ),
    "joker turned into a tile": (
        opened().turn(f"{OPEN} | K8 K9 K10", loses="J"),
        "own-tiles 0.4 The table has gained K10, which the player did not hold."
        " A joker has vanished from the rack.",
        OWN_RACK,
    ),
    "joker not replaced": (
        opened().turn(f"{OPEN} | K7 K8 K9 J").turn().turn(f"{OPEN} | K7 K8 K9 | B5 B6 J"),
        "joker-release 3.3 A joker was moved, and no tile that may replace it took its place.",
        EVERY,
    ),
    "two drawn": (
        opened().turn(draws=2),
        "lay-or-draw 2.3 The player laid nothing and drew 2 tiles, where one is due.",
        f"{OWN_RACK} pool",
    ),
    "none drawn": (
        opened().turn(draws=0),
        "lay-or-draw 2.3 The player laid nothing and drew 0 tiles, where one is due.",
        f"{OWN_RACK} pool",
    ),
    "lays and draws": (
        opened().turn(f"{OPEN} | B5 B6 B7", draws=1),
        "lay-or-draw 2.2 The table has changed, and the player gained 1 tile.",
        f"{OWN_RACK} pool",
    ),
    "lost from a rack": (
        opened().turn(loses="J"),
        "tiles 0.1 The rack has lost J, which the table has not gained. The rack has gained K4.",
        OWN_RACK,
    ),
    "same seat": (opened().turn(seat=1), "turn-order 1.2 Seat 1 moves after seat 1.", EVERY),
}


@pytest.mark.parametrize("name", TURNS)
def test_a_wrong_turn_is_found_once_wherever_it_shows(name):
    script, fault, levels = TURNS[name]
    index = len(script.lines) - 1
    script.wait(2 + script.seat)
    script.turn(
        f"{format_table(script.table)} | B1 B2 B3" if name.startswith(("in", "joker", "opener")) else None
    )
    found, due = at_each_level(script.wait(4).lines, index, fault, levels)
    assert found == due


#: A game that ends wrongly, the index of the line at fault, the fault, and the levels at which that shows.
ENDS = {
    "too early": (
        opened().turn(scores=(0, 0)),
        "end 2.5 Nobody has gone out, and the pool has tiles.",
        f"{OWN_RACK} pool",
    ),
    "not ended": (out().turn(), "end 2.5 A rack is empty, but the game goes on.", OWN_RACK),
    "after the end": (out(scores=(54, -54)).turn(), "end 2.5 The game is over.", EVERY),
    "wrong scores": (
        out(scores=(50, -50)),
        "scores 6.1 The scores should be +54, -54, not +50, -50.",
        EVERY_RACK,
    ),
    "no last round": (
        emptied().turn(scores=(-12, 12)),
        "end 5.2 Nobody has gone out, and the last round is not over.",
        f"{EVERY_RACK} pool",
    ),
    "two last rounds": (
        emptied().wait(3),
        "end 5.2 The pool is empty and the last round is over, but the game goes on.",
        f"{EVERY_RACK} pool",
    ),
}


@pytest.mark.parametrize("name", ENDS)
def test_a_wrong_end_is_found_once_wherever_it_shows(name):
    script, fault, levels = ENDS[name]
    index = len(script.lines) - 1
    found, due = at_each_level(script.wait(0 if script.lines[-1].is_last else 4).lines, index, fault, levels)
    assert found == due


def why(lines, level="all", **plan):
    return [fault.split(" ", 2)[2] for _, fault in faults(LEVELS[level](lines), **plan)]


def test_the_deal():
    short, doubled = Script((RACKS[0], RACKS[1][4:])), Script((RACKS[0], RACKS[1].replace("K11", "R11")))
    assert why(short.wait(4).lines) == ["A rack has 13 tiles, and 14 are due."]
    assert why(doubled.wait(4).lines, "racks") == ["There are more of R11 than the box has."]
    small = [line._replace(pool_size=line.pool_size - 2) for line in Script().wait(4).lines]
    assert why(small) == why(small[1:]) == ["There are 104 tiles, and the box has 106."]


def test_tiles_that_come_from_nowhere():
    third = opened().turn(draws=0, gains="R11").wait(4).lines
    assert why(third) == ["Besides the tiles not laid, the rack has R11. The pool has lost 0 tiles."]
    assert why(third, "racks") == why(third, "mover") == ["There are 3 of R11, and the box has 2."]
    stays = opened().turn(f"{OPEN} | B5 B6 B7", gains="B6").wait(80).lines
    assert why(stays, "racks") == ["The table has gained B6, which the rack has not lost."]
    tables = [Line(0, parse_table("R11 R12 R13 | R11 R12 R13 | K11 B11 R11"))]
    assert why(tables) == ["There are 3 of R11, and the box has 2."]
    assert why(opened().turn(draws=0, pool_size=79).lines, "pool") == ["The pool has gained 1 tile."]


def test_a_tile_that_changes_hands():
    script = opened()
    script.racks[1] += parse_tiles("O7")
    script.pool.remove(*parse_tiles("O7"))
    assert why(script.wait(4).lines, "racks") == ["It was not the turn of seat 1, whose rack gained O7."]


def test_an_invalid_set_is_no_fault_of_a_turn_that_adds_to_it_and_hides_no_other():
    script = opened().turn(f"{OPEN} | K1 K2 K7").turn().turn(f"{OPEN} | K1 K2 K7 K8").turn()
    script.turn(f"{OPEN} | K1 K2 K7 K8 K9 | B5 B7")
    assert [index for index, _ in faults(script.lines)] == [3, 7]


def test_scores_without_every_rack():
    assert why(out(scores=(54, -50)).lines, "tables") == ["The scores +54, -50 add up to 4."]
    assert why(out(scores=(-54, 54)).lines, "pool") == ["The score of seat 1 should be a loss, not +54."]
    assert why(out(winners=(1,)).lines, "pool") == ["The winning seats should be 0, not 1."]
    unopened = Script().turn(WHOLE_RACK, scores=(87, -87)).lines
    assert why(unopened, "first") == ["The score of seat 1 should be -100 or -200, not -87."]
    assert why(unopened, "first", profile_source="boxed") == []


def test_declining_to_open():
    def game(loss, **fields):
        return Script().turn("R10 R11 R12").turn(**fields).turn(WHOLE_RACK, scores=(loss, -loss)).lines

    assert why(game(200), preferred=True) == why(game(100), readings={"declining": "referee"}) == []
    assert why(game(100), preferred=True) == ["The scores should be +200, -200, not +100, -100."]
    one_tile = {"idle_timeout": "one-tile", "declining": "detected"}
    assert why(game(100), readings=one_tile) == why(game(100, draws=3), preferred=True) == []
    assert len(why(game(100, penalty=False), readings=one_tile)) == 1


def test_only_a_possible_timeout_excuses_a_turn():
    def game(table, **fields):
        return Script().turn("R10 R11 R12 R13 | K7 K8 K9 J").turn().turn(table, **fields).lines

    moved, laid = "J R10 R11 R12 R13 | K7 K8 K9", "R10 R11 R12 R13 | K7 K8 K9 J | K1 K2 K3"
    for table in (None, laid, moved):
        findings, gaps = judged(game(table, draws=3))
        assert (findings.faults, gaps["TIMEOUT"]) == ([], 1)
        assert len(why(game(table, draws=3, penalty=False))) == 1
        assert len(why(game(table, draws=3), profile_source="boxed")) == (table is not None)
    assert why(game(moved, draws=0)) == ["No tile was laid from the rack."]
    assert why(game(None, draws=2, penalty=True)) == why(game(None, draws=3, penalty=True)) == []
    assert judged(game(None, draws=3, penalty=True))[1]["PENALTY"] == 1
    assert why(game(None, draws=10, penalty=True)) == ["The penalty was 10 tiles, and a timeout costs 3."]
    assert why(game(None, draws=0, penalty=True)) == [
        "The player laid nothing and drew 0 tiles, where one is due."
    ]


@pytest.mark.parametrize(
    ("seats", "wrong"),
    [("0 1 0 1", []), ("2 3 1 2 3 1", []), ("2 0 1 2", []), ("0 1 2 0 2 0", [4]), ("1 2 3 1 2 1 2", [5])],
)
def test_the_order_of_seats_without_racks(seats, wrong):
    assert [index for index, _ in faults([Line(int(seat), ()) for seat in seats.split()])] == wrong


def test_seats_may_count_from_1_without_racks():
    def shifted(script):
        lines = LEVELS["pool"](script.lines)
        return [lines[0], *(line._replace(player=line.player + 1) for line in lines[1:])]

    assert why(shifted(out(scores=(54, -54), winners=(1,)))) == []
    assert why(shifted(out(scores=(-54, 54)))) == ["The score of seat 2 should be a loss, not +54."]


def test_a_record_that_starts_midway():
    lines = opened().turn(f"{OPEN} | K1 K2 K3").lines[2:]
    findings, gaps = judged([lines[0]._replace(player=None), lines[1]])
    assert (findings.faults, gaps) == ([], {"OPENINGS": 1, "DEAL": 1, "END": 1})


def test_a_record_that_has_lost_its_beginning():
    lines = opened().turn().turn().turn(f"{OPEN} | K1 K2 K3").turn(f"{OPEN} | K1 K2 K3 | B1 B3").lines[4:]
    assert [index for index, _ in faults(lines)] == [2]
    assert judged(lines)[1] == {"OPENINGS": 1, "DEAL": 1, "END": 1}
    assert why(out(scores=(54, -54)).lines[-1:]) == []
    assert why(out(scores=(50, -50)).lines[-1:]) == ["The scores should be +54, -54, not +50, -50."]


def test_an_unfinished_turn_is_not_judged():
    lines = opened().turn(f"{OPEN} | K1 K2 K3").lines
    lines.insert(3, lines[3]._replace(table=parse_table(f"{OPEN} | K1")))
    assert why(lines)
    lines[3] = lines[3]._replace(unfinished=True)
    findings, gaps = judged(lines)
    assert (findings.faults, gaps) == ([], {"UNFINISHED": 1, "END": 1})


def test_a_lost_twin_is_told_from_another_lost_tile():
    twins = Script().turn("R10 R11 R12").turn(f"{OPEN} R11")
    (found,) = judged(twins.turn("R10 R11 R12 R13 | K11 B11 O11").lines)[0].faults
    assert found.fault.why == "The table has lost R11. A twin is still there."


def test_what_could_not_be_checked_is_counted():
    lines = out(scores=(54, -54)).lines
    assert {name: judged(level(lines))[1] for name, level in LEVELS.items()} == {
        "all": {},
        "racks": {},
        "mover": {},
        "first": {"DEAL": 1, "DRAW": 1, "RACK": 1, "SCORES": 1},
        "pool": {"DEAL": 1, "RACK": 3, "END_IN_TIME": 1, "SCORES": 1},
        "tables": {"DEAL": 1, "DRAW": 3, "RACK": 3, "END_IN_TIME": 1, "SCORES": 1},
    }


def test_tables_and_racks_that_no_box_holds_are_judged_at_once():
    jokers = " | ".join(f"J J K{number}" for number in range(3, 12) for _ in range(4))
    lines = [
        Line(0, parse_table(jokers)),
        Line(1, parse_table(jokers.replace("K3", "K3 K4") + " | R5 R6 R7")),
    ]
    assert why(lines) == ["There are more of J K3 K4 K5 K6 K7 K8 K9 K10 K11 than the box has."]
    assert len(why(Script((RACKS[0], "K5 " * 14)).turn(WHOLE_RACK, scores=(100, -100)).lines)) == 1


@pytest.mark.parametrize("seed", range(24))
def test_no_right_game_is_accused(seed):
    source = "boxed" if seed % 4 == 3 else "tournament"
    profile, random = Plan(source).profile, Random(seed)
    readings = {ruling: random.choice(allowed) for ruling, allowed in profile.allowed.items()}
    lines = played_game(seed, replace(profile.rules, **readings))
    bare = [line._replace(penalty=None) for line in lines]
    games = [level(bare) for level in LEVELS.values()]
    games += [told(lines, fields, random) for fields in SUBSETS[seed % 16 :: 16]]
    games += [[bare[-12]._replace(player=None), *bare[-11:]]] if bare[-12:][0].table else []
    assert faults(*games, profile_source=source, readings=readings) == []
    assert faults(lines, profile_source=source) == []


def test_a_plainly_legal_play_is_legal_under_any_rules():
    random, seen = Random(1), Counter()
    for seed in range(6):
        lines = played_game(seed, BOXED)
        for before, after in pairwise(lines):
            turn = Turn(True, before.table, before.racks[after.player], after.table)
            gone, come = changed_sets(turn.table, turn.table_after)
            releases = plain_releases(Turn(True, gone, turn.rack, come)) if turn.played else ()
            seen[len(releases)] += 1
            for release in releases:
                values = {
                    name: random.choice(option.choices) for name, option in OPTIONS.items() if option.choices
                }
                rules = Rules(**values | {"joker_release": release})
                is_possible = all(meanings(tiles, rules) for tiles in turn.table)
                assert not (is_possible and check_turn(turn, rules))
    assert sorted(seen) == [0, 1, 2, 3]


def test_readings_are_fitted_across_games():
    backwards = Script().turn("R12 R11 R10").lines
    findings, _ = judged(Script().turn("R10 R11 R12").lines, backwards)
    assert (findings.faults, findings.diagnosis.readings["run_order"]) == ([], ["any"])
    assert why(backwards, preferred=True) == ["R12 R11 R10 does not ascend as it is laid."]


def test_house_rules_are_named():
    findings, _ = judged(out(scores=(0, -54)).lines, Script().turn(WHOLE_RACK, scores=(0, -100)).lines)
    assert findings.diagnosis.house_rules == {"winner_score": "zero"}
    assert [(cause.option, len(faults)) for cause, faults in findings.diagnosis.causes] == [
        ("winner_score", 2)
    ]


def test_a_tally_keeps_only_so_many_faults_and_counts_the_rest(monkeypatch):
    monkeypatch.setattr(tally, "MOST_FAULTS", 3)
    findings, _ = judged([Line(0, ())] * 11)
    assert [fault.times for fault in findings.faults] == [1, 1, 8]
    findings, _ = judged([*[Line(0, ())] * 11, Line(2, ())])
    assert findings.faults[-1].fault.why == "Seat 2 moves after seat 0."
