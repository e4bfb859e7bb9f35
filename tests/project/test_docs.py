"""The manual's examples and tables are true."""

import doctest
import re
import shlex

import click
import pytest

import rummiref
from rummispec.cli import COMMANDS, main
from rummispec.lint.paths import lint
from tests.support import ROOT, rummispec_in_process
from tools.generate import generated_files


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, flags=re.DOTALL)


def test_the_api_page_runs_and_names_everything_public():
    result = doctest.testfile(str(ROOT / "docs/python-api.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)
    assert [name for name in rummiref.__all__ if f"`{name}" not in page("python-api.md")] == ["__version__"]


@pytest.mark.parametrize(
    ("name", "language", "saved_as"),
    [
        ("scenarios.md", "yaml", "a.yaml"),
        ("profiles.md", "yaml", "a.yaml"),
        ("commands.md", "toml", "rummispec.toml"),
    ],
)
def test_the_first_example_file_lints(tmp_path, name, language, saved_as):
    (tmp_path / "rules").mkdir()
    (tmp_path / saved_as).write_text(blocks(page(name), language)[0], encoding="utf-8")
    assert lint([tmp_path / saved_as]).errors == []


def test_what_is_generated_is_up_to_date():
    stale = [
        path.name for path, text in generated_files().items() if path.read_text(encoding="utf-8") != text
    ]
    assert stale == [], "run `python -m tools.generate`"


def test_every_command_and_option_of_run_is_listed():
    run = main.get_command(click.Context(main), "run")
    flags = [option.opts[0] for option in run.params if isinstance(option, click.Option)]
    assert [name for name in (*COMMANDS, *flags) if f"`{name}" not in page("commands.md")] == []


def test_the_example_commands_run(tmp_path):
    lines = re.findall(
        r"^\$ rummispec ((?:list|show|export|judge|solve) .*)", page("commands.md"), flags=re.MULTILINE
    )
    assert len(lines) > 5
    assert [
        line for line in lines if rummispec_in_process(*shlex.split(line), cwd=tmp_path).exit_code == 2
    ] == []
