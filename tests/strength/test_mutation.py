"""The mutation tool's own parts, and a slice of its run. The whole run is ``python -m tools.mutation``."""

import re
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

import rummiref
from tests.support import ROOT
from tools.mutation.equivalents import complaints, read_equivalents


def test_an_unlisted_survivor_and_a_stale_entry_are_both_complaints():
    kept, new, stale = (("sets.f", change) for change in "abc")
    assert complaints([kept], [kept]) == []
    assert complaints([kept, new], [kept, stale]) == [
        "survived: sets.f: b",
        "listed, but no survivor: sets.f: c",
    ]


def test_every_listed_mutant_is_in_a_function_that_exists():
    for where, _ in read_equivalents():
        module, _, function = where.partition(".")
        assert not function or hasattr(import_module(f"rummiref.{module}"), function), where


def test_a_mutant_is_named_without_line_numbers(tmp_path):
    mutants = pytest.importorskip("tools.mutation.mutants", reason="needs the mutation extra")
    source = (Path(rummiref.__file__).parent / "turns.py").read_text(encoding="utf-8")

    def names(text):
        (tmp_path / "turns.py").write_text(text, encoding="utf-8")
        return [(mutant.where, mutant.change) for mutant in mutants.find_mutants(tmp_path, "turns")]

    assert names(source) == names("\n\n" + source)
    assert ("turns.check_turn", "or (None if not turn.opened else check_opening(turn, rules))") in names(
        source
    )


def test_a_slice_of_the_run_bears_out_the_published_figure():
    pytest.importorskip("cosmic_ray", reason="needs the mutation extra")
    command = [sys.executable, "-m", "tools.mutation", "--slice", "40", "--jobs", "1"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    found = re.search("not tried: ([0-9,]+) mutants, ([0-9]+) listed", result.stdout)
    everyone, listed = (int(number.replace(",", "")) for number in found.groups())
    manual, readme = ((ROOT / name).read_text(encoding="utf-8") for name in ("docs/strength.md", "README.md"))
    assert (
        f"All {everyone - listed:,} that can be killed are killed. The other {listed} of {everyone:,}"
        in manual
    )
    assert f"all {everyone - listed:,} mutants" in readme
    kinds = Counter(read_equivalents().values())
    counts = re.findall(r"(\d+) [^`]*`(\w+)`", manual.partition("Of them,")[2].partition("\n\n")[0])
    assert {kind: int(count) for count, kind in counts} == kinds
