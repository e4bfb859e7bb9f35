"""The commands, as a user types them."""

import json
import shlex
import sys

import pytest

from rummiref.wire.server import Engine
from rummispec.spec.checks import Check
from rummispec.spec.known_failures import read_known_failures
from rummispec.spec.suite import load_suite
from tests.support import REFERENCE, ROOT, rummispec_in_process

ENGINE = """
import json, sys
from rummiref.wire.server import Engine

engine = Engine()
for line in sys.stdin:
    request = json.loads(line)
    reply = {**engine(request), "id": request["id"], "ops": ["check_set", "check_turn"]}
    if reply.get("reason") in sys.argv[1:] or sys.argv[1:] == ["everything"]:
        reply |= {"valid": True, "legal": True}
    print(json.dumps(reply), flush=True)
"""
OWN = """
scenarios:
  - id: my-gap
    title: A gap
    clauses: [0.3]
    check_set: {tiles: B2 B3 B9}
    expect: {valid: false}
"""


@pytest.fixture
def engine(tmp_path):
    """The command of an engine that accepts what it should refuse for these reasons."""
    (tmp_path / "my engine.py").write_text(ENGINE)
    return lambda *reasons: [sys.executable, str(tmp_path / "my engine.py"), *reasons]


def test_a_failure_is_explained_and_its_command_reruns_it(engine):
    result = rummispec_in_process("run", "--timeout", "20", "--", *engine("run-not-consecutive"))
    assert "--id run-gap-at-end --timeout 20 --" in result.stdout
    assert result.exit_code == 1
    first = " ".join(result.stdout.split("$ ")[0].split())
    assert "0.3 Runs" in first
    assert "A run has at least three tiles" in first
    assert "set R4 R5 R7 expected invalid actual valid" in first
    assert "1 cause. 1. Your engine accepted a run whose numbers do not follow one another" in first
    assert "likely mistake" not in first
    rerun = rummispec_in_process(*shlex.split(result.stdout.split("$ ")[1].splitlines()[0])[1:])
    assert rerun.exit_code == 1
    assert "1 of 1 rules case failed" in rerun.stdout


def test_the_worst_engine_fills_only_a_few_screens(engine, tmp_path):
    saved = tmp_path / "report.json"
    brief = rummispec_in_process("run", "--json", saved, "--", *engine("everything")).stdout
    full = rummispec_in_process("report", saved, "--all").stdout
    assert brief.count("\n") < 200 < full.count("\n") / 5


def test_known_failures_keep_ci_green_until_something_changes(engine, tmp_path, no_further_questions):
    known, report = tmp_path / "known.yaml", tmp_path / "report.json"

    def run(*reasons, flags=()):
        return rummispec_in_process(
            "run", "--known-failures", known, "--json", report, *flags, "--", *engine(*reasons)
        )

    assert run("run-past-the-end").exit_code == 2
    assert run("run-past-the-end", flags=["--update-known-failures"]).exit_code == 0
    first = next(iter(listed := read_known_failures(known)))
    known.write_text(
        json.dumps({"failures": {**listed, first: "우리 규칙"}}, ensure_ascii=False), encoding="utf-16"
    )
    assert run("run-past-the-end").exit_code == 0
    assert json.loads(report.read_text())["verdict"] == "failed"
    assert "failed unexpectedly" in (new := run("run-past-the-end", "nothing-played")).stdout
    assert "no longer failing" in (stale := run()).stdout
    assert (new.exit_code, stale.exit_code) == (1, 1)
    run("run-past-the-end", "nothing-played", flags=["--update-known-failures", "--clause", "2.2"])
    assert read_known_failures(known).items() > {**listed, first: "우리 규칙"}.items()


@pytest.mark.parametrize(
    ("name", "section"), [("rummispec.toml", ""), ("pyproject.toml", "[tool.rummispec]\n")]
)
def test_a_bare_run_takes_its_settings_from_the_project(engine, tmp_path, name, section):
    command = json.dumps(shlex.join([sys.executable, "my engine.py"]))
    settings = f'{section}engine = {command}\nprofile = "boxed"\nreports = {{json = "out/report.json"}}\n'
    (tmp_path / name).write_text(settings, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "src").mkdir()
    assert rummispec_in_process("run", "--area", "sets", cwd=tmp_path / "src").exit_code == 0
    assert not (tmp_path / "out").exists()
    assert rummispec_in_process("run", cwd=tmp_path / "src").exit_code == 0
    assert json.loads((tmp_path / "out/report.json").read_text())["profile"]["name"] == "boxed"


def test_own_scenarios_run_alone_or_beside_the_suite(engine, tmp_path):
    (tmp_path / "mine.yaml").write_text(OWN)

    def run(*flags):
        result = rummispec_in_process(
            "run", "--scenarios", "mine.yaml", "--json", "r.json", *flags, "--", *engine(), cwd=tmp_path
        )
        saved = [json.loads(path.read_text()) for path in tmp_path.glob("r.json")]
        return result, [case["id"] for report in saved for case in report["cases"]]

    assert run("--no-suite")[1] == ["my-gap"]
    assert len(run()[1]) == len(load_suite().cases) + len(Check) + 1
    (tmp_path / "mine.yaml").write_text(OWN.replace("false", "true"))
    result, cases = run()
    assert (result.exit_code, cases) == (2, [])
    assert "mine.yaml:7: my-gap: the reference engine disagrees" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run --profile boxd -- rummiref", "Did you mean boxed?"),
        ("run --area turn -- rummiref", "Did you mean turns?"),
        ("run --clause 9.9 -- rummiref", "there is no clause 9.9"),
        ("run --id run-gap-at-strat -- rummiref", "Did you mean run-gap-at-start?"),
        ("run --clause 6.2 --area sets -- rummiref", "no case matches"),
        ("run --reading joker_release=free -- rummiref", "does not allow joker_release=free"),
        ("run --timeout nan -- rummiref", "a time above zero"),
        ("run --json same --html ./same -- rummiref", "two outputs would be written"),
        ("run", "which engine?"),
        ("show run-order", "Did you mean run_order?"),
        ("lint no-such-file.yaml", "does not exist"),
        ("judge R1 R2 X3", "'X3' is not a tile"),
        ("judge --table R1,R5,R9 R1,R2,R3", "table[0] is not a valid set"),
        ("solve J J J", "3 of J"),
    ],
)
def test_bad_usage_is_exit_status_2_with_its_cause(tmp_path, arguments, message):
    result = rummispec_in_process(*arguments.split(), cwd=tmp_path)
    assert result.exit_code == 2
    assert message in result.stderr


def test_fuzzing_no_case_is_not_a_success(engine, tmp_path):
    result = rummispec_in_process("fuzz", "--cases", "100", "--shard", "2/4", "--", *engine(), cwd=tmp_path)
    assert (result.exit_code, "Nothing was tested" in result.stdout) == (1, True)


def test_the_trace_shows_the_wire():
    lines = rummispec_in_process(
        "run", "--trace", "--id", "run-gap-at-start", "--", *REFERENCE
    ).stderr.splitlines()
    assert [line[0] for line in lines] == list("><><")
    assert json.loads(lines[2][2:]) == {
        "id": 2,
        "op": "check_set",
        "tiles": ["R1a", "R5a", "R6a"],
        "kind": "run",
    }


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["list", "--clause", "0.3"], 0, ["run-gap-at-start 0.3 check_set"]),
        (["list", "clauses"], 0, ["0.1", "6.3"]),
        (["list", "rulings"], 0, ["run_order", "valid-sheet"]),
        (["show", "4.2", "--profile", "boxed"], 0, ["30", "조커"]),
        (["show", "run-gap-at-start"], 0, ["R1 R5 R6", "invalid", '"op": "check_set"']),
        (["show", "joker_penalty"], 0, ["tournament 50", "boxed 30"]),
        (["show", "6"], 0, ["6.1", "6.3"]),
        (["show", "joker_release"], 0, ["replace (preferred)", "free (forbidden)"]),
        (["judge", "k9,", "k10,", "j"], 0, ["VALID It is worth 30"]),
        (["judge", "R12 R13 J"], 1, ["INVALID", "Clause 5.3", "run_order=any"]),
        (["judge", "--unopened", "K4 R4 B4 | R1 R2 R3"], 1, ["worth 18", "Clause 2.1"]),
        (["judge", "--table", "R1 J R3", "R1 R2 R3 | K9 B9 J"], 0, ["R1 +R2 R3 | +K9 +B9 J", "LEGAL"]),
        (["solve", "--opened", "R3 R4 R5 R6 R7 B6 K6"], 0, ["lays 6 tiles"]),
        (["solve", "R1 R2 R3"], 0, ["no play"]),
    ],
)
def test_browsing_judging_and_solving(arguments, status, words):
    result = rummispec_in_process(*arguments, cwd=ROOT)
    assert result.exit_code == status
    assert [word for word in words if word not in " ".join(result.stdout.split())] == []


def test_the_export_is_enough_to_test_an_engine_without_the_kit():
    export, engine = json.loads(rummispec_in_process("export", "--profile", "boxed").stdout), Engine()
    engine({"op": "hello", "rules": export["rules"]})
    simple = [
        case for case in export["cases"] if case["area"] in ("sets", "turns", "racks", "scoring", "match")
    ]
    unasked = {case.id for case in load_suite().cases} - {case["id"] for case in export["cases"]}
    assert "joker-reused-in-same-run" in unasked and len(unasked) == 8
    draw = next(case for case in export["cases"] if case["id"] == "last-round-draw")
    assert [draw["expected"]["legal"], *(reply["state"]["turn"] for reply in draw["also_right"])] == [
        False,
        1,
    ]
    for case in simple:
        assert case["expected"].items() <= engine(case["request"]).items(), case["id"]
