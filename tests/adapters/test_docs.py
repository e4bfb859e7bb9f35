"""The tutorial is followed step by step, and the protocol's examples are put to the reference."""

import json
import re
import shlex

import pytest

from rummiref.refusals import REASONS
from rummiref.rules import TOURNAMENT
from rummiref.wire.server import Engine
from rummispec.files.schemas import validator
from rummispec.operations import LIVE_OPS, OPERATIONS
from tests.support import ROOT, rummispec

TUTORIAL, PROTOCOL = (
    (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("tutorial.md", "protocol.md")
)


def test_the_tutorial_leads_to_a_badge(tmp_path):
    for kind, name, body in re.findall(r'(?ms)^```(\w+)(?: title="(.*?)")?\n(.*?)^```', TUTORIAL):
        if kind == "python":
            (tmp_path / name).write_text(body)
        elif kind == "diff":
            patch(tmp_path / name, body)
        else:
            for command, shown in re.findall(r"(?m)^\$ rummispec (.*)\n((?:(?!\$).*\n)*)", body):
                result = rummispec(*shlex.split(command), cwd=tmp_path)
                pattern = ".*".join(re.escape(one_line(part)) for part in shown.split("..."))
                assert re.match(pattern, one_line(result.stdout)), result.stdout + result.stderr
                assert result.returncode == (1 if "FAILED" in shown else 0)
    assert "certified" in (tmp_path / "badge.svg").read_text(encoding="utf-8")


def one_line(text):
    return " ".join(text.split())


def patch(path, diff):
    text = path.read_text()
    for hunk in re.split(r"(?m)^@@.*\n", diff):
        old, new = ("".join(line[1:] for line in hunk.splitlines(True) if line[0] != sign) for sign in "+-")
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    path.write_text(text)


def read_example(text):
    """In a list, ``...`` becomes an item, and in an object a key."""
    return json.loads(text.replace("...]", '"..."]').replace("...}", '"...": 0}'))


EXAMPLES = [
    tuple(map(read_example, pair))
    for pair in re.findall(r"(?m)^> (.*(?:\n .*)*)\n< (.*(?:\n .*)*)", PROTOCOL)
]
#: What the examples' requests leave out.
IN_FULL = {
    "hello": {"rules": vars(TOURNAMENT)},
    "deal": {
        "tiles": [f"{colour}{n}{copy}" for copy in "ab" for colour in "KRBO" for n in range(1, 14)]
        + ["Ja", "Jb"]
    },
}


def shows(example, value):
    if isinstance(example, dict):
        named = example.keys() - {"..."}
        whole = "..." in example or named == value.keys() - {"clause", "message"}
        return whole and all(shows(example[key], value[key]) for key in named)
    if isinstance(example, list):
        if example[-1:] == ["..."]:
            example, value = example[:-1], value[: len(example) - 1]
        return len(example) == len(value) and all(map(shows, example, value))
    return example == value


@pytest.mark.parametrize(("asked", "reply"), EXAMPLES, ids=[asked["op"] for asked, _ in EXAMPLES])
def test_an_example_is_what_the_reference_answers(asked, reply):
    request = asked | IN_FULL.get(asked["op"], {})
    assert shows(asked, request)
    validator(f"wire/{request['op']}.request").validate(request)
    (engine := Engine())({"op": "start", "players": 2})
    actual = {"id": request["id"], **engine(request)}
    assert shows(reply, actual), actual


def test_every_operation_has_an_example():
    assert {asked["op"] for asked, _ in EXAMPLES} == {"hello", *OPERATIONS, *LIVE_OPS}


def test_the_reason_codes_are_those_of_the_reference():
    rows = re.findall(r"(?m)^\| (\d\S*) \| (.*) \|$", PROTOCOL.partition("## Reason codes")[2])
    listed = [(reason, clause) for clause, codes in rows for reason in re.findall("`(.*?)`", codes)]
    assert sorted(listed) == sorted((reason, clause) for reason, (clause, _) in REASONS.items())
