"""Our own readers, fuzzed: any input gets an answer or a clear error.

Random input seldom gets past the first check, so most inputs are sound ones with one part spoiled.
"""

import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummiref import TOURNAMENT, format_table, parse_table
from rummiref.rules import OPTIONS
from rummiref.wire.fields import BadMessage
from rummiref.wire.server import Engine
from rummispec.errors import KitError
from rummispec.files.yaml_files import dump_yaml
from rummispec.lint.paths import lint
from rummispec.operations import OPERATIONS
from rummispec.spec.profiles import shipped_profile
from rummispec.spec.suite import load_suite

TILES = st.sampled_from(["J", "Ja", "R1", "R2", "K13b", "R0", "R14", "", "R1 R2 R3", "J J J | |", "O\u0663"])
WORDS = st.sampled_from(
    [*OPTIONS, *(value for option in OPTIONS.values() for value in option.choices), "timeout"]
)
NUMBERS = st.integers(-2, 16) | st.sampled_from([1.0, 0.0, 2.5, 10**14, 10**30, 1e308, float("nan")])
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | TILES | WORDS | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS.map(str), inner, max_size=2),
    max_leaves=5,
)


def places(value, place=()):
    yield place
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else list(enumerate(value))[:5]:
            yield from places(item, (*place, key))


@st.composite
def spoiled(draw, sound):
    """With one value replaced, removed or doubled."""
    holder = [json.loads(json.dumps(sound))]
    *path, last = (0, *draw(st.sampled_from(list(places(sound))[1:] or [()])))
    parent = holder
    for key in path:
        parent = parent[key]
    how = draw(st.sampled_from(["alike", "alike", "replace", "remove", "double"]))
    if how == "remove" and path:
        del parent[last]
    elif how == "double" and path and isinstance(parent, list):
        parent.append(parent[last])
    else:
        alike = {int: NUMBERS, str: TILES, bool: st.booleans(), list: st.just([])}.get(type(parent[last]))
        parent[last] = draw(alike if how == "alike" and alike is not None else VALUES)
    return holder[0]


@cache
def cases(op):
    return [case for case in load_suite().cases if case.op.name == op]


@given(st.text() | st.text("KRBOYJkrj0123ab |,", max_size=20))
def test_tile_notation(text):
    try:
        table = parse_table(text)
    except ValueError as error:
        assert "is not a tile" in str(error) or "could be one set or several" in str(error)
    else:
        assert parse_table(format_table(table)) == table


@pytest.fixture(scope="module")
def lints(tmp_path_factory):
    path = tmp_path_factory.mktemp("readers") / "file.yaml"

    def check(content):
        path.write_bytes(content)
        with suppress(KitError):
            assert all(error.path == path and error.line >= 1 for error in lint([path]).errors)

    return check


YAML_PARTS = [
    *"-:[]{},&*!|>'\"#?%\t\n\0",
    ": ",
    "\n  ",
    "---\n",
    "scenarios",
    "rules",
    "extends",
    "1",
    "\u2028",
]


@given(st.binary(max_size=40) | st.lists(st.sampled_from(YAML_PARTS)).map("".join).map(str.encode))
def test_any_file(lints, content):
    lints(content)


@pytest.mark.parametrize("op", OPERATIONS)
@settings(max_examples=25)
@given(data=st.data())
def test_scenario_files(lints, op, data):
    sound = [scenario.written for scenario in load_suite().scenarios.values() if scenario.operation == op]
    scenario = {"clauses": ["0.1"], **data.draw(st.sampled_from(sound))}
    scenario.pop("neighbour", None)
    part = data.draw(st.sampled_from([op, op, "expect", *scenario]))
    scenario[part] = data.draw(spoiled(scenario[part]))
    lints(dump_yaml({"scenarios": [scenario]}).encode())


@given(spoiled({"extends": "boxed", "requires": ["sets"], "rules": vars(shipped_profile("boxed").rules)}))
def test_profile_files(lints, profile):
    lints(dump_yaml(profile).encode())


@pytest.mark.parametrize("op", [op for op in OPERATIONS if op != "shuffle"])
@settings(max_examples=40)
@given(data=st.data())
def test_replies(op, data):
    case = data.draw(st.sampled_from(cases(op)))
    rules = shipped_profile(data.draw(st.sampled_from(["tournament", "boxed"]))).rules
    expected = case.op.reference(case.position, rules)
    try:
        answer = case.op.read_reply(data.draw(spoiled(case.op.write_reply(expected))))
    except BadMessage as error:
        assert error.place
    else:
        json.dumps(case.op.differences(case.position, expected, answer, rules), allow_nan=False)


@given(spoiled({"tiles": ["J", "R1", "R2"]}))
def test_shuffle_replies(reply):
    with suppress(BadMessage):
        assert isinstance(OPERATIONS["shuffle"].read_reply(reply).orders[0], bytes)


@pytest.mark.parametrize("op", [*OPERATIONS, "hello"])
@settings(max_examples=40)
@given(data=st.data())
def test_requests_to_the_reference(op, data):
    if op == "hello":
        sound = {"rules": vars(TOURNAMENT)}
    else:
        case = data.draw(st.sampled_from(cases(op)))
        sound = case.op.request(case.position, TOURNAMENT)
    request = data.draw(spoiled({"op": op, **sound}))
    assert json.loads(Engine().answer_line(json.dumps({**request, "id": 1}).encode()))["id"] == 1


@given(st.binary() | VALUES.map(json.dumps).map(str.encode))
def test_any_line_to_the_reference(line):
    assert "error" in json.loads(Engine().answer_line(line))
