"""``rummispec score`` on .xlsx files."""

import io
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

GAMES = [["Game", "A", "B"], [1, "out", 5], [2, 3, "out"]]


def workbook(merged=None, **worksheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        worksheet = book.create_sheet(name)
        for row in rows:
            worksheet.append(row)
        if merged:
            worksheet.merge_cells(merged)
    book.save(data := io.BytesIO())
    return data.getvalue()


def edited(data, old, new):
    """With XML that openpyxl does not write."""
    source, result = ZipFile(io.BytesIO(data)), io.BytesIO()
    assert old in source.read("xl/worksheets/sheet1.xml")
    with ZipFile(result, "w", ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(old, new))
    return result.getvalue()


def with_result(data, formula, result, kind="n"):
    for empty in (b"<v />", b"<v/>", b"<v></v>"):
        old = b"><f>" + formula.encode() + b"</f>" + empty
        if old in ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml"):
            return edited(data, old, f' t="{kind}"><f>{formula}</f><v>{result}</v>'.encode())
    raise AssertionError(f"no formula {formula}")


def points(result):
    assert result.exit_code == 0, result.output
    return [player["points"] for player in result.data["players"]]


def test_a_merged_title_dates_and_floats(score):
    rows = [["Spring Cup"], [], GAMES[0], [datetime(2026, 5, 1), 0, 5], [2, 3, "out"]]
    result = score(edited(workbook("A1:C1", Final=rows), b"<v>5</v>", b"<v>5.0000000000000009</v>"))
    assert points(result) == [2, -2]
    assert [(game["label"], game["line"]) for game in result.data["games"]] == [("2026-05-01", 4), ("2", 5)]


def test_a_size_that_is_stated_too_small_loses_no_game(score):
    assert points(score(edited(workbook(Final=GAMES), b'ref="A1:C3"', b'ref="A1:C2"'))) == [2, -2]


def test_one_of_several_worksheets(score):
    result = score(workbook(Notes=[["Bring", "the", "timer"]], Final=GAMES, Empty=[]))
    assert points(result) == [2, -2] and "worksheet Final" in result.output
    assert points(score(workbook(First=GAMES, Second=GAMES[:2]), "--worksheet", "Second")) == [5, -5]


def test_formulas_count_by_their_stored_results(score):
    data = workbook(Final=[*GAMES, [3, "out", "=2+2"], [4, "=X9", None], ["Total", "=X1", -6]])
    assert ":4: Game 3, B: “=2+2” is a formula with no result" in score(data).stderr
    data = with_result(with_result(data, "2+2", 4), "X9", "", "str")
    assert "The formulas on line 6 were not checked" in score(data).output
    assert points(score(with_result(data, "X1", 6))) == [6, -6]
    assert score(with_result(data, "X1", 7)).exit_code == 1


@pytest.mark.parametrize(
    ("make", "options", "said"),
    [
        (lambda: workbook(A=GAMES, B=GAMES), [], "hold scores. Choose with --worksheet from: A, B"),
        (lambda: workbook(A=GAMES), ["--worksheet", "B"], "there is no worksheet B"),
        (lambda: "Game,A,B\n1,out,5", ["--worksheet", "B"], "leave out --worksheet"),
        (lambda: workbook(A=[]), [], ":1: no row names the players"),
        (lambda: workbook("B2:C2", A=GAMES), [], ":2: Game 1, B: nothing is entered"),
        (lambda: workbook(A=GAMES)[:-99], [], "or a damaged one"),
        (lambda: edited(workbook(A=GAMES), b"</sheetData>", b"<"), [], "or a damaged one"),
        (lambda: edited(workbook(A=GAMES), b"</sheetData>", b" " * (4 << 20)), [], "the limit of 4 MiB"),
        (lambda: workbook(A=[{"XFD": 1}] * 40), [], "the limit of 500,000 cells"),
    ],
    ids=range(9),
)
def test_a_workbook_that_cannot_be_read(score, make, options, said):
    result = score(make(), *options)
    assert result.exit_code == 2
    assert said in result.stderr
