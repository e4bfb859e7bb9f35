"""Tiles as people type them."""

import unicodedata

import pytest
from click.testing import CliRunner

from rummiref import BOX, format_table, format_tiles, parse_table, parse_tiles
from rummispec.cli import main
from rummispec.lint.paths import lint
from rummispec.operations.notation import from_notation

TWO = "R1 R2 R3 | K5 B5 O5"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (
            "R5",
            "r5,R5a,r5B,5R,5r,red 5,Red5,5 red,R 5,red-5,R05,+R5,\uff32\uff15,빨강5,빨간색 5,5빨강,\ufeffR5",
        ),
        ("B5", "5B,5 b,b5b,blue 5,파랑5,청5," + unicodedata.normalize("NFD", "파랑5")),
        ("K13", "black 13,검정13,검은색13,13K"),
        ("O1", "Y1,1y,yellow 1,orange 1,주홍1,주황 1,노랑1"),
        ("J", "j,Jb,joker,JOKER,*,\uff0a,조커,+J"),
        ("R5 B6 J K7", "red 5 6 blue joker black 7,R5\u3000B6\tJ\u00a0K7"),
    ],
)
def test_each_spelling_of_a_tile(clean, typed):
    for text in typed.split(","):
        assert (format_tiles(parse_tiles(text)), format_table(parse_table(text))) == (clean, clean), text


def test_the_whole_box_reads_back_in_lower_case():
    assert parse_tiles(format_tiles(BOX).lower()) == BOX


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (TWO.replace(" | ", mark), TWO)
            for mark in (", ", "\n", "\r\n", "/", "; ", " |\n", "\uff5c", "\uff0c", "、")
        ),
        *((mark.join(["R1", "R2", "R3"]), "R1 R2 R3") for mark in (", ", ",", "\n", "/", ";")),
        ("R1, R2, R3\nK5, B5, O5,\n", TWO),
        ("R1;R2;R3\nK5;B5;O5", TWO),
        ("R1, R2, R3 / K5, B5, O5", TWO),
        ("red 1, red 2, red 3 | 5K, 5B, 5O", TWO),
        ("R1 R2 R3 | K5 B5\nO5", TWO),
        ("R1 R2 R3, K5 B5 O5 | B1 B2 B3", f"{TWO} | B1 B2 B3"),
        ("R1 R2 R3, K5 B5 O5\nB1 B2 B3", f"{TWO} | B1 B2 B3"),
        ("R1 R2 R3, R4 R5 R6", "R1 R2 R3 | R4 R5 R6"),
        ("R1 R2 R3, K5 B5", "R1 R2 R3 | K5 B5"),
        ("R1 R2 R3\nK5", "R1 R2 R3 | K5"),
        ("R1 R2 R3 / R4", "R1 R2 R3 | R4"),
        ("R1, R2 R3", "R1 R2 R3"),
        ("R1 | R2 | R3", "R1 | R2 | R3"),
        ("R1 R2 R3 K5 B5 O5", "R1 R2 R3 K5 B5 O5"),
        (" | ,\n", ""),
    ],
)
def test_sets_are_read_as_meant(typed, meant):
    assert format_table(parse_table(typed)) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("R1 R2 R3, R4", "R1 R2, R3 R4", "R1,R2,R3 K5,B5,O5", "R1/R2/R3 K5/B5/O5", "R1, R2, R3, K5 B5 O5"),
        *("R1 R2 R3\nR4 R5 R6 | K5 B5 O5", "R1 R2 R3 | K5 B5\nB1 B2 B3"),
    ],
)
def test_unclear_sets_are_refused(typed):
    with pytest.raises(ValueError, match="could be one set or several: write"):
        parse_table(typed)


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        *(
            (word, word)
            for word in ("R14", "R0", "G5", "5", "red", "red 14", "J5", "R1R2", "R1-3", "+", "5Ra")
        ),
        *(("red 5 6 7", "6 7"), ("red, 5", "red"), ("red R5", "red"), ("9" * 5_000, "9" * 20)),
    ],
    ids=lambda text: text[:10],
)
def test_a_bad_tile_is_named_with_the_colours(typed, word):
    for parse in (parse_tiles, parse_table):
        with pytest.raises(ValueError, match=r"is not a tile: write K \(black\), R \(red\)") as caught:
            parse(typed)
        assert (caught.value.reason, caught.value.word) == ("not-a-tile", word)


def test_one_pile_may_be_sorted_by_commas_but_holds_no_sets():
    assert parse_tiles("R1 R2, K5\nB5 O5") == parse_tiles("R1;R2;K5;B5;O5") == parse_tiles("R1 R2 K5 B5 O5")
    for mark in "|/;":
        with pytest.raises(ValueError, match=f"'[{mark}]' separates sets"):
            parse_tiles(f"R1 R2 {mark} K5")


@pytest.mark.parametrize(
    ("key", "written", "meant"),
    [
        ("table", ["R1", "R2", "R3"], "R1 R2 R3"),
        ("table", ["R1", "R2", "R3 | K5", "B5", "O5"], TWO),
        ("table", ["R1 R2 R3", ["K5", "B5", "O5"], None], TWO),
        ("table", [["R1 R2 R3", "K5 B5 O5"]], TWO),
        ("table", ["R1 R2 R3", "R4", "K5"], "R1 R2 R3 | R4 | K5"),
        ("table", [["R1"], ["R2"], ["R3"]], "R1 | R2 | R3"),
        ("racks", ["R1 R2 R3, K5 B5 O5", "J"], "R1 R2 R3 K5 B5 O5 | J"),
        ("racks", "R1 R2 R3, K5 B5 O5 | J", "R1 R2 R3 K5 B5 O5 | J"),
        ("racks", "R1, R2, R3\nK5, B5, O5", TWO),
    ],
)
def test_yaml_lists_are_read_as_meant(key, written, meant):
    assert from_notation({key: written})[key] == [one.split() for one in meant.split("|")]


SCENARIO = """\
format: 1
scenarios:
  - id: low
    title: Two sets worth 21 do not open
    clauses: ["2.1"]
    check_turn:
      opened: false
      rack: R1 R2 R3 K5 B5 O5 K13
      table_after: %s
    expect: {legal: false%s}
"""


@pytest.mark.parametrize(
    ("written", "reason", "is_flagged"),
    [
        ("R1 R2 R3, K5 B5 O5", "opening-too-low", False),
        ("|\n        R1 R2 R3\n        K5 B5 O5", "opening-too-low", False),
        ("[R1, R2, R3]", "opening-too-low", False),
        ("\n        R1 R2 R3\n        K5 B5 O5", "", True),
        ("[R1, R2, R3, K5, B5, O5]", "", True),
        ("R1 R2 R3   K5 B5 O5", "", True),
        ("[R1, R2, R3, K5, B5, O5]", "group-mixes-numbers", False),
        ("[R1, R2, R3, K5, B5, K13]", "", False),
        ("R1 R2 R3 K5 B5 O5", "", False),
    ],
)
def test_a_scenario_does_not_pass_on_sets_that_were_joined(tmp_path, written, reason, is_flagged):
    (path := tmp_path / "a.yaml").write_text(SCENARIO % (written, reason and f", reason: {reason}"))
    found = [(error.line, f"Write {TWO} for several" in str(error)) for error in lint([path]).errors]
    assert found == [(9, True)] * is_flagged


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        (["R10 R11 R12", "K5 B5 O5"], "LEGAL"),
        (["R10", "R11", "R12,", "K5", "B5", "O5"], "LEGAL"),
        (["red 1", "red 2", "red 3"], "It is worth 6"),
        (["red", "1,", "red", "2,", "joker"], "It is worth 6"),
    ],
)
def test_judge_reads_its_arguments_as_meant(words, shown):
    result = CliRunner().invoke(main, ["judge", *words])
    assert (result.exit_code, shown in result.output) == (0, True)
