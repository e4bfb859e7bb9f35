"""examples/socket_game: a server whose handlers its adapter calls, certified through its deck."""

import json
import re
import shutil

import pytest

from tests.adapters.fillings import replaced
from tests.adapters.projects import edit, start_project, started
from tests.support import ROOT, rummispec_in_process

EXAMPLE = ROOT / "examples/socket_game"


@pytest.fixture
def template(tmp_path):
    """What `init` writes. The example then lies in its place."""
    text = start_project("javascript", tmp_path, options=["--live"]).read_text(encoding="utf-8")
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    return text


def test_its_adapter_is_the_template_filled_in(template):
    def frame(text):
        return re.sub(r"(?s)---- Your part.*---- The protocol", "", text)

    assert frame((EXAMPLE / "adapter.mjs").read_text(encoding="utf-8")) == frame(template)


def test_it_is_certified_by_real_play(template, tmp_path):
    result = rummispec_in_process("run", "--json", "report.json", cwd=tmp_path)
    report = json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))
    assert (result.exit_code, report["result"], report["causes"]) == (0, "certified", [])
    assert "by real play" in " ".join(result.stdout.split())


def test_a_bug_in_its_rules_is_found_through_its_handlers(template, tmp_path):
    edit(tmp_path / "game.mjs", lambda text: replaced(text, {"< OPENING_POINTS": "<= OPENING_POINTS"}))
    result = rummispec_in_process("run", "--id", "opening-three-tens", cwd=tmp_path)
    assert result.exit_code == 1
    assert "An opening needs 30 points." in result.stdout


@pytest.mark.parametrize(("source", "target"), [([5, 0], "rack"), ("rack", [0, 9]), ("rack", [-1, 0])])
def test_it_shuffles_without_a_deck_and_refuses_a_move_to_nowhere(template, tmp_path, source, target):
    with started(tmp_path) as session:
        first, state = (session.ask("start", {"players": 2}).reply["state"] for _ in range(2))
        assert first != state
        move = {"type": "move", "player": 0, "tile": state["players"][0]["rack"][0] + "a", "table_after": []}
        reply = session.ask("act", {"action": move | {"from": source, "to": target}}).reply
        assert (reply["legal"], reply["state"]) == (False, state)
