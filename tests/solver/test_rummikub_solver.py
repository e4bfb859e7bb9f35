"""The kit and a real solver: rummikub-solver 1.0.0 from PyPI, through the example adapter."""

import json
import sys
from random import Random

import pytest
from rummikub_solver import RuleSet

from examples import rummikub_solver_adapter as adapter
from rummiref import Rules, best_play, parse_tiles
from rummiref.wire.shapes import write_table, write_tiles
from tests.solver.effort import EFFORT
from tests.solver.positions import laid, large_position
from tests.support import failures, rummispec_in_process

#: Two kinds of miss, each traced to the package's source. docs/bots.md explains them.
OPENINGS_NOT_SEARCHED = {
    "best-opening-group-just-enough",
    "best-opening-two-sets-just-enough",
    "best-opening-fourth-tile-needed",
    "best-opening-many-low-sets",
    "best-opening-twin-sets",
    "best-opening-of-two-sets-that-need-each-other",
    "best-opening-on-the-jokers-points",
    "best-opening-where-the-joker-is-spare",
    "best-opening-shortens-the-run",
    "best-opening-joker-completes-a-group",
    "best-opening-joker-in-each-set",
    "best-opening-two-jokers-with-the-highest-tile",
}
SPARE_JOKERS_NOT_LAID = {
    "best-opening-joker-fourth-in-a-group",
    "best-opening-spare-joker-joins-the-richer-set",
    "best-opening-joker-tops-a-run",
    "best-opening-lays-an-unneeded-joker",
    "best-spare-joker-on-a-run",
    "best-spare-joker-below-a-run",
    "best-spare-joker-in-a-group",
    "best-spare-joker-after-a-new-set",
    "best-two-spare-jokers-one-place",
    "best-two-spare-jokers-on-one-run",
    "best-joker-fills-one-place-only",
}


def test_the_kit_finds_its_missed_plays_and_accepts_the_rest(tmp_path):
    path = tmp_path / "report.json"
    result = rummispec_in_process(
        "run", "--profile", "boxed", "--json", path, "--", sys.executable, adapter.__file__, cwd=tmp_path
    )
    report = json.loads(path.read_text(encoding="utf-8"))
    assert result.exit_code == 1
    assert {case["id"] for case in failures(report)} == OPENINGS_NOT_SEARCHED | SPARE_JOKERS_NOT_LAID
    assert {
        case.get("untested", case["outcome"]) for case in report["cases"] if case["area"] == "solver"
    } == {"pass", "fail", "open-question"}
    assert "house-rule" not in [cause["kind"] for cause in report["causes"]]


@pytest.mark.parametrize("jokers", [False, True])
def test_the_reference_is_never_beaten_on_large_positions(jokers):
    """Without jokers the package is exact, and the two must agree."""
    random, ruleset, rules = Random(jokers), RuleSet(), Rules(joker_release="free", run_order="any")
    for _ in range(10 * EFFORT):
        table, rack = large_position(random)
        if not jokers:
            table = tuple(tiles for tiles in table if all(tile.number for tile in tiles))
            rack = tuple(tile for tile in rack if tile.number)
        answer = adapter.best_play(ruleset, True, write_table(table), write_tiles(rack))
        theirs = laid(
            True, table, rack, answer and tuple(parse_tiles(" ".join(one)) for one in answer), rules
        )
        ours = laid(True, table, rack, best_play(True, table, rack, rules), rules)
        assert (ours or 0) >= (theirs or 0) if jokers else ours == theirs, (table, rack)
