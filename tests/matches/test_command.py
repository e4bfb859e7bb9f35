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


def bot(*behaviour):
    return "--bot", shlex.join([sys.executable, str(Path(__file__).with_name("bot.py")), *behaviour])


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
    text, report = match(*bot("crashes"), *bot("hangs"), "--turn-seconds", "2")
    counts = [(bot["illegal"], bot["late"], bot["broke"]) for bot in report["bots"]]
    assert (counts, len(report["games"]), report["exit_status"]) == ([(0, 0, 1), (0, 1, 0)], 2, 1)
    assert "out of luck" in text
    assert "no reply within 2 s" in text
    again = CliRunner().invoke(main, shlex.split(report["bots"][0]["rerun"])[1:])
    assert (again.exit_code, "exited with status 1" in again.output) == (1, True)


def test_a_bot_is_held_to_the_time_that_it_is_told(match):
    text, report = match(*bot("uses-its-time"), *bot(), "--turn-seconds", "0.2")
    assert (report["turn_seconds"], report["bots"][0]["late"], Path("told").read_text()) == (1, 0, "1")
    assert "A turn had 1 s, not 0.2 s" in text


def test_a_late_answer_is_asked_again_with_the_matchs_time(match):
    _, report = match(*bot("hangs"), *bot(), "--turn-seconds", "1", "--profile", "boxed")
    Path("told").unlink()
    again = " ".join(CliRunner().invoke(main, shlex.split(report["bots"][0]["rerun"])[1:]).output.split())
    assert Path("told").read_text() == "1"
    assert "within 1 s" in again and "1-second limit" in again and "60-second" not in again


def test_ctrl_c_in_the_first_deal_leaves_the_earlier_records_whole(match, tmp_path):
    match(*bot(), *bot(), "--records", "games.jsonl")
    games = Path("games.jsonl").read_text()
    result = rummispec(
        "match", *bot("presses-ctrl-c-at-once"), *bot(), "--records", "games.jsonl", cwd=tmp_path
    )
    assert (result.returncode, "was interrupted" in result.stdout) == (2, True)
    assert Path("games.jsonl").read_text() == games != ""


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
    assert last["game"] == len(report["games"]) == sum(bot["wins"] for bot in report["bots"]) > 0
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
