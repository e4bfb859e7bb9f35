"""The version policy of docs/versions.md."""

from itertools import pairwise

import pytest

from rummispec.errors import KitError
from rummispec.files.resources import SPEC
from rummispec.spec.suite import load_suite, read_suite
from tools.release import describe, read_records, record, violations

SCENARIO = """\
  - id: {id}
    title: {title}
    clauses: ["0.3"]
    check_set: {{tiles: {tiles}}}
    expect: {{{expect}}}
"""
GAP = {"id": "gap", "title": "A gap", "tiles": "R1 R2 R4", "expect": "valid: false"}
PAIR = {**GAP, "id": "pair", "tiles": "R1 R2"}


def test_the_present_suite_is_the_last_record():
    last = read_records(SPEC)[-1]
    present = describe(load_suite(), last["retired"])
    assert not list(violations(last, present)), "see docs/versions.md"
    assert present == last, "run `python -m tools.release`"


def test_each_release_follows_the_one_before():
    assert [fault for old, new in pairwise(read_records(SPEC)) for fault in violations(old, new)] == []


@pytest.fixture
def release(tmp_path):
    """Records a small suite, which has had `GAP` and `PAIR` as 1.9.0."""

    def release(version, *scenarios, retiring=(), rewrite=False):
        (tmp_path / "suite.yaml").write_text(f"version: {version}")
        written = "".join(SCENARIO.format(**one) for one in scenarios)
        (tmp_path / "clauses" / "runs.yaml").write_text(f"scenarios:\n{written}")
        record(read_suite(tmp_path), dict(retiring), rewrite)
        return read_records(tmp_path)[-1]

    (tmp_path / "clauses").mkdir()
    release("1.9.0", GAP, PAIR)
    return release


@pytest.mark.parametrize(
    ("too_low", "enough", "scenarios", "complaint"),
    [
        ("1.9.1", "1.10.0", [GAP, PAIR, {**GAP, "id": "more"}], "more is new, so the minor"),
        ("1.10.0", "2.0.0", [{**GAP, "expect": "valid: true"}, PAIR], "gap has changed, so the major"),
        ("1.10.0", "2.0.0", [{**GAP, "tiles": "R1 R2 R5"}, PAIR], "gap has changed, so the major"),
        (
            "1.8.0",
            "1.9.1",
            [PAIR, {**GAP, "title": "Reworded", "expect": "valid: false, reason: run-too-short"}],
            "falls",
        ),
    ],
)
def test_a_change_needs_its_number(release, too_low, enough, scenarios, complaint):
    with pytest.raises(KitError, match=complaint):
        release(too_low, *scenarios)
    assert release(enough, *scenarios)["version"] == enough


def test_a_changed_profile_is_a_major_change(release):
    old = release("1.9.1", GAP, PAIR)
    new = {**old, "version": "1.10.0", "profiles": {**old["profiles"], "boxed": "sha256:00000000"}}
    assert list(violations(old, new)) == ["boxed has changed, so the major number must rise"]


def test_an_id_is_retired_with_a_reason_and_never_comes_back(release):
    with pytest.raises(KitError, match="pair is gone, so it must be listed"):
        release("2.0.0", GAP)
    with pytest.raises(KitError, match="pair has gone, so the major"):
        release("1.10.0", GAP, retiring={"pair": "unfair"})
    with pytest.raises(KitError, match="pear was never released"):
        release("2.0.0", GAP, retiring={"pear": "unfair"})
    release("2.0.0", GAP, retiring={"pair": "unfair"})
    assert release("2.0.1", GAP)["retired"] == {"pair": "unfair"}
    with pytest.raises(KitError, match="never used again"):
        release("3.0.0", GAP, PAIR)


def test_a_record_is_replaced_only_on_request_and_within_the_policy(release):
    with pytest.raises(KitError, match="exists"):
        release("1.9.0", GAP)
    assert list(release("1.9.0", GAP, rewrite=True)["answers"]) == ["gap"]
    release("1.9.1", GAP)
    with pytest.raises(KitError, match="pair is new"):
        release("1.9.1", GAP, PAIR, rewrite=True)


def test_an_answer_under_a_later_option_is_a_minor_change(release, monkeypatch):
    monkeypatch.setattr("tools.release.FIRST_OPTIONS", ["joker_penalty"])

    def under_any_order(valid):
        return {
            **GAP,
            "expect": "valid: false}\n    unless: [{run_order: any, expect: {valid: " + valid + "}}]\n#",
        }

    with pytest.raises(KitError, match="gap under run_order: any is new, so the minor"):
        release("1.9.1", under_any_order("false"), PAIR)
    release("1.10.0", under_any_order("false"), PAIR)
    with pytest.raises(KitError, match="gap under run_order: any has changed, so the major"):
        release("1.11.0", under_any_order("true"), PAIR)
