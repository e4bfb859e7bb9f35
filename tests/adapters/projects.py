"""A user's project in each language, started by `rummispec init`."""

import os
import shutil
from contextlib import chdir, contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummispec.cli import main
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.settings import find_settings
from rummispec.spec.profiles import load_profile
from rummispec.starter import LANGUAGES

HERE = Path(__file__).parent
ENGINES = HERE / "engines"
RELEASED = HERE.parent / "release/1.0.0/adapters"
NODE_MODULES = HERE / "node_modules"
DEBIAN_CRATES = Path("/usr/share/cargo/registry")

#: The programs and files that each language needs.
NEEDS = {
    "python": [],
    "javascript": ["node"],
    "typescript": ["node", NODE_MODULES / "tsx"],
    "java": ["javac", Path("/usr/share/java/gson.jar")],
    "rust": ["cargo", next(DEBIAN_CRATES.glob("serde_json-*"), DEBIAN_CRATES / "serde_json")],
    "csharp": ["dotnet"],
    "cpp": ["cmake", "c++", Path("/usr/include/nlohmann/json.hpp")],
    "go": ["go"],
}
#: More files of a project. With these, no build asks a registry for anything.
FILES = {
    "rust": {
        ".cargo/config.toml": 'source.crates-io.replace-with = "debian"\n'
        f'source.debian.directory = "{DEBIAN_CRATES}"\n'
    },
    "csharp": {"nuget.config": "<configuration><packageSources><clear /></packageSources></configuration>"},
    "go": {"go.mod": "module tiny\n\ngo 1.18\n"},
}
TSC = ["node", "node_modules/typescript/bin/tsc", "--noEmit", "--strict", "--noUncheckedIndexedAccess"]
TYPE_CHECK = [*TSC, "--module", "preserve", "--types", "node", "adapter.ts"]


def require(name, needs):
    for need in needs:
        if not (need.exists() if isinstance(need, Path) else shutil.which(need)):
            stop = pytest.fail if os.environ.get("RUMMISPEC_REQUIRE_TOOLS") == "1" else pytest.skip
            stop(f"the {name} template needs {need}")


def start_project(name, folder, files=None, options=()):
    """Runs `rummispec init` beside the tiny engine and these files, and gives the file to fill in."""
    require(name, NEEDS[name])
    others = shutil.ignore_patterns("*.cpp") if name == "go" else None  # Go would compile them.
    shutil.copytree(ENGINES, folder, ignore=others, dirs_exist_ok=True)
    if name == "typescript":
        (folder / "node_modules").symlink_to(NODE_MODULES)
    for path, text in (FILES.get(name, {}) | (files or {})).items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    with chdir(folder):
        assert CliRunner().invoke(main, ["init", name, *options]).exit_code == 0
    return folder / LANGUAGES[name].starter(folder).adapter


def edit(path, change):
    path.write_text(change(path.read_text(encoding="utf-8")), encoding="utf-8")


@contextmanager
def started(folder):
    launch = Launch(find_settings(folder).engine, directory=str(folder), timeout=30, start_timeout=120)
    with Session(launch, load_profile("tournament")) as session:
        yield session
        assert session.restarts == 0
