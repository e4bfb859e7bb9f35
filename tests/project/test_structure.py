"""Each concept has one home."""

import json
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import rummiref
from rummiref.options import options_of
from rummispec.files.resources import SCHEMAS
from rummispec.operations import AREAS, SOLVER
from rummispec.spec.profiles import DEFAULT, SHIPPED, shipped_profile


def test_an_option_must_say_whether_it_is_a_ruling():
    @dataclass
    class Table:
        forgotten: bool = True

    with pytest.raises(TypeError, match=r"declare forgotten with parameter\(\) or ruling\(\)"):
        options_of(Table)


def test_the_schemas_list_the_areas():
    common, profile = (
        json.loads((SCHEMAS / f"{name}.schema.json").read_text()) for name in ("common", "profile")
    )
    assert common["$defs"]["area"]["enum"] == [*profile["properties"]["requires"]["items"]["enum"], SOLVER]
    assert common["$defs"]["area"]["enum"] == list(AREAS)


NEW_OPTIONS = """
    spare: int = parameter(1, "A number.", Span(0, 9))
    doubt: Literal["this", "that"] = ruling("this", "A point.")

    def __post_init__"""
HASHES = """
from pathlib import Path
from rummispec.files.document import Document
from rummispec.spec import profiles
print(*(profiles.shipped_profile(name).hash for name in profiles.SHIPPED))
for rules in ({"spare": 1, "doubt": "this"}, {"spare": 2}, {"doubt": "that"}, {"doubt": ["this", "that"]}):
    print(profiles._build(Document(Path("house.yaml"), {"rules": rules}, len), ()).hash)
"""


def test_a_new_option_changes_a_hash_only_away_from_its_default(tmp_path):
    rules = shutil.copytree(Path(rummiref.__file__).parent, tmp_path / "rummiref") / "rules.py"
    rules.write_text(rules.read_text(encoding="utf-8").replace("\n    def __post_init__", NEW_OPTIONS))
    tournament, boxed, at_default, *others = subprocess.check_output(
        [sys.executable, "-c", HASHES], cwd=tmp_path, text=True
    ).split()
    assert [tournament, boxed, at_default] == [shipped_profile(name).hash for name in (*SHIPPED, DEFAULT)]
    assert len({tournament, *others}) == 4
