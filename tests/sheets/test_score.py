"""``rummispec score``. Each expected score is worked out from the rulebook."""

import re

import pytest

from rummispec.files.document import Document
from rummispec.files.schemas import validate
from tests.support import ROOT

PLAIN = "Game,A,B,C,D\n1,out,2 3,5 J,unopened\n2,-6,-11,+22,-5\n"
RULEBOOK = """점수계산의 예
,게임자 1,게임자 2,게임자 3,게임자 4
1 Game,+24,-5,-16,-3
2 Game,-6,-11,+22,-5
3 Game,-32,-13,-2,+47
Total,1승 -14,-29,1승 +4,1승 +39
4번이 이겼습니다.
"""


def column(result, field):
    assert result.exit_code == 0, result.output
    return [player[field] for player in result.data["players"]]


def test_the_rulebooks_own_sheet(score):
    result = score(RULEBOOK.encode("cp949"))
    assert column(result, "name") == [f"게임자 {number}" for number in "1234"]
    assert column(result, "wins") == [1, 0, 1, 1]
    assert column(result, "points") == [-14, -29, 4, 39]
    assert column(result, "rank") == [3, 4, 2, 1]
    assert "No game was found on line 7" in result.output


def test_a_player_comes_last_until_they_have_played(score):
    sheet = "Game,A,B,C\nAttendance,absent,,\n1,absent,out,9\n"
    assert column(score(sheet), "rank") == [3, 1, 2]
    assert column(score(sheet + "2,1,out,absent\n"), "rank") == [2, 1, 3]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("absent,absent,out", "a game needs at least 2 players"),
        ("out,5,absent 7", "C: a player who did not play has no tiles"),
        ("absent,5,out 7", "C: a player who went out has no tiles"),
    ],
)
def test_a_fault_beside_an_absent_player_names_the_right_one(score, row, fault):
    result = score(f"Game,A,B,C\n1,{row}\n")
    assert result.exit_code == 1 and fault in result.output


def test_the_manuals_example_and_the_schema(score):
    page = (ROOT / "docs/score-sheets.md").read_text(encoding="utf-8")
    sheet, shown = re.findall(r"```\w+\n(?:\$ .*?\n)?(.*?)```", page, flags=re.DOTALL)
    assert score(sheet).output.startswith(shown)
    for result in (score(sheet), score(sheet + "3,out,out,1,1")):
        validate(Document(ROOT, result.data, len), "score")


@pytest.mark.parametrize(
    ("row", "options", "scores", "wins", "working"),
    [
        ("28,14,30,34", "", [-14, 50, -16, -20], [0, 1, 0, 0], "lowest rack, 14: 14 + 16 + 20  (5.2)"),
        ("J,13 13,1 2,declined", "", [-47, -23, 270, -200], [0, 0, 1, 0], "J(50) - 3  (5.2, 4.2)"),
        ("5,2 3,10,unopened", "", [53, 52, -5, -100], [1, 1, 0, 0], "(5 + 100) ÷ 2 ≈ 53"),
        ("5,5,10,9", "--reading lowest_tie=first-seat", [9, 0, -5, -4], [1, 0, 0, 0], "ruling lowest_tie"),
        ("unopened,declined,unopened,unopened", "", [0, 0, 0, 0], [0, 0, 0, 0], "nobody opened"),
        ("0,J,unopened 5 J 2,1", "", [151, -50, -100, -1], [1, 0, 0, 0], "never opened: 100  (4.1)"),
        (
            "out,J,unopened 5 J,declined 70",
            "--profile boxed",
            [135, -30, -35, -70],
            [1, 0, 0, 0],
            "5 + J(30)",
        ),
        (
            "30,40,50,unopened",
            "--reading unopened_at_empty_pool=difference",
            [100, -10, -20, -70],
            [1, 0, 0, 0],
            "never opened: 100 - 30  (4.1, 5.2)",
        ),
        ("+8,+7,-5,-10", "", [8, 7, -5, -10], [1, 1, 0, 0], "8 + 7 - 5 - 10 = 0"),
        ("out,-1,-2,-3", "", [6, -1, -2, -3], [1, 0, 0, 0], "6 - 1 - 2 - 3 = 0"),
        ("absent,5,out,J", "", [0, -5, 55, -50], [0, 0, 1, 0], "55 - 5 - 50 = 0"),
        ("9,불참,did not play,4", "", [-5, 0, 0, 5], [0, 0, 0, 1], "did not play"),
        ("absent,-3,+4,-1", "", [0, -3, 4, -1], [0, 0, 1, 0], "4 - 3 - 1 = 0"),
    ],
)
def test_a_game_is_scored_with_its_working(score, row, options, scores, wins, working):
    result = score(f"Game,A,B,C,D\n1,{row}\n", *options.split())
    assert (column(result, "points"), column(result, "wins")) == (scores, wins)
    assert working in result.output


def test_house_rules_apply(score, house):
    result = score("Game,A,B\n1,out,J\n2,-9,0\n", "--profile", house(winner_score="zero", joker_penalty=25))
    assert (column(result, "points"), column(result, "wins")) == ([-9, -25], [1, 1])


SAVED = {
    "titles": "Spring Cup,,,,\nRound,2,Table,3,\nDate,2026-05-01,Hall,B,\n,,,,\n" + PLAIN,
    "totals": PLAIN + "Total,154,-16,-33,-105\nWins,1,0,1,0\nRank,1st,3rd,2nd,4th\n",
    "a total with another label": PLAIN + "최종,154,-16,-33,-105\n",
    "longer labels": PLAIN + "Total (2 games),154,-16,-33,-105\nGames won,1,0,1,0\n최종 순위,1,3,2,4\n",
    "spread words": PLAIN.replace("Game", "게 임") + "합 계,154,-16,-33,-105\n",
    "two rows of headings": PLAIN.replace("Game,A,B,C,D", ",A,B,C,D\n게임,점수,점수,점수,점수"),
    "semicolons": "Game;A;B;C;D\n1;out;2,3;5, J;unopened\n2;-6,00;-11,00;22,00;-5,00\n",
    "korean": "회차,A,B,C,D\n1게임,루미큐브!,2+3,5 조커,등록 못함\n2,-6점,-11,승 +22,-5\n".encode("cp949"),
    "unicode text": PLAIN.replace(",", "\t").encode("utf-16"),
    "minus signs": "Game,A,B,C,D\n1,OUT,R2 k3,5J,Not opened\n2,(6),\u221211,'+22,5-\n",
    "margin": "".join(f",,{line},\n" for line in PLAIN.splitlines()),
    "spare columns": "Date,Game,A,B,C,D,Total,비고\n5/1,1,out,5,55,unopened,0,late\n5/1,2,-6,-11,22,-5,0,\n",
    "notes": PLAIN.replace("2,-6", "Game,A,B,C,D\n2,-6") + "3,,,,\nReferee,Kim\n",
    "another corner": PLAIN.replace("Game", "Spiel"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(score, saved):
    result = score(SAVED[saved])
    assert (column(result, "name"), column(result, "points")) == (list("ABCD"), [154, -16, -33, -105])


def test_names_stay_text(score):
    result = score("Game,1,J,José,'=[red]\x1b\n1,out,1,2,3\n".encode("cp1252"), "--encoding", "cp1252")
    assert column(result, "name") == ["1", "J", "José", "=[red]\x1b"]
    assert "=[red]\\x1b" in result.output


def test_a_column_that_is_no_player_is_named(score):
    assert "and not checked: Date, Total, 비고." in score(SAVED["spare columns"]).output


def test_the_sheet_names_its_rules_and_an_option_wins(score):
    sheet = "Game,A,B\n1,out,J\nTotal,30,-30\nRules,boxed\n"
    assert column(score(sheet), "points") == [30, -30]
    assert score(sheet.replace("-30", "-31"), "--profile", "boxed").exit_code == 1
    result = score(sheet, "--profile", "tournament")
    assert column(result, "points") == [50, -50]
    assert "The totals on line 3 were not checked: the sheet names other rules." in result.output


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("3,+24,-5,-16,-4", "Game 3: the scores add up to -1"),
        ("3,+24,5,16,3", "Game 3: the scores add up to +48"),
        ("3,+20,+4,-16,-8", "Game 3: a player who did not win has a plus score"),
        ("3,out,out,1,2", "Game 3: only one player can go out"),
        ("3,out,0,1,2", "Game 3: only one player can go out"),
        ("3,out 5,1,1,2", "Game 3, A: a player who went out has no tiles"),
        ("3,1,unopened 0,1,2", "Game 3, B: a player who never opened still has tiles"),
        ("3,out,7 7 7,7 7 7,7 7 7", "Game 3: the racks hold 9 tiles numbered 7, and the box has 8"),
        ("3,0,J J,unopened 5 J,1", "Game 3: the racks hold 3 jokers"),
        ("3,out,900,1,2", "Game 3: the racks come to 903, and the whole box to only 828"),
        ("Total,154,-16,-33,-150", "Total, D: the total is written as -150, and the games come to -105"),
        ("최종 점수,155,-17,-33,-105", "최종 점수, A: the total is written as 155"),
        ("Total,2승 154,-16,,", "Total, A: the wins are written as 2"),
        ("순위,1위,2위,2위,4위", "순위, B: the rank is written as 2, and the games give 3"),
    ],
)
def test_a_sheet_that_cannot_be_right(score, row, said):
    result = score(PLAIN + row)
    assert (result.exit_code, result.data["valid"], "Standings" in result.output) == (1, False, False)
    assert f"match.csv:4: {said}" in result.output


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("", ":1: no row names the players"),
        ("1,out,5\n2,5,out", ":1: no row names the players"),
        ("Game,A,B\n", ":1: there is no game"),
        ("A,B,C\n5,out,3\n", ":1: the first column is for the games' labels"),
        ("Name,Game 1,Game 2\nA,out,5\nB,5,out", ":1: the games run across"),
        ("Game,A,B,C,D,E\n1,out,1,2,3,4", ":1: a sheet is for 2 to 4 players, and this row names 5"),
        ("Game,A,B\n1,out,5,7", ":2: “7” is in a column with no name"),
        ("Game,A,B\n1,otu,14 2\n2,out,5", ":2: Game 1, A: “otu” is not tiles"),
        (PLAIN + "3,out,14 2,1,1", ":4: Game 3, B: “14 2” is not tiles"),
        (PLAIN + "3,out,등록 안 함,1,1", ":4: Game 3, B: “등록 안 함” is not tiles"),
        (PLAIN + "3,out,J2,1,1", ":4: Game 3, B: “J2” is not tiles"),
        (PLAIN + "3,out,2.5,1,1", ":4: Game 3, B: “2.5” is not tiles"),
        (PLAIN + "3,out,1,,1", ":4: Game 3, C: nothing is entered"),
        (PLAIN + "3,7,-1,2 3,-1", ":4: Game 3, C: “2 3” is not a score"),
        (PLAIN + "Total,many", ":4: Total, A: “many” is not a number"),
        (PLAIN + "Rules,boxed", ":2: Game 1, D: these rules count this player's rack"),
        (PLAIN + "rummispec format,2", ":4: the sheet has format 2"),
        (PLAIN + "3,out," + "1 " * 101, ":4: a cell is longer than the limit of 200"),
        (PLAIN + "3,out,1,1,1\n" * 999, ":1002: a sheet holds at most 1,000 games"),
        (" " * (1 << 20) + PLAIN, ":1: the file is larger than the limit of 1 MiB"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_sheet_that_cannot_be_read(score, sheet, said):
    result = score(sheet)
    assert (result.exit_code, result.data) == (2, None)
    assert f"match.csv{said}" in result.stderr
