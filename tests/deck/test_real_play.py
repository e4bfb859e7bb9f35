"""Cases that are asked by real play: what they certify, and whom they blame."""

import pytest

from rummiref import JOKER, TOURNAMENT, Refusal, State
from rummiref.game import step
from rummiref.wire.server import Engine
from rummispec.deck.questions import as_asked, as_played, has_same_point, trial_of
from rummispec.deck.routes import WAYS, route_by
from rummispec.engine.launch import Launch
from rummispec.engine.staging import _placed
from rummispec.operations.base import REFUSED
from rummispec.operations.step_notation import Move, with_player
from rummispec.plan import Plan
from rummispec.render.badge import badge_of
from rummispec.run import question
from rummispec.spec.options import with_values
from rummispec.spec.profiles import shipped_values
from rummispec.spec.selection import Selection
from tests.live.support import changed
from tests.support import report_on
from tools.engines.behaviours import BEHAVIOURS, DEALERS, TableEngine, with_deck
from tools.live.by_deck import BY_NAME, OF_SETS_TURNS_AND_SCORING, fails_by_play, with_mistake

SAMPLE = Selection(
    ids=[
        "run-shuffled",
        "opening-joker-inside-a-run",
        "turn-lays-one-tile-twice",
        "joker-step-replaced-from-table",
        "rack-both-jokers",
        "score-tie-odd-point",
        "score-out-with-two-players",
        "draw-a-joker",
        "order-play-out-of-turn",
        "game-over-refuses-a-draw",
        "timeout-two-of-four-fitted",
        "last-round-ends-all-level",
    ]
)


def table(behaviour="turns", dealer="blocks from the front", **more):
    return TableEngine(with_deck(BEHAVIOURS[behaviour], dealer), **{"seed": 1, **more})


def outcomes(report):
    return {case.id: case.untested or case.status for case in report.cases}


def refusing(is_refused):
    def wrong_step(state, action, rules):
        return REFUSED if is_refused(state, action) else step(state, action, rules)

    return wrong_step


def test_an_engine_with_only_a_deck_is_certified_by_real_play():
    report = report_on(table(), profile_source="boxed", live_games=1)
    assert badge_of(report).message.startswith("boxed: certified")
    assert badge_of(report).message.endswith("by real play")
    assert report.live.games == 1  # The scripts reach the basics, so no further game is played for them.
    unreached = [case.id for case in report.cases if case.untested == "not-reached" and case.area != "live"]
    assert unreached == ["rack-empty", "order-timeout-out-of-turn", "game-over-refuses-a-timeout"]
    assert any("only the player to move can run out of time: order-timeout" in note for note in report.notes)


@pytest.mark.parametrize(("behaviour", "dealer"), list(zip(BEHAVIOURS, [*DEALERS, *DEALERS], strict=False)))
def test_no_right_engine_is_accused(behaviour, dealer):
    report = report_on(table(behaviour, dealer, run_order="any", lowest_tie="first-seat"), selection=SAMPLE)
    statuses = list(outcomes(report).values())
    assert set(statuses) <= {"pass", "not-reached", "seats"} and statuses.count("pass") >= 10


def test_a_table_that_only_another_reading_allows_is_not_played_for(tmp_path):
    """R5 J J has its jokers side by side, unless a run may lie in any order."""
    (profile := tmp_path / "house.yaml").write_text("extends: boxed\nrules: {two_jokers: apart-in-runs}")
    ids = ["joker-two-way-lengthened-as-a-run", "joker-step-two-way-lengthened-as-a-run"]
    engine = table(two_jokers="apart-in-runs")
    report = report_on(engine, profile_source=str(profile), selection=Selection(ids=[*ids, "run-shuffled"]))
    assert outcomes(report) == dict.fromkeys(ids, "not-reached") | {"run-shuffled": "pass"}


def test_a_first_player_by_chance_does_not_change_the_report():
    def transcript(seed):
        engine = table("tiles", "round the table, a random first player", seed=seed)
        exchanges = question(Launch(function=engine), Plan(selection=SAMPLE)).exchanges
        return [(exchange.case.position, exchange.answer, exchange.way_in) for exchange in exchanges]

    assert transcript(1) == transcript(2)


def test_spare_tiles_change_no_written_answer_under_any_shipped_value():
    variants = [with_values(TOURNAMENT, dict([value])) for value in sorted(shipped_values(), key=str)]
    cases = [case for case in Plan().cases if case.area in ("sets", "turns")]
    checked = 0
    for case in (played for written in cases for played in as_played(written, TOURNAMENT, ())):
        goal, action = trial_of(case, WAYS[0], 2, 0, TOURNAMENT)
        if route := route_by(WAYS[0], goal, 0, TOURNAMENT):
            turn = Move(route.state, _placed(action, case, route, route.state.table)).attempt
            if has_same_point(case, turn, TOURNAMENT) and as_asked(case, turn).answers:
                checked += 1
                for rules in variants:
                    if not case.op.ruled_out(turn, rules) and not case.op.ruled_out(case.position, rules):
                        answers = (case.op.reference(position, rules) for position in (turn, case.position))
                        assert len({isinstance(answer, Refusal) for answer in answers}) == 1, case.id
    assert checked >= len(cases) - 5


@pytest.mark.parametrize("name", OF_SETS_TURNS_AND_SCORING[::10])
def test_a_mistake_of_the_catalogue_fails_by_play(name):
    assert fails_by_play(name)


def test_a_mistake_is_named_and_its_failure_can_be_replayed():
    mistake = BY_NAME["a_joker_may_go_to_the_rack"]
    report = report_on(with_mistake(mistake), selection=Selection(areas=["turns"]))
    assert [cause.mistake for cause in report.causes] == [mistake.name]
    failure = report.failures[-1]
    assert failure.position["reached by"].startswith("the deal; seat 0 lays ")
    again = report_on(with_mistake(mistake), selection=Selection(ids=[failure.id]))
    assert [(case.position, case.request) for case in again.failures] == [(failure.position, failure.request)]


def test_a_bug_on_the_way_is_its_own_failure_and_another_way_is_tried():
    report = report_on(table(opening_points=50), selection=Selection(ids=["run-shuffled"]))
    assert outcomes(report) == {"run-shuffled": "pass", "run-shuffled/on-the-way": "fail"}
    assert report.failures[0].position["opened"] == "no"


def test_a_draw_that_breaks_hides_no_set():
    def breaks(request, reply):
        return {"error": "no tile"} if request.get("action", {}).get("type") == "draw" else None

    report = report_on(changed(table(), breaks), selection=Selection(ids=["run-shuffled"]))
    assert outcomes(report) == {"run-shuffled": "pass", "run-shuffled/on-the-way": "error"}
    again = report_on(changed(table(), breaks), selection=Selection(ids=["run-shuffled/on-the-way"]))
    assert outcomes(again) == outcomes(report)


@pytest.mark.parametrize(
    ("change", "case_id", "why"),
    [
        (lambda reply: (reply["state"]["result"] or {}).pop("scores", None), "rack-both-jokers", "left-out"),
        (
            lambda reply: reply["state"]["players"].reverse() if reply["state"]["table"] else None,
            "draw-a-joker",
            "blocked",
        ),
    ],
)
def test_what_play_cannot_show_is_not_passed(change, case_id, why):
    def changing(request, reply):
        if request["op"] != "hello":
            change(reply)

    report = report_on(changed(table(), changing), selection=Selection(ids=[case_id]))
    assert report.cases[0].untested == why and not report.cases[0].is_excused


def test_a_failure_says_only_what_a_hidden_pool_shows():
    engine = table("turns, with a penalty", timeout_tiles=1)
    (failure,) = report_on(engine, selection=Selection(ids=["timeout-with-a-stray-tile-in-a-pile"])).failures
    assert failure.position["last action"] == "timeout by seat 0, and the pool lost 1 tile"
    assert [(fact.expected, fact.actual) for fact in failure.differences if fact.label == "pool"] == [
        ("75 tiles", "77 tiles")
    ]


def test_a_drawn_tile_that_vanishes_is_called_lost():
    def small_racks(state, action, rules):
        after = step(state, action, rules)
        if isinstance(after, State):
            after = with_player(after, state.turn, rack=after.players[state.turn].rack[:30])
        return after

    report = report_on(table(step=small_racks), selection=Selection(ids=["last-round-starts-for-two"]))
    assert report.causes[0].summary.startswith("Your engine lost a tile")


def test_a_legal_turn_whose_single_move_is_refused_is_not_excused():
    class NoJokers(TableEngine):
        def take_from_rack(self, tile):
            return tile != JOKER and super().take_from_rack(tile)

    report = report_on(
        NoJokers(with_deck(BEHAVIOURS["tiles"])), selection=Selection(ids=["opening-joker-inside-a-run"])
    )
    assert outcomes(report) == {"opening-joker-inside-a-run": "blocked"}


def test_an_engine_that_ignores_the_deck_is_told_so():
    engine = changed(TableEngine(BEHAVIOURS["turns"], seed=1), lambda request, reply: reply | {"deck": True})
    report = report_on(engine, selection=Selection(ids=["run-shuffled"]))
    assert report.cases[0].message == "the same deck gave different deals"
    assert any("rummispec smoke" in note for note in report.notes)


@pytest.mark.parametrize("wrong_op", ["act", "check_turn"])
def test_a_bug_in_one_way_of_asking_is_blamed_on_that_way_alone(wrong_op):
    def has_a_joker(state, action):
        return any(JOKER in tiles for tiles in action.table_after)

    reference = Engine(deck=True)
    server = table(step=refusing(has_a_joker)) if wrong_op == "act" else table()

    def engine(request):
        if request["op"] == "hello":
            return server(request) | {"ops": ["check_turn", "start", "act"]}
        if request["op"] != "check_turn":
            return server(request)
        is_refused = wrong_op == "check_turn" and any("Ja" in ids for ids in request["table_after"])
        return {"legal": False} if is_refused else reference(request)

    report = report_on(engine, selection=Selection(areas=["turns"]))
    assert {case.by_play for case in report.failures} == {wrong_op == "act"}
    assert "unstable" not in {cause.kind for cause in report.causes}
    words = "only in real play" if wrong_op == "act" else "but not in real play"
    assert all(words in cause.summary for cause in report.causes), report.causes
