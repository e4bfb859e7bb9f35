"""Every value of every option is told from every other, through each operation that can show it."""

from dataclasses import replace
from itertools import combinations

import pytest

from rummiref import TOURNAMENT
from rummiref.rules import OPTIONS, SPANS
from rummispec.judging.marking import Watched, expect
from rummispec.spec.profiles import shipped_values
from rummispec.spec.suite import load_suite
from tests.strength.faults import FAULTS
from tests.strength.planting import failed_cases, faulty_engine

#: The operations that can show each option.
SHOWN_BY = {
    "opening_points": ["check_turn", "step", "best_play"],
    "opening_turn": ["check_turn", "step"],  # A best play is never asked of an opener with a table.
    "pass_stacks": ["deal"],
    "draw_order": [],  # It changes what is accepted, not what is expected: see its own test.
    "turn_seconds": ["step"],
    "timeout_table": ["step"],
    "timeout_tiles": ["step"],
    "joker_penalty": ["rack_value", "score_game", "step"],
    "never_opened_penalty": ["score_game", "step"],
    "declined_opening_penalty": ["score_game", "step"],
    "empty_pool": ["step"],
    "redeal_pairs": ["may_redeal"],
    "ranking": ["standings"],
    "run_order": ["check_set", "check_turn", "step", "best_play"],
    "two_way_set": ["check_set", "check_turn", "step", "best_play"],
    "joker_release": ["check_turn", "step", "best_play"],
    "idle_timeout": ["step"],
    "lowest_tie": ["score_game", "step"],
    "unopened_at_empty_pool": ["score_game", "step"],
    "declining": ["step"],
    "joker_first_draw": ["first_player"],
    "joker_pair": ["may_redeal"],
}
#: A witness is accepted in any order, so a run of 9 and two jokers always opens, as ``highest`` has it too.
ALIKE = {("two_way_set", "best_play", "highest", "run")}
PAIRS = [(option, op) for option, ops in SHOWN_BY.items() for op in ops]


def is_told_apart(option, op, right, wrong):
    """Whether a written answer under one value fails the reference playing by another."""
    rules, other = (replace(TOURNAMENT, **{option: value}) for value in (right, wrong))
    cases = [case for case in load_suite().cases if case.op.name == op]
    for case in sorted(cases, key=lambda case: not any(option in one.conditions for one in case.answers)):
        expected = expect(case, Watched(rules))
        given = case.op.reference(case.position, other)
        if expected.written and case.op.differences(case.position, expected.answer, given, rules):
            return True
    return False


def test_the_table_is_whole():
    assert tuple(SHOWN_BY) == OPTIONS
    cases = load_suite().cases
    named = {(option, case.op.name) for case in cases for one in case.answers for option in one.conditions}
    assert named <= set(PAIRS)


@pytest.mark.parametrize(("option", "op"), PAIRS)
def test_every_two_values_are_told_apart(option, op):
    for one, other in combinations(shipped_values()[option], 2):
        told = is_told_apart(option, op, one, other) or is_told_apart(option, op, other, one)
        assert told == ((option, op, one, other) not in ALIKE), f"{one} and {other}"


@pytest.mark.parametrize(("option", "op"), [pair for pair in PAIRS if pair[0] in SPANS])
def test_each_number_is_pinned_from_both_sides(option, op):
    for value in filter(None, shipped_values()[option]):
        assert is_told_apart(option, op, value, value - 1), f"{value} and one less"
        assert is_told_apart(option, op, value, value + 1), f"{value} and one more"


@pytest.mark.parametrize("name", ["tiles_come_from_the_far_end", "the_pool_is_kept_in_reverse"])
def test_drawing_elsewhere_fails_only_where_the_order_is_fixed(name):
    (fault,) = (fault for fault in FAULTS if fault.name == name)
    assert failed_cases(faulty_engine(fault, [fault.op]), "tournament")
    assert not failed_cases(faulty_engine(fault, [fault.op]), "boxed")
