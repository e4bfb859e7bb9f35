"""`compare` says what became of each cause, and claims no more than the two reports show."""

from functools import cache

import pytest
from msgspec.structs import replace

from rummispec.render.pages.changes import changes
from rummispec.spec.selection import Selection
from tests.diagnosis.engines import planted
from tests.live.support import played
from tests.render.samples import sample
from tests.support import SETS_AND_TURNS, report_on, variant
from tools.engines.behaviours import BEHAVIOURS, TableEngine
from tools.engines.mid_turn import DrawLeavesLaidSets, UndoLosesLaidTiles

JOKER, LOST, PAIR = "a_joker_counts_nothing", "the_table_is_never_consulted", "a_pair_is_a_group"


@cache
def run(*mistakes, ops=tuple(SETS_AND_TURNS)):
    return report_on(planted(*mistakes, ops=ops))


def fates(old, new):
    return sorted(
        (change.fate, change.group.cause.id.removeprefix("mistake:")) for change in changes(old, new)
    )


def renamed(report, name):
    """The same failures, as if their one cause had been told otherwise."""
    [cause] = report.causes
    return replace(report, causes=[replace(cause, id=name, summary=f"Your engine does {name}.")])


def test_gone_new_and_still_there():
    assert fates(run(JOKER, LOST), run(PAIR, LOST)) == [("gone", JOKER), ("new", PAIR), ("still", LOST)]


def test_a_new_bug_that_shares_cases_with_a_fixed_one_is_new():
    old, new = run("runs_wrap_round"), run("one_may_end_a_run_like_an_ace")
    assert {case.id for case in old.failures} & {case.id for case in new.failures}
    assert fates(old, new) == [("gone", "runs_wrap_round"), ("new", "one_may_end_a_run_like_an_ace")]


def test_a_house_rule_with_another_value_is_another_cause():
    old, new = (report_on(variant(["rack_value"], joker_penalty=points)) for points in (30, 25))
    assert fates(old, new) == [("gone", "rule:joker_penalty=30"), ("new", "rule:joker_penalty=25")]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("symptom:accepts", f"mistake:{PAIR}"),
        (f"mistake:{PAIR}", "symptom:accepts"),
        ("symptom:accepts", "symptom:accepts@joker"),
        ("", "symptom:accepts"),
        ("", ""),
    ],
)
def test_one_bug_that_is_told_in_two_ways_is_still_there(before, after):
    [change] = changes(renamed(run(PAIR), before), renamed(run(PAIR), after))
    assert (change.fate, len(change.earlier)) == ("still", before != after)


def test_what_is_left_of_a_named_bug_is_neither_gone_nor_new():
    old = run(PAIR)
    [cause], last = old.causes, old.failures[-1]
    passed = next(case for case in sample("partial").cases if case.id == last.id)
    new = replace(old, cases=[passed if case is last else case for case in old.cases])
    assert len(cause.cases) > 1
    assert fates(old, renamed(new, "symptom:accepts")) == [("unclear", PAIR), ("unclear", "symptom:accepts")]


def test_a_bug_behind_a_crash_is_not_gone():
    old = run(PAIR)
    crashed = [
        replace(case, status="error", message="boom") if case in old.failures else case for case in old.cases
    ]
    new = renamed(replace(old, cases=crashed), "symptom:crash")
    assert fates(old, new) == [("unclear", PAIR), ("unclear", "symptom:crash")]


def test_a_cause_whose_cases_were_not_all_asked_is_not_gone():
    old, other = run(LOST), run(ops=("check_set",))
    assert (fates(old, other), fates(other, old)) == ([("untested-now", LOST)], [("untested-before", LOST)])
    narrowed = report_on(variant(), selection=Selection(ids=[old.failures[0].id.partition("/")[0]]))
    assert fates(old, narrowed) == [("unclear", LOST)]


def test_live_bugs_go_by_their_check():
    lost, again = (played(UndoLosesLaidTiles(seed=seed)) for seed in (1, 2))
    other, right = (
        played(DrawLeavesLaidSets(seed=1), games=3),
        played(TableEngine(next(iter(BEHAVIOURS.values())), seed=1)),
    )
    assert [fate for fate, _ in fates(lost, again)] == ["still"]
    assert [fate for fate, _ in fates(lost, other)] == ["gone", "new"]
    assert [fate for fate, _ in fates(lost, right)] == ["gone"]
    [failure], [cause] = lost.failures, lost.causes
    suffixed = replace(failure, id=f"{failure.id}/more")
    cases = [suffixed if case is failure else case for case in lost.cases]
    assert (
        fates(replace(lost, cases=cases, causes=[replace(cause, cases=[suffixed.id])]), right)[0][0] == "gone"
    )
