"""Engines with the habits of real ones are told what is true of them."""

from collections import Counter

from rummispec.render.pages.run import run_page
from rummispec.render.text import as_text
from tests.support import bent, certify, failures, report_on, variant


def test_an_engine_that_sorts_runs_and_undervalues_jokers_is_not_blamed_for_sorting():
    def lowest(request, reply):
        tiles = request["tiles"]
        numbers = [int(tile[1:-1]) for tile in tiles if tile[0] != "J"]
        if reply["valid"] and len(set(numbers)) > 1:
            start = max(1, max(numbers) - len(tiles) + 1)
            reply["value"] = sum(range(start, start + len(tiles)))
        return reply

    report = certify(bent(variant(["check_set"], run_order="any"), lowest), profile_source="boxed")
    assert report["readings"]["run_order"] == "any"
    assert {case["area"] for case in failures(report)} == {"values"}
    assert not any("overlooking" in case["catches"] for case in failures(report))


def test_an_engine_is_said_to_overlook_a_parameter_only_if_it_does():
    def mistakes(engine):
        report = certify(engine, profile_source="boxed")
        return [case["catches"] for case in failures(report)]

    one_too_many = bent(variant(["rack_value"]), lambda request, reply: {"value": reply["value"] + 1})
    assert {"overlooking" in mistake for mistake in mistakes(one_too_many)} == {False}
    assert any("a joker costs 30" in one for one in mistakes(variant(["rack_value"], joker_penalty=50)))


def test_failing_forged_tables_points_to_moves_only():
    def trusting(request, reply):
        return {"legal": True} if Counter(request["played"]) - Counter(request["rack"]) else reply

    report = certify(bent(variant(["check_turn"]), trusting))
    (note,) = (note for note in report["notes"] if "moves_only" in note)
    assert note.startswith(f"{len(failures(report))} failures")


def test_an_engine_without_a_clock_is_not_told_that_its_turn_has_a_length():
    engine = variant(["step"])

    def timeless(request):
        if request["op"] == "step":
            if request["action"]["type"] == "timeout":
                return {"unsupported": "no clock"}
            request["action"]["seconds"] = 0
        return engine(request)

    (cause,) = (cause for cause in certify(timeless)["causes"] if "option" in cause)
    assert cause["summary"].startswith("Your engine answers as if a turn lasts")


def test_sets_wrongly_accepted_and_wrongly_refused_are_both_drawn():
    def contrary(request, reply):
        return {"valid": not reply["valid"]} if "Ja" in request["tiles"] else reply

    lines = as_text(run_page(report_on(bent(variant(["check_set"]), contrary)))).splitlines()
    assert {line.split()[1] for line in lines if line.startswith("    actual ")} == {"invalid", "valid"}
