"""A match that is continued from its JSON is the same as one longer match."""

import json
import shlex
import shutil
from itertools import pairwise
from pathlib import Path

import pytest

from rummispec.engine.launch import Launch
from rummispec.errors import KitError
from rummispec.files.schemas import validator
from rummispec.matches.continuing import read_earlier
from rummispec.matches.running import MatchTerms, play_match
from rummispec.plan import Plan
from rummispec.stored.files import json_text, read_match_report
from tests.matches.test_command import bot
from tests.matches.test_match import forger, good
from tests.release.test_release_1_0_0 import holds
from tests.support import ROOT, bent, rummispec_in_process, variant

RELEASED = ROOT / "tests/release/1.2.0/outputs/match.json.json"


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def match(*arguments):
    result = rummispec_in_process("match", *arguments)
    return result.exit_code, " ".join(result.output.split())


def played(*bots, seed=1, games=2, seconds=None, earlier=None, **plan):
    terms = MatchTerms(seed, games, seconds, earlier=earlier)
    Path("m.json").write_text(
        json_text(play_match([Launch(function=b) for b in bots], Plan(**plan), terms)[0])
    )
    return read_earlier(Path("m.json"))


def untimed(path):
    report = json.loads(Path(path).read_text())
    validator("match").validate(report)
    return report | {"notes": [], "bots": [bot | {"seconds": None} for bot in report["bots"]]}


def test_the_printed_command_gives_one_longer_match_with_any_number_of_jobs():
    bots, terms = bot() * 2, ("--seed", 0, "--profile", "boxed", "--preferred", "--margin", "90%")
    _, text = match(*bots, *terms, "--games", 4, "--json", "m.json", "--records", "m.jsonl", "--jobs", 2)
    assert "more games to decide" in text
    status, text = match(*shlex.split(text.partition("$ rummispec match")[2].partition("Wrote")[0]))
    assert (status, "neither leads by as much as 90% in win rate" in text, "To go on" in text) == (
        0,
        True,
        False,
    )
    match(*bots, *terms, "--until-decided", "--json", "long.json", "--records", "long.jsonl")
    assert untimed("m.json") == untimed("long.json")
    assert Path("m.jsonl").read_text() == Path("long.jsonl").read_text()

    assert "it was already decided" in match(*bots, "--continue", "m.json")[1]
    assert untimed("m.json") == untimed("long.json")


def test_records_can_be_asked_for_once_a_match_is_continued():
    bots = bot() * 2
    match(*bots, "--until-decided", "--margin", "100%", "--json", "m.json")
    games = len(untimed("m.json")["games"])
    assert match(*bots, "--continue", "m.json", "--margin", "90%", "--records", "m.jsonl")[0] == 0
    assert json.loads(Path("m.jsonl").read_text().splitlines()[0])["game"] == games + 1


def test_a_deal_that_ctrl_c_cut_short_counts_once():
    pools = []

    def press_ctrl_c(request, reply):
        pools.append(request["pool_size"])
        if sum(after > before for before, after in pairwise(pools)) == 3:  # The fourth game has begun.
            raise KeyboardInterrupt

    stopped = played(forger(), bent(good(), press_ctrl_c), games=4)
    assert (stopped.stopped, len(stopped.games)) == ("interrupted", 2)
    assert stopped.bots[0].faults[-1].game > 2
    whole = played(forger(), good(), games=4, earlier=stopped)
    assert sum(whole.bots[0].seconds.moves.values()) > whole.bots[0].moves
    shutil.move("m.json", "continued.json")
    played(forger(), good(), games=4)
    assert untimed("continued.json") == untimed("m.json")


@pytest.mark.parametrize(
    ("others", "changes", "words"),
    [
        ([good], {"seed": 2}, "its seed was 1, not 2"),
        ([good], {"profile_source": "boxed"}, "its profile, tournament, had other rules than boxed"),
        ([good], {"seconds": 5}, "it had 40 s a turn, not 5 s"),
        ([good], {"preferred": True}, "were all that the profile allows, not --preferred"),
        ([good], {"readings": {"run_order": "any"}}, "not --reading run_order=any"),
        ([good, good], {}, "it had 2 bots, not 3"),
        ([lambda: variant(["choose"], {"version": "9"})], {}, "bot 2 .* now says rummiref 9"),
    ],
)
def test_another_match_is_refused(others, changes, words):
    with pytest.raises(KitError, match=words):
        played(good(), *(other() for other in others), earlier=played(good(), good()), **changes)


def test_a_refusal_leaves_every_file_as_it_was():
    shutil.copy(Path(__file__).with_name("bot.py"), "mine.py")
    mine = "--bot", shlex.join([shlex.split(bot()[1])[0], "mine.py"])
    match(*mine, *bot(), "--games", 2, "--seed", 2, "--records", "other.jsonl")
    match(*mine, *bot(), "--games", 2, "--seed", 1, "--json", "m.json")
    Path("mine.py").write_text(Path("mine.py").read_text() + "# Better now.\n")
    Path("m.json").write_text(Path("m.json").read_text(), newline="\r\n")  # As Git leaves it on Windows.
    files = {path: path.read_bytes() for path in Path().iterdir()}
    for arguments, words in [
        ((*mine, *bot()), "mine.py of its bot 1 changed after the match began"),
        ((*bot(), *mine), "its bot 1 was `"),
        ((*mine, *bot(), "--records", "other.jsonl"), "do not end with the last game of the match"),
        ((*mine, *bot(), "--margin", "0.05"), "such as 5%"),
    ]:
        status, text = match("--continue", "m.json", "--games", 4, *arguments)
        assert (status, words in text) == (2, True), text
        assert {path: path.read_bytes() for path in Path().iterdir()} == files


def test_a_report_of_the_last_release_opens_whole_and_says_why_it_cannot_go_on():
    assert holds(json.loads(json_text(read_match_report(RELEASED))), json.loads(RELEASED.read_text()))
    shutil.copy(RELEASED, "m.json")
    status, text = match("--continue", "m.json", *bot(), *bot())
    assert (status, "kit 1.2.0 did not record its readings" in text, "--seed 268900" in text) == (
        2,
        True,
        True,
    )
    assert Path("m.json").read_bytes() == RELEASED.read_bytes()
    again, old = played(good(), good(), seed=268900), read_match_report(RELEASED)
    assert again.games == old.games


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda report: report.pop("bots"), "not a report of `rummispec match --json`"),
        (lambda report: report.update(bots=[]), "it has 0 bots"),
        (lambda report: report.update(margin=0), "margin"),
        (lambda report: report["games"].pop(), "its last deal is not whole"),
        (lambda report: report["games"].reverse(), r"games\[0\] is not game 1"),
        (lambda report: report["games"][1].update(winners=[2]), r"games\[1\] has no result"),
        (lambda report: report["bots"][0]["faults"][0].update(position={}), "has no position"),
    ],
)
def test_a_damaged_report_is_refused(damage, words):
    played(forger(), good())
    damage(report := json.loads(Path("m.json").read_text()))
    Path("m.json").write_text(json.dumps(report))
    with pytest.raises(KitError, match=words):
        read_earlier(Path("m.json"))
