"""Each sentence of a report is true, and one bug has one id wherever it shows."""

import shlex

import pytest
from msgspec.structs import replace

from rummispec.causes.models import Setting
from rummispec.engine.launch import Launch
from rummispec.plan import Plan
from rummispec.run import certify
from rummispec.spec.selection import Selection
from rummispec.spec.suite import load_suite
from tests.diagnosis.engines import planted, refusing_long_runs, told
from tests.support import SETS_AND_TURNS, bent, report_on, variant
from tools.diagnosis.trials import BY_NAME, report_with
from tools.diagnosis.truth import refutation_of_name, refutation_of_symptom
from tools.engines.behaviours import BEHAVIOURS


def has_joker(tiles):
    return any(tile[0] == "J" for tile in tiles)


def loses_tiles_in_an_opening(request, reply):
    is_taken = reply.get("reason") in ("table-tile-taken", "joker-taken")
    return {"legal": True} if is_taken and not request["opened"] else None


def jokers_count_nothing(request, reply):
    if reply.get("value") and has_joker(request["tiles"]):
        return {"valid": True, "value": 0}
    return None


class Rerunnable(Launch):
    flags = ()


@pytest.fixture(scope="module")
def losing():
    return report_on(bent(variant(SETS_AND_TURNS), loses_tiles_in_an_opening))


def test_a_condition_is_the_one_without_which_the_engine_is_right(losing):
    """Every one of its failures also rearranges the table."""
    assert [(cause.id, cause.summary) for cause in losing.causes] == [
        (
            "symptom:tile-taken@opening",
            "Your engine accepted a turn after which a table tile is missing before the player had opened.",
        )
    ]


def test_a_condition_that_only_the_suites_failures_share_is_not_given():
    """Of the suite's sets, the engine refuses the long ones. Of all others, it refuses every one."""
    right, suite, starts = variant(["check_set"]), set(), []

    def engine(request):
        if request["op"] == "hello":
            starts.append(request)
        elif len(starts) == 1:
            suite.add(tuple(request["tiles"]))
        if request["op"] != "hello" and (len(request["tiles"]) >= 8 or tuple(request["tiles"]) not in suite):
            return {"valid": False}
        return right(request)

    assert told(report_on(engine)) == [("symptom", "Your engine refused a valid run.")]


def test_an_id_stays_when_another_bug_is_fixed(losing):
    both = report_on(refusing_long_runs(bent(variant(SETS_AND_TURNS), loses_tiles_in_an_opening)))
    assert [cause.id for cause in both.causes] == ["symptom:valid-set", losing.causes[0].id]


def test_an_error_is_not_filed_under_a_wrong_value():
    def throws(request, reply):
        if request["op"] == "check_turn" and not request["opened"] and has_joker(request["played"]):
            return {"error": "no value"}
        return jokers_count_nothing(request, reply)

    report = report_on(bent(variant(SETS_AND_TURNS), throws))
    errors = sorted(case.id for case in report.failures if case.status == "error")
    [cause] = [cause for cause in report.causes if "error" in cause.id]
    assert sorted(cause.cases) == errors
    assert cause.summary.startswith("Your engine replied with an error on a check_turn request with a joker")
    assert cause.summary.endswith("(no value).")


def test_an_open_reading_is_not_the_rule_and_a_rerun_expects_the_same():
    def engine():
        return bent(variant(["check_set"]), jokers_count_nothing)

    report = certify(Rerunnable(function=engine()), Plan())
    assert "two_way_set" in report.undetermined
    assert not any("valued as" in clause.statement for clause in report.clauses.values())
    two_way = [case for case in report.failures if case.also_right]
    assert two_way
    for case in two_way:
        words = shlex.split(case.rerun)
        pins = dict(word.split("=") for word in words if "=" in word)
        [again] = report_on(engine(), selection=Selection(ids=[case.id]), readings=pins).failures
        assert (again.expected, case.source) == (case.expected, "interpretation")


def test_an_engine_that_takes_any_tiles_is_not_said_to_take_any_order():
    report = report_on(bent(variant(["check_set"]), lambda request, reply: {"valid": True}))
    assert "run_order" in report.undetermined
    assert "order" not in report.clauses["0.3"].statement


def test_a_name_is_refuted_by_one_answer_that_no_other_bug_is_shown_to_give():
    """The two mistakes differ only where a table joker takes another number."""
    laid, gained = BY_NAME["played_tiles_count_wherever_they_go"], "an_opening_is_worth_what_the_table_gains"
    values = BY_NAME["a_joker_copies_its_neighbour"]
    report = report_with([laid, values], hidden=[laid, values], ops=SETS_AND_TURNS)
    assert gained not in [cause.mistake for cause in report.causes]
    assert [cause.mistake for cause in report_on(planted(gained, ops=SETS_AND_TURNS)).causes] == [gained]


@pytest.mark.parametrize(
    ("name", "is_hidden"),
    [("play_goes_anticlockwise", False), ("tiles_are_counted_not_added", True)],
)
def test_one_bug_in_scenarios_and_live_games_is_one_cause(name, is_hidden, few_extra_games):
    mistake = BY_NAME[name]
    report = report_with([mistake], [mistake] if is_hidden else [], BEHAVIOURS["turns"])
    [cause] = report.causes
    assert cause.kind == ("symptom" if is_hidden else "mistake")
    assert {name.startswith("live-") for name in cause.cases} == {True, False}


def test_the_measure_can_tell_a_false_sentence():
    mistake = BY_NAME["only_one_joker_in_an_opening"]
    [cause] = report_with([mistake], [mistake], ops=["check_turn"]).causes
    failures = [case for case in load_suite().cases if case.id in cause.cases]

    def refutation(**changes):
        return refutation_of_symptom(replace(cause, **changes), [mistake], failures, ["check_turn"])

    assert (cause.id, refutation()) == ("symptom:opening@two-jokers", None)
    assert refutation(id="symptom:opening@full-table")
    assert refutation(summary="Your engine accepted an opening that is worth too little.", smaller=None)
    assert refutation_of_name(Setting("opening_points", 50), [], [mistake], "check_turn")


def test_a_pass_that_draws_nothing_is_said_to_be_accepted():
    mistake = BY_NAME["passing_is_always_allowed"]
    report = report_with([mistake], [mistake], ops=["step"])
    assert told(report) == [("symptom", "Your engine accepted a pass while the pool still had tiles.")]
