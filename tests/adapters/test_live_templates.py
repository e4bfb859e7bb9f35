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
from tests.adapters.fillings import replaced
from tests.adapters.projects import TYPE_CHECK, edit, start_project, started
from tests.support import ROOT, rummispec_in_process

#: For each language: a tile's name that is made first in "Your part", and a text of that name and
#: the number of the deck's second tile.
PROBES = {
    "python": ('TOP = tile_name("red", 13)', 'TOP + str(request["deck"][1].number)'),
    "javascript": ('const TOP = tileName("red", 13);', "TOP + deck[1].number"),
    "typescript": ('const TOP = tileName("red", 13);', "TOP + deck?.[1]?.number"),
    "java": ('static final String TOP = tileName("red", 13);', "TOP + deck.get(1).number()"),
    "rust": (
        'fn top() -> String { tile_name("red", 13) }',
        'format!("{}{}", top(), deck.unwrap()[1].number)',
    ),
    "csharp": ('static readonly string Top = TileName("red", 13);', "Top + deck[1].Number"),
    "cpp": ('const std::string top = tile_name("red", 13);', "top + std::to_string(deck[1].number)"),
    "go": ('var top = wireName("red", 13)', "fmt.Sprint(top, deck[1].Number)"),
}
ACTIONS = [
    {"type": "draw"},
    {"type": "play", "table_after": [["R1a", "Jb"]]},
    {"type": "timeout"},
    {"type": "timeout", "table_after": [["R1a"]]},
    {"type": "move", "tile": "R1a", "from": [7, 99], "to": [-1, 99], "table_after": []},
]


def with_probe(text, name):
    """The reply to a start says what the probe makes of its deck."""
    top, probe = PROBES[name]
    return replaced(
        text, {"Your part ----\n": f"Your part ----\n{top}\n", '"start is not filled in yet"': probe}
    )


@pytest.mark.parametrize("name", LANGUAGES)
def test_a_template_takes_a_deck_and_every_action_and_claims_nothing(name, tmp_path):
    edit(start_project(name, tmp_path, options=["--live"]), lambda text: with_probe(text, name))
    if name == "typescript":
        subprocess.run(TYPE_CHECK, cwd=tmp_path, check=True)
    with started(tmp_path) as session:
        engine = session.engine
        assert (sorted(engine.ops), engine.moves) == (["act", "start"], "turns")
        assert (engine.deck, engine.timer) == (True, False)
        assert "R137" in session.ask("start", {"players": 2, "deck": ["Ja", "K7b"]}).skip.message
        for action in ACTIONS:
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
    smoke = rummispec_in_process("smoke", "--profile", "boxed", cwd=tmp_path)
    assert re.search(r"(?m)^deck +ok", smoke.stdout), smoke.stdout
    result = rummispec_in_process(
        "run", "--profile", "boxed", "--area", "live", "--games", 1, "--json", "-", cwd=tmp_path
    )
    report = json.loads(result.stdout)
    assert (result.exit_code, report["causes"], report["live"]["unfinished"]) == (0, [], 0)
    assert report["live"]["turns"] > 10
