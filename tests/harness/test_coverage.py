"""What an engine is spared, and how its badge and report say what was covered."""

import pytest

from rummispec.errors import KitError
from rummispec.render.badge import badge_of
from rummispec.render.formats import rendered
from rummispec.render.pages.verdicts import headline
from rummispec.spec.selection import Selection
from tests.support import QUICK_OPS, bent, report_on, variant

FEWEST = ["check_set", "check_turn", "score_game"]


def seated_in(request):
    position = request.get("state", request)
    seats = position.get("players") or position.get("draws") or position.get("picks")
    return len(seats or position["games"][0]["scores"]) if seats or "games" in position else None


def test_the_badge_counts_the_areas():
    fewest, more = (report_on(variant(ops), profile_source="boxed") for ops in (FEWEST, [*FEWEST, "step"]))
    assert badge_of(fewest).message == "boxed: certified, 4 of 10 areas"
    assert badge_of(more).message == "boxed: certified, 6 of 10 areas"
    assert headline(more).endswith("It covers 6 of 10 areas. Not covered: racks, match, shuffle, setup.")


@pytest.mark.parametrize(("seats", "words"), [([2], "2"), ([4, 5, 6], "4"), ([3, 2], "2 or 3")])
def test_an_engine_is_asked_only_about_what_it_can_seat(seats, words):
    asked = set()
    engine = bent(variant(hello={"seats": seats}), lambda request, _: asked.add(seated_in(request)))
    report = report_on(engine, profile_source="boxed")
    assert asked == {None, *seats} - {5, 6}
    assert badge_of(report).message == f"boxed: certified, 9 of 10 areas, {words} players only"
    assert any(note.startswith(f"The engine seats only {words} players") for note in report.notes)


@pytest.mark.parametrize("seats", [[], [5], "2", [2.5]])
def test_seats_that_make_no_sense_are_refused(seats):
    with pytest.raises(KitError, match="seats"):
        report_on(variant(hello={"seats": seats}))


def test_a_stand_in_can_be_run_again_by_its_id(no_further_questions):
    engine = bent(variant(["score_game"], {"seats": [4]}), lambda request, _: {"scores": [1, 1, 1, 1]})
    name = next(case.id for case in report_on(engine).failures if case.id.endswith("/adapted"))
    (failure,) = report_on(engine, selection=Selection(ids=[name])).failures
    assert (failure.id, failure.title.endswith("for 4 players")) == (name, True)


@pytest.mark.parametrize("winners", [None, [3]])
def test_a_result_without_scores_is_judged_by_its_winners(winners, no_further_questions):
    def unscored(request, reply):
        if result := reply.get("state", {}).get("result"):
            reply["state"]["result"] = {"winners": winners or result["winners"]}

    report = report_on(bent(variant(["step"]), unscored))
    assert {difference.label for case in report.failures for difference in case.differences} == (
        {"winning seats"} if winners else set()
    )
    assert any("without scores" in note for note in report.notes)


def test_a_house_profile_shows_its_base_and_lists_what_differs(house):
    profile = house(
        "boxed", opening_points=25, joker_release=["free", "replace"], run_order="any", joker_penalty=30
    )
    report = report_on(variant(FEWEST), profile_source=profile)
    assert badge_of(report).message == "boxed + 2 house rules: certified, 4 of 10 areas"
    assert [(rule.option, rule.value) for rule in report.profile.house_rules] == [
        ("opening_points", 25),
        ("joker_release", "replace"),
    ]
    for text in (rendered(report, "markdown"), rendered(report, "html")):
        assert "an opening needs 25 points" in text and "custom" not in text


def test_a_profile_that_requires_less_does_not_pass_for_its_base(house):
    report = report_on(variant(["check_set"]), profile_source=house(requires=["sets"]))
    assert badge_of(report).message == "tournament, fewer areas required: certified, 2 of 10 areas"


@pytest.mark.parametrize("size", [7, 20])
def test_a_new_deal_is_asked_with_a_rack_of_the_size_that_is_dealt(size, house):
    sizes = set()

    def overlooks_the_last_tiles(request, reply):
        sizes.add(None if request["started"] else len(request["rack"]))
        return variant()({**request, "rack": request["rack"][:-2]})

    assert report_on(
        bent(variant(["may_redeal"]), overlooks_the_last_tiles), profile_source=house(rack_size=size)
    ).failures
    assert sizes == {None, size}


HOUSE_RULES = [
    ("rack_size", 7),
    ("box_jokers", 0),
    ("after_thirteen", "one"),
    *(("two_jokers", value) for value in ("need-two-tiles", "apart-in-runs", "never")),
    ("opening_sets", "one"),
    *(("opening_joker", value) for value in ("zero", "barred")),
    *(("winner_score", value) for value in ("zero", "own-rack")),
    ("empty_pool_charge", "whole-rack"),
    ("timeout_table", "always-restore"),
]


def playing(option, value):
    """As a real engine does, it deals its own racks and refuses a set with a joker that it lacks."""

    def bend(request, reply):
        if request["op"] == "deal" and option == "rack_size":
            tiles, seats = request["tiles"], len(request["picks"])
            return {
                "racks": [tiles[n * value :][:value] for n in range(seats)],
                "pool": tiles[seats * value :],
            }
        if request["op"] == "may_redeal" and "error" in reply:
            return variant()(request)
        return (
            "error" in reply
            and option == "box_jokers"
            and request["op"][:5] == "check"
            and {"valid": False, "legal": False}
        )

    return bent(variant(**{option: value}), bend)


@pytest.mark.parametrize(("option", "value"), HOUSE_RULES)
def test_a_house_rule_is_named_and_passes_under_the_profile_that_the_kit_writes(option, value, tmp_path):
    report = report_on(playing(option, value))
    assert [(cause.option, cause.value) for cause in report.causes] == [(option, value)]
    (path := tmp_path / "house.yaml").write_text(report.suggestion.yaml)
    # The reference replies with an error to any position that its rules make impossible.
    report = report_on(variant(QUICK_OPS, **{option: value}), profile_source=str(path))
    assert report.failures == []
    assert [area.name for area in report.areas if area.status != "pass"] == [
        "shuffle",
        "claims",
        "live",
        "bot",
        "solver",
    ]
