"""Installed outside the checkout, the kit has its specification and certifies the reference."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT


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


@pytest.mark.parametrize("source", [from_a_wheel, from_a_git_url])
def test_an_installed_kit_certifies_the_reference(tmp_path, source):
    site = tmp_path / "site"
    flags = ["--no-deps", "--no-build-isolation", "--no-index", "--target", site]
    run(sys.executable, "-m", "pip", "install", *flags, source(tmp_path))
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    where = "import rummiref, rummispec.files.resources as r; print(rummiref.__file__, r.SPEC, r.SCHEMAS)"
    assert run(sys.executable, "-c", where, **outside).count(str(site)) == 3

    kit, reference = (shutil.which(name, path=site / "bin") for name in ("rummispec", "rummiref"))
    (tmp_path / "house.yaml").write_text("extends: boxed")
    assert "CERTIFIED" in run(kit, "run", "--profile", "house.yaml", "--", reference, **outside)
    run(kit, "init", "python", **outside)
