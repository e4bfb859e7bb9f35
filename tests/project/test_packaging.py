"""Installed outside the checkout, the kit has its specification and certifies the reference."""

import os
import shutil
import subprocess
import sys

import pytest

from rummispec.spec.suite import load_suite
from tests.support import ROOT

#: It prints where the kit finds its parts, and a hash that is worked out anew from the compiled suite.
WHERE = """
import dataclasses, rummiref
from rummispec.files.resources import SCHEMAS, SPEC
from rummispec.spec.suite import load_suite
suite = load_suite()
scenario = suite.scenarios["run-of-three"]
assert scenario.document.line(scenario.place) > 1
print(rummiref.__file__, SPEC, SCHEMAS, suite.root, scenario.document.path, sep="\\n")
print(dataclasses.replace(suite).hash)
"""


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def from_a_wheel(folder):
    """The wheel is built from the source archive, so that both are known to be whole."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def from_a_git_url(folder):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize(
    ("source", "areas", "said"), [(from_a_wheel, [], "CERTIFIED"), (from_a_git_url, ["sets"], "passed")]
)
def test_an_installed_kit_certifies_the_reference(tmp_path, source, areas, said):
    site = tmp_path / "site"
    flags = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile", "--target", site]
    run(sys.executable, "-m", "pip", "install", *flags, source(tmp_path))
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    *places, suite_hash = run(sys.executable, "-c", WHERE, **outside).splitlines()
    assert [place for place in places if not place.startswith(str(site))] == []
    assert (site / "rummispec/data/suite.pickle").is_file() and suite_hash == load_suite().hash

    kit, reference = (shutil.which(name, path=site / "bin") for name in ("rummispec", "rummiref"))
    (tmp_path / "house.yaml").write_text("extends: boxed")
    areas = [f"--area={area}" for area in areas]
    assert said in run(kit, "run", "--profile", "house.yaml", "--games=1", *areas, "--", reference, **outside)
    run(kit, "init", "python", **outside)
