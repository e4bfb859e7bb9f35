"""The words with which an engine describes itself."""

import pytest

from rummiref.wire.fields import BadMessage
from rummispec.engine.session import read_greeting

HELLO = {"protocol": 1, "name": "mine", "ops": []}


@pytest.mark.parametrize(
    ("key", "usual", "other"), [("goal", "tiles", "points"), ("moves", "turns", "tiles")]
)
def test_a_word_has_a_default_and_an_unknown_one_is_refused(key, usual, other):
    said = [getattr(read_greeting({**HELLO, key: word})[0], key) for word in (None, usual, other)]
    assert said == [usual, usual, other]
    with pytest.raises(BadMessage, match=f'{key} must be "{usual}" or "{other}", not "most"'):
        read_greeting({**HELLO, key: "most"})
