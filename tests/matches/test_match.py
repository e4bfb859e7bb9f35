"""Whole matches between bots in this process."""

import json
from itertools import pairwise

import pytest
from click.testing import CliRunner
from msgspec.json import encode
from msgspec.structs import replace

from rummiref import TOURNAMENT, new_game
from rummispec.cli import main
from rummispec.engine.launch import Launch
from rummispec.errors import KitError
from rummispec.files.schemas import validator
from rummispec.matches.deals import seatings
from rummispec.matches.running import MatchTerms, play_match
from rummispec.matches.saving import save_faults
from rummispec.matches.standings import conclude
from rummispec.plan import Plan
from tests.support import bent, report_on, variant


def match(*bots, games=2, seed=1, **plan):
    launches = [Launch(function=bot) for bot in bots]
    report, records = play_match(launches, Plan(**plan), MatchTerms(seed, games, keeps_records=True))
    validator("match").validate(json.loads(encode(report)))
    return report, [json.loads(line) for line in records.splitlines()]


def good():
    return variant(["choose"])


def idle():
    return bent(good(), lambda *_: {"table_after": None})


def forger(op="choose"):
    """It lays a run that it does not hold whenever its rack has 14 tiles."""

    def bend(request, reply):
        return len(request["rack"]) == 14 and {"table_after": [*request["table"], ["K11", "K12", "K13"]]}

    return bent(variant([op]), bend)


def test_each_deal_is_played_from_every_seat():
    report, lines = match(good(), idle(), good(), games=4)
    assert [game.seats for game in report.games[:3]] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)]
    starts = [index for index, line in enumerate(lines) if line["player"] is None]
    racks = [lines[index]["racks"] for index in starts]
    assert racks[:3] == [racks[0]] * 3 != racks[3:] == [racks[3]] * 3
    assert [lines[index + 1]["player"] for index in starts[::3]] == [
        new_game(3, f"1/{n}").turn for n in (0, 1)
    ]


def test_deals_take_turns_over_who_follows_whom():
    assert len({seats for deal in range(6) for seats in seatings(deal, 4)}) == 24


def test_a_bot_that_never_opens_loses_every_game_and_ranks_last():
    report, _ = match(idle(), good(), games=4)
    lazy, strong = report.bots
    assert (lazy.wins, lazy.rank, strong.wins, strong.rank, report.exit_status) == (0, 2, 4, 1, 0)
    assert lazy.points == -strong.points == -4 * 200  # Clause 4.1: it held an opening, and drew.
    assert report.notes == ["rummiref (1) never laid a tile. Check that its replies have table_after."]
    assert lazy.moves + strong.moves == sum(game.turns for game in report.games)


def test_tied_games_are_named_as_the_reason_for_more_wins_than_games():
    report, _ = match(good(), good())
    report.games = [replace(report.games[0], winners=(0, 1), scores=(0, 0)), report.games[1]]
    report.notes = []
    conclude(report, TOURNAMENT)
    assert (sum(bot.wins for bot in report.bots), [bot.shared_wins for bot in report.bots]) == (3, [1, 1])
    assert any(note.startswith("1 game ended in a tie. A tie is a win for each") for note in report.notes)


def test_a_match_uses_no_more_jobs_than_cores(monkeypatch):
    monkeypatch.setattr("rummispec.matches.running.usable_cores", lambda: 1)
    report, _ = play_match(
        [Launch(function=good()), Launch(function=good())], Plan(), MatchTerms(1, 4, jobs=8)
    )
    assert len(report.games) == 4 and report.notes[0].startswith("The match used 1 job,")


def test_copies_of_one_bot_tie_and_a_solver_plays_as_a_bot_does():
    report, _ = match(good(), variant(["best_play"]), games=4)
    assert [bot.asked_with for bot in report.bots] == ["choose", "best_play"]
    assert [(bot.wins, bot.points, bot.illegal) for bot in report.bots] == [(2, 0, 0)] * 2
    assert report.differences[0].stronger is None


@pytest.mark.parametrize("op", ["choose", "best_play"])
def test_an_illegal_play_is_charged_counted_and_can_be_asked_again(op, tmp_path, house):
    profile = house(opening_points=25)
    report, lines = match(forger(op), good(), profile_source=profile)
    cheat = report.bots[0]
    charged = [(before, line) for before, line in pairwise(lines) if line.get("penalty")]
    assert cheat.illegal == len(cheat.faults) == len(charged) >= 2
    assert {(len(line["racks"][line["player"]]), line["table"] == old["table"]) for old, line in charged} == {
        (17, True)
    }
    assert (len(report.games), report.exit_status, report.bots[1].illegal) == (2, 1, 0)

    save_faults(cheat, Launch(["bot"]), report, Plan(profile_source=profile), tmp_path)
    plan = {"profile_source": profile, "scenarios": (tmp_path / cheat.file,), "with_suite": False}
    assert len(report_on(forger(op), **plan).failures) == cheat.illegal
    assert [case.status for case in report_on(variant([op]), **plan).cases] == ["pass"] * cheat.illegal


@pytest.mark.parametrize("reply", [{"error": "no"}, {"unsupported": "no"}, {"table_after": 7}])
def test_a_bot_that_never_answers_still_ends_its_games(reply):
    report, _ = match(*(bent(good(), lambda *_: reply) for _ in range(2)))
    # The 78 tiles go in 26 penalties, and each player has one more turn.
    assert [(bot.broke, bot.moves) for bot in report.bots] == [(28, 28)] * 2


@pytest.mark.parametrize("profile", ["tournament", "boxed"])
def test_audit_passes_and_replays_the_records(profile, tmp_path):
    bots = forger(), variant(["choose"], run_order="any"), bent(good(), lambda *_: {"error": "no"}), idle()
    _, lines = match(*bots, games=4, profile_source=profile)
    (path := tmp_path / "games.jsonl").write_text("\n".join(map(json.dumps, lines)))
    page = tmp_path / "replay.html"
    result = CliRunner().invoke(main, ["audit", str(path), "--profile", profile, "--html", str(page)])
    assert (result.exit_code, "4 games" in result.output, page.exists()) == (0, True, True), result.output


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (variant(["check_set"]), "offers neither choose nor best_play"),
        (variant(["choose"], {"seats": [3]}), "does not seat 2 players"),
    ],
)
def test_a_program_that_cannot_play_is_refused(bot, words):
    with pytest.raises(KitError, match=words):
        match(good(), bot)


def test_a_match_is_played_under_house_rules_about_sets(house):
    report, lines = match(good(), good(), profile_source=house(two_jokers="never", after_thirteen="one"))
    assert (len(report.games), report.exit_status) == (2, 0)
    assert max(tiles.count("J") for line in lines for tiles in line["table"]) <= 1


def test_a_bot_is_told_who_has_opened():
    told = []

    def listening(request, reply):
        told.append((request["seat"], request["opened"], request["opened_by_seat"]))
        return reply

    match(bent(good(), listening), idle())
    assert {(opened, by_seat[seat], by_seat[1 - seat]) for seat, opened, by_seat in told} == {
        (False, False, False),
        (True, True, False),
    }
