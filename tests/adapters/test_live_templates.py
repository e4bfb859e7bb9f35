"""`rummispec init --live`: each template as it comes, and the worked examples against the example server."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rummispec.starter import LANGUAGES
from tests.adapters.projects import TYPE_CHECK, edit, start_project, started
from tests.support import ROOT, rummispec_in_process


@pytest.mark.parametrize("name", LANGUAGES)
def test_a_template_offers_both_operations_and_claims_nothing(name, tmp_path):
    start_project(name, tmp_path, options=["--live"])
    if name == "typescript":
        subprocess.run(TYPE_CHECK, cwd=tmp_path, check=True)
    with started(tmp_path) as session:
        assert (sorted(session.engine.ops), session.engine.moves) == (["act", "start"], "turns")
        assert "not filled in" in session.ask("start", {"players": 2}).skip.message
        for action in ({"type": "draw"}, {"type": "play", "table_after": [["R1a", "Jb"]]}):
            assert "not filled in" in session.ask("act", {"action": {"player": 1, **action}}).skip.message
        assert session.stderr_tail() == []


def with_the_example(text):
    """In place of the two functions that are not filled in."""
    start, comment, end = re.fullmatch(
        r"(?s)(.*?)\n(?:def start|// Deal a new game).*?For example, [^\n]*\n(.*?\n)\n(.*)", text
    ).groups()
    return start + re.sub(r"(?m)^(?:#|//) ?", "", comment) + end


@pytest.mark.parametrize("name", ["python", "javascript"])
def test_the_worked_example_plays_a_real_server(name, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    shutil.copy(ROOT / "examples/game_server.py", tmp_path)
    edit(start_project(name, tmp_path, options=["--live"]), with_the_example)
    result = rummispec_in_process("run", "--area", "live", "--games", 1, "--json", "-", cwd=tmp_path)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["causes"], report["live"]["unfinished"]) == (0, [], 0)
    assert report["live"]["turns"] > 10
