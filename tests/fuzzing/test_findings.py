"""What the fuzzer finds, and what it must not, with engines in this process."""

import re
import shlex
from itertools import count
from pathlib import Path

import pytest
from msgspec import to_builtins

from rummiref import TOURNAMENT
from rummispec.causes.questions import PlausibleRules
from rummispec.engine.launch import Launch
from rummispec.files.schemas import validator
from rummispec.fuzzing import campaign
from rummispec.fuzzing.batches import Batches
from rummispec.lint.paths import lint
from rummispec.operations import OPERATIONS
from rummispec.plan import Plan
from tests.fuzzing import engine as faults
from tests.fuzzing.engine import faulty
from tests.support import certify, failures, variant

FUZZED = [name for name in OPERATIONS if name != "shuffle"]
TURNS = ["check_set", "check_turn"]


def fuzz(engine, out, cases=1_000, **plan):
    options = campaign.FuzzOptions(seed=1, out=out, cases=cases)
    report = to_builtins(campaign.fuzz(Launch(function=engine), Plan(**plan), options))
    validator("fuzz-report").validate(report)
    return report


def tiles_in(finding):
    return len(re.findall(r"'\+?(?:[KRBO]\d+|J)'", str(finding["position"])))


def replay(engine, finding):
    words = shlex.split(finding["rerun"])
    pins = dict(word.split("=") for word in words if "=" in word)
    return certify(
        engine, profile_source=words[3], readings=pins, scenarios=[Path(finding["file"])], with_suite=False
    )


def assert_saved_well(report, engine, out, right=None):
    assert report["findings"]
    assert not lint([out]).errors
    assert len(lint([out]).scenarios) == len(report["findings"])
    for finding in report["findings"]:
        assert failures(replay(engine, finding))
        assert not failures(replay(right or variant(ops=None), finding))


@pytest.mark.parametrize(
    ("fault", "ops", "blamed", "most_tiles"),
    [
        (faults.refuses_a_long_blue_run_with_a_joker, [*TURNS, "step"], "check_set", 9),
        (faults.refuses_twin_sets_beside_a_joker, ["check_turn", "step"], "check_turn", 20),
        (faults.miscounts_the_last_round_after_a_short_penalty, ["step"], "step", 12),
        (faults.favours_the_last_seat_in_a_tie, ["score_game"], "score_game", 8),
    ],
)
def test_a_fault_in_a_corner_becomes_a_small_scenario(fault, ops, blamed, most_tiles, tmp_path):
    report = fuzz(engine := faulty(fault, ops), tmp_path)
    assert 1 <= len(report["findings"]) <= 2
    assert {finding["op"] for finding in report["findings"]} == {blamed}
    assert min(map(tiles_in, report["findings"])) <= most_tiles
    assert report["exit_status"] == 1
    assert_saved_well(report, engine, tmp_path)


@pytest.mark.parametrize(
    "ops",
    [
        ["check_set", "rack_value", "standings", "first_player", "may_redeal", "best_play"],
        ["check_turn", "score_game"],
        ["deal"],
        ["step"],
    ],
)
def test_an_answer_of_each_operation_can_be_saved(ops, tmp_path):
    report = fuzz(engine := faulty(lambda request, reply: {"error": "no"}, ops), tmp_path, 200)
    assert {finding["op"] for finding in report["findings"]} == set(ops)
    assert_saved_well(report, engine, tmp_path)


OTHER_READINGS = {
    "run_order": "any",
    "two_way_set": "group",
    "lowest_tie": "first-seat",
    "unopened_at_empty_pool": "difference",
    "declining": "referee",
    "joker_first_draw": "redraw",
    "joker_pair": "double",
}


@pytest.mark.parametrize(
    ("profile", "readings"),
    [
        ("tournament", {}),
        ("tournament", {**OTHER_READINGS, "joker_release": "replace-from-rack", "idle_timeout": "one-tile"}),
        ("boxed", OTHER_READINGS),
    ],
)
def test_a_right_engine_is_not_accused(profile, readings, tmp_path):
    report = fuzz(variant(FUZZED, **readings), tmp_path / "out", profile_source=profile)
    assert (report["findings"], report["exit_status"], report["cases"]) == ([], 0, 1_000)
    assert all(report["readings"].get(option, reading) == reading for option, reading in readings.items())
    assert len(report["undetermined"]) == (3 if profile == "boxed" else 0)
    assert set(report["operations"]) == set(FUZZED)
    assert sum(not count for count in report["corners"].values()) <= 1
    assert not (tmp_path / "out").exists()


def test_a_ruling_that_the_suite_leaves_open_accuses_nobody(tmp_path):
    """This engine's reading shows only in fuzzed cases, since it declines the suite's."""
    sorting = variant(["check_set"], run_order="any")
    suite = [case.op.canonical(case.position) for case in Plan().cases if len(case.answers) > 1]

    def engine(request):
        shy = {"tiles": faults.faces(request.get("tiles", []))} in suite
        return {"unsupported": "not this one"} if shy else sorting(request)

    report = fuzz(engine, tmp_path)
    assert "run_order" in report["undetermined"]
    assert report["operations"]["check_set"]["answered"] > 900
    assert not report["findings"]


def test_an_error_counts_against_the_suite_only_in_a_position_that_the_rules_allow(tmp_path):
    (profile := tmp_path / "house.yaml").write_text("extends: tournament\nrules: {two_jokers: apart-in-runs}")
    report = fuzz(variant(TURNS), tmp_path, cases=10, profile_source=str(profile))
    assert (report["suite"]["failed"], report["exit_status"]) == (0, 0)

    reference = variant(TURNS)

    def broken(request):
        return {"error": "no"} if request.get("tiles") == ["R5a", "R4a", "R6a"] else reference(request)

    assert fuzz(broken, tmp_path, cases=10, profile_source=str(profile))["suite"]["failed"] == 1


def test_what_an_engine_may_leave_out_is_not_held_against_it(tmp_path):
    reference = variant(TURNS, hello={"moves_only": True})

    def engine(request):
        reply = reference(request)
        reply.pop("value", None)
        return {"legal": True} if reply.get("reason") == "tile-not-held" else reply

    report = fuzz(engine, tmp_path)
    assert not report["findings"]
    assert "tile-not-held" not in report["reasons"]


def test_a_finding_that_rests_on_a_reading_replays_with_it(tmp_path):
    right = variant(["check_turn"], joker_release="replace-from-rack")

    def engine(request):
        reply = right(request)
        slips = reply.get("reason") == "joker-not-replaced" and len(request["table_after"]) >= 4
        return {"legal": True} if slips else reply

    report = fuzz(engine, tmp_path, 2_000)
    assert all(finding["readings"]["joker_release"] == "replace-from-rack" for finding in report["findings"])
    assert_saved_well(report, engine, tmp_path, right)


def test_a_file_that_the_user_changed_is_left_alone(tmp_path):
    engine = faulty(faults.favours_the_last_seat_in_a_tie, ["score_game"])
    first = Path(fuzz(engine, tmp_path, 300)["findings"][0]["file"])
    assert fuzz(engine, tmp_path, 300)["findings"][0]["file"] == str(first)
    first.write_text(edited := first.read_text() + "# mine\n")
    assert fuzz(engine, tmp_path, 300)["findings"][0]["file"] != str(first)
    assert first.read_text() == edited
    assert not lint([tmp_path]).errors


@pytest.mark.parametrize("requests_later", [300, 502])
def test_an_interruption_keeps_what_was_found(requests_later, tmp_path):
    """The first is in the middle of a batch, and the second while the finding is shrunk."""
    wrong, greetings, requests = faulty(faults.favours_the_last_seat_in_a_tie, ["score_game"]), [], count(1)

    def engine(request):
        if request["op"] == "hello":
            greetings.append(request)
        elif len(greetings) > 1 and next(requests) == requests_later:
            raise KeyboardInterrupt
        return wrong(request)

    report = fuzz(engine, tmp_path, 100_000)
    assert (report["stopped"], report["exit_status"]) == ("interrupted", 2)
    assert report["cases"] <= 500
    assert_saved_well(report, wrong, tmp_path)


def test_seeds_and_batches_differ():
    def positions(seed, batch):
        batches = Batches(PlausibleRules(TOURNAMENT, {}, TOURNAMENT, {}), ("check_turn",), False, seed, 520)
        return [question.position for question in batches.questions(batch)]

    assert positions(1, 1) == positions(1, 1) != positions(2, 1)
    assert positions(1, 1) != positions(1, 0)[:20]
