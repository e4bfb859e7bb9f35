"""Flags with one meaning have one spelling and one syntax, in every command."""

import shlex
from collections import defaultdict
from pathlib import Path

import click
import pytest

from rummispec.cli import COMMANDS, main

OPTIONS = [
    (name, option)
    for name in COMMANDS
    for option in main.get_command(None, name).params
    if isinstance(option, click.Option)
]
TIMES = [(name, option) for name, option in OPTIONS if option.metavar == "TIME"]


def parsed(command, line):
    bots = "--bot a --bot b " if command == "match" else ""
    return main.get_command(None, command).make_context(command, shlex.split(bots + line)).params


def test_a_flag_is_written_alike_wherever_it_is():
    forms = defaultdict(set)
    for _, option in OPTIONS:
        forms[option.opts[0]].add((option.metavar, option.type.name, option.multiple, option.is_flag))
    assert {flag: found for flag, found in forms.items() if len(found) > 1} == {}


def test_no_two_flags_differ_only_by_a_plural_and_all_folders_have_one_flag():
    flags = {option.opts[0] for _, option in OPTIONS}
    assert [flag for flag in flags if f"{flag}s" in flags] == []
    assert {option.opts[0] for _, option in OPTIONS if option.metavar in ("DIR", "FOLDER")} == {"--out"}


def test_no_time_is_a_bare_number():
    assert [
        option.opts for _, option in OPTIONS if "float" in option.type.name or option.metavar == "SECONDS"
    ] == []
    assert {option.opts[0] for _, option in TIMES} >= {
        "--time",
        "--timeout",
        "--start-timeout",
        "--turn-seconds",
    }


@pytest.mark.parametrize(("command", "option"), TIMES, ids=lambda value: getattr(value, "name", value))
def test_every_time_takes_a_unit(command, option):
    times = {"90": 90, ".5": 0.5, "1e2": 100, "250ms": 0.25, "90s": 90, "10m": 600, "1.5h": 5400}
    assert {time: parsed(command, f"{option.opts[0]} {time}")[option.name] for time in times} == times
    for time in ("0", "-1", "nan", "inf", "10d", "m"):
        with pytest.raises(click.BadParameter, match="such as 90, 90s, 10m or 2h"):
            parsed(command, f"{option.opts[0]} {time}")


@pytest.mark.parametrize(
    ("command", "earlier", "flag"),
    [
        ("run", "--record", "--records"),
        ("run", "--save-games", "--out"),
        ("export", "--output", "--json"),
        ("export", "-o", "--json"),
    ],
)
def test_an_earlier_spelling_works_and_is_not_shown(command, earlier, flag):
    assert parsed(command, f"{earlier} mine") == parsed(command, f"{flag} mine")
    assert Path("mine") in parsed(command, f"{earlier} mine").values()
    shown = click.Context(main.get_command(None, command)).get_help().replace(",", " ").split()
    assert flag in shown and earlier not in shown
