"""What the playground and the score sheet load: Pyodide, and archives with the Python that they run."""

import json
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import chardet

import rummiref
import rummispec
from rummiref.wire.fields import Json
from rummispec.spec.profiles import SHIPPED, shipped_profile
from rummispec.spec.suite import load_suite

from .phrasebook import load_phrasebook
from .scoresheet.form import sheet_phrasebook

PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)

#: Each package, and those of its modules that need only the standard library and are used there.
_MODULES = {
    Path(rummiref.__file__).parent: ("**/*.py",),
    Path(rummispec.__file__).parent: (
        *("operations/*.py", "generating/*.py", "model/facts.py", "render/markup.py", "render/tiles.py"),
        *("spec/options.py", "spec/prose.py", "wording.py"),
        *("sheets/*.py", "files/text.py", "files/csv_files.py", "errors.py"),
    ),
    Path(__file__).parents[1]: ("site/drawing/*.py", "site/scoresheet/scorer.py", "site/scoresheet/table.py"),
}


def write_bundle(pyodide: Path, folder: Path) -> None:
    (folder / "pyodide").mkdir()
    for name in PYODIDE_FILES:
        shutil.copyfile(pyodide / name, folder / "pyodide" / name)
    with ZipFile(folder / "referee.zip", "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr("facts.json", json.dumps(playground_facts(), ensure_ascii=False))
        for package, patterns in _MODULES.items():
            for path in sorted(path for pattern in patterns for path in package.glob(pattern)):
                archive.write(path, path.relative_to(package.parent))
    # The score sheet loads this one when it opens a file. Its compiled modules are optional.
    package = Path(chardet.__file__).parent
    with ZipFile(folder / "chardet.zip", "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted([*package.glob("**/*.py"), *package.glob("models/*.bin")]):
            archive.write(path, path.relative_to(package.parent))


def playground_facts() -> Json:
    """The parts of the specification that a verdict quotes, so that the browser reads no YAML."""
    suite, profiles = load_suite(), {name: shipped_profile(name) for name in SHIPPED}
    return {
        "phrasebook": load_phrasebook(),
        "sheet_phrasebook": sheet_phrasebook(),
        "profiles": {
            name: {"rules": vars(profile.rules), "allowed": profile.allowed}
            for name, profile in profiles.items()
        },
        "clauses": {number: vars(clause) for number, clause in suite.clauses.items()},
        "readings": {
            name: {reading["value"]: reading["says"] for reading in ruling.get("readings", ())}
            for name, ruling in suite.rulings.items()
        },
    }
