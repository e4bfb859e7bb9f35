"""Each template, written by `rummispec init`, compiled and run: first as it comes, and then filled in."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.operations import OPERATIONS
from rummispec.settings import find_settings
from rummispec.spec.profiles import load_profile
from rummispec.starter import LANGUAGES
from tests.support import failures, rummispec

HERE = Path(__file__).parent
RELEASED = HERE.parent / "release/1.0.0/adapters"
NODE_MODULES = HERE / "node_modules"
DEBIAN_CRATES = Path("/usr/share/cargo/registry")

#: The programs and files that each language needs.
NEEDS = {
    "python": [],
    "javascript": ["node"],
    "typescript": ["node", NODE_MODULES / "tsx"],
    "java": ["javac", Path("/usr/share/java/gson.jar")],
    "rust": ["cargo", next(DEBIAN_CRATES.glob("serde_json-*"), DEBIAN_CRATES / "serde_json")],
}

#: What a user would write: a first line, an answer for each operation, and other changes.
FILLINGS = {
    "python": (
        "import tiny",
        '{"valid": True, "value": tiny.value(request["tiles"])}',
        '{"legal": tiny.is_legal(*map(request.get, ["table", "table_after", "rack", "opened"]))}',
        {},
    ),
    "javascript": (
        'import * as tiny from "./tiny.mjs";',
        "{ valid: true, value: tiny.value(tiles) }",
        "Promise.resolve({ legal: tiny.isLegal(table, table_after, rack, opened) })",
        {},
    ),
    "typescript": (
        'import * as tiny from "./tiny.mjs";',
        "{ valid: true, value: tiny.value(request.tiles) }",
        "{ legal: tiny.isLegal(request.table, request.table_after, request.rack, request.opened) }",
        {},
    ),
    "java": (
        "",
        'Map.of("valid", true, "value", Tiny.value(tiles))',
        'Map.of("legal", Tiny.isLegal(table, tableAfter, rack, opened))',
        {
            "WireTile myTile": "Tiny.Tile myTile",
            "return tile;": "return new Tiny.Tile(tile.colour(), tile.number(), tile.copy(), tile.joker());",
        },
    ),
    "rust": (
        '#[path = "../../tiny.rs"] mod tiny;',
        'json!({"valid": true, "value": tiny::value(&tiles)})',
        'json!({"legal": tiny::is_legal(&table, &table_after, &rack, opened)})',
        {
            "MyTile = WireTile": "MyTile = tiny::Tile",
            "    tile\n": "    tiny::Tile(tile.colour, tile.number, tile.copy, tile.joker)\n",
        },
    ),
}

TSC = ["node", "node_modules/typescript/bin/tsc", "--noEmit", "--strict", "--noUncheckedIndexedAccess"]
BUILDS = {
    "typescript": [*TSC, "--module", "preserve", "--types", "node", "adapter.ts"],
    "java": ["javac", "-encoding", "UTF-8", "-d", "target/classes", "Tiny.java"],
}


@pytest.fixture(scope="module", params=LANGUAGES)
def project(request, tmp_path_factory):
    """A language, and a folder with the tiny engine in which `rummispec init` has run."""
    name, folder = request.param, tmp_path_factory.mktemp(request.param)
    for need in NEEDS[name]:
        if not (need.exists() if isinstance(need, Path) else shutil.which(need)):
            stop = pytest.fail if os.environ.get("RUMMISPEC_REQUIRE_TOOLS") == "1" else pytest.skip
            stop(f"the {name} template needs {need}")
    shutil.copytree(HERE / "engines", folder, dirs_exist_ok=True)
    if name == "typescript":
        (folder / "node_modules").symlink_to(NODE_MODULES)
    if name == "rust":
        (folder / ".cargo").mkdir()
        (folder / ".cargo" / "config.toml").write_text(
            f'source.crates-io.replace-with = "debian"\nsource.debian.directory = "{DEBIAN_CRATES}"\n'
        )
    assert rummispec("init", name, cwd=folder).returncode == 0
    return LANGUAGES[name], folder


def filled_in(text, language):
    first, for_sets, for_turns, changes = FILLINGS[language.name]
    for op, answer in (("check_set", for_sets), ("check_turn", for_turns)):
        placeholder = rf'(Map\.of\(|json!\(\{{|\{{ ?)"?unsupported"?[:,] "{op} is not filled in yet" ?[}})]+'
        text, count = re.subn(placeholder, answer, text)
        assert count == 1
    for old, new in changes.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    return f"{first}\n{text}"


def test_an_unfilled_template_neither_passes_nor_is_accused(project):
    _, folder = project
    result = rummispec("run", "--area", "sets", "--area", "turns", "--json", "report.json", cwd=folder)
    assert result.returncode == 1, result.stderr
    report = json.loads((folder / "report.json").read_text(encoding="utf-8"))
    assert {case["untested"] for case in report["cases"]} == {"unsupported"}
    assert failures(report) == []
    assert report["engine"]["stderr"] == []  # No warning from a compiler, either.


def test_a_template_names_every_operation(project):
    language, folder = project
    text = (folder / language.files[0]).read_text(encoding="utf-8")
    assert [op for op in OPERATIONS if op not in text] == []


@pytest.mark.parametrize("released", [False, True], ids=["present", "1.0.0"])
def test_a_filled_template_carries_tiles_and_survives_its_engine(project, released):
    language, folder = project
    home = RELEASED / language.name if released else folder
    source = folder / language.files[0]
    template = source.read_text(encoding="utf-8")
    text = (home / language.files[0]).read_text(encoding="utf-8")
    source.write_text(filled_in(text, language), encoding="utf-8")
    try:
        if language.name in BUILDS:
            subprocess.run(BUILDS[language.name], cwd=folder, check=True)
        converse(find_settings(home).engine, folder)
    finally:
        source.write_text(template, encoding="utf-8")


def converse(command, folder):
    launch = Launch(command, directory=str(folder), timeout=30, start_timeout=120)
    with Session(launch, load_profile("tournament")) as session:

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
        assert session.restarts == 0
