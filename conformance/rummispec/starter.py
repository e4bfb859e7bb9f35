"""The files that ``rummispec init`` writes: an adapter's template, settings that start it, and a test."""

import json
import os
import re
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from .errors import KitError
from .export import export_cases
from .files.places import check_folder
from .files.text import read_text
from .plan import Plan
from .settings import OWN_FILE, find_settings

TEMPLATES = Path(__file__).resolve().parent / "templates"
CASES_FILE = "rummispec-cases.json"


@dataclass(frozen=True)
class Starter:
    """One way to connect an engine."""

    #: The file to fill in.
    adapter: str
    command: tuple[str, ...]
    #: The files that build and start it.
    support: tuple[str, ...] = ()
    #: Text of the template, and what replaces it.
    changes: Mapping[str, str] = field(default_factory=dict)
    #: What the user must do before the adapter starts.
    setup: str = ""
    compiles: bool = False


@dataclass(frozen=True)
class Runner:
    """The test that runs the exported cases in a project's own test runner."""

    path: Path
    text: str
    #: How the user runs it.
    step: str


@dataclass(frozen=True)
class Language:
    name: str
    #: Files that mark a project in this language.
    marks: tuple[str, ...]
    #: Its files have the same paths in the language's folder of templates.
    usual: Starter
    #: Nothing can import a program, so the adapter goes inside it: a test for one, and its starter.
    in_program: tuple[Callable[[Path], bool], Starter] | None = None
    #: Makes the test for a folder, given how its adapter starts.
    runner: Callable[[Path, Starter], Runner] | None = None

    def starter(self, folder: Path) -> Starter:
        return self.in_program[1] if self.in_program and self.in_program[0](folder) else self.usual


def _is_rust_program(folder: Path) -> bool:
    return (folder / "src/main.rs").exists() and not (folder / "src/lib.rs").exists()


def _is_go_program(folder: Path) -> bool:
    sources = (
        path.read_bytes() for path in folder.glob("*.go") if os.access(path, os.R_OK) and path.is_file()
    )
    return any(re.search(rb"(?m)^package main\b", code) and b"//go:build" not in code for code in sources)


def _node_runner(folder: Path, starter: Starter) -> Runner:
    adapter, package = folder / starter.adapter, folder / "package.json"
    if adapter.exists() and "rummispecTest" not in read_text(adapter):
        raise KitError(
            f"{adapter} cannot be imported by a test, so nothing was written. "
            'Move it away, run this again, and copy "Your part" into the new file.'
        )
    text = _read("tests/rummispec-test.mjs").replace("adapter.mjs", starter.adapter)
    if package.exists() and '"vitest"' in read_text(package):
        name, text, command = "rummispec.test.mjs", text.replace("node:test", "vitest"), ["npx vitest run"]
    else:  # Node finds a test of this name, and Jest, which could not run it, does not.
        name, command = "rummispec-test.mjs", [*starter.command[:-1], "--test"]
    return Runner(folder / name, text, f"Run the tests:      {' '.join(command)} {name}")


def _junit_runner(folder: Path, starter: Starter) -> Runner:
    sources = (path for depth in ("", "*/", "*/*/") for path in sorted(folder.glob(f"{depth}src/main/java")))
    module = next((path.parents[2] for path in sources), folder)
    step = "Give your build JUnit 5 and Gson as test dependencies, and run its tests."
    return Runner(module / "src/test/java/RummispecTest.java", _read("tests/RummispecTest.java"), step)


_RUST = Starter(
    "adapter/src/main.rs",
    ("cargo", "run", "--quiet", "--manifest-path", "adapter/Cargo.toml"),
    ("adapter/Cargo.toml", "adapter/.gitignore"),
    setup="Name your engine's crate under [dependencies] in adapter/Cargo.toml.",
    compiles=True,
)
_RUST_IN_PROGRAM = replace(
    _RUST,
    adapter="src/adapter.rs",
    command=("cargo", "run", "--quiet", "--", "--rummispec"),
    support=(),
    changes={
        "my_engine::": "crate::",
        "fn main() ->": """pub fn serve_if_asked() {
    if std::env::args().any(|word| word == "--rummispec") {
        serve().unwrap();
        std::process::exit(0);
    }
}

fn serve() ->""",
    },
    setup="Run `cargo add serde_json`. In src/main.rs, add `mod adapter;`, "
    "and make `adapter::serve_if_asked();` the first line of main.",
)
_GO = Starter(
    "adapter/main.go",
    ("go", "run", "./adapter"),
    setup="Import your engine's package in adapter/main.go.",
    compiles=True,
)
_GO_IN_PROGRAM = replace(
    _GO,
    adapter="zz_adapter.go",
    command=("go", "run", "-tags", "rummispec", "."),
    changes={
        "package main": "//go:build rummispec\n\npackage main",
        "func main()": "// This runs before your main, and by the file's name after your inits.\nfunc init()",
    },
    setup="",
)

LANGUAGES = {
    language.name: language
    for language in (
        Language(
            "python",
            ("pyproject.toml", "requirements.txt", "*.py"),
            Starter("adapter.py", ("python" if shutil.which("python") else "python3", "adapter.py")),
        ),
        Language(
            "javascript",
            ("package.json", "*.js"),
            Starter("adapter.mjs", ("node", "adapter.mjs")),
            runner=_node_runner,
        ),
        Language(
            "typescript",
            ("tsconfig.json", "*.ts"),
            Starter(
                "adapter.ts",
                ("node", "--import", "tsx", "adapter.ts"),
                setup="Install what runs it: npm install --save-dev tsx @types/node",
            ),
            runner=_node_runner,
        ),
        Language(
            "java",
            ("pom.xml", "build.gradle*", "settings.gradle*", "*.java"),
            Starter(
                "Adapter.java",
                ("java", "RunAdapter.java"),
                ("RunAdapter.java",),
                setup="Build your engine, and put Gson's jar and those that your engine needs in lib/.",
            ),
            runner=_junit_runner,
        ),
        Language("rust", ("Cargo.toml",), _RUST, (_is_rust_program, _RUST_IN_PROGRAM)),
        Language(
            "csharp",
            ("*.csproj", "*/*.csproj", "*/*/*.csproj", "*.cs", "Assets/*/*.cs"),
            Starter(
                "adapter/Adapter.cs",
                ("dotnet", "run", "--project", "adapter"),
                ("adapter/Adapter.csproj", "adapter/Directory.Build.props", "adapter/.gitignore"),
                setup="Name your engine's project, or its files, in adapter/Adapter.csproj.",
                compiles=True,
            ),
        ),
        Language(
            "cpp",
            ("CMakeLists.txt", "*/*.vcxproj", "*.cpp", "*.cc", "src/*.cpp", "src/*.cc"),
            Starter(
                "adapter/adapter.cpp",
                ("cmake", "-P", "adapter/run.cmake"),
                ("adapter/CMakeLists.txt", "adapter/run.cmake", "adapter/.gitignore"),
                setup="Name your engine's files in adapter/CMakeLists.txt. It needs CMake and nlohmann/json.",
                compiles=True,
            ),
        ),
        Language("go", ("go.mod", "*.go"), _GO, (_is_go_program, _GO_IN_PROGRAM)),
    )
}


def detect_language(folder: Path) -> Language:
    found = [
        language for language in LANGUAGES.values() if any(any(folder.glob(mark)) for mark in language.marks)
    ]
    if LANGUAGES["typescript"] in found:
        found = [language for language in found if language.name != "javascript"]
    if len(found) != 1:
        raise KitError(f"which language? Name one, as in `rummispec init python`: {', '.join(LANGUAGES)}.")
    return found[0]


def _read(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def _adapter(language: Language, is_live: bool) -> str:
    """For live games, the user's part is another from LIVE.TXT on. Any other NAME.TXT is a shared comment."""
    text = _read(f"{language.name}/{language.usual.adapter}")
    start, rest = re.split(r"(?m)^.*LIVE\.TXT\n", text)
    if is_live:
        _, protocol = re.split(r"(?m)^(?=.*---- The protocol)", rest)
        rest = _read(f"live/{language.name}.txt") + protocol

    def comment(line: re.Match[str]) -> str:
        lines = _read(f"{line[2].lower()}.txt").splitlines()
        return "".join(f"{line[1]}{text}".rstrip() + "\n" for text in lines)

    return re.sub(r"(?m)^(.* )([A-Z]+)\.TXT\n", comment, start + rest)


def starter_files(language: Language, starter: Starter, folder: Path, is_live: bool) -> dict[Path, str]:
    """Each file's text. Settings are among them unless the project has some."""
    adapter = _adapter(language, is_live)
    for old, new in starter.changes.items():
        adapter = adapter.replace(old, new)
    files = {folder / starter.adapter: adapter}
    files |= {folder / name: _read(f"{language.name}/{name}") for name in starter.support}
    if not (folder / OWN_FILE).exists() and not find_settings(folder).from_file:
        files[folder / OWN_FILE] = (
            "format = 1\n"
            f"engine = {json.dumps(starter.command)}\n"
            'profile = "tournament"  # Or "boxed", for the rules in the box.\n'
        ) + ("start-timeout = 300  # The first start compiles the engine.\n" if starter.compiles else "")
    return files


def runner_files(runner: Runner, folder: Path) -> dict[Path, str]:
    """The test, and the cases of the project's profile."""
    cases = export_cases(Plan(find_settings(folder).profile))
    return {runner.path: runner.text, folder / CASES_FILE: json.dumps(cases) + "\n"}


def write_new_files(files: dict[Path, str]) -> None:
    """Write all of them or none, and never over anything."""
    for path in files:
        if os.path.lexists(path):
            raise KitError(f"{path} is already there, so nothing was written. Move it away first.")
        check_folder(path.parent, path)
    written: list[Path] = []
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", newline="\n") as file:
                written.append(path)
                file.write(text)
    except OSError as error:
        for path in written:
            path.unlink()
        raise KitError(f"{error.filename or path}: cannot be written: {error.strerror}") from None
