"""The plugin, in a user's project and a pytest of its own."""

import json
import os
import re
import subprocess
import sys
import time
from xml.etree.ElementTree import parse

import pytest

from rummispec.render.badge import GREEN, Badge, as_svg
from rummispec.spec.checks import Check
from rummispec.spec.suite import load_suite
from tests.harness import test_unruly_engines as unruly

ENGINE = """
import json, sys
from dataclasses import replace
from pathlib import Path
from rummiref.wire.server import Engine

reference = Engine()

def engine(request):
    reply = reference(request)
    if request["op"] == "hello":
        with Path(__file__).with_name("starts").open("a") as starts:
            starts.write("x")
        reference.rules = replace(reference.rules, run_order="any")
        reply["ops"] = ["check_set"]
    elif len(request["tiles"]) == 13 and request["tiles"][0][0] == "R":
        return {"valid": False}
    return reply

if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({**engine(request), "id": request["id"]}), flush=True)
"""
HEADER = "import sys, pytest\nfrom rummispec.pytest_plugin import conformance\nfrom game import engine\n"
PLUGIN = ("-p", "rummispec.pytest_plugin")
FEW = ("-k", "group-of-three or run-of-thirteen or run-completed-by-joker or whole_run or mine")


@pytest.fixture
def project(tmp_path):
    (tmp_path / "game.py").write_text(ENGINE)
    (tmp_path / "pytest.ini").write_text("[pytest]\npythonpath = .\nmarkers = rules\n")
    (tmp_path / "tests").mkdir()
    return tmp_path


def run(project, source, *options, plugins=PLUGIN):
    """The process, and each test's outcome and text. With `plugins=None`, pytest finds its plugins itself."""
    (project / "tests/test_rules.py").write_text(source)
    xml = project / "out.xml"
    command = [sys.executable, "-m", "pytest", f"--junitxml={xml}", f"--basetemp={project / 'tmp'}"]
    env = os.environ | ({} if plugins is None else {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"})
    result = subprocess.run(
        [*command, *(plugins or ()), *options],
        cwd=project,
        env=env,
        capture_output=True,
        text=True,
        timeout=120,
    )
    outcomes = {}
    for test in parse(xml).iter("testcase"):
        outcomes[test.get("name")] = "passed", ""
        for end in test:
            word = "xfail" if end.get("type") == "pytest.xfail" else end.tag
            outcomes[test.get("name")] = word, f"{end.get('message')}\n{end.text}"
    return result, outcomes


def having(outcomes, word):
    return {name for name, (outcome, _) in outcomes.items() if outcome == word}


def test_a_callable_gets_one_test_a_scenario_under_one_fit(project):
    result, outcomes = run(project, HEADER + "test_rules = conformance(engine)", plugins=None)
    assert result.returncode == 1
    assert set(outcomes) == {*load_suite().scenarios, *(check.id for check in Check), "whole_run"}
    # The engine sorts its runs, which is an allowed reading, so only its one bug fails.
    assert "run-of-thirteen" in having(outcomes, "failure")
    assert all(
        "13 " in outcomes[name][1] or "R12" in outcomes[name][1] for name in having(outcomes, "failure")
    )
    assert "expected  valid\n  actual    invalid" in outcomes["run-of-thirteen"][1]
    assert {"group-of-three", "whole_run"} <= having(outcomes, "passed")
    assert outcomes["rack-joker-alone"][0] == "skipped"
    assert (project / "starts").read_text() == "xx"  # One run, and one start for the further questions.
    assert outcomes["run-of-thirteen"][1].startswith("Failed: Cause 1. Your engine refused a valid run")
    assert re.search(
        r"causes in tests/test_rules.py::test_rules =+\n\d+ failures have 1 cause", result.stdout
    )


def test_workers_share_one_run_of_a_command(project):
    source = HEADER + "test_rules = conformance([sys.executable, 'game.py'], reports={'json': 'report.json'})"
    result, outcomes = run(project, source, "-p", "xdist.plugin", "-n2", "-v", *FEW)
    assert "[gw0]" in result.stdout and "[gw1]" in result.stdout
    assert having(outcomes, "failure") == {"run-of-thirteen", "run-completed-by-joker"}
    assert "--id run-of-thirteen -- " in outcomes["run-of-thirteen"][1]
    assert (project / "starts").read_text() == "xx"
    assert result.stdout.count("failures have 1 cause.") == 1
    assert json.loads((project / "report.json").read_text())["readings"]["run_order"] == "any"


def test_known_failures_are_strict_and_required_areas_are_checked(project):
    (project / "known.yaml").write_text(
        "format: 1\nfailures: {run-of-thirteen: too long, group-of-three: old}"
    )
    source = HEADER + "test_rules = conformance(engine, known_failures='known.yaml', require=['turns'])"
    _, outcomes = run(project, source, *FEW)
    assert outcomes["run-of-thirteen"][0] == "xfail" and "too long" in outcomes["run-of-thirteen"][1]
    assert having(outcomes, "failure") == {"group-of-three", "run-completed-by-joker", "whole_run"}
    assert "no longer fails" in outcomes["group-of-three"][1]
    assert "turns is required" in outcomes["whole_run"][1]


def test_settings_supply_the_rest_and_marks_apply(project):
    (project / "rummispec.toml").write_text(
        f"engine = {json.dumps([sys.executable, 'game.py'])}\nprofile = 'tournament'\n"
        "scenarios = ['mine.yaml']\n[reports]\nbadge = 'badge.svg'\n"
    )
    (project / "mine.yaml").write_text(
        "format: 1\nscenarios:\n  - {id: mine, title: Mine, clauses: ['0.3'],"
        " check_set: {tiles: B1 B2 B3}, expect: {valid: true, value: 6}}"
    )
    source = (
        HEADER + "test_rules = pytest.mark.rules(conformance(profile='boxed', reports={'json': 'r.json'}))"
    )
    _, outcomes = run(project, source, "-m", "rules", "tests/test_rules.py::test_rules::mine")
    assert outcomes == {"mine": ("passed", "")}
    assert json.loads((project / "r.json").read_text())["profile"]["name"] == "boxed"
    assert not (project / "badge.svg").exists()


def test_an_engine_that_does_not_start_fails_once(project):
    result, outcomes = run(project, HEADER + "test_rules = conformance('no-such-engine')", *FEW)
    [failed] = having(outcomes, "failure")
    assert result.returncode == 1 and not having(outcomes, "passed")
    assert "cannot start the engine no-such-engine" in outcomes[failed][1]


@pytest.mark.parametrize("trouble", ["a fixture", "another module"])
def test_tests_that_pytest_cannot_start_leave_no_verdict_on_the_badge(project, trouble):
    (project / "badge.svg").write_text(as_svg(Badge("rummispec 2.1.0", "boxed: certified", GREEN)))
    source = HEADER + "test_rules = conformance(engine, reports={'badge': 'badge.svg'})\n"
    if trouble == "a fixture":
        source += "@pytest.fixture(autouse=True)\ndef server(): raise OSError"
    else:
        (project / "tests/test_other.py").write_text("import missing")
    assert run(project, source, "-k", "whole_run")[0].returncode != 0
    assert "no result" in (project / "badge.svg").read_text()


def test_what_only_the_sweep_finds_fails_the_last_test(project):
    source = (
        HEADER
        + """
from rummispec import sweep
from rummiref import parse_tiles
from game import reference
sweep.every_set = lambda: iter([parse_tiles("O7 O8 O9 O10 O11 O12 J")])

def mine(request):
    if [tile[:-1] for tile in request.get("tiles", ())] == "O7 O8 O9 O10 O11 O12 J".split():
        return {"valid": False}
    return reference(request) | ({"ops": ["check_set"]} if request["op"] == "hello" else {})

test_rules = conformance(mine, sweep=True)
"""
    )
    _, outcomes = run(project, source, "-k", "whole_run or group-of-three")
    assert having(outcomes, "failure") == {"whole_run"} and "sweep/O7-" in outcomes["whole_run"][1]


def test_bad_arguments_are_named_without_a_traceback(project):
    mistakes = {
        "": "test_rules.py:4: which engine?",
        "engine, profil='boxed'": "Did you mean profile?",
        "engine, require=['turn']": "Did you mean turns?",
        "engine, known_failures='nowhere.yaml'": "nowhere.yaml: cannot be read",
        "engine, timeout=object()": "cannot use an argument",
        "'python \"game.py'": "No closing quotation",
    }
    source = HEADER + "\n".join(f"test_{n} = conformance({given})" for n, given in enumerate(mistakes))
    result, _ = run(project, source)
    assert result.returncode == 2 and "pytest_setup.py" not in result.stdout
    assert [said for said in mistakes.values() if said not in result.stdout] == []


def test_without_the_plugin_the_test_fails_and_does_not_vanish(project):
    _, outcomes = run(project, HEADER + "test_rules = conformance(engine)", plugins=())
    assert outcomes["test_rules"][0] == "failure" and "not loaded" in outcomes["test_rules"][1]


def test_a_suite_that_does_not_use_it_imports_nothing_more(project):
    source = """
import sys
def test_modules():
    ours = ("rummi", "yaml", "rich", "click", "jsonschema")
    loaded = {name for name in sys.modules if name.startswith(ours)}
    assert loaded == {"rummispec", "rummispec.pytest_plugin"}
"""
    assert run(project, source)[1] == {"test_modules": ("passed", "")}


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_terminating_pytest_stops_a_hung_engine(project):
    pids = project / "pids"
    call = f"conformance({[*unruly.ENGINE, 'hang', str(pids)]}, timeout=60)"
    (project / "tests/test_rules.py").write_text(f"{HEADER}test_rules = {call}")
    command = [sys.executable, "-m", "pytest", *PLUGIN, "-k", "whole_run"]
    env = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    with subprocess.Popen(command, cwd=project, env=env, stdout=subprocess.DEVNULL) as tests:
        while not (pids.exists() and pids.read_text()) and tests.poll() is None:
            time.sleep(0.05)
        tests.terminate()
    assert tests.returncode == pytest.ExitCode.INTERRUPTED
    unruly.assert_all_gone(pids)
