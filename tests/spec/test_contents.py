"""What the specification must hold."""

import re
from dataclasses import replace

import pytest

from rummiref import TOURNAMENT
from rummiref.rules import OPTIONS
from rummispec.files.resources import SPEC
from rummispec.lint.paths import lint
from rummispec.operations import OPERATIONS
from rummispec.spec.profiles import SHIPPED, shipped_profile
from rummispec.spec.suite import load_suite
from tools.engines.catalogue import telling_values

#: The rulebook's sample openings, and whether each opens.
OPENINGS = {
    "K9 K10 J": True,
    "K8 R8 O8 B8": True,
    "B6 B7 B8 B9": True,
    "K7 R7 B7 | R4 R5 R6": True,
    "K8 R8 O8": False,
    "B6 R7 O8 K9": False,
    "K4 R4 B4 | R1 R2 R3": False,
}
RULES = {
    **{name: shipped_profile(name).rules for name in SHIPPED},
    **{
        f"{option}={value}": replace(TOURNAMENT, **{option: value})
        for option in OPTIONS
        for value in telling_values(option)[1:]
    },
}


def official(op):
    return [
        one.written
        for one in load_suite().scenarios.values()
        if one.written.get("official") and op in one.written
    ]


def test_the_specification_lints():
    findings = lint([SPEC])
    assert list(map(str, findings.errors)) == []
    assert len(findings.scenarios) >= 400


def test_every_operation_is_asked():
    assert {case.op.name for case in load_suite().cases} == set(OPERATIONS)


def test_the_rulebooks_examples_are_marked_official():
    openings = {one["check_turn"]["table_after"]: one["expect"]["legal"] for one in official("check_turn")}
    assert openings == OPENINGS
    assert [one["expect"]["scores"] for one in official("score_game")].count([-14, 50, -16, -20]) == 1
    ((match,), (timeout,)) = official("standings"), official("step")
    assert (match["expect"]["points"], match["expect"]["ranks"]) == ([-14, -29, 4, 39], [3, 4, 2, 1])
    before, after = timeout["step"]["table"].split(), timeout["expect"]["table"].split()
    assert (len(after) - len(before), len(timeout["expect"]["draws"].split())) == (2, 3)


@pytest.mark.parametrize(
    ("op", "seats"),
    [
        ("score_game", lambda position: position.players),
        ("standings", lambda position: position.games[0].scores),
        ("first_player", lambda position: position.draws),
        ("deal", lambda position: position.picks),
        ("step", lambda position: position.state.players),
    ],
)
def test_two_three_and_four_play(op, seats):
    assert {len(seats(case.position)) for case in load_suite().cases if case.op.name == op} == {2, 3, 4}


@pytest.mark.parametrize("name", RULES)
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_statement_and_phrase_reads_whole(name, language):
    suite, rules = load_suite(), RULES[name]
    texts = {clause.id: clause.statement(rules, language) for clause in suite.clauses.values()}
    texts |= {option: suite.describe_option(option, rules, language) for option in OPTIONS}
    assert {
        key: text for key, text in texts.items() if not text or re.search("None|True|False|[{}]", text)
    } == {}


def test_every_position_and_answer_is_written_back_as_it_reads():
    for case in load_suite().cases:
        op, position = case.op, case.position
        assert op.read_position(op.write_position(position)) == position, case.id
        for answer in (written.answer for written in case.answers):
            assert op.read_answer(op.write_answer(answer, position), position) == answer, case.id
