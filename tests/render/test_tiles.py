import re
from xml.etree.ElementTree import fromstring

import pytest

from rummispec.render.tiles import STYLESHEET, tiles_html


@pytest.mark.parametrize(
    ("language", "labels"),
    [
        ("en", ["black 1, red 13 (played), joker", "blue 7, orange 10"]),
        ("ko", ["검정 1, 빨강 13 (새로 냄), 조커", "파랑 7, 주홍 10"]),
    ],
)
def test_a_screen_reader_hears_each_set(language, labels):
    sets = fromstring(tiles_html([["K1", "+R13", "J"], ["B7a", "O10"]], language))
    assert [element.get("aria-label") for element in sets] == labels
    assert [(tile.get("class"), tile.text) for tile in sets[0]] == [
        ("rk-K", "1"),
        ("rk-R rk-played", "13"),
        ("rk-J", "J"),
    ]


def test_what_is_no_tile_stays_text():
    name = '"><i>&'
    [[tile]] = fromstring(tiles_html([[name]]))
    assert (tile.get("class"), tile.text, len(tile)) == ("rk-unknown", name, 0)
    assert tiles_html("<i>") == "&lt;i&gt;"
    assert fromstring(tiles_html([], "ko")).text == "없음"


def test_each_colour_has_a_shape_of_its_own():
    shapes = re.findall(r"\.rk-[KRBO]::after \{(.*?)\}", STYLESHEET.read_text())
    assert len(set(shapes)) == 4
