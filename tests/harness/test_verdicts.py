"""Areas, verdicts and exit statuses."""

import json

import pytest

from rummispec.causes.finder import CauseFinder
from rummispec.judge.report import judge
from rummispec.model.report import EngineRecord
from rummispec.operations.rack_value import Total
from rummispec.plan import Plan
from rummispec.render.pages.verdicts import headline, run_problems, verdict_of
from rummispec.spec.known_failures import updated
from rummispec.spec.selection import Selection
from rummispec.stored.files import report_from
from rummispec.transcript import Exchange, Transcript
from tests.support import QUICK_OPS, REFERENCE, certify, failures, rummispec, variant

BOXED_OPS = ["check_set", "check_turn", "score_game"]


def altered(engine, op, change):
    """The engine, with each reply to one operation passed through `change`."""
    return lambda request: change(request, engine(request)) if request["op"] == op else engine(request)


def statuses(report):
    return {area["name"]: area["status"] for area in report["areas"]}


@pytest.mark.parametrize("profile", ["tournament", "boxed"])
def test_the_reference_is_certified_through_the_pipe(tmp_path, profile):
    result = rummispec("run", "--profile", profile, "--json", tmp_path / "report.json", "--", *REFERENCE)
    report = json.loads((tmp_path / "report.json").read_text())
    assert (result.returncode, report["verdict"], report["profile"]["name"]) == (0, "certified", profile)
    assert "CERTIFIED" in result.stdout
    assert {area for area, status in statuses(report).items() if status != "pass"} == {"claims"}
    unasked = {"no-claims"} if profile == "tournament" else {"no-claims", "open-question"}
    assert {case.get("untested", case["outcome"]) for case in report["cases"]} - {"not-reached"} == {
        "pass",
        *unasked,
    }


def test_missing_operations_give_a_partial_verdict_that_names_its_areas():
    report = certify(variant(["check_set", "check_turn"]))
    assert (report["verdict"], report["exit_status"]) == ("partial", 0)
    assert headline(report_from(report)).startswith("Passes sets, values, turns.")


def test_boxed_needs_only_three_areas_but_a_failure_anywhere_counts():
    assert certify(variant(BOXED_OPS), profile_source="boxed")["verdict"] == "certified"
    wrong = altered(variant([*BOXED_OPS, "rack_value"]), "rack_value", lambda request, reply: {"value": 1})
    assert certify(wrong, profile_source="boxed")["verdict"] == "failed"


def test_dodging_one_case_forfeits_its_area():
    def dodge(request, reply):
        return {"unsupported": "too hard"} if request["tiles"] == ["R1a", "Ja", "R5a"] else reply

    report = certify(altered(variant(BOXED_OPS), "check_set", dodge), profile_source="boxed")
    assert (report["verdict"], statuses(report)["sets"]) == ("partial", "incomplete")


def test_leaving_value_out_leaves_that_area_untested():
    report = certify(
        altered(variant(["check_set"]), "check_set", lambda request, reply: {"valid": reply["valid"]})
    )
    assert (statuses(report)["sets"], statuses(report)["values"]) == ("pass", "untested")


def test_an_error_is_never_taken_for_a_refusal(no_further_questions):
    def refuse_by_raising(request, reply):
        return reply if reply["valid"] else {"error": "invalid", "valid": False}

    report = certify(altered(variant(["check_set"]), "check_set", refuse_by_raising))
    assert report["verdict"] == "failed"
    assert {case["outcome"] for case in failures(report)} == {"error"}


def test_error_false_beside_an_answer_is_no_error():
    engine = altered(variant(["check_set"]), "check_set", lambda request, reply: {**reply, "error": False})
    assert failures(certify(engine)) == []


def test_a_known_failure_that_was_not_tested_is_reported_and_kept():
    known = {"run-gap-at-start": "later", "run-gap-at-strat": "a typo"}
    report = certify(variant(["rack_value"]), known_failures=known)
    assert report["problems"] == [
        "Listed as known failures, but not tested: run-gap-at-start.",
        "Listed as known failures, but not among the cases: run-gap-at-strat. Did you mean run-gap-at-start?",
    ]
    assert updated(known, report_from(report)) == {"run-gap-at-start": "later"}


def test_nothing_in_a_refusal_decides_a_case():
    def garble(request, reply):
        return (
            reply
            if reply["legal"]
            else {"legal": False, "reason": [7], "state": "rolled back", "error": None}
        )

    assert failures(certify(altered(variant(["step"]), "step", garble))) == []


def test_a_step_may_reorder_tiles_keep_copy_letters_and_omit_the_countdown():
    def restyle(request, reply):
        if state := reply.get("state"):
            del state["turns_left"]
            state["table"].reverse()
            for player in state["players"]:
                player["rack"] = [f"{tile}b" for tile in reversed(player["rack"])]
            if state["result"]:
                del state["turn"]
        return reply

    assert failures(certify(altered(variant(["step"]), "step", restyle))) == []


def test_an_engine_that_offers_nothing_fails():
    report = certify(variant(["check_sett"]))
    assert (report["verdict"], report["exit_status"], report["problems"]) == (
        "failed",
        1,
        ["Nothing was tested."],
    )
    assert "Did you mean check_set?" in report["notes"][0]


def test_a_moves_only_engine_is_not_asked_about_forged_tables():
    def trusting(request, reply):
        assert reply.get("reason") != "tile-not-held"
        return reply

    engine = altered(variant(BOXED_OPS, hello={"moves_only": True}), "check_turn", trusting)
    report = certify(engine, profile_source="boxed")
    assert report["verdict"] == "certified"
    assert any(case.get("untested") == "moves-only" for case in report["cases"])
    assert "moves_only" in report["notes"][0]


def test_the_solver_changes_the_exit_status_but_never_the_verdict():
    engine = altered(
        variant([*BOXED_OPS, "best_play"]), "best_play", lambda request, reply: {"table_after": None}
    )
    report = certify(engine, profile_source="boxed")
    assert (report["verdict"], statuses(report)["solver"], report["exit_status"]) == ("certified", "fail", 1)
    alone = certify(variant(["best_play"]), profile_source="boxed")
    assert (alone["result"], alone["exit_status"]) == ("no-certificate", 0)


def test_a_narrowed_run_certifies_nothing():
    selection = Selection(areas=["sets", "turns", "scoring"])
    report = certify(variant(), profile_source="boxed", selection=selection)
    assert (report["verdict"], report["result"], report["exit_status"]) == ("partial", "no-verdict", 0)
    assert statuses(certify(variant(), selection=Selection(clauses=["0.2"])))["sets"] == "incomplete"


def test_a_required_area_notices_a_dropped_operation():
    assert certify(variant(), required_areas=["sets", "setup"])["exit_status"] == 0
    report = certify(variant([op for op in QUICK_OPS if op != "deal"]), required_areas=["sets", "setup"])
    assert report["problems"] == ["The area setup is required, but was not tested in full."]


@pytest.mark.parametrize(
    ("ops", "wrong", "areas", "result", "verdict"),
    [
        (BOXED_OPS, {}, [], "certified", "certified"),
        (["check_set"], {}, [], "partial", "partial"),
        (["rack_value"], {"joker_penalty": 1}, [], "failed", "failed"),
        (["rack_value"], {"joker_penalty": 1}, ["racks"], "failed", "failed"),
        (["best_play"], {}, [], "no-certificate", "failed"),
        (BOXED_OPS, {}, ["sets"], "no-verdict", "partial"),
        (BOXED_OPS, {}, ["racks"], "no-verdict", "partial"),
    ],
)
def test_the_result_and_the_verdict(ops, wrong, areas, result, verdict):
    report = certify(variant(ops, **wrong), profile_source="boxed", selection=Selection(areas=areas))
    assert (report["result"], report["verdict"]) == (result, verdict)


def test_a_transcript_is_judged_without_its_engine():
    plan = Plan(selection=Selection(areas=["racks"]))
    exchanges = [Exchange(case, Total(len(case.position.rack))) for case in plan.cases]
    transcript = Transcript(plan.profile, EngineRecord("notes", None, [], ["rack_value"], False), exchanges)
    report = judge(transcript, plan, CauseFinder(plan, transcript).diagnose())
    assert (report.result, "rack-joker-alone" in [case.id for case in report.failures]) == ("failed", True)


def test_rewording_a_problem_changes_nothing_else():
    report = certify(variant(["rack_value"], joker_penalty=1), required_areas=["sets"])
    reworded = report_from({**report, "problems": ["Wrong answers.", "1 case failed."]})
    assert verdict_of(reworded).problems == run_problems(reworded) == ["1 case failed."]
