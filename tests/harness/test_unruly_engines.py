"""Engines that misbehave, each a real child process, over both kinds of pipes."""

import json
import os
import signal
import subprocess
import sys
import time
import tracemalloc
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from msgspec import to_builtins

from rummiref import JOKER
from rummispec.engine import pipes, session
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.plan import Plan
from rummispec.run import certify
from rummispec.spec.selection import Selection
from tests.support import failures, rummispec

ENGINE = [sys.executable, str(Path(__file__).with_name("unruly_engine.py"))]
PLAN = Plan(selection=Selection(areas=["racks"]))
(VICTIM,) = [case.id for case in PLAN.cases if case.position.rack == (JOKER,)]


@pytest.fixture(params=["native", "threaded"])
def run(request, monkeypatch):
    if request.param == "threaded":
        monkeypatch.setattr(pipes, "open_pipes", pipes.ThreadedPipes)

    def run(*arguments, timeout=1.0):
        return to_builtins(certify(Launch([*ENGINE, *map(str, arguments)], timeout=timeout), PLAN))

    return run


def assert_all_gone(pid_file):
    pids = list(map(int, pid_file.read_text().split()))
    assert pids
    for pid in pids:
        for _ in range(200):
            try:
                if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                    break
            except psutil.NoSuchProcess:
                break
            time.sleep(0.05)
        else:
            pytest.fail(f"process {pid} was left behind")


@pytest.mark.parametrize(
    ("habit", "message", "restarts"),
    [
        ("hang", "no reply within 1 s", 1),
        ("crash", "exited with status 1", 1),
        ("close-stdout", "closed its stdout", 1),
        ("flood-stdout", "no reply", 1),
        ("flood-stderr", "no reply", 1),
        ("endless-line", "longer than the limit", 1),
        ("bad-utf8", "not UTF-8", 1),
        ("wrong-id", "where the request's id was", 1),
        ("wrong-type", 'value must be a number, not "50"', 0),
        ("error", "replied with an error", 0),
    ],
)
def test_one_bad_case_is_blamed_and_the_rest_are_asked_in_bounded_memory(run, habit, message, restarts):
    tracemalloc.start()
    report = run(habit)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    (failure,) = failures(report)
    assert (failure["id"], failure["outcome"]) == (VICTIM, "error")
    assert message in failure["message"]
    assert sum(case["outcome"] == "pass" for case in report["cases"]) == len(PLAN.cases) - 1
    assert (report["engine"]["restarts"], report["exit_status"]) == (restarts, 1)
    assert peak < 20_000_000


def test_logging_of_any_kind_is_no_failure(run):
    report = run("chatter", timeout=20)
    assert failures(report) == []
    assert report["engine"]["log_lines"] == 5


def test_a_slow_start_has_its_own_limit(run):
    assert run("slow-start")["exit_status"] == 0


def test_an_engine_that_never_reads_is_given_up_on(run):
    report = run("never-read", timeout=0.2)
    assert report["stopped"] == "gave-up"
    assert 1 <= len(failures(report)) <= session.TIMEOUTS_LOST
    assert report["cases"][-1]["untested"] == "stopped"
    assert (report["verdict"], report["exit_status"]) == ("failed", 1)


@pytest.mark.parametrize(
    ("habit", "message"), [("always-crash", "exited"), ("close-stdin", "closed its stdin")]
)
def test_restarts_have_a_budget(run, monkeypatch, habit, message):
    monkeypatch.setattr(session, "MAX_RESTARTS", 2)
    report = run(habit, timeout=20)
    assert [message in case["message"] for case in failures(report)] == [True] * 3
    assert report["stopped"] == "gave-up"


def test_the_default_budget_for_hangs_is_under_a_minute():
    longest = Launch().timeout * max(case.op.patience for case in Plan().cases)
    assert session.TIMEOUTS_LOST * Launch().timeout + longest < 60


def test_a_full_pipe_does_not_block_the_kit(run):
    with Session(Launch([*ENGINE, "never-read"], timeout=0.3), PLAN.profile) as opened:
        assert opened.ask("rack_value", {"padding": "x" * 1_000_000}).error.kind == "hang"


def test_no_process_is_left_behind(run, tmp_path):
    assert run("children", tmp_path / "pids", timeout=20)["exit_status"] == 0
    assert_all_gone(tmp_path / "pids")


def test_a_crash_is_noticed_though_an_orphan_holds_the_pipes(run, tmp_path):
    (failure,) = failures(run("crash-leaving-a-child", tmp_path / "pids", timeout=20))
    assert "exited with status 3" in failure["message"]
    assert_all_gone(tmp_path / "pids")


@pytest.mark.parametrize(
    ("habit", "shown"), [("crash", r"\x1b[2Jno jokers"), ("error", r"[red]no[/red]\x1b[31m")]
)
def test_the_engines_words_are_shown_as_text(habit, shown):
    result = rummispec("run", "--area", "racks", "--", *ENGINE, habit)
    assert shown in result.stdout
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize(
    ("engine", "cause"),
    [
        (["no-such-engine"], "cannot start the engine no-such-engine"),
        (["python adapter.py"], "separate words"),
        ([sys.executable, "-c", "raise SystemExit('no such module')"], "no such module"),
        ([*ENGINE, "protocol-2"], "protocol version 2"),
    ],
)
def test_an_engine_that_cannot_be_greeted_is_exit_status_2(engine, cause):
    result = rummispec("run", "--", *engine)
    assert result.returncode == 2
    assert cause in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_keeps_the_partial_report(tmp_path, number):
    pids, path = tmp_path / "pids", tmp_path / "report.json"
    command = [
        sys.executable,
        "-m",
        "rummispec",
        "run",
        "--timeout",
        "60",
        "--json",
        path,
        "--",
        *ENGINE,
        "hang",
        pids,
    ]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
    ) as kit:
        while not (pids.exists() and pids.read_text()) and kit.poll() is None:
            time.sleep(0.05)
        kit.send_signal(number)
        assert "interrupted run certifies nothing" in kit.communicate(timeout=60)[0]
    report = json.loads(path.read_text())
    assert (kit.returncode, report["stopped"], report["verdict"]) == (2, "interrupted", "partial")
    assert {case["outcome"] for case in report["cases"]} == {"pass", "untested"}
    assert_all_gone(pids)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot poll pipes")
def test_the_kit_seldom_stays_awake_for_an_engine_that_keeps_it_waiting(monkeypatch):
    looks_at_the_clock = count()
    monkeypatch.setattr(pipes, "time", SimpleNamespace(perf_counter=lambda: next(looks_at_the_clock)))
    reader, writer = os.pipe()
    with os.fdopen(writer, "wb") as stdin, os.fdopen(reader, "rb") as stdout:
        polled = pipes.PolledPipes(stdin, stdout)
        assert {polled.receive(0) for _ in range(1_000)} == {None}
        assert next(looks_at_the_clock) // 2 == 11  # It sleeps through 1, 2, 4 ... 256, 256 and 256 waits.
        polled.send(b"late")
        assert polled.receive(1) == b"late"
