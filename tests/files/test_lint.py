"""``lint`` names the file, the line and the cause."""

import shutil

import pytest

from rummispec.files.resources import SPEC
from rummispec.lint.paths import lint
from tests.support import rummispec

FILE = """\
scenarios:
  - id: mine
    title: Mine
    clauses: ["0.4"]
    check_turn:
      opened: true
      table: R1 R2 R3
      rack: R4 K9
      table_after: R1 R2 R3 R4
    expect: {legal: true}
"""
FAR_JOKER = """\
      table: R1 J R3 R4 R5 R6 | K2 B2 R2
      rack: K1 B1 O3 K3 K9 B9 O2
      table_after: R1 K1 B1 | R3 O3 K3 | R4 R5 R6 | K2 B2 R2 O2 | K9 B9 J
"""


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        (
            "legal: true",
            "legal: false",
            "10: mine: the reference engine disagrees: the file's answer is refused, and",
        ),
        ("legal: true", "legal: yes", '10: scenarios[0].expect.legal must be true or false, not "yes"'),
        ("rack: R4 K9", "rack: R4 K19", "8: rack cannot be read: 'K19' is not a tile"),
        ("rack: R4 K9", "rack: R4 R1 R1", "5: mine: the position is impossible: there are 3 of R1"),
        (
            "table: R1 R2 R3",
            "table: R1 R2",
            "7: mine: the position is impossible: table[0] is not a valid set",
        ),
        ('"0.4"', '"0.9"', "4: mine: there is no clause 0.9"),
        (
            "check_turn",
            "check_trun",
            "5: scenarios[0].check_trun is not a known key. Did you mean check_turn?",
        ),
        ("      opened: true\n", "", "5: scenarios[0].check_turn.opened is missing"),
        ("id: mine", "id: Mine!", "2: scenarios[0].id must be lower-case words"),
        ("true}\n", "true}\n" + FILE.partition("\n")[2], "11: the id mine is already used"),
        (
            "true}\n",
            "true}\n    unless: [{run_order: any, expect: {legal: false}}]",
            "11: mine: under run_order: any,",
        ),
        ("true}\n", "true}\n    neighbour: nobody", "11: there is no scenario nobody"),
        ("".join(FILE.splitlines(keepends=True)[6:9]), FAR_JOKER, "10: mine: this is an open question"),
    ],
)
def test_a_fault_in_a_users_file(tmp_path, old, new, error):
    (path := tmp_path / "mine.yaml").write_text(FILE.replace(old, new))
    assert any(f"{path}:{error}" in str(found) for found in lint([path]).errors), lint([path]).errors


def test_answers_may_be_written_for_another_profile(tmp_path):
    text = "scenarios: [{id: a, title: A, clauses: [4.2], rack_value: {rack: J}, expect: {value: 30}}]\n"
    (path := tmp_path / "mine.yaml").write_text(text)
    assert rummispec("lint", path).returncode == 1
    path.write_text(text + "profile: boxed\n")
    assert rummispec("lint", tmp_path).returncode == 0


@pytest.fixture
def spec(tmp_path):
    return shutil.copytree(SPEC, tmp_path / "spec")


def test_a_clause_without_scenarios(spec):
    next(spec.glob("clauses/5.3-*")).unlink()
    assert [error.cause for error in lint([spec / "suite.yaml"]).errors] == [
        "clause 5.3 has no scenarios in a file of its own"
    ]


def test_the_suite_asks_more_of_its_own_scenarios(spec):
    text = (
        "scenarios: [{id: a, title: A, clauses: [0.3], check_set: {tiles: R3 R2 R1}, expect: {valid: false}}]"
    )
    (path := spec / "games/extra.yaml").write_text(text)
    causes = "\n".join(error.cause for error in lint([path]).errors)
    for wanted in (
        "run_order: any, which has no unless",
        "both en and ko",
        "catches",
        "neighbour",
        "its reason",
    ):
        assert wanted in causes
