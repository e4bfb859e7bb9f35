"""`rummispec match` with real processes."""

import json
import shlex
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummispec.cli import main
from rummispec.files.schemas import validator
from tests.support import ROOT, rummispec


def bot(*manner):
    return "--bot", shlex.join([sys.executable, str(Path(__file__).with_name("bot.py")), *manner])


@pytest.fixture
def match(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def match(*arguments):
        words = ["match", "--seed", "1", "--games", "2", "--json", "m.json", *arguments]
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        validator("match").validate(report := json.loads(Path("m.json").read_text()))
        assert result.exit_code == report["exit_status"]
        return " ".join(result.output.split()), report

    return match


def test_the_same_seed_gives_the_same_match_on_any_number_of_cores(match):
    for jobs in "12":
        text, report = match(*bot(), *bot(), "--games", "6", "--jobs", jobs, "--records", f"{jobs}.jsonl")
    assert Path("1.jsonl").read_text() == Path("2.jsonl").read_text() != ""
    assert "rummiref (1) against rummiref (2): too close to call" in text
    assert (report["exit_status"], Path("match-findings").exists()) == (0, False)


def test_a_crash_and_a_hang_are_counted_and_the_match_goes_on(match):
    text, report = match(*bot("crashes"), *bot("hangs"), "--turn-seconds", "1.5")
    counts = [(one["illegal"], one["late"], one["broke"]) for one in report["bots"]]
    assert (counts, len(report["games"]), report["exit_status"]) == ([(0, 0, 1), (0, 1, 0)], 2, 1)
    assert "out of luck" in text
    assert "no reply within 1.5 s" in text
    again = CliRunner().invoke(main, shlex.split(report["bots"][0]["rerun"])[1:])
    assert (again.exit_code, "exited with status 1" in again.output) == (1, True)


def test_the_position_is_kept_when_a_bot_does_not_start_again(match):
    text, report = match(*bot("dies-for-good"), *bot())
    assert (report["stopped"], report["games"], report["bots"][0]["broke"]) == ("gave-up", [], 1)
    assert Path(report["bots"][0]["file"]).exists()
    assert "The match could not go on" in text


def test_ctrl_c_keeps_the_finished_deals(tmp_path):
    files = "--json", "m.json", "--records", "games.jsonl"
    result = rummispec("match", *bot("presses-ctrl-c"), *bot(), "--seed", 1, *files, cwd=tmp_path)
    report = json.loads((tmp_path / "m.json").read_text())
    assert (result.returncode, report["stopped"]) == (2, "interrupted")
    last = json.loads((tmp_path / "games.jsonl").read_text().splitlines()[-1])
    assert last["game"] == len(report["games"]) == sum(one["wins"] for one in report["bots"]) > 0
    assert "points a game" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--bot", "a"], "give it 2 to 4 times"),
        (["--bot", "a"] * 5, "give it 2 to 4 times"),
        (["--bot", "a", "--bot", "'b"], "cannot read the command"),
        (["--bot", "a", "--bot", " "], "cannot be empty"),
        (["--bot", "no-such-bot", "--bot", "b"], "the bot `no-such-bot` cannot play"),
        (["--bot", "a", "--bot", "b", "--games", "10001", "--records", "r"], "at most 10,000 games"),
    ],
)
def test_bad_arguments_get_a_plain_error(arguments, words):
    result = CliRunner().invoke(main, ["match", *arguments], catch_exceptions=False)
    assert (result.exit_code, words in result.output) == (2, True), result.output


def test_the_manual_has_every_option():
    page, command = (ROOT / "docs/matches.md").read_text("utf-8"), main.get_command(None, "match")
    assert [option.opts[0] for option in command.params if f"`{option.opts[0]}" not in page] == []
