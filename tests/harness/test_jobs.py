"""Each main job once, through the installed commands, in a folder whose name is hard on any system."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support import ROOT

FAULTY = [sys.executable, ROOT / "tests/fuzzing/engine.py", "favours_the_last_seat_in_a_tie", "score_game"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (path := tmp_path / "O'Brien & 민수").mkdir()
    monkeypatch.chdir(path)


def kit(line, *more, status=0):
    program = shutil.which("rummispec", path=sysconfig.get_path("scripts"))
    result = subprocess.run([program, *line.split(), *more], capture_output=True, encoding="utf-8")
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout


def saved(name):
    return json.loads(Path(name).read_bytes())


def test_an_adapter_is_written_and_answers():
    kit("init python")
    assert "check_set is not filled in yet" in kit("smoke", status=1)


def test_a_run_replaces_its_reports_and_they_can_be_shown_again():
    line = "run --area racks --json report.json --html report.html --badge badge.svg -- rummiref"
    for _ in range(2):
        assert "none failed" in kit(line)
    assert sorted(path.name for path in Path().iterdir()) == ["badge.svg", "report.html", "report.json"]
    assert kit("report report.json --html -") == Path("report.html").read_text(encoding="utf-8")


def test_the_fuzzer_finds_a_fault_on_two_cores_and_saves_it():
    kit("fuzz --seed 7 --cases 600 --jobs 2 --json fuzz.json --", *FAULTY, status=1)
    finding = saved("fuzz.json")["findings"][0]
    assert "1 scenario: no problems" in kit("lint", finding["file"])


def test_the_records_of_a_match_pass_an_audit():
    kit("match --bot rummiref --bot rummiref --seed 1 --games 2 --records games.jsonl --json match.json")
    kit("audit games.jsonl --json audit.json")
    assert (len(saved("match.json")["games"]), saved("audit.json")["fault_count"]) == (2, 0)


def test_a_sheet_is_scored():
    Path("점수.csv").write_text("Game,민수,Zoë\n1,out,2 3\n", encoding="utf-16")
    assert "민수  +5" in kit("score 점수.csv")
