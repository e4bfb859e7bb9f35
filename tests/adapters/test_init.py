"""What `rummispec init` writes, and what it leaves alone."""

import json
import os
import shutil

import pytest
from click.testing import CliRunner

from rummispec.cli import main
from rummispec.operations import OPERATIONS
from rummispec.settings import find_settings
from rummispec.starter import LANGUAGES
from tests.adapters.exported import exported
from tests.adapters.projects import RELEASED


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def init(*arguments):
    return CliRunner().invoke(main, ["init", *arguments], catch_exceptions=False)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_it_writes_an_adapter_and_settings_that_start_it(folder, language):
    result, starter = init(language.name), language.usual
    assert set(contents(folder)) == {starter.adapter, *starter.support, "rummispec.toml"}
    assert find_settings().engine == list(starter.command)
    assert not any(os.pathsep in word for word in starter.command)  # The settings serve every system.
    assert [op for op in OPERATIONS if op not in contents(folder)[starter.adapter]] == []
    assert "rummispec smoke\n" in result.output


@pytest.mark.parametrize("taken", ["adapter/src/main.rs", "adapter/.gitignore", "adapter"])
def test_one_file_in_the_way_and_none_is_written(folder, taken):
    (folder / taken).parent.mkdir(parents=True, exist_ok=True)
    (folder / taken).write_text("mine")
    result = init("rust")
    assert contents(folder) == {taken: "mine"}
    assert taken in result.stderr.replace("\\", "/")
    assert result.exit_code == 2


@pytest.mark.parametrize(
    ("name", "text"), [("rummispec.toml", ""), ("pyproject.toml", '[tool.rummispec]\nprofile = "boxed"\n')]
)
def test_settings_are_neither_replaced_nor_hidden(folder, name, text):
    (folder / name).write_text(text)
    result = init("javascript")
    assert set(contents(folder)) == {name, "adapter.mjs"}
    assert contents(folder)[name] == text
    assert "rummispec run -- node adapter.mjs" in result.output


@pytest.mark.parametrize(
    ("files", "adapter"),
    [
        (["game.py"], "adapter.py"),
        (["package.json"], "adapter.mjs"),
        (["package.json", "tsconfig.json"], "adapter.ts"),
        (["build.gradle.kts"], "Adapter.java"),
        (["Cargo.toml"], "adapter/src/main.rs"),
        (["Cargo.toml", "src/main.rs", "src/lib.rs"], "adapter/src/main.rs"),
        (["Cargo.toml", "src/main.rs"], "src/adapter.rs"),
        (["Game/Game.csproj"], "adapter/Adapter.cs"),
        (["src/main.cpp"], "adapter/adapter.cpp"),
        (["Game.sln", "Game/Game.vcxproj"], "adapter/adapter.cpp"),
        (["go.mod"], "adapter/main.go"),
        ([], None),
        (["package.json", "pyproject.toml"], None),
    ],
)
def test_the_language_is_guessed_only_when_it_is_plain(folder, files, adapter):
    for name in files:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    result = init()
    if adapter:
        assert adapter in contents(folder)
    else:
        assert "which language?" in result.stderr
        assert set(contents(folder)) == set(files)


def test_tests_are_added_to_an_adapter_that_is_there_with_the_cases_of_its_profile(folder):
    assert "rummispec init javascript --tests" in init("javascript").output
    (folder / "adapter.mjs").write_text("// Mine.\n" + (folder / "adapter.mjs").read_text())
    (folder / "rummispec.toml").write_text('profile = "boxed"')
    before, result = contents(folder), init("javascript", "--tests")
    assert contents(folder).items() > before.items()
    assert contents(folder).keys() - before.keys() == {"rummispec-test.mjs", "rummispec-cases.json"}
    assert json.loads(contents(folder)["rummispec-cases.json"]) == exported("boxed")
    assert "node --test rummispec-test.mjs" in result.output


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("javascript", "adapter.mjs cannot be imported by a test"),
        ("java --live", "only the kit plays games"),
        ("python", "docs/pytest.md"),
        ("go", "docs/export.md"),
    ],
)
def test_where_no_test_can_be_written_nothing_is(folder, arguments, said):
    shutil.copy(RELEASED / "javascript/adapter.mjs", folder)
    result = init(*arguments.split(), "--tests")
    assert (result.exit_code, set(contents(folder))) == (2, {"adapter.mjs"})
    assert said in " ".join(result.stderr.split())
