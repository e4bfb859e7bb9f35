"""Every engine of the catalogue fails, for the right clause, however little it offers."""

import pytest

from rummispec.operations import OPERATIONS
from rummispec.spec.suite import load_suite
from tests.strength.planting import failed_cases, likely_batches
from tests.support import QUICK_OPS, certify
from tools.engines.catalogue import ALL_MISTAKES
from tools.engines.planting import mistaken_engine

#: The operations that a fault spreads to from the simplest that shows it.
SPREADS_TO = {
    "check_set": ["check_turn", "step"],
    "check_turn": ["step"],
    "rack_value": ["score_game", "step"],
    "score_game": ["step"],
}


def each(faults):
    return pytest.mark.parametrize("fault", faults, ids=lambda fault: fault.name)


def failures(fault, op, profile="tournament", **hello):
    """It stops at the first batch that fails, since further cases could not excuse a failure."""
    planted = mistaken_engine([fault], [op])

    def engine(request):
        return planted(request) | (hello if request["op"] == "hello" else {})

    for batch in likely_batches(profile, op, fault.clause):
        if failed := failed_cases(engine, profile, batch):
            return failed
    return failed_cases(engine, profile)


def test_the_catalogue_covers_every_clause_and_operation():
    assert {fault.clause for fault in ALL_MISTAKES} == set(load_suite().clauses)
    assert {fault.op for fault in ALL_MISTAKES} == set(OPERATIONS)
    assert len({fault.name for fault in ALL_MISTAKES}) == len(ALL_MISTAKES)


@pytest.mark.parametrize("profile", ["tournament", "boxed"])
def test_without_a_fault_nothing_fails(profile):
    assert failed_cases(mistaken_engine([], [*QUICK_OPS, "best_play"]), profile) == []


@each(ALL_MISTAKES)
def test_it_fails_under_its_clause_through_the_simplest_operation(fault):
    assert fault.clause in {case.clauses[0] for case in failures(fault, fault.op)}


@each([fault for fault in ALL_MISTAKES if fault.op in SPREADS_TO])
def test_it_fails_through_each_larger_operation_alone(fault):
    assert [op for op in SPREADS_TO[fault.op] if not failures(fault, op)] == []


@each([fault for fault in ALL_MISTAKES if fault.op != "shuffle"])  # No profile changes a shuffle.
def test_it_fails_under_boxed_just_where_it_is_a_fault_there(fault):
    assert bool(failures(fault, fault.op, "boxed")) == fault.boxed


@each(list({fault.op: fault for fault in ALL_MISTAKES if fault.op in QUICK_OPS}.values()))
def test_the_verdict_follows_when_the_other_operations_are_offered_too(fault, no_further_questions):
    report = certify(mistaken_engine([fault], QUICK_OPS))
    assert (report["verdict"], report["exit_status"]) == ("failed", 1)
    assert fault.clause in report["clauses"]


SEATED = {"score_game", "standings", "first_player", "deal", "step"}
#: The faults that no position with so many players can show.
NEED_OTHER_SEATS = {
    2: {
        "play_goes_anticlockwise",  # The seat on the left is the one on the right.
        "stacks_go_to_the_right",
        "any_tie_is_drawn_again",  # A tie is always for the highest number.
        "tied_winners_each_take_the_whole_pot",  # A tie leaves no loser.
        "odd_points_of_a_shared_win_are_lost",
        "the_winner_gains_only_the_largest_rack",  # There is one loser.
        "only_plus_scores_break_a_tie",  # One player's gain is the other's loss.
    },
    4: {"there_are_always_four_seats"},
}


@pytest.mark.parametrize("seats", NEED_OTHER_SEATS)
@each([fault for fault in ALL_MISTAKES if SEATED & {fault.op, *SPREADS_TO.get(fault.op, ())}])
def test_it_fails_through_each_operation_in_an_engine_that_seats_only_so_many(fault, seats):
    ops = SEATED & {fault.op, *SPREADS_TO.get(fault.op, ())}
    caught = {op for op in ops if failures(fault, op, seats=[seats])}
    assert caught == (set() if fault.name in NEED_OTHER_SEATS[seats] else ops)
