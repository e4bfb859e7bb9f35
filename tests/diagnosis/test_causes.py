"""What an author is told of an engine whose bugs are known."""

from collections import Counter

import pytest

from rummispec.mistakes import MISTAKES
from rummispec.spec.selection import Selection
from tests.diagnosis.engines import planted, refusing_long_runs, staying_opened, told
from tests.support import SETS_AND_TURNS, bent, report_on, variant
from tools.diagnosis.trials import one_mistake
from tools.diagnosis.truth import compare
from tools.engines.catalogue import BY_NAME

FIVE = (
    "only_the_last_pair_of_a_run_is_checked",
    "a_joker_counts_nothing",
    "the_table_is_never_consulted",
    "a_drawn_tile_may_be_played_at_once",
    "the_winner_scores_nothing",
)


@pytest.fixture(scope="module")
def five():
    return report_on(planted(*FIVE, joker_penalty=30))


def test_five_bugs_and_a_house_rule_are_six_causes(five):
    assert Counter(cause.mistake for cause in five.causes[:5]) == Counter(FIVE)
    assert five.causes[0].mistake == FIVE[0]  # A bug in sets spreads, so it is the first to fix.
    assert [(one.kind, one.option, one.value) for one in five.causes[5:]] == [
        ("house-rule", "joker_penalty", 30)
    ]
    assert "Your engine counts a joker as 0 in an opening." in [cause.summary for cause in five.causes]


def test_every_failure_is_in_exactly_one_cause(five):
    assert sorted(name for cause in five.causes for name in cause.cases) == sorted(
        one.id for one in five.failures
    )


def test_the_first_case_fails_for_that_cause_alone(five):
    for cause in five.causes[:5]:
        others = planted(*(name for name in FIVE if name != cause.mistake), joker_penalty=30)
        report = report_on(others, selection=Selection(ids=cause.cases[:1]), readings=five.readings)
        assert {case.id: case.status for case in report.cases}[cause.cases[0]] == "pass"


def test_the_same_engine_gives_the_same_report(five):
    assert report_on(planted(*FIVE, joker_penalty=30)) == five


def test_a_right_engine_has_no_cause():
    assert report_on(variant()).causes == []


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize(
    "mistake",
    MISTAKES[::35],
    ids=lambda one: one.name,
)
def test_a_sample_of_the_benchmark(mistake, hidden):
    mark = one_mistake(mistake.name, hidden)
    assert (mark.is_hit, mark.is_untrue) == (True, False), mark.causes


def test_a_bug_with_no_name_is_traced_to_its_set_and_only_described():
    report = report_on(refusing_long_runs(variant()))
    assert told(report) == [("symptom", "Your engine refused a valid run.")]
    ops = {case.id: case.op for case in report.failures}
    assert ops[report.causes[0].cases[0]] == "check_set"
    assert set(ops.values()) == {"check_set", "check_turn", "step"}


def test_a_name_that_fits_the_suite_is_not_given_if_fresh_positions_refute_it():
    """The engine has the mistake on the suite's positions, and is right on all others."""
    wrong, right, starts = planted("a_joker_counts_nothing", ops=SETS_AND_TURNS), variant(SETS_AND_TURNS), []
    suite = []

    def engine(request):
        question = {**request, "id": 0}
        if request["op"] == "hello":
            starts.append(wrong(request))
        elif len(starts) == 1:
            suite.append(question)
        return (wrong if question in suite else right)(request)

    assert [kind for kind, _ in told(report_on(engine))] == ["symptom"]


def test_what_is_seen_after_a_draw_is_said_in_those_words():
    def skips_a_seat(request, reply):
        state = reply.get("state")
        if state and request["action"]["type"] == "draw" and len(state["players"]) > 2:
            state["turn"] = (state["turn"] + 1) % len(state["players"])

    report = report_on(bent(variant(["step"]), skips_a_seat))
    assert told(report) == [
        ("symptom", "Your engine gave the turn to the wrong seat on a draw with more than two players.")
    ]


def test_an_error_in_a_set_is_one_cause_in_every_operation():
    def throws(request, reply):
        return {"error": "no such colour"} if '"O13' in str(request).replace("'", '"') else None

    report = report_on(bent(variant(["check_set"]), throws))
    assert told(report) == [
        ("symptom", "Your engine replied with an error on a check_set request (no such colour).")
    ]


def test_kept_state_is_not_taken_for_a_house_rule():
    report = report_on(staying_opened(variant(SETS_AND_TURNS)))
    assert [cause.kind for cause in report.causes] == ["unstable"]
    assert (report.result, report.suggestion) == ("failed", None)
    assert not any(cause.option for cause in report.causes)
    assert '"legal": false' in report.causes[0].other_reply


def test_a_bug_beside_kept_state_is_still_named():
    report = report_on(staying_opened(planted("a_pair_is_a_group", ops=SETS_AND_TURNS)))
    assert [(cause.kind, cause.mistake) for cause in report.causes] == [
        ("unstable", ""),
        ("mistake", "a_pair_is_a_group"),
    ]


def test_missed_best_plays_are_no_cause_and_show_no_reading():
    report = report_on(planted("sets_with_a_joker_are_left_alone", ops=["best_play"]))
    assert report.failures
    assert (report.causes, report.suggestion) == ([], None)
    assert "joker_release" not in report.readings or report.readings["joker_release"] == "replace"


def test_an_illegal_best_play_is_a_cause():
    report = report_on(planted("the_minimum_is_forgotten", ops=["check_turn", "best_play"]))
    assert told(report) == [
        ("symptom", "Your engine offered, as its best play, an opening that is worth too little.")
    ]
    assert report.result == "partial"


def test_an_unfair_shuffle_is_one_cause():
    report = report_on(planted("the_seed_is_fixed", ops=["shuffle"]))
    assert told(report) == [("symptom", "Your engine gave the same orders again and again when it shuffled.")]


@pytest.mark.parametrize(("joker", "kind"), [(0, "house-rule"), (1, "symptom")])
def test_a_joker_of_one_point_is_not_said_to_count_nothing(joker, kind):
    lenient = variant(["check_turn"], opening_points=0)

    def adds_up_the_faces(request, reply):
        points = sum(joker if tile[0] == "J" else int(tile[1:-1]) for tile in request["played"])
        return {"legal": reply["legal"] and (request["opened"] or points >= 30)}

    assert [cause.kind for cause in report_on(bent(lenient, adds_up_the_faces)).causes] == [kind]


def test_one_bad_play_of_a_solver_is_no_house_rule():
    def drops_a_set(request, reply):
        return {"table_after": reply["table_after"][1:]} if (reply["table_after"] or [])[1:] else None

    report = report_on(bent(variant(["best_play"]), drops_a_set))
    assert ({cause.kind for cause in report.causes}, report.suggestion) == ({"symptom"}, None)


def test_a_bug_in_scoring_does_not_hide_a_house_rule_in_racks():
    def winner_gains_one_more(request, reply):
        return {"scores": [score + (score > 0) for score in reply["scores"]]} if "scores" in reply else None

    report = report_on(bent(variant(["rack_value", "score_game"], joker_penalty=25), winner_gains_one_more))
    assert [(cause.option, cause.value) for cause in report.causes if cause.option] == [("joker_penalty", 25)]


def test_the_rule_shown_is_the_one_that_the_cause_is_about():
    report = report_on(planted("a_drawn_tile_may_be_played_at_once", ops=["step"]))
    assert {case.id: case.clauses[0] for case in report.failures}[report.causes[0].cases[0]] == "2.3"


def test_the_benchmark_can_tell_an_untrue_name():
    wide, narrow = BY_NAME["the_table_is_never_consulted"], BY_NAME["a_joker_may_go_to_the_rack"]
    assert compare([wide], narrow, ["check_turn"]) == (False, False)
    assert compare([narrow], wide, ["check_turn"]) == (True, False)


def test_a_house_rule_is_not_named_if_a_right_answer_is_against_it(house):
    def no_joker_past_thirteen(request, reply):
        return variant()(request) if any(tile[0] == "J" for tile in request["tiles"]) else None

    engine = bent(variant(["check_set"]), no_joker_past_thirteen)
    report = report_on(engine, profile_source=house(after_thirteen="one"))
    assert {kind for kind, _ in told(report)} == {"symptom"}
    assert {case.source for case in report.failures} == {"profile"}


def test_a_mistake_that_only_a_further_question_shows_is_not_named_beside_a_wider_bug(house):
    def one_set_only(request, reply):
        turn = request.get("action", request)
        state = request.get("state", request)
        opened = state["players"][turn["player"]]["opened"] if "players" in state else state["opened"]
        too_many = len(turn.get("table_after", ())) > len(state["table"]) + 1
        return too_many and not opened and turn.get("type", "play") == "play" and {"legal": False}

    report = report_on(
        bent(variant(["check_turn", "step"]), one_set_only), profile_source=house(opening_sets="one")
    )
    assert told(report) == [("symptom", "Your engine refused a legal opening.")]


def test_a_sheet_that_a_house_rule_cannot_give_is_no_evidence_against_it():
    def takes_the_usual_sheets_too(request, reply):
        return reply.get("reason") == "winner-above-zero" and variant()(request)

    engine = bent(variant(["score_game", "standings"], winner_score="zero"), takes_the_usual_sheets_too)
    assert [(cause.option, cause.value) for cause in report_on(engine).causes] == [("winner_score", "zero")]
