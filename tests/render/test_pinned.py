"""Whole outputs, so that every change to them is a choice. They are made from the files of a release.

After a change that is meant, run ``REFRESH=1 pytest tests/render/test_pinned.py``, and read the diff.
"""

import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummispec.cli import main
from tests.support import ROOT

COMMANDS = {
    "report.txt": "report report.json",
    "report.md": "report report.json --markdown -",
    "live-report.txt": "report live-report.json",
    "fuzz.txt": "merge fuzz.json",
    "audit.txt": "audit live-tiles.jsonl",
    "compare.txt": "compare report.json later-report.json",
}


@pytest.mark.parametrize("name", COMMANDS)
def test_an_output_is_as_pinned(name, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "tests/release/1.2.0", tmp_path / "release"))
    result = CliRunner(env={"COLUMNS": "110", "NO_COLOR": "1"}).invoke(main, COMMANDS[name].split())
    pinned = Path(__file__).with_name("pinned") / name
    if os.environ.get("REFRESH"):
        pinned.write_text(result.stdout, encoding="utf-8")
    assert result.stdout == pinned.read_text(encoding="utf-8")
