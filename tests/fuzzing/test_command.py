"""The real command, with engines in processes of their own."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.support import rummispec, rummispec_in_process

ENGINE = [sys.executable, Path(__file__).with_name("engine.py")]
TIE_FAULT = [*ENGINE, "favours_the_last_seat_in_a_tie", "score_game", "first_player"]


def fuzz(folder, name, *options, engine=TIE_FAULT):
    result = rummispec_in_process("fuzz", "--seed", 7, "--json", name, *options, "--", *engine, cwd=folder)
    return result, json.loads((folder / name).read_text())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@pytest.fixture(scope="module")
def whole(folder):
    return fuzz(folder, "whole.json", "--cases", 1_200, "--jobs", 1)


def test_the_printed_command_replays_the_finding(folder, whole):
    result, report = whole
    assert result.exit_code == 1
    assert report["findings"][0]["rerun"] in result.stdout
    assert rummispec_in_process(*shlex.split(report["findings"][0]["rerun"])[1:], cwd=folder).exit_code == 1
    assert not (folder / ".hypothesis").exists()


def test_the_run_is_the_same_on_more_cores(folder, whole):
    """Another process also orders its sets in another way."""
    options = "--seed", 7, "--json", "two.json", "--cases", 1_200, "--jobs", 2
    rummispec("fuzz", *options, "--", *TIE_FAULT, cwd=folder, env={**os.environ, "PYTHONHASHSEED": "1"})
    assert json.loads((folder / "two.json").read_text()) == whole[1]


def test_shards_add_up_to_the_whole(folder, whole):
    for shard in (1, 2):
        fuzz(folder, f"{shard}.json", "--cases", 1_200, "--jobs", 1, "--shard", f"{shard}/2")
    result = rummispec_in_process(
        "merge", "2.json", "1.json", "--json", "all.json", "--out", "merged", cwd=folder
    )
    merged = json.loads((folder / "all.json").read_text())
    assert result.exit_code == 1
    for key in ("cases", "operations", "corners", "reasons"):
        assert merged[key] == whole[1][key]
    counts = [sum(finding["count"] for finding in report["findings"]) for report in (merged, whole[1])]
    assert counts[0] == counts[1]
    assert len(list((folder / "merged").iterdir())) == len(merged["findings"]) <= 2

    assert "Missing from the 2 shards: 2" in rummispec_in_process("merge", "1.json", cwd=folder).stdout
    (folder / "again.json").write_text((folder / "1.json").read_text())
    (folder / "other.json").write_text('{"shards": 1}')
    for other, cause in {
        "whole.json": "not of one run",
        "again.json": "in both",
        "other.json": "shards",
    }.items():
        result = rummispec_in_process("merge", "1.json", other, cwd=folder)
        assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_time_budget_ends_the_run(tmp_path):
    result, report = fuzz(
        tmp_path, "r.json", "--time", "1.5s", "--jobs", 1, engine=[*ENGINE, "right", "rack_value"]
    )
    assert (result.exit_code, report["stopped"]) == (0, None)
    assert report["cases"] > 0


@pytest.mark.parametrize(("fault", "symptom"), [("crashes", "crashed"), ("hangs", "gave no reply in time")])
def test_a_breakdown_is_one_finding(fault, symptom, tmp_path):
    options = ("--cases", 1_000, "--jobs", 1, "--timeout", 1)
    result, report = fuzz(tmp_path, "r.json", *options, engine=[*ENGINE, fault, "check_turn"])
    assert result.exit_code == 1
    assert {finding["symptom"] for finding in report["findings"]} == {symptom}
    assert len(report["findings"]) <= 2


@pytest.mark.skipif(os.name != "posix", reason="it signals a process group, as a terminal does")
def test_ctrl_c_keeps_the_findings_and_leaves_no_process(tmp_path):
    command = [sys.executable, "-m", "rummispec", "fuzz", "--time", "2m", "--jobs", "2", "--", *TIE_FAULT]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as child:
        while child.poll() is None and not list(tmp_path.glob("fuzz-findings/*.yaml")):
            time.sleep(0.05)
        family = psutil.Process(child.pid).children(recursive=True)
        os.killpg(child.pid, signal.SIGINT)
        out, err = child.communicate(timeout=60)
    assert (child.returncode, err) == (2, "")
    assert "before the run was interrupted" in out
    assert "$ rummispec run" in out
    left = psutil.wait_procs(family, timeout=3)[1]
    assert [process for process in left if process.status() != psutil.STATUS_ZOMBIE] == []


@pytest.mark.parametrize("options", [("--shard", "3/2"), ("--time", "soon"), ("--cases", "0")])
def test_a_wrong_option_is_a_usage_error(options):
    result = rummispec_in_process("fuzz", *options, "--", "rummiref")
    assert (result.exit_code, options[0] in result.stderr) == (2, True)
