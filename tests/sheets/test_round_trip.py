"""What the page saves, the command reads back."""

import csv
import io
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from rummiref import TOURNAMENT
from rummispec.sheets.match import score_sheet
from rummispec.sheets.reading import read_sheet
from rummispec.sheets.sheet import ScoreSheet, SheetRow
from rummispec.sheets.writing import write_sheet

HEADINGS = ["Total", "'Total", "Game", "Game 1", "Rules", "Notes", "No", "순위", "합 계"]
VALUES = ["out", "J", "007", "TRUE", "sep=;", "May 2"]
NAMES = st.sampled_from(HEADINGS + VALUES) | st.text("aJ1김=+-@'\",;` ", min_size=1, max_size=5).map(
    lambda name: " ".join(name.split()) or "x"
)
CELLS = st.sampled_from(["2 3", "5 J", "28", "7", "unopened", "declined 1 2", "out", "absent", "=A1", "-5"])


@st.composite
def sheets(draw):
    names = draw(st.lists(NAMES, min_size=2, max_size=4))
    games = draw(st.lists(st.tuples(*[CELLS] * len(names)), min_size=1, max_size=3))
    rows = tuple(SheetRow(str(number), cells) for number, cells in enumerate(games, start=1))
    return ScoreSheet(tuple(names), rows, draw(st.just("") | NAMES), "tournament")


@settings(max_examples=200)
@given(sheets(), st.sampled_from(["en", "ko"]))
def test_names_and_scores_come_back_and_no_cell_is_a_formula(sheet, language):
    saved = score_sheet(sheet, TOURNAMENT)
    text = write_sheet(saved, language)
    read = score_sheet(read_sheet(text.encode(), Path()), TOURNAMENT)
    assert (read.sheet.names, read.sheet.title, read.sheet.profile) == (
        sheet.names,
        sheet.title,
        "tournament",
    )
    assert (read.standings, len(read.faults)) == (saved.standings, len(saved.faults))
    cells = [cell for row in csv.reader(io.StringIO(text[1:])) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@")) and not cell[1:].isdigit()] == []


def test_no_name_becomes_a_date_or_is_cut_into_a_formula():
    sheet = ScoreSheet(("May", "May 2", "a;=2+2"), (), "Dec-25", "tournament")
    lines = write_sheet(score_sheet(sheet, TOURNAMENT), "en").splitlines()
    assert lines[:2] == ["\ufeff'Dec-25", '"Game","May","\'May 2","a;=2+2"']
