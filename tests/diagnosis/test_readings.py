"""A bug does not tip a reading, and an answer that may be right is not called a bug."""

from tests.diagnosis.engines import planted, told
from tests.support import SETS_AND_TURNS, bent, report_on, variant


def failed(report):
    return {case.id for case in report.failures}


def test_a_lax_check_of_runs_is_not_taken_for_any_order():
    report = report_on(planted("only_the_last_pair_of_a_run_is_checked", ops=SETS_AND_TURNS))
    assert report.readings["run_order"] == "as-laid"
    assert all(case.expected.get("valid", case.expected.get("legal")) is False for case in report.failures)


def test_a_wrong_count_of_jokers_does_not_decide_how_two_way_sets_are_valued():
    report = report_on(planted("a_joker_counts_its_penalty", ops=SETS_AND_TURNS, two_way_set="run"))
    assert report.readings["two_way_set"] == "run"
    assert [cause.mistake for cause in report.causes] == ["a_joker_counts_its_penalty"]
    assert {case.op for case in report.failures} == {"check_turn"}


def test_ending_at_the_last_draw_is_not_taken_for_one_more_round():
    def ends_at_once(request, reply):
        if (state := reply.get("state")) and not state["pool"] and not state["result"]:
            state["result"] = {"winners": [], "scores": [0] * len(state["players"])}

    report = report_on(bent(variant(["step"]), ends_at_once), profile_source="boxed")
    assert told(report) == [("symptom", "Your engine ended the game on an empty pool while turns were left.")]


def test_a_forbidden_reading_is_not_also_shown_as_an_allowed_one():
    report = report_on(variant(SETS_AND_TURNS, joker_release="free"))
    assert [(cause.option, cause.value) for cause in report.causes] == [("joker_release", "free")]
    assert "joker_release" not in [*report.readings, *report.undetermined]


def test_a_house_rule_is_not_named_if_the_engine_will_not_show_it():
    """With no pass, an engine that never ends cannot be told from one that waits for all to pass."""

    def has_no_pass(request, reply):
        return {"unsupported": "no pass"} if request["action"]["type"] in ("pass", "timeout") else None

    report = report_on(bent(planted("the_last_round_never_ends", ops=["step"]), has_no_pass))
    assert [kind for kind, _ in told(report)] == ["symptom"]


def test_where_a_bug_hides_the_reading_an_answer_that_may_be_right_is_untested():
    def one_short(request, reply):
        if reply.get("value") and sum(tile[0] == "J" for tile in request["tiles"]) == 2:
            return {"valid": True, "value": reply["value"] - 3}
        return None

    report = report_on(bent(variant(["check_set"], two_way_set="run"), one_short))
    assert "two_way_set" in report.undetermined
    assert (report.result, len(report.causes)) == ("failed", 1)


def test_mixing_readings_still_fails_and_is_said():
    sorting, strict = variant(SETS_AND_TURNS, run_order="any"), variant(SETS_AND_TURNS)

    def engine(request):
        replies = sorting(request), strict(request)
        return replies[request["op"] == "check_turn"]

    report = report_on(engine)
    assert report.result == "failed"
    assert any("a reading that it does not keep to" in said for _, said in told(report))
