"""Live games accuse no right engine, and say how far they got. `tox -e live` plays many more."""

import pytest

from rummiref.wire.server import Engine
from rummispec.render.pages.run import coverage_rows
from tests.live.support import changed, played, reached, summaries
from tests.support import report_on
from tools.engines.behaviours import BEHAVIOURS, Behaviour, TableEngine
from tools.live.trials import accusations


@pytest.mark.parametrize(("seed", "behaviour"), list(enumerate(BEHAVIOURS)))
def test_no_manner_is_accused(seed, behaviour):
    games, causes = accusations(behaviour, 2, seed)
    assert games >= 2 and causes == []


def test_a_default_run_reaches_the_basics_and_earns_partial():
    report = report_on(TableEngine(seed=1))
    assert (report.result, report.exit_status, report.live.games) == ("partial", 0, 12)
    assert {"draw-with-table-moved", "given-up-with-joker", "nowhere"} <= reached(report)
    assert [area.name for area in report.areas if area.status == "pass"] == ["live"]


def test_what_was_never_reached_is_said():
    report = played(TableEngine(Behaviour(lacks=("undo",)), seed=1))
    assert "an undo" in dict(row[:2] for row in coverage_rows(report))["never reached"]
    assert report.failures == []


def test_an_engine_that_takes_no_action_passes_nothing():
    engine = changed(TableEngine(seed=1), lambda request, _: request["op"] == "act" and {"unsupported": "no"})
    report = report_on(engine)
    assert (report.result, report.failures) == ("no-certificate", [])


def test_a_refused_table_that_blocks_the_draw_is_put_back_with_a_play():
    report = played(TableEngine(Behaviour("turns", "lie"), seed=1))
    assert (report.failures, report.live.unfinished) == ([], 0)


def coverage_of(report):
    return next(case for case in report.cases if case.id == "live-coverage")


def test_an_engine_with_no_way_on_from_an_empty_pool_does_not_pass(few_extra_games):
    report = report_on(TableEngine(Behaviour("turns", lacks=("pass",)), seed=1), live_games=2)
    assert (report.result, report.failures) == ("no-certificate", [])
    assert coverage_of(report).message == "never reached: a game that ends on an empty pool"
    assert any("pass is unsupported" in note for note in report.notes)


def test_an_engine_that_lets_no_joker_be_laid_does_not_pass(few_extra_games):
    class NoJokers(TableEngine):
        def on_move(self, action):
            return not action["tile"].startswith("J") and super().on_move(action)

    report = report_on(NoJokers(seed=1), live_games=2)
    assert (report.result, report.failures) == ("no-certificate", [])
    assert "a joker laid from the rack" in coverage_of(report).message
    assert any("single moves (J from the rack to " in note for note in report.notes)


def test_an_engine_that_always_deals_the_same_game_passes_nothing(few_extra_games):
    class Rigged(TableEngine):
        def deal(self, players):
            self._random.seed(1)
            return super().deal(players)

    report = report_on(Rigged(BEHAVIOURS["turns"]), live_games=1)
    assert (report.result, report.failures) == ("no-certificate", [])


def test_only_the_seats_of_hello_are_asked_for():
    asked = set()

    def two_seats(request, reply):
        asked.add(request.get("players"))
        return request["op"] == "hello" and reply | {"seats": [2]}

    assert played(changed(TableEngine(seed=1), two_seats)).failures == []
    assert asked == {None, 2}


def test_without_scores_the_winners_are_judged_alone():
    def unscored(request, reply):
        if result := reply.get("state", {}).get("result"):
            del result["scores"]

    report = played(changed(TableEngine(BEHAVIOURS["turns"], seed=1), unscored))
    assert summaries(report) == []
    assert any("only their winners were judged" in note for note in report.notes)


def test_the_reference_gets_the_same_games_in_every_run():
    first, second = (played(Engine()) for _ in range(2))
    assert (first.live, first.failures) == (second.live, [])
    assert Engine()({"op": "start", "players": 2}) != Engine()({"op": "start", "players": 2})


def test_a_reading_is_fitted():
    report = played(TableEngine(BEHAVIOURS["turns"], seed=1, run_order="any"), games=4)
    assert (report.failures, report.readings["run_order"]) == ([], "any")
