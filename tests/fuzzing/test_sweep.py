import json
import shlex
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummiref import check_set, parse_tiles
from rummispec import sweep
from rummispec.cli import main
from rummispec.files.schemas import validator
from rummispec.generating.sets import near_misses, valid_sets

ENGINE = ["--", sys.executable, str(Path(__file__).with_name("engine.py"))]


def test_the_valid_sets_are_all_there():
    lengths = Counter(map(len, valid_sets()))
    assert list(lengths.values()) == [1112, 2936, 576, 704, 812, 888, 920, 896, 804, 632, 368]
    assert not any(map(check_set, valid_sets()))
    assert sum(1 for _ in sweep.every_set()) == sweep.SETS


@pytest.mark.parametrize(
    "miss", ["R11 R12", "R11 R12 R13 R1", "R11 B12 R13", "R12 R11 R13", "R11 R11 R13", "R11 R12 R13 J"]
)
def test_near_misses(miss):
    assert parse_tiles(miss) in near_misses(parse_tiles("R11 R12 R13"))


@pytest.fixture
def run(monkeypatch, tmp_path):
    """The command, with the sweep cut down to a fifth of the valid sets and the first near misses."""
    every_set = sweep.every_set
    monkeypatch.setattr(sweep, "every_set", lambda: islice(every_set(), 0, 15_000, 5))
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments):
        result = CliRunner().invoke(main, ["run", "--json", "r.json", *arguments], catch_exceptions=False)
        report = json.loads(Path("r.json").read_text())
        validator("report").validate(report)
        return result, report

    return invoke


def test_one_bug_is_one_failed_case_that_can_be_rerun_and_known(run):
    engine = [*ENGINE, "refuses_a_long_blue_run_with_a_joker", "check_set"]
    known = ["--known-failures", "known.yaml"]
    result, report = run("--sweep", *engine)
    (case,) = (case for case in report["cases"] if case["id"].startswith("sweep/"))
    failed = report["sweep"]["groups"][case["id"]]
    assert (result.exit_code, report["verdict"], report["sweep"]["sets"]) == (1, "failed", 3_000)
    assert failed > 100
    assert len(case["position"]["set"][0]) == 9
    assert f"the simplest of {failed} sets" in result.output

    assert [again["outcome"] for again in run(*shlex.split(case["rerun"])[2:])[1]["cases"]] == ["fail"]
    run("--sweep", *known, "--update-known-failures", *engine)
    assert run(*known, *engine)[0].exit_code == 0


def test_a_right_engine_passes_under_its_own_reading(run, no_further_questions):
    result, report = run("--sweep", "--reading", "run_order=any", *ENGINE, "right", "check_set")
    assert (result.exit_code, report["sweep"]) == (0, {"sets": 3_000, "groups": {}})
