"""The environments of tox that ``.ci/run`` leaves out still name tests that exist."""

import re

from tests.support import ROOT


def test_each_named_test_exists():
    named = re.findall(r"(tests/[\w/.]+)(?:::(\w+))?", (ROOT / "tox.ini").read_text())
    assert named
    for path, test in named:
        assert (ROOT / path).exists()
        assert not test or f"def {test}(" in (ROOT / path).read_text(encoding="utf-8")
