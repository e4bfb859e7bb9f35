"""A solver is judged and fuzzed by its own goal, and on positions that it has the time for."""

from types import SimpleNamespace

import pytest

from rummiref.wire.server import Engine
from rummispec.engine import session
from rummispec.engine.launch import Launch
from rummispec.engine.links import CallableLink, NoReply
from rummispec.fuzzing import campaign
from rummispec.lint.paths import lint
from rummispec.plan import Plan
from rummispec.render.pages.causes import missed_note
from tests.fuzzing.test_findings import fuzz, replay, tiles_in
from tests.support import failures, report_on


def solver(says, does=None, seen=None):
    """It aims at what it `does`, whatever it `says` in hello."""
    reference = Engine()

    def engine(request):
        if request["op"] == "hello":
            return {**reference(request), "ops": ["best_play"], "goal": says}
        if seen is not None:
            seen.append(request)
        return reference({**request, "goal": does or says})

    return engine


def size_of(request):
    return sum(map(len, request.get("table", ()))) + len(request.get("rack", ()))


@pytest.mark.parametrize("profile", ["tournament", "boxed"])
def test_a_right_solver_of_points_passes_on_written_answers(profile):
    seen = []
    report = report_on(solver("points", seen=seen), profile_source=profile)
    assert not report.failures
    assert (
        report.supplied_by_reference
        == report_on(solver("tiles"), profile_source=profile).supplied_by_reference
    )
    assert all(
        request["goal"] == "points" and len(request["kinds"]) == len(request["table"]) for request in seen
    )
    assert {kind for request in seen for kind in request["kinds"]} == {"run", "group"}


@pytest.mark.parametrize(
    ("says", "does", "expected", "actual"),
    [
        ("points", "tiles", "lays 76 points in 3 tiles", "lays 62 points in 5 tiles"),
        ("tiles", "points", "lays 5 tiles", "lays 3 tiles"),
    ],
)
def test_the_other_goal_is_a_missed_play_in_the_words_of_the_own(says, does, expected, actual):
    report = report_on(solver(says, does))
    (case,) = (failure for failure in report.failures if failure.id == "best-joker-where-it-lays-most")
    assert (case.differences[0].expected, case.differences[0].actual) == (expected, actual)
    assert case.position.get("goal") == {"points": "points", "tiles": None}[says]
    assert not report.causes
    assert f"fewer {says} than" in missed_note(report)


def test_a_solver_of_points_is_fuzzed_by_points(tmp_path):
    assert not fuzz(solver("points"), tmp_path, cases=200)["findings"]
    (finding,) = fuzz(engine := solver("points", "tiles"), tmp_path, cases=200)["findings"]
    assert (finding["symptom"], finding["position"]["goal"]) == ("missed the best play", "points")
    assert not lint([tmp_path]).errors
    assert failures(replay(engine, finding))
    assert not failures(replay(solver("points"), finding))
    assert not failures(replay(solver("tiles"), finding))


def test_lint_checks_the_play_for_points(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(
        "scenarios:\n- {id: mine, title: Mine, clauses: ['2.2'],\n"
        "   best_play: {opened: true, rack: B1 B2 B3 R1 K1},\n"
        "   expect: {tiles: 3, table_after: B1 B2 B3, for_points: K1 R1 B1}}\n"
    )
    (error,) = lint([path]).errors
    assert "lays 3 points in 3 tiles, and the reference's lays 6 points" in str(error)


def slow_solver(monkeypatch, is_slow):
    """The requests that it has seen, and a solver that is too slow where that list says so."""
    seen, waits, receive = [], [], CallableLink.receive

    def late(link, request_id, seconds):
        reply = receive(link, request_id, seconds)
        if seen and is_slow(seen) and "table_after" in reply[0]:
            waits.append(seconds)
            raise NoReply("no reply within 20 s", hung=True)
        return reply

    monkeypatch.setattr(CallableLink, "receive", late)
    monkeypatch.setattr(session, "time", SimpleNamespace(monotonic=lambda: sum(waits)))
    return seen, solver("tiles", seen=seen)


def test_a_solver_that_stops_answering_ends_the_run(tmp_path, monkeypatch):
    _, engine = slow_solver(monkeypatch, lambda seen: len(seen) > 200)
    report = fuzz(engine, tmp_path, cases=100_000)
    (finding,) = report["findings"]
    assert (finding["symptom"], finding["count"], report["stopped"]) == ("was too slow", 6, "gave-up")
    assert report["cases"] < 200


def test_a_slow_solver_starts_small_and_is_called_slow(tmp_path, monkeypatch):
    seen, engine = slow_solver(monkeypatch, lambda seen: size_of(seen[-1]) > 30)
    report = fuzz(engine, tmp_path, cases=400)
    (finding,) = report["findings"]
    assert (finding["symptom"], finding["count"], report["stopped"]) == ("was too slow", 1, None)
    assert f"within 20 s to a position of {tiles_in(finding)} tiles. With --timeout 20" in finding["cause"]
    assert report["cases"] > 350
    first = list(map(size_of, seen[-report["cases"] :][:50]))
    assert first == sorted(first)
    assert first[-1] == 10


def test_a_note_says_that_the_time_ended_the_run(tmp_path):
    options = campaign.FuzzOptions(seed=1, out=tmp_path, cases=100, seconds=1e-9)
    report = campaign.fuzz(Launch(function=solver("tiles")), Plan(), options)
    assert "The time budget of 1e-09 s ended the run, so 100 cases went unasked." in report.notes
