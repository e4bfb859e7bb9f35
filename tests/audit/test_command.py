"""``rummispec audit``: what it says, what it reads, and what it refuses."""

import csv
import io
import json
import re
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

import pytest
from click.testing import CliRunner

from rummiref import BOXED, TOURNAMENT, format_table, format_tiles
from rummispec.audit.reading import read_records
from rummispec.cli import main
from rummispec.files.schemas import validator
from rummispec.games import tally
from rummispec.games.judge import Gap
from rummispec.games.records import Line, write_game
from tests.audit.games import Script, played_game
from tests.support import ROOT

OPEN = "R10 R11 R12 | K11 B11 O11"
PAGE = (ROOT / "docs/records.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def opened():
    return Script().turn("R10 R11 R12").turn(OPEN)


def run(*arguments):
    return CliRunner().invoke(main, ["audit", *arguments], catch_exceptions=False)


def audited(*games, options=()):
    """What the terminal shows with single spaces, and the JSON."""
    Path("g.jsonl").write_text("".join(write_game(number, game) for number, game in enumerate(games, 1)))
    result = run("g.jsonl", "--json", "a.json", *options)
    report = json.loads(Path("a.json").read_text())
    validator("audit").validate(report)
    assert result.exit_code == report["exit_status"] == bool(report["fault_count"])
    return " ".join(result.output.split()), report


def read(data):
    Path("g").write_bytes(data if isinstance(data, bytes) else data.encode())
    return list(read_records([Path("g")]))


def test_sound_games():
    games = [played_game(seed, TOURNAMENT) for seed in range(2)]
    shown, report = audited(*games)
    assert (report["games"], report["turns"], report["causes"]) == (2, sum(map(len, games)) - 2, [])
    assert "NO FAULTS No rule is broken in what could be checked." in shown


def test_a_fault_has_its_game_line_clause_and_cause():
    moves = ("K1 to a new set", "K7 beside it")
    wrong = opened().turn("R9 R10 R11 R12 | K11 B11 O11", actions=moves, note="by the bot").wait(2)
    shown, report = audited(opened().lines, wrong.lines)
    why = "The table has gained R9, which the player did not hold."
    place = {"file": "g.jsonl", "line": 7, "game": "2", "player": 0}
    [cause] = report["causes"]
    assert cause["id"].startswith("symptom:") and cause["kind"] == "symptom"
    assert cause["summary"] == "Your engine accepted a turn that adds a tile which the player did not hold."
    assert cause["faults"] == [{**place, "check": "own-tiles", "clause": "0.4", "why": why}]
    assert f"g.jsonl:7, game 2, seat 0: {why} (Clause 0.4) action 1 K1 to a new set action 2 K7" in shown
    assert "note by the bot sets before R10 R11 R12 sets after !+R9 R10 R11 R12" in shown
    assert {gap["id"]: gap["count"] for gap in report["unchecked"]} == {"copies": 1, "end": 2}


def test_a_note_is_shown_where_the_lines_show_no_fault():
    shown, report = audited(opened().turn(f"{OPEN} | K1", unfinished=True, note="Undo was refused.").lines)
    assert (report["fault_count"], report["turns"]) == (0, 2)
    assert "At g.jsonl:4, game 1, seat 0: Undo was refused." in shown


def test_two_bugs_of_one_check_are_two_causes():
    lost, stayed = opened().turn(loses="J"), opened().turn(f"{OPEN} | B5 B6 B7", gains="B6")
    games = [[line._replace(pool_size=None) for line in game.lines] for game in (stayed, lost, lost)]
    assert [(cause["summary"], len(cause["faults"])) for cause in audited(*games)[1]["causes"]] == [
        ("Your engine lost a joker from a rack.", 2),
        ("Your engine left a tile on the rack that the player had laid.", 1),
    ]


def test_long_lists_are_cut_and_say_so(monkeypatch):
    game = [Line(0, ())] * 11
    assert audited(game)[0].count(", seat 0:") == 5
    assert audited(game, options=["--all"])[0].count(", seat 0:") == 10
    monkeypatch.setattr(tally, "MOST_FAULTS", 3)
    shown, report = audited(game)
    assert report["fault_count"] == 10
    assert "(at least 3 faults)" in shown and "leave out 7 further faults" in shown


def test_games_by_the_boxed_rules_are_known_as_such():
    games = [played_game(seed, BOXED) for seed in range(12)]
    shown, report = audited(*games)
    named = {cause["option"]: cause["value"] for cause in report["causes"] if "option" in cause}
    assert named.items() <= vars(BOXED).items() and "joker_release" in named
    assert "joker_release" not in report["readings"]
    assert "audit with --profile boxed." in shown
    assert audited(*games, options=["--profile", "boxed"])[1]["causes"] == []


def test_a_house_rule_that_no_shipped_profile_has():
    games = [played_game(seed, replace(TOURNAMENT, rack_size=7)) for seed in range(2)]
    assert "a file that has rules: {rack_size: 7}." in audited(*games)[0]
    Path("house.yaml").write_text("rules: {rack_size: 7}")
    assert audited(*games, options=["--profile", "house.yaml"])[1]["causes"] == []


def test_readings_are_fitted_across_files():
    def tie(winners):
        """Nobody opens, and so both lose as much."""
        return write_game(1, Script().wait(79).turn(scores=(0, 0), winners=winners).lines)

    Path("a").write_text(tie([0]) * 2)
    Path("b").write_text(tie([0, 1]))
    report = json.loads(run("a", "b", "--json", "-").stdout)
    assert report["readings"] == {"lowest_tie": "first-seat", "unopened_at_empty_pool": "difference"}
    ((fault,),) = (cause["faults"] for cause in report["causes"])
    assert (fault["file"], fault["right_under"]) == ("b", {"lowest_tie": "shared"})


def test_a_timeout_is_assumed_unless_there_is_no_clock():
    game = opened().turn(draws=3).lines
    shown, report = audited(game)
    assert report["fault_count"] == 0 and "taken for a timeout is g.jsonl:4, game 1, seat 0." in shown
    assert audited(game, options=["--untimed"])[1]["fault_count"] == 1


@pytest.mark.parametrize("slip", ["next seat", "no draws", "running scores"])
def test_a_slip_in_the_record_is_suspected(slip):
    start, *lines = opened().turn().turn(f"{OPEN} | B1 B2 B3").wait(4).lines
    games = {
        "next seat": [[start, *(line._replace(player=1 - line.player) for line in lines)]],
        "no draws": [[start, *lines[:2], lines[3]]],
        "running scores": [[start, *(line._replace(scores=(0, 0)) for line in lines)]],
    }
    assert "can also come from the record" in audited(*games[slip])[0]


def test_text_from_a_file_stays_text():
    label = "\x1b[31m[red]x\n::error"
    lines = [{"game": label, "player": 0, "table": "R1", "note": label, "actions": [label], label: 1}]
    Path("g").write_text("\n".join(map(json.dumps, lines)))
    shown = run("g").output
    assert "\x1b" not in shown and shown.count("\\x1b[31m[red]x\\n") == 6


GAME = (
    opened()
    .turn(f"{OPEN} | K7 K8 J", actions=("it's K7", "then K8"), note="a, b")
    .turn(unfinished=True)
    .turn(seat=1, penalty=True, scores=(5, -5), winners=(0,))
    .lines
)
GAME[1] = GAME[1]._replace(racks=(GAME[1].racks[0], None))
CLEAN = write_game("한 판", GAME)
ROWS = list(map(json.loads, CLEAN.splitlines()))


def in_notation(row, line):
    racks = " | ".join("?" if rack is None else format_tiles(rack) for rack in line.racks)
    lists = {name: " ".join(map(str, row[name])) for name in ("scores", "winners") if name in row}
    actions = {"actions": " | ".join(line.actions)} if line.actions else {}
    return row | lists | actions | {"table": format_table(line.table), "racks": racks}


def sheet(rows, **dialect):
    writer = csv.DictWriter(text := io.StringIO(), ["format", "game", *Line._fields], **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


NOTATION = list(map(in_notation, ROWS, GAME))
HEADER, BODY = sheet(NOTATION).split("\r\n", 1)
FORMS = {
    "clean": CLEAN,
    "Windows": CLEAN.replace("\n", "\r\n\r\n").encode("utf-16"),
    "a padded label": CLEAN.replace('", "format"', ' ", "format"'),
    "a label in two spellings": CLEAN.replace(json.dumps("한 판"), json.dumps(normalize("NFD", "한 판")), 1),
    "numbers as text": re.sub(r'"(player|pool_size)": (\d+)', r'"\1": "\2"', CLEAN),
    "lower case": re.sub(r'"[KRBO]\d+"(?=[],])', lambda tile: tile[0].lower(), CLEAN),
    "ids": re.sub(r'"([KRBO]\d+|J)"', r'"\1a"', CLEAN),
    "nulls": "\n".join(json.dumps(dict.fromkeys(Line._fields) | {"scores": []} | row) for row in ROWS),
    "CSV": sheet(NOTATION),
    "CSV with wide digits": sheet(NOTATION).replace("1", "\N{FULLWIDTH DIGIT ONE}"),
    "CSV from Korean Excel": sheet(NOTATION, delimiter=";").replace("True", "TRUE").encode("cp949"),
    "CSV with a title": f"My games\n\n{HEADER.title().replace('_', ' ')}\n{BODY}".encode("utf-8-sig"),
    "CSV with Python's lists": sheet(row | {"actions": json.dumps(row.get("actions", []))} for row in ROWS),
    "CSV from pandas": sheet(
        row | {"player": row["player"] and f"{row['player']}.0", "game": row["game"] * (row is NOTATION[0])}
        for row in NOTATION
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same(form):
    assert [(turn.game, turn.line) for turn in read(FORMS[form])] == [("한 판", line) for line in GAME]


def test_the_schema_has_every_field_and_fits_what_is_written():
    schema = validator("record")
    assert set(schema.schema["properties"]) == {"format", "by", "replay", "game", *Line._fields}
    for row in ROWS:
        schema.validate(row)
    assert ROWS[0]["format"] == 1 and not schema.is_valid({"player": 0})


def test_where_games_start():
    rows = [{"player": 0}, {"player": 1, "scores": [1, -1]}, {"player": 0}, {"player": None}]
    rows += [{"player": 0, "game": "x"}, {"player": 1, "scores": [1, -1]}, {"player": 0}]
    text = "\n".join(json.dumps(row | {"table": ""}) for row in rows)
    assert "".join(turn.game for turn in read(text)) == "1123xxx"


TURNS = ["1,0,R10 R11 R12,", "1,1,R10 R11 R12 | K10 K11 K12,", "1,0,R10 R11 R12 R13 | K10 K11 K12,"]


def games_in(*rows):
    return [(turn.game, turn.start) for turn in read("\n".join(["game,player,table,note", *rows]))]


@pytest.mark.parametrize("place", [2, 3])
@pytest.mark.parametrize(
    "remark",
    [
        "1,,,coffee break",
        ",,,coffee break",
        "1,,,",
        "Break,,,",
        "Total,3,,",
        "합계,,,3턴",
        "Saved by my engine",
    ],
)
def test_a_remark_or_a_footer_is_no_game(remark, place):
    assert games_in(*TURNS[:place], remark, *TURNS[place:]) == [("1", 2)] * 3
    said = " ".join(CliRunner().invoke(main, ["audit", "g"]).output.split())
    assert f"Skipped 1 row with no turn, as a remark or a total: g:{place + 2}." in said


def test_an_empty_row_starts_a_game_if_the_turns_after_it_do():
    assert games_in(*TURNS, "1,,,again", "1,0,B10 B11 B12,")[3:] == [("1", 5)] * 2
    assert games_in(*TURNS, "2,,,", ",,,shuffled", ",0,R10 R11 R12,")[3:] == [("2", 5)] * 2
    assert games_in("1,0,,", "1,,,coffee break", "1,1,,") == [("1", 2)] * 2


def test_lists_as_python_writes_them():
    text = """player,table,racks,actions\n0,"[['R1', 'R2', 'R3']]","[['J'], None]","[""it's"", None]"\n"""
    expected = line(table="R1 R2 R3", racks=["J", None], actions=["it's", None])
    assert [turn.line for turn in read(text)] == [turn.line for turn in read(expected)]


def line(**fields):
    return json.dumps({"player": 0, "table": "", **fields}) + "\n"


BAD = {
    "g: the file is empty": "\n",
    "g: the file has a header and no game": "player,table\n",
    "g:1: this is neither JSON lines, nor CSV": "seat,board\n0,R1",
    "g:1: this is a JSON list": f"[\n{line()}]",
    "g:2: this is no JSON object": line() + "7",
    "g:2: this is not JSON": line() + line()[:-5],
    "g:2: values are nested deeper than the limit": line() + "[" * 100_000,
    "g:1: this is format 2": line(format=2),
    "g:1: table is missing": '{"player": 0}',
    "g:1: table cannot be read: 'G5' is not a tile": line(table="R1 G5"),
    "g:1: table is a list of tiles": line(table=["R1", "R2", "R3"]),
    "g:1: table[0][1] must be a tile": line(table=[["R1", {}]]),
    "g:1: table is longer than the limit": line(table=[["R1"] * 301]),
    "g:1: racks must have a rack for each of 2 to 4": line(racks=["R1"]),
    "g:2: racks has 3 racks, and this game had 2": line(racks=["", ""]) + line(racks=["", "", ""]),
    "g:1: seat 2 has no rack": line(player=2, racks=["", ""]),
    "g:1: player must be": line(player="Ann"),
    "g:1: pool_size must be from 0": line(pool_size=-1),
    "g:1: scores must have a number for each seat": line(racks=["", ""], scores=[1, 2, -3]),
    "g:1: scores and winners belong on the last turn's line": line(player=None, scores=[1, -1]),
    "g:1: winners must be seats": line(winners=[7]),
    "g:1: actions has more than the limit": line(actions=["x"] * 501),
    "g:1: game is longer than the limit": line(game="x" * 201),
    "g:3: game a comes back": line(game="a") + line(game="b") + line(game="a"),
    "g:2: the row has more cells than the header": "player,table\n0,R1, R2, R3",
    "g:2: the row ends before the column table": "game,player,table\n1,0\n1,1,\n",
    "g:1: there are two columns table": "player,table,table\n",
}


@pytest.mark.parametrize("error", BAD)
def test_a_file_that_cannot_be_read(error):
    Path("g").write_text(BAD[error])
    result = run("g", "--json", "a.json")
    assert (result.exit_code, result.stderr[: len(error) + 7]) == (2, f"error: {error}")
    assert not Path("a.json").exists()


def test_a_missing_file_and_an_output_that_is_an_input():
    Path("g").write_text(CLEAN)
    assert (run("g", "none").exit_code, run("g", "--html", "g").exit_code) == (2, 2)
    assert Path("g").read_text() == CLEAN


def test_the_manual_is_true():
    def block(language):
        return re.search(rf"```{language}\n(.*?)```", PAGE, flags=re.DOTALL)[1]

    assert [turn.line for turn in read(block("csv"))] == [turn.line for turn in read(block("json"))]
    Path("games.jsonl").write_text(block("json"))
    shown = " ".join(run("games.jsonl").output.split())
    assert [line for line in block("text").splitlines() if " ".join(line.split()) not in f"{shown} ..."] == []
    names = *Line._fields, *(gap.name.lower().replace("_", "-") for gap in Gap)
    assert [name for name in names if f"`{name}`" not in PAGE] == []


def test_a_penalty_is_named_whatever_its_number():
    game = Script().turn("R10 R11 R12 R13 | K1 K2 K3 | B5 B6 B7 | K7 K8 K9 J", scores=(120, -120)).lines
    _, report = audited(game, game)
    assert [cause["id"] for cause in report["causes"]] == ["rule:never_opened_penalty=120"]


@pytest.mark.parametrize(
    ("draws", "faults"),
    [((3, 3, 3, 3), 4), ((3, 3), 0), ((3, 1, 3, 1, 3, 1), 0), ((3, 3, 3, 3, 1, 1), 0)],
)
def test_timeouts_are_not_believed_if_every_draw_is_one(draws, faults):
    script = opened()
    for count in draws:
        script.turn(draws=count)
    _, report = audited(script.lines)
    assert report["fault_count"] == faults
    assert ("timeout" in [gap["id"] for gap in report["unchecked"]]) == (not faults)
