"""The tests that `rummispec init --tests` writes, each run on a right engine and on a faulty one.

The engine gives recorded replies of the reference, so that it has every operation in every language.
"""

import json
import os
import re
import subprocess
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rummispec import starter
from rummispec.engine.launch import Launch
from rummispec.judge.marking import Marker, skip_of
from rummispec.run import question
from rummispec.spec.options import with_values
from rummispec.spec.profiles import shipped_profile
from tests.adapters.exported import HABITS, SLIPS, exported
from tests.adapters.fillings import replaced
from tests.adapters.projects import NODE_MODULES, edit, require, start_project
from tests.strength.planting import plan
from tests.support import QUICK_OPS, bent, rummispec_in_process, variant

JARS = [Path("/usr/share/java", name) for name in ("gson.jar", "junit-platform-console-standalone.jar")]
NODE_TEST = ["--test", "--test-reporter=junit", "--test-reporter-destination=report.xml"]
RECORDED_JS = """
import { readFileSync } from "node:fs";
const recorded = JSON.parse(readFileSync("recorded.json", "utf8"));
const hello = () => recorded.hello;
function recall({ id }) {
  if (recorded[id].error) throw new Error(recorded[id].error);
  return recorded[id];
}
const operations = Object.fromEntries(recorded.hello.ops.map((op) => [op, recall]));
const myTile = (tile) => tile;
"""
RECORDED_JAVA = """
static Map<String, ?> hello(JsonObject request) { return Recorded.reply("hello"); }
static final Map<String, Operation> OPERATIONS = new java.util.HashMap<>();
static {
    Operation recall = request -> Recorded.reply(request.get("id").getAsString());
    for (var op : (List<?>) hello(null).get("ops")) OPERATIONS.put((String) op, recall);
}
"""
PACKAGE_PRIVATE = """package game;
import com.google.gson.Gson;
import java.util.Map;
class Recorded {
    static Map<String, Map<String, ?>> all;
    static Map<String, ?> reply(String id) {
        try {
            if (all == null) all = new Gson().fromJson(new java.io.FileReader("../recorded.json"), Map.class);
        } catch (java.io.IOException error) { throw new RuntimeException(error); }
        if (all.get(id).get("error") instanceof String error) throw new IllegalStateException(error);
        return all.get(id);
    }
}
"""


def right_engine():
    """It follows the last of each ruling's readings, and has every harmless habit."""
    readings = {ruling: allowed[-1] for ruling, allowed in shipped_profile("tournament").allowed.items()}

    def with_habits(request, reply):
        for rewrite in reversed(HABITS.values()):
            reply = rewrite(reply)
        return reply

    return bent(variant(hello={"readings": readings, "claims": True}, **readings), with_habits), readings


def faulty_engine():
    """It sorts its runs without saying so, names a forbidden reading, and slips in many ways."""
    hello = {"readings": {"joker_release": "free"}, "moves_only": True, "seats": [2, 3]}
    engine = variant(
        [op for op in QUICK_OPS if op != "may_redeal"], hello, run_order="any", joker_release="free"
    )

    def with_slips(request, reply):
        if request["op"] == "first_player":
            return {"unsupported": "the youngest starts"}
        if request["op"] == "check_set" and request["tiles"][0] == "Ja":
            return {"error": "a joker has no colour"}
        slips = list(SLIPS.values())
        return slips[len(json.dumps(request | {"id": 0})) % len(slips)](reply) or {"why": "nothing is left"}

    return bent(engine, with_slips), {}


@cache
def trial(make_engine):
    """An engine's replies by their request's id, and the cases with `right` that the kit passes and fails."""
    (engine, readings), file = make_engine(), exported("tournament")
    listed = {case["id"]: case["request"] for case in file["cases"] if "right" in case}
    transcript = question(Launch(function=engine), plan("tournament"))
    marker, rules = Marker(transcript.profile.rules), with_values(transcript.profile.rules, readings)
    passed, failed = set(), set()
    for exchange in transcript.exchanges:
        if exchange.case.id in listed and not skip_of(exchange) and marker.right_answer(exchange, rules):
            is_right = not exchange.error and marker.passes(exchange, rules)
            (passed if is_right else failed).add(exchange.case.id)
    recorded = {"hello": engine({"op": "hello", "rules": file["rules"]})}
    return recorded | {request["id"]: engine(request) for request in listed.values()}, passed, failed


@pytest.fixture(autouse=True)
def one_export(monkeypatch):
    monkeypatch.setattr(starter, "export_cases", lambda plan: exported(plan.profile.name))


def fill(adapter, code):
    edit(
        adapter, lambda text: re.sub(r"(?s)// ---- Your part.*(?=// ---- The protocol)", lambda _: code, text)
    )


def check(folder, command, report, cwd=".", engines=(right_engine, faulty_engine)):
    """`command` writes JUnit's XML to `report`."""
    for make_engine in engines:
        recorded, passed, failed = trial(make_engine)
        (folder / "recorded.json").write_text(json.dumps(recorded))
        result = subprocess.run(command, cwd=folder / cwd, capture_output=True, encoding="utf-8", timeout=300)
        outcomes, messages = {}, {}
        for test in ElementTree.parse(folder / report).iter("testcase"):
            shown = re.search(r"display-name: (.*)", test.findtext("system-out", ""))
            name = (shown[1] if shown else test.get("name")).split(" > ")[-1]
            kinds = {part.tag for part in test} & {"failure", "error", "skipped"}
            outcomes.setdefault(kinds.pop() if kinds else "pass", set()).add(name)
            messages[name] = test.findtext("failure")
        assert (outcomes["pass"], outcomes.get("failure", set())) == (passed, failed), result.stderr
        assert result.returncode == (make_engine is faulty_engine) == bool(failed)
        assert len(passed) > 500
    assert "first-draw-tie-draws-again" in outcomes["skipped"]
    message = messages["run-shuffled"].replace("&quot;", '"')
    for words in ("Clause 0.3: A run has", "set: R5 R4 R6", 'right: {"valid":false}', 'yours: {"valid":true'):
        assert words in message
    assert 'under the readings {"run_order":"any"}' in message
    assert "a joker has no colour" in messages["joker-two-way-in-middle/value"]


def test_node_test(tmp_path):
    fill(start_project("javascript", tmp_path, options=["--tests"]), RECORDED_JS)
    check(tmp_path, ["node", *NODE_TEST], "report.xml")


def test_node_test_imports_a_typescript_adapter_in_a_commonjs_project(tmp_path):
    fill(start_project("typescript", tmp_path, {"package.json": "{}"}, ["--tests"]), RECORDED_JS)
    check(tmp_path, ["node", "--import", "tsx", *NODE_TEST], "report.xml", engines=[faulty_engine])


def test_an_adapter_for_live_games_does_not_pass_by_being_asked_nothing(tmp_path):
    start_project("javascript", tmp_path, options=["--live"])
    assert rummispec_in_process("init", "javascript", "--tests", cwd=tmp_path).exit_code == 0
    result = subprocess.run(["node", "--test"], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (result.returncode, "offers none of these cases' operations" in result.stdout) == (1, True)


def test_vitest(tmp_path):
    require("Vitest", [NODE_MODULES / "vitest"])
    files = {"package.json": '{"devDependencies": {"vitest": "4"}}'}
    fill(start_project("typescript", tmp_path, files, ["--tests"]), RECORDED_JS)
    command = ["node", NODE_MODULES / "vitest/vitest.mjs", "run", "--no-cache", "--reporter=junit"]
    check(tmp_path, [*command, "--outputFile=report.xml"], "report.xml")


def test_junit_in_a_module_with_package_private_rules(tmp_path):
    require("JUnit", JARS)
    (tmp_path / "model/src/main/java").mkdir(parents=True)
    adapter = start_project(
        "java", tmp_path, {"model/src/main/java/Recorded.java": PACKAGE_PRIVATE}, ["--tests"]
    )
    fill(adapter, RECORDED_JAVA)
    edit(adapter, lambda text: replaced(text, {"// package com.example.rummikub": "package game"}))
    class_path = ["-cp", os.pathsep.join(map(str, ["classes", "test-classes", *JARS]))]
    for source, target in (("main/java/Recorded", "classes"), ("test/java/RummispecTest", "test-classes")):
        javac = ["javac", "-J-XX:TieredStopAtLevel=1", *class_path, "-d", target, f"src/{source}.java"]
        subprocess.run(javac, cwd=tmp_path / "model", check=True)
    launcher = ["org.junit.platform.console.ConsoleLauncher", "-c", "RummispecTest", "--reports-dir=reports"]
    command = ["java", "-XX:TieredStopAtLevel=1", *class_path, *launcher, "--details=none"]
    check(tmp_path, command, "model/reports/TEST-junit-jupiter.xml", cwd="model")
