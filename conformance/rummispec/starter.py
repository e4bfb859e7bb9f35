"""The files that ``rummispec init`` writes: an adapter's template, and settings that start it."""

import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from .errors import KitError
from .settings import OWN_FILE, find_settings

TEMPLATES = Path(__file__).resolve().parent / "templates"

_DEBIAN_GSON = Path("/usr/share/java/gson.jar")
_CLASS_PATH = [".", "lib/*", "target/classes", "build/classes/java/main"]


@dataclass(frozen=True)
class Language:
    name: str
    #: The template's files, with the one to fill in first.
    files: tuple[str, ...]
    command: tuple[str, ...]
    #: Files that mark a project in this language.
    marks: tuple[str, ...]
    #: What the user must do before the adapter starts.
    setup: str = ""
    more_settings: str = ""


LANGUAGES = {
    language.name: language
    for language in (
        Language(
            "python",
            ("adapter.py",),
            ("python" if shutil.which("python") else "python3", "adapter.py"),
            marks=("pyproject.toml", "requirements.txt", "*.py"),
        ),
        Language("javascript", ("adapter.mjs",), ("node", "adapter.mjs"), marks=("package.json", "*.js")),
        Language(
            "typescript",
            ("adapter.ts",),
            ("node", "--import", "tsx", "adapter.ts"),
            marks=("tsconfig.json", "*.ts"),
            setup="Install what runs it: npm install --save-dev tsx @types/node",
        ),
        Language(
            "java",
            ("Adapter.java",),
            (
                "java",
                "-cp",
                os.pathsep.join([*_CLASS_PATH, *([str(_DEBIAN_GSON)] if _DEBIAN_GSON.exists() else [])]),
                "Adapter.java",
            ),
            marks=("pom.xml", "build.gradle*", "*.java"),
            setup="Build your engine. Its classes and Gson's jar must be on the class path, as lib/ is.",
        ),
        Language(
            "rust",
            ("adapter/src/main.rs", "adapter/Cargo.toml", "adapter/.gitignore"),
            ("cargo", "run", "--quiet", "--manifest-path", "adapter/Cargo.toml"),
            marks=("Cargo.toml",),
            setup="Name your engine's crate under [dependencies] in adapter/Cargo.toml.",
            more_settings="start-timeout = 300  # The first start compiles the engine.\n",
        ),
    )
}


def detect_language(folder: Path) -> Language:
    found = [one for one in LANGUAGES.values() if any(any(folder.glob(mark)) for mark in one.marks)]
    if LANGUAGES["typescript"] in found:
        found = [one for one in found if one.name != "javascript"]
    if len(found) != 1:
        raise KitError(f"which language? Name one, as in `rummispec init python`: {', '.join(LANGUAGES)}.")
    return found[0]


def starter_files(language: Language, folder: Path) -> dict[Path, str]:
    """Each file's text. Settings are among them unless the project has some."""
    files = {
        folder / name: (TEMPLATES / language.name / name).read_text(encoding="utf-8")
        for name in language.files
    }
    if not (folder / OWN_FILE).exists() and not find_settings(folder).from_file:
        files[folder / OWN_FILE] = (
            "format = 1\n"
            f"engine = {json.dumps(language.command)}\n"
            'profile = "tournament"  # Or "boxed", for the rules in the box.\n'
            f"{language.more_settings}"
        )
    return files


def write_new_files(files: dict[Path, str]) -> None:
    """Write all of them or none, and never over anything."""
    for path in files:
        if os.path.lexists(path):
            raise KitError(f"{path} is already there, so nothing was written. Move it away first.")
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
