"""A row or a column is understood, or listed as left out, or refused. None is guessed at."""

import pytest

from rummispec.sheets import match

TWO = "Game,A,B,C\n1,out,5,7\n2,3,out,4\n"
AFTER_TWO = {"A": (1, 9), "B": (1, 2), "C": (0, -11)}


def standings(result):
    assert result.exit_code == 0, result.output
    return {player["name"]: (player["wins"], player["points"]) for player in result.data["players"]}


@pytest.mark.parametrize("header", ["Game,C,A,B", ",C,A,B", "Name,C,A,B", "Round 2,C,A,B"])
def test_the_names_are_followed_when_the_seats_change(score, header):
    result = score(f"{TWO}\n{header}\n3,out,9,7\n4,out,3,4\nTotal,12,-3,-9\n")
    assert standings(result) == {"A": (1, -3), "B": (1, -9), "C": (2, 12)}


@pytest.mark.parametrize(
    "row", ["Seat,1,2,3", "자리,3,1,2", "Table,4", "Note,out,5,7", "Team,Red,Blue,Red", "Played in Seoul"]
)
@pytest.mark.parametrize("line", [2, 3, 4])
def test_a_note_is_skipped_and_listed(score, row, line):
    rows = TWO.splitlines()
    rows.insert(line - 1, row)
    result = score("\n".join(rows))
    assert standings(result) == AFTER_TWO
    assert result.data["notes"] == [f"No game was found on line {line}."]


@pytest.mark.parametrize("label", ["2nd", "G2", "#2", "R1 G2", "1-2", "2026-05-01", "제2경기", "Final"])
def test_the_labels_of_games(score, label):
    assert standings(score(TWO.replace("\n2,", f"\n{label},"))) == AFTER_TWO


@pytest.mark.parametrize(
    "sheet",
    [
        "Round,Game,A,B,C\n1,1,out,5,7\n,2,3,out,4\n",
        "Table,Game,A,B,C,Winner,Time\n4,1,out,5,7,A,35\n4,2,3,out,4,B,10:05\n",
        "Game,A,B,C,Total\n1,out,5,7,12\n2,-3,+7,-4,0\n",
        "Game,A,,B,,C\n1,out,,5,,7\n2,3,,out,,4\n",
        "Date,A,B,C\n2026-05-01,0,5,7\n2026-05-02,3,0,4\n",
        "Spiel,A,B,C\nSpiel 1,0,5,7\nSpiel 2,3,0,4\n",
    ],
)
def test_columns_that_are_no_players(score, sheet):
    assert standings(score(sheet)) == AFTER_TWO


@pytest.mark.parametrize("corner", ["Game", ""])
@pytest.mark.parametrize("delimiter", ";\t")
def test_commas_in_names_and_racks(score, corner, delimiter):
    sheet = f"{corner};Kim, J;Lee, S\n1;out;2, 3, 4\n2;4, 4, 5;out\n".replace(";", delimiter)
    assert standings(score(sheet)) == {"Kim, J": (1, -4), "Lee, S": (1, 4)}


def test_a_guessed_encoding_is_named(score):
    result = score("Game,陈红,李华\n1,out,5\n2,3,out\n".encode("gbk"))
    assert standings(result) == {"陈红": (1, 2), "李华": (1, -2)}
    assert "Read as gb18030" in result.output
    assert standings(score(TWO.encode("utf-8-sig"), "--encoding", "utf8")) == AFTER_TWO


@pytest.mark.parametrize(
    "rules", ["Rules,boxed", "Rules: Boxed", ",,규칙,,boxed", "Rules,boxed,lowest_tie=shared"]
)
def test_the_rules_are_found(score, rules):
    assert standings(score(f"Game,A,B\n1,out,J\n{rules}\n"))["A"] == (1, 30)


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        (TWO + "Game,D,E,F\n1,out,1,1", ":4: this row looks like the start of another table"),
        (TWO + "Game,A,B\n3,out,1", ":4: this row looks like the start of another table"),
        (TWO + "Game,A,B,C,D\n3,out,1,1,1", ":4: this row looks like the start of another table"),
        (TWO + "Order,C,A,B\n3,out,1,1", ":4: this row looks like the start of another table"),
        (TWO + ",A,B,D\n3,out,1,1", ":4: this row looks like the start of another table"),
        (TWO + "Table,D,E,F\n1,out,1,1", ":4: this row looks like the start of another table"),
        ("Game,A,A,B\n1,out,1,1\nGame,A,B,A\n2,out,1,1", ":3: this row looks like the start of another"),
        ("Game,A,B,,Game,C,D\n1,9,5,,1,7,8", ":1: there are two tables"),
        ("Game,A,B,Game,C,D\n1,9,5,1,7,8", ":1: there are two tables"),
        ("Game,A,B,,C,D\n1,9,5,,7,8", ":1: there are two tables"),
        ("게임,철수,영희,승수\n1,9,5,2\n2,out,3,40", ":1: the column “승수” could be a player's"),
        ("Game,Winner,A,B\n1,out,5,2", ":1: the column “Winner” could be a player's"),
        ("Game,A,B,Total\n1,9,5,0", ":1: the column “Total” could be a player's"),
        ("Game,Table,A,B\n1,3,9,5", ":1: the column “Table” could be a player's"),
        ("Hall,Game,A,B\n3,1,9,5", ":1: the column “Hall” could be a player's"),
        ("A,B,C\n1,9,5", ":1: the first column is for the games' labels"),
        ("Game,A,B,C\nPlatz,1,2,3\n1,out,5,7", ":2: this row holds scores, and its label “Platz”"),
        (TWO + ",9,2,-11", ":4: this row holds scores"),
        (TWO + "After 2 games,9,2,-11", ":4: this row holds scores"),
        (TWO + "Penalty,,-10,", ":4: this row holds scores"),
        (TWO + ",-3,out,-4", ":4: this row holds scores"),
        (TWO + "3;out;5;7", ":4: this game is all in one cell"),
        (TWO + "3,out,=2+3,7", ":4: Game 3, B: “=2+3” is a formula with no result"),
        (TWO + "Rules,Boxed rules", ":4: “boxed rules” is not a profile: write one of tournament, boxed"),
        (TWO + "Rules,boxed\nRules,tournament", ":5: another row names other rules"),
        (TWO + "Rules,lowest_tie=coin", ":4: the tournament profile does not allow lowest_tie=coin"),
        ("Cup,Rules,boxed\n" + TWO, ":1: give the rules a row of their own"),
        ("Game,A,B,Rules\n1,out,J,boxed", ":1: give the rules a row of their own"),
        ("Game,A,Rank\n1,out,5", ":1: the column “Rank” could be a player's"),
        (TWO + "Total,9,2,-11,4", ":4: “4” is in a column with no name"),
        (TWO + "x\n" * 5_000, ":5001: a sheet holds at most 5,000 rows"),
        (TWO + "," * 50 + "x", ":4: a sheet holds at most 5,000 rows and 50 columns"),
    ],
    ids=lambda value: value[-25:],
)
def test_what_could_change_the_standings_is_refused(score, sheet, said):
    result = score(sheet)
    assert result.exit_code == 2
    assert f"match.csv{said}" in result.stderr


@pytest.mark.parametrize("games", ["1,out,-5,-7\n2,-3,out,-4", "1,out,5,7\n2,-3,out,-4"])
def test_a_sum_of_the_cells_is_no_total_of_finished_scores(score, games):
    result = score(f"Game,A,B,C\n{games}\nTotal,-3,{'-5,-11' if '-5' in games else '5,3'}")
    assert result.exit_code == 1
    assert "the total is written as -3, and the games come to 9" in result.output


@pytest.mark.parametrize(
    ("rows", "status", "said"),
    [
        ("Total,3,5,11", 0, "line 4 were not checked as scores: they only add up the racks"),
        ("Total,=SUM(B2:B3),2,-11", 0, "The formulas on line 4 were not checked"),
        ("Total,=SUM(B2:B3),2,-12", 1, "The formulas on line 4 were not checked"),
        ("3,out,out,1\nTotal,1,1,1", 1, "line 5 were not checked: a game above them has a fault"),
    ],
)
def test_a_total_that_is_not_checked_is_said_not_to_be(score, rows, status, said):
    result = score(TWO + rows)
    assert result.exit_code == status
    assert said in result.data["notes"][0]


def test_a_total_above_the_games_is_not_held_against_them(score):
    result = score(TWO.replace("1,out", "Total,9,2,-11\n1,out"))
    assert standings(result) == AFTER_TWO
    assert result.data["notes"] == ["The totals on line 2 were not checked: put them under the games."]


def test_running_totals_do_not_read_the_games_again(score, monkeypatch):
    read, cells = match._number, []
    monkeypatch.setattr(match, "_number", lambda cell: cells.append(cell) or read(cell))
    games = (f"{game},out,5\nTotal,{5 * game},{-5 * game}\n" for game in range(1, 51))
    assert standings(score("Game,A,B\n" + "".join(games))) == {"A": (50, 250), "B": (0, -250)}
    assert len(cells) <= 2 * 200


def test_a_sheet_that_the_site_saved_in_format_1(score):
    sheet = "\ufeffRules: boxed\r\nGame,Seat,'Total,Team\r\n1,out,J,7\r\nWins,1,0,0\r\nTotal,57,-50,-7\r\n"
    result = score(sheet + "Rank,1,3,2\r\nRules,tournament\r\nrummispec format,1\r\n")
    assert standings(result) == {"Seat": (1, 57), "Total": (0, -50), "Team": (0, -7)}
