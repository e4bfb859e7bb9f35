"""Every value of every option is told from every other, through each operation that can show it."""

from dataclasses import replace
from itertools import combinations

import pytest

from rummiref import TOURNAMENT
from rummiref.rules import OPTIONS
from rummispec.judge.marking import expect
from rummispec.judge.options_read import Watched
from rummispec.mistakes import MISTAKES
from rummispec.operations import BOT
from rummispec.spec.suite import load_suite
from tests.strength.planting import failed_cases
from tools.engines.catalogue import telling_values
from tools.engines.planting import mistaken_engine

#: Where the reference reads an option that no scenario of that operation can show.
UNSHOWN = {
    ("opening_turn", "best_play"),  # A best play is never asked of an opener with a table.
}
#: These only make positions impossible, and have tests of their own.
RULING_OUT = ("box_jokers", "rack_size")


def options_read():
    """Each option, with each operation for which the reference reads it."""
    pairs = set()
    for case in (one for one in load_suite().cases if one.area != BOT):  # To draw is right under any rules.
        case.op.reference(case.position, (watched := Watched(TOURNAMENT)).rules)
        pairs |= {(option, case.op.name) for option in watched.read if option not in RULING_OUT}
    return sorted(pairs - UNSHOWN)


#: Values that an operation cannot tell apart.
#: A best play is accepted in any order, so a run of 9 and two jokers always opens, as ``highest`` has it too.
ALIKE = {
    ("two_way_set", "best_play", "highest", "run"),
    ("opening_joker", "check_set", "its-tile", "barred"),  # A set alone is no opening.
}
PAIRS = options_read()


def is_told_apart(option, op, right, wrong):
    """Whether a written answer under one value fails the reference playing by another."""
    rules, other = (replace(TOURNAMENT, **{option: value}) for value in (right, wrong))
    cases = [
        case
        for case in load_suite().cases
        if case.op.name == op and not case.op.ruled_out(case.position, other)
    ]
    for case in sorted(cases, key=lambda case: not any(option in one.conditions for one in case.answers)):
        expected = expect(case, Watched(rules))
        given = case.op.reference(case.position, other)
        if expected.written and case.op.differences(case.position, expected.answer, given, rules):
            return True
    return False


def test_every_option_is_read():
    """draw_order changes what is accepted, not what is expected, and has its own test."""
    assert {option for option, _ in PAIRS} == OPTIONS.keys() - {"draw_order", *RULING_OUT}
    cases = load_suite().cases
    named = {(option, case.op.name) for case in cases for one in case.answers for option in one.conditions}
    assert named <= set(PAIRS)


@pytest.mark.parametrize(("option", "op"), PAIRS)
def test_every_two_values_are_told_apart(option, op):
    for one, other in combinations(telling_values(option), 2):
        told = is_told_apart(option, op, one, other) or is_told_apart(option, op, other, one)
        assert told == ((option, op, one, other) not in ALIKE), f"{one} and {other}"


@pytest.mark.parametrize(("option", "op"), [pair for pair in PAIRS if OPTIONS[pair[0]].span])
def test_each_number_is_pinned_from_both_sides(option, op):
    for value in filter(None, telling_values(option)):
        assert is_told_apart(option, op, value, value - 1), f"{value} and one less"
        assert is_told_apart(option, op, value, value + 1), f"{value} and one more"


@pytest.mark.parametrize("name", ["tiles_come_from_the_far_end", "the_pool_is_kept_in_reverse"])
def test_drawing_elsewhere_fails_only_where_the_order_is_fixed(name):
    (fault,) = (fault for fault in MISTAKES if fault.name == name)
    assert failed_cases(mistaken_engine([fault], [fault.op]), "tournament")
    assert not failed_cases(mistaken_engine([fault], [fault.op]), "boxed")


def test_one_second_is_not_called_seconds():
    suite, rules = load_suite(), replace(TOURNAMENT, turn_seconds=1, opening_points=31)
    assert suite.describe_option("turn_seconds", rules) == "a turn lasts 1 second"
    assert "31 points, a turn lasts 1 second, and" in suite.clauses["5.4"].statement(rules)
