"""Tables with so many valid sets that trying every choice of them would never end."""

import pytest

from rummiref import TOURNAMENT, NotOffered, Rules, Turn, check_turn, opening, parse_table, parse_tiles
from rummiref.solver import work
from rummiref.timeouts import settle_timeout
from rummispec.operations.open_questions import open_in_timeout

GROUPS = "".join(f"K{n} R{n} B{n} |" for n in range(1, 13)) * 2
RUNS = (
    "".join(f"{colour}{n} {colour}{n + 1} {colour}{n + 2} |" for colour in "KRB" for n in (1, 4, 7, 10)) * 2
)
FULL_GROUPS = "".join(f"K{n} R{n} B{n} O{n} |" for n in range(1, 13)) * 2
ORANGE = "".join(f"O{n} " for n in range(1, 13)) * 2
BY_COLOUR = "".join(f"{c}1 {c}2 {c}3 | {c}4 {c}5 {c}6 | {c}7 {c}8 {c}9 | {c}10 {c}11 {c}12 |" for c in "KRBO")
JOINED = "".join(f"{c}1 {c}2 {c}3 {c}4 {c}5 {c}6 | {c}7 {c}8 {c}9 {c}10 {c}11 {c}12 |" for c in "KRBO")


@pytest.fixture(autouse=True)
def a_tenth_of_the_limit(monkeypatch):
    monkeypatch.setattr(work, "MOST_STEPS", work.MOST_STEPS // 10)


def kept_sets(opened, table, rack, lying, rules=TOURNAMENT):
    turn = Turn(opened, parse_table(table), parse_tiles(rack), parse_table(lying))
    table, penalty = settle_timeout(turn, rules)
    assert penalty == 3
    return sorted(map(sorted, table))


def sets(text):
    return sorted(map(sorted, parse_table(text)))


@pytest.mark.parametrize(
    ("opened", "rack", "lying", "kept"),
    [
        (True, "O1 R13", RUNS + "O1 R13", GROUPS),
        (True, ORANGE + "J", FULL_GROUPS + "J", FULL_GROUPS),
        (True, ORANGE + "J", FULL_GROUPS.replace("|", ""), FULL_GROUPS),
        (False, ORANGE + "J", FULL_GROUPS + "J", GROUPS),
        (False, ORANGE + "K13 R13 B13 J", FULL_GROUPS + "K13 R13 B13 | J", GROUPS + "K13 R13 B13"),
    ],
    ids=["all-rearranged", "all-extended", "all-in-one-pile", "no-opening", "only-the-opening"],
)
def test_a_crowded_table_is_settled(opened, rack, lying, kept):
    assert kept_sets(opened, GROUPS, rack, lying) == sets(kept)


def test_an_opener_who_rearranged_everything_keeps_just_the_own_sets():
    """The rack made one copy of every run again, so each old group is put back beside those."""
    once = GROUPS[: len(GROUPS) // 2]
    runs = RUNS[: len(RUNS) // 2]
    assert kept_sets(False, once, once.replace("|", "") + " J", RUNS + "J") == sets(once + runs)


def test_a_freed_joker_is_put_back_beside_many_other_plays():
    """Thousands of choices among the extended groups are fuller with the joker's new set, and illegal."""
    groups, full = (
        "".join(f"K{n} R{n} B{n} {f'O{n}' * extra} |" for n in range(1, 11)) * 2 for extra in (0, 1)
    )
    rack = "".join(f"O{n} " for n in range(1, 11)) * 2 + "K11 B11 K13 B13 O12 O13"
    lying = full + "R11 K11 B11 | R13 K13 B13 | J O12 O13"
    assert kept_sets(True, groups + "R11 J R13", rack, lying) == sets(full + "R11 J R13")


def test_of_thousands_of_fullest_plays_the_one_that_lies_is_kept():
    lying = JOINED.replace("K12", "K12 K13") + JOINED
    assert kept_sets(True, BY_COLOUR * 2, "K13 J", lying + "J") == sets(lying)
    turn = Turn(True, parse_table(BY_COLOUR * 2), parse_tiles("K13 J"), parse_table(lying + "J"))
    assert open_in_timeout(turn, TOURNAMENT) is None


def test_past_the_limit_a_timeout_is_not_offered(monkeypatch):
    monkeypatch.setattr(work, "MOST_STEPS", 1_000)
    with pytest.raises(NotOffered, match="limit of 1,000 steps"):
        kept_sets(True, GROUPS, "O1 R13", RUNS + "O1 R13")


def test_an_opening_of_many_twins_is_valued_in_few_steps(monkeypatch):
    counted, count_tiles = [], opening.count_tiles
    monkeypatch.setattr(opening, "count_tiles", lambda sets: counted.append(sets) or count_tiles(sets))
    table = parse_table(BY_COLOUR)
    refusal = check_turn(Turn(False, table, sum(table, ()), table * 2), Rules(opening_points=313))
    assert refusal.message == "The opening is worth 312, and needs 313."
    assert len(counted) < 100
