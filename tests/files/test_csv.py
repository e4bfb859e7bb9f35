"""CSV as people save it."""

import tracemalloc

import pytest

from rummispec.errors import FileError
from rummispec.files import text
from rummispec.files.csv_files import csv_rows


def rows_of(path, data, encoding=None):
    path.write_bytes(data)
    return list(csv_rows(text.read_lines(path, encoding), path))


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


def test_an_encoding_can_be_named(tmp_path):
    assert rows_of(tmp_path / "a.csv", "José,B".encode("cp1252"), "cp1252") == [(1, ["José", "B"])]


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b'a,b\n1,"2\n3,4\n', ":2: a quotation mark is opened"),
        (b'a,b\n1,"2' + b"3,4\n" * 50_000, ":2: a cell is longer"),
        (b"a,b\n1,2\nJos\xe9,4\n", ":3: this line is not valid UTF-8"),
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
    (path := tmp_path / "a.csv").write_bytes(f"{'가' * 200},b\n".encode("cp949") * 5_000)
    tracemalloc.start()
    try:
        assert sum(row.cells[0] == "가" * 200 for row in csv_rows(text.read_lines(path), path)) == 5_000
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 4
    finally:
        tracemalloc.stop()
