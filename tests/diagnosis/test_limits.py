"""The further questions are bounded, and whatever becomes of them, the verdict and the failures stand."""

import sys

import pytest

from rummispec.causes import finder
from rummispec.spec.selection import Selection
from tests.diagnosis.engines import planted
from tests.support import SETS_AND_TURNS, report_on, rummispec, variant


def counting(engine, later=lambda request: None):
    """The engine, and the requests of each start. After the first start, `later` may answer for it."""
    starts = []

    def answer(request):
        starts.extend([[]] * (request["op"] == "hello"))
        starts[-1].append(request)
        return (starts[1:] and later(request)) or engine(request)

    return answer, starts


def test_a_right_engine_is_asked_nothing_more():
    engine, starts = counting(variant(SETS_AND_TURNS))
    report_on(engine)
    assert len(starts) == 1


def test_the_further_questions_stop_at_their_limit(monkeypatch):
    monkeypatch.setattr(finder, "MOST_QUESTIONS", 25)
    engine, starts = counting(planted("a_joker_counts_nothing", ops=SETS_AND_TURNS))
    report = report_on(engine)
    assert sum(len(requests) - 1 for requests in starts[1:]) == 25
    assert (report.result, {cause.kind for cause in report.causes}) == ("failed", {"symptom"})


def test_one_chosen_case_is_only_described():
    engine, starts = counting(planted("the_table_is_never_consulted", ops=SETS_AND_TURNS))
    report = report_on(engine, selection=Selection(ids=["turn-set-vanishes"]))
    assert [cause.summary for cause in report.causes] == [
        "Your engine accepted a turn after which a table tile is missing."
    ]
    assert len(starts) == 1


def test_the_failures_stand_if_the_engine_cannot_be_started_again():
    usual = report_on(planted("a_joker_counts_nothing", ops=SETS_AND_TURNS))
    engine = planted("a_joker_counts_nothing", ops=SETS_AND_TURNS)
    report = report_on(counting(engine, lambda request: {"error": "the port is in use"})[0])
    assert [case.id for case in report.failures] == [case.id for case in usual.failures]
    assert (report.result, [cause.kind for cause in report.causes]) == ("failed", ["symptom"])
    assert any("cut short" in note for note in report.notes)


INTERRUPTS_WHEN_STARTED_AGAIN = """
import json, os, signal, sys
if os.path.exists("started"):
    os.kill(os.getppid(), signal.SIGINT)
open("started", "w").close()
for request in map(json.loads, sys.stdin):
    reply = {"protocol": 1, "name": "lax", "ops": ["check_set"], "valid": True}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_during_the_further_questions_loses_nothing(tmp_path):
    result = rummispec("run", "--", sys.executable, "-c", INTERRUPTS_WHEN_STARTED_AGAIN, cwd=tmp_path)
    assert result.returncode == 1
    assert "Your engine accepted an invalid set" in result.stdout and "cut short" in result.stdout
