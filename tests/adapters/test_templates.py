"""Each template, written by `rummispec init`, compiled and run: first as it comes, and then filled in."""

import json
import re
import shutil
import subprocess

import pytest

from rummispec.files.resources import SCHEMAS
from rummispec.operations import OPERATIONS
from rummispec.starter import LANGUAGES, TEMPLATES
from tests.adapters.fillings import FILLINGS, filled_in, replaced, with_examples
from tests.adapters.projects import ENGINES, RELEASED, TYPE_CHECK, edit, start_project, started
from tests.support import failures, rummispec_in_process

#: How the files that build an adapter are told of the engine.
BUILD_CHANGES = {
    "adapter/Adapter.csproj": {
        '<!-- <Compile Include="../MyGame/Rules/**/*.cs" /> -->': '<Compile Include="../*.cs" />'
    },
    "adapter/CMakeLists.txt": {"../src/rules.cpp": "../*.cpp"},
}
JAVAC = ["javac", "-encoding", "UTF-8", "Tiny.java", "-d"]


def fill(adapter, filling):
    edit(adapter, lambda text: with_examples(filled_in(text, filling), filling))


@pytest.mark.parametrize("name", LANGUAGES)
def test_a_template_is_fair_as_it_comes_and_works_when_filled_in(name, tmp_path):
    adapter = start_project(name, tmp_path)
    result = rummispec_in_process(
        "run", "--area", "sets", "--area", "turns", "--json", "report.json", cwd=tmp_path
    )
    assert result.exit_code == 1, result.stderr
    report = json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))
    assert {case["untested"] for case in report["cases"]} == {"unsupported"}
    assert failures(report) == []
    assert report["engine"]["stderr"] == []  # No warning from a compiler, either.

    fill(adapter, FILLINGS[name])
    for path in BUILD_CHANGES.keys() & LANGUAGES[name].usual.support:
        edit(tmp_path / path, lambda text, path=path: replaced(text, BUILD_CHANGES[path]))
    if name == "typescript":
        subprocess.run(TYPE_CHECK, cwd=tmp_path, check=True)
    if name == "java":  # Package-private code, in a Maven module.
        edit(tmp_path / "Tiny.java", lambda text: "package game.rules;\n" + text.replace("public ", ""))
        subprocess.run([*JAVAC, "game/model/target/classes"], cwd=tmp_path, check=True)
        edit(adapter, lambda text: replaced(text, {"// package com.example.rummikub": "package game.rules"}))
    converse(tmp_path)


@pytest.mark.parametrize("name", sorted(path.name for path in RELEASED.iterdir()))
def test_a_template_of_release_1_0_0_still_works(name, tmp_path):
    adapter = start_project(name, tmp_path)
    shutil.copytree(RELEASED / name, tmp_path, dirs_exist_ok=True)
    edit(adapter, lambda text: filled_in(text, FILLINGS[name]))
    if name == "java":
        subprocess.run([*JAVAC, "target/classes"], cwd=tmp_path, check=True)
    with started(tmp_path) as session:
        check_sets_and_turns(session)


def test_a_rust_crate_with_only_a_binary(tmp_path):
    """Nothing in it is public, and it is changed only as `init` says."""
    engine = (ENGINES / "tiny.rs").read_text(encoding="utf-8").replace("pub ", "")
    files = {
        "Cargo.toml": 'package = { name = "game", version = "0.1.0", edition = "2021" }\n'
        'dependencies.serde_json = "1"\n',
        "src/main.rs": f"{engine}\nmod adapter;\nfn main() {{ adapter::serve_if_asked(); panic!(); }}",
    }
    fill(start_project("rust", tmp_path, files), FILLINGS["rust"]._replace(first_line="use crate as tiny;"))
    converse(tmp_path)


def test_a_go_engine_in_package_main(tmp_path):
    engine = (ENGINES / "tiny.go").read_text(encoding="utf-8").replace("package tiny", "package main")
    adapter = start_project("go", tmp_path, {"tiny.go": f'{engine}\nfunc main() {{ fmt.Print("game") }}'})
    fill(adapter, FILLINGS["go"])
    edit(adapter, lambda text: text.replace('"tiny"', "").replace("tiny.", ""))
    converse(tmp_path)
    assert subprocess.check_output(["go", "run", "."], cwd=tmp_path, input=b"") == b"game"


def test_the_templates_show_each_operation_with_the_fields_of_its_schemas():
    text = (TEMPLATES / "operations.txt").read_text(encoding="utf-8")
    shown = {op: sides for op, *sides in re.findall(r"(?m)^  (\w+) +(.*)\n +(\{.*)", text)}
    for op in OPERATIONS.keys() - {"check_set", "check_turn"}:
        request, reply = (
            json.loads((SCHEMAS / f"wire/{op}.{side}.schema.json").read_text(encoding="utf-8"))
            for side in ("request", "reply")
        )
        assert set(request["required"]) - {"id", "op"} <= set(re.findall(r"\w+", shown[op][0]))
        fields = set(re.findall(r'"(\w+)":', shown[op][1]))
        assert set(reply["required"]) - {"id"} <= fields <= set(reply["properties"])


def converse(folder):
    with started(folder) as session:
        check_sets_and_turns(session)
        players = [{"rack": ["K1a", "Ja"]}, {"rack": []}]
        assert session.ask("score_game", {"players": players}).reply["scores"] == [2, 0]
        for opened, after in ((True, [["K1", "R13", "J"], ["B7", "O10"]]), (False, None)):
            position = {"opened": opened, "table": [["K1a", "R13b", "Jb"]], "rack": ["B7a", "O10a"]}
            assert session.ask("best_play", position).reply["table_after"] == after


def check_sets_and_turns(session):
    def value(*tiles):
        return session.ask("check_set", {"tiles": tiles, "kind": "run"})

    assert value("K1a", "K13a").reply == {"id": 2, "valid": True, "value": 101 + 113}
    assert value("R10b", "Ja").reply["value"] == 230 + 1000
    assert value("B7a", "Jb").reply["value"] == 307 + 1020
    assert "타일 하나" in value("O2a").reply["error"]
    assert value("O2a", "O2b").reply["value"] == 402 + 422

    table = [["R1a", "R2a", "R3a"]]
    turn = {"opened": True, "table": table, "rack": ["R4a"], "table_after": [[*table[0], "R4a"]]}
    assert session.ask("check_turn", turn).reply["legal"] is True
    assert session.ask("check_turn", {**turn, "opened": False}).reply["legal"] is False
    assert session.ask("check_turn", {**turn, "table_after": table}).reply["legal"] is False
    assert session.ask("shuffle", {}).skip.kind == "unsupported"
