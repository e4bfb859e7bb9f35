"""CSV as people save it."""

import io
import subprocess
import sys
import tracemalloc

import pytest

from rummispec.errors import FileError
from rummispec.files import text
from rummispec.files.csv_files import csv_rows


def rows_of(path, data, encoding=None):
    return list(csv_rows(text.decode_lines(io.BytesIO(data), path, encoding), path, lambda cells: False))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_rows_keep_their_lines_whatever_the_encoding_and_delimiter(tmp_path, encoding, delimiter):
    saved = '봄 대회\r\n||\r\n게임| "김\r\n민수" |B\r\n\r\n1|"2,3;4"|5'.replace("|", delimiter)
    assert rows_of(tmp_path / "a.csv", saved.encode(encoding)) == [
        (1, ["봄 대회"]),
        (3, ["게임", "김\n민수", "B"]),
        (6, ["1", "2,3;4", "5"]),
    ]


@pytest.mark.parametrize("first", [b"Cup, day 1, table 2, hall 3", b"sep=;"])
def test_commas_inside_cells_are_not_the_delimiter(tmp_path, first):
    assert rows_of(tmp_path / "a.csv", first + b"\nGame;A;B\n1;out;2,3\n")[-1] == (3, ["1", "out", "2,3"])


@pytest.mark.parametrize(
    ("saved", "encoding"),
    [
        ("Game,陈红,李华\n1,out,5\n2,3,out\n", "gbk"),
        ("Game,陳紅,王偉\n1,out,5\n", "big5"),
        ("Game,田中,さくら\n1,out,5\n", "shift_jis"),
        ("Game,José,Zoë\n1,out,5\n", "cp1252"),
        ("Game,Иван,Ольга\n1,out,5\n", "cp1251"),
        ("Game,דוד,שרה\n1,out,5\n", "cp1255"),
        ("Game,영희,B\n1,out,5\n", "cp949"),
        ("Game,A,B\n1,승,5\n", "cp949"),
        ("Game,A,B\n1,out,5 조커\n", "cp949"),
        ("game,player,table\n" + "결승,0,R10 R11 R12\n" * 9, "cp949"),
        ("player,table\n0,빨강10 빨강11 빨강12\n1,빨강10 빨강11 빨강12 | 검정7 파랑7 주황7\n", "cp949"),
        ("player,table,note\n" + "0,R1,\n" * 50_000 + "0,R1,휴식\n", "cp949"),
        ("Game,+AGE-,~{<:~},\x1b$B\n", "utf-8"),  # ASCII that looks like UTF-7, HZ and ISO-2022.
        ("# coding: latin-1\né\n", "utf-8"),
        ("Game,김,B\n", "utf-32"),
        ("a,b\n" * 10 + "x" * (text.MAX_BYTES - 9) + "\n김,é\n", "utf-8"),
    ],
    ids=range(16),
)
def test_the_encoding_is_found(tmp_path, saved, encoding):
    (path := tmp_path / "a.csv").write_bytes(saved.encode(encoding))
    assert "".join(text.read_lines(path)) == saved


def test_the_shipped_suite_needs_no_detector():
    script = "import sys, rummispec.spec.suite as s; s.load_suite(); sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_an_encoding_can_be_named(tmp_path):
    assert rows_of(tmp_path / "a.csv", "José,B".encode("cp1252"), "cp1252") == [(1, ["José", "B"])]


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b'a,b\n1,"2\n3,4\n', ":2: a quotation mark is opened"),
        (b'a,b\n1,"2' + b"3,4\n" * 50_000, ":2: a cell is longer"),
        (b"\xef\xbb\xbfa,b\n1,2\nJos\xe9,4\n", ":3: this line is not valid UTF-8"),
        (b"PK\3\4....", ":1: the file is a workbook"),
        (b"a,b\n" + b"1" * (text.MAX_BYTES + 1), ":2: the line is longer"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_is_refused_with_its_line(tmp_path, data, error):
    with pytest.raises(FileError, match=error):
        rows_of(tmp_path / "a.csv", data)


def test_a_long_file_is_read_in_flat_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "MAX_BYTES", 1001)  # The sample ends inside a syllable.
    (path := tmp_path / "a.csv").write_bytes(f"{'가나다라' * 50},b\n".encode("cp949") * 5_000)
    next(text.read_lines(path))  # This loads chardet.
    tracemalloc.start()
    try:
        rows = csv_rows(text.read_lines(path), path, lambda cells: False)
        assert sum(row.cells[0] == "가나다라" * 50 for row in rows) == 5_000
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 2
    finally:
        tracemalloc.stop()
