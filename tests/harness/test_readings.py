"""Telling a bug from a different reading, and a different reading from a different rulebook."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from rummiref import TOURNAMENT
from rummiref.rules import RULINGS
from rummiref.wire.operations import OPERATIONS
from rummispec.spec.profiles import load_profile, shipped_profile
from rummispec.spec.selection import Selection
from tests.support import QUICK_OPS, certify, failures, variant

ALLOWED = shipped_profile("tournament").allowed
OTHER_READINGS = [(option, reading) for option, readings in ALLOWED.items() for reading in readings[1:]]
BOXED = vars(shipped_profile("boxed").rules)


def house_rules(report):
    return [cause for cause in report["causes"] if cause["kind"] == "house-rule"]


def determined(readings):
    """Where a tie may go to any tied seat, a joker that always starts may be the highest tile, or a 13."""
    if (readings["first_draw_tie"], readings["joker_first_draw"]) == ("first-seat", "highest"):
        return {option: reading for option, reading in readings.items() if option != "joker_first_draw"}
    return readings


def likely_bugs(report):
    explained = {case for cause in house_rules(report) for case in cause["cases"]}
    return [case for case in failures(report) if case["id"] not in explained]


@pytest.mark.parametrize(("option", "reading"), OTHER_READINGS)
def test_any_one_allowed_reading_is_certified_and_named(option, reading):
    report = certify(variant(None, **{option: reading}), live_games=1)
    assert (report["verdict"], failures(report)) == ("certified", [])
    assert report["readings"] == determined(
        {name: getattr(TOURNAMENT, name) for name in RULINGS} | {option: reading}
    )


@pytest.mark.parametrize(("option", "reading"), OTHER_READINGS)
def test_any_other_reading_fails_where_only_the_preferred_are_allowed(option, reading, no_further_questions):
    assert failures(certify(variant(**{option: reading}), preferred=True))


@pytest.mark.parametrize("seed", range(4))
def test_any_combination_of_readings_is_fitted(seed):
    random = Random(seed)
    readings = {option: random.choice(allowed) for option, allowed in ALLOWED.items()}
    report = certify(variant(**readings))
    assert (failures(report), report["readings"]) == ([], determined(readings))


def test_a_reading_that_the_operations_cannot_show_is_not_determined():
    report = certify(variant(["check_set"], run_order="any"))
    assert report["readings"] == {"run_order": "any", "two_way_set": "highest"}
    assert set(report["undetermined"]) == set(RULINGS) - set(report["readings"])


def test_mixing_readings_fails_and_the_rerun_fails_too(no_further_questions):
    sorting, strict = variant(run_order="any"), variant(run_order="as-laid")

    def mixed(request):
        return [strict(request), sorting(request)][request["op"] == "check_set"]

    report = certify(mixed)
    assert report["verdict"] == "failed"
    case = failures(report)[0]
    assert list(case["other_readings"]) == ["run_order"]
    alone = Selection(ids=[case["id"]])
    assert not failures(certify(mixed, selection=alone))
    assert failures(certify(mixed, selection=alone, readings={"run_order": report["readings"]["run_order"]}))


def test_an_engine_is_held_to_what_it_declares_if_the_profile_allows_it(no_further_questions):
    assert failures(certify(variant(["check_set"], hello={"readings": {"run_order": "any"}})))
    report = certify(
        variant(["check_turn"], hello={"readings": {"joker_release": "free"}}, joker_release="free")
    )
    assert report["verdict"] == "failed"
    assert "declares joker_release: free, which was set aside" in report["notes"][0]


def test_an_engine_that_sorts_its_runs_may_trust_the_kind_it_is_sent():
    plain = variant(["check_set", "check_turn"])

    def trusting(request):
        if request["op"] == "hello":
            return plain(request)
        sets = request.get("table_after") or [request.get("tiles", [])]
        kinds = request.get("kinds") or [request.get("kind")]
        told = [kind for tiles, kind in zip(sets, kinds, strict=True) if {"Ja", "Jb"} <= set(tiles)]
        rules = replace(TOURNAMENT, run_order="any", two_way_set=told[0] if told else "highest")
        return OPERATIONS[request["op"]](request, rules)

    assert failures(certify(trusting)) == []


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("opening_points", 25),
        ("opening_points", 31),
        ("opening_points", 50),
        ("opening_turn", "continues"),
        ("pass_stacks", False),
        ("turn_seconds", 60),
        ("timeout_table", "restore"),
        ("timeout_tiles", 2),
        ("joker_penalty", 30),
        ("joker_penalty", 73),
        ("never_opened_penalty", None),
        ("never_opened_penalty", 137),
        ("declined_opening_penalty", None),
        ("declined_opening_penalty", 150),
        ("empty_pool", "until-all-pass"),
        ("redeal_pairs", None),
        ("redeal_pairs", 2),
        ("ranking", "points"),
        ("joker_release", "free"),
    ],
)
def test_one_parameter_or_forbidden_reading_fails_with_that_cause(tmp_path, option, value):
    report = certify(variant(**{option: value}))
    assert report["verdict"] == "failed"
    assert [(cause["option"], cause["value"]) for cause in house_rules(report)] == [(option, value)]
    assert likely_bugs(report) == []
    (tmp_path / "house.yaml").write_text(report["suggestion"]["yaml"])
    again = certify(variant(**{option: value}), profile_source=str(tmp_path / "house.yaml"))
    assert (failures(again), again["profile"]["name"]) == ([], "custom")


def test_drawing_from_the_far_end_is_the_boxed_rule():
    reference = variant(["step"])

    def far_end(request):
        if request["op"] == "step":
            request["state"]["pool"].reverse()
        reply = reference(request)
        reply.get("state", {}).get("pool", []).reverse()
        return reply

    assert [cause["mistake"] for cause in certify(far_end)["causes"]] == ["tiles_come_from_the_far_end"]
    assert failures(certify(far_end, profile_source="boxed")) == []


def test_a_boxed_engine_with_a_bug_is_told_the_two_apart():
    boxed = variant([op for op in QUICK_OPS if op != "step"], **BOXED)

    def engine(request):
        reply = boxed(request)
        return {"valid": True} if request["op"] == "check_set" and reply.get("clause") == "5.3" else reply

    report = certify(engine)
    assert report["suggestion"]["profile"] == "boxed"
    joker = next(cause for cause in house_rules(report) if cause["option"] == "joker_penalty")
    assert re.search("In your engine .* 30; under tournament .* 50", joker["summary"])
    assert {case["op"] for case in likely_bugs(report)} == {"check_set"}
    assert "5.3" in {case["rules"][0] for case in likely_bugs(report)}


@pytest.mark.parametrize(
    ("hello", "preferred", "holder"),
    [
        ({}, True, "this run asks for"),
        ({"readings": {"run_order": "as-laid"}}, False, "its own hello declares"),
    ],
)
def test_an_allowed_reading_that_was_ruled_out_is_not_another_rulebook(hello, preferred, holder):
    report = certify(variant(["check_set"], hello, run_order="any"), preferred=preferred)
    assert f"which tournament allows, but {holder} as-laid" in house_rules(report)[0]["summary"]
    assert report["suggestion"] is None


def test_a_suggested_profile_keeps_the_house_rules_that_were_not_tested(tmp_path):
    (path := tmp_path / "house.yaml").write_text(
        "rules: {turn_seconds: 90, run_order: any}\nrequires: [racks]"
    )
    report = certify(variant(["rack_value"], joker_penalty=30), profile_source=str(path))
    path.write_text(report["suggestion"]["yaml"])
    profile = load_profile(str(path))
    assert (profile.rules.turn_seconds, profile.rules.joker_penalty) == (90, 30)
    assert (profile.allowed["run_order"], profile.requires) == (("any",), ("racks",))


def test_custom_values_are_answered_by_the_reference_and_counted(tmp_path):
    (tmp_path / "tournament.yaml").write_text("rules: {joker_penalty: 17}")
    report = certify(variant(["rack_value"]), profile_source=str(tmp_path / "tournament.yaml"))
    assert (report["profile"]["name"], failures(report)) == ("custom", [])
    assert 0 < report["supplied_by_reference"] < sum(case["outcome"] == "pass" for case in report["cases"])
    assert certify(variant())["supplied_by_reference"] == 0


def test_nobody_under_boxed_is_told_that_a_joker_costs_50():
    report = certify(variant(["rack_value", "score_game"], joker_penalty=7), profile_source="boxed")
    words = [[case["id"], case["title"], case["catches"]] for case in failures(report)]
    assert words
    assert not re.search(r"\b(50|100|200)\b", json.dumps([words, report["clauses"], house_rules(report)]))
