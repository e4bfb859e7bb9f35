"""Lint files and folders of any kind that the kit reads."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ..errors import FileError, FileErrors, KitError
from ..files.document import Document
from ..files.resources import SPEC
from ..files.schemas import validate
from ..files.yaml_files import read_yaml
from ..settings import OWN_FILE, read_settings
from ..spec.profiles import read_profile
from ..spec.scenarios import Scenario, read_scenarios
from ..spec.suite import scenario_files
from .scenarios import Known, check_scenarios, repeated_ids
from .suite import check_neighbours, check_parameters, check_ruling, check_whole

MANIFEST = "suite.yaml"

#: A file's kind, which is the name of its schema, by the keys that identify it.
_KINDS = {
    "scenarios": ("scenarios", "clause"),
    "ruling": ("ruling",),
    "parameters": ("parameters",),
    "known-failures": ("failures",),
    "release": ("answers",),
    "suite": ("clauses",),
    "profile": ("extends", "rules", "requires"),
}


@dataclass
class Linted:
    files: int = 0
    scenarios: list[Scenario] = field(default_factory=list)
    errors: list[FileError] = field(default_factory=list)

    def add_scenarios(self, document: Document, suite_root: Path | None = None) -> None:
        scenarios, errors = check_scenarios(document, Known.under(suite_root or SPEC), suite_root is not None)
        self.scenarios += scenarios
        self.errors += errors

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.errors.append(error)
        except FileErrors as errors:
            self.errors += errors.errors


def yaml_files(paths: Sequence[Path], also: str = "") -> list[Path]:
    """The files named, and in the folders named the YAML files and those called `also`, each once."""
    files: dict[Path, Path] = {}
    for path in paths:
        found = [path]
        if path.is_dir():
            found = sorted(file for file in path.rglob("*") if _is_yaml(file) or file.name == also)
        if not found:
            raise KitError(f"{path}: the folder has no YAML files")
        files |= {file.resolve(): file for file in found}
    return list(files.values())


def _is_yaml(path: Path) -> bool:
    # macOS leaves a "._name" beside each file on other file systems.
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".") and path.is_file()


def lint(paths: Sequence[Path]) -> Linted:
    linted = Linted()
    documents: list[tuple[str, Document]] = []
    for path in yaml_files(paths, also=OWN_FILE):
        linted.files += 1
        with linted.collecting():
            if path.suffix.lower() == ".toml":
                read_settings(path)
                continue
            document = read_yaml(path)
            documents.append((_check_alone(document, linted), document))
    linted.errors += repeated_ids(linted.scenarios)

    @cache
    def ids_under(root: Path) -> dict[str, Scenario]:
        return {scenario.id: scenario for scenario in (*_readable_scenarios(root), *linted.scenarios)}

    for kind, document in documents:
        root = _suite_root(document.path) or SPEC
        own = [scenario for scenario in linted.scenarios if scenario.document is document]
        if any("neighbour" in scenario.written for scenario in own):
            linted.errors += check_neighbours(own, ids_under(root))
        if kind == "ruling":
            faults = check_ruling(document, Known.under(root), ids_under(root))
        elif kind == "parameters":
            faults = check_parameters(document)
        elif kind == "suite":
            faults = check_whole(document, list(ids_under(root).values()), root)
        else:
            continue
        linted.errors += [document.error(*fault) for fault in faults]
    unique = {str(error): error for error in linted.errors}
    linted.errors = sorted(unique.values(), key=lambda error: (error.path, error.line))
    return linted


def own_scenarios(paths: Sequence[Path], beside: Sequence[Scenario]) -> list[Scenario]:
    """A user's scenarios, for a run. They must pass lint: a wrong one would fail a correct engine."""
    linted = Linted()
    for path in yaml_files(paths):
        with linted.collecting():
            document = read_yaml(path)
            if path in paths or _kind(document) == "scenarios":
                linted.add_scenarios(document)
    if errors := [*linted.errors, *repeated_ids([*beside, *linted.scenarios])]:
        raise FileErrors(errors)
    return linted.scenarios


def _check_alone(document: Document, linted: Linted) -> str:
    kind, root = _kind(document), _suite_root(document.path)
    if kind == "scenarios":
        linted.add_scenarios(document, root)
    elif kind == "profile":
        read_profile(document)
    else:
        validate(document, kind)
    return kind


def _kind(document: Document) -> str:
    keys = document.data if isinstance(document.data, dict) else ()
    return next((kind for kind, signs in _KINDS.items() if any(sign in keys for sign in signs)), "scenarios")


@cache
def _suite_root(path: Path) -> Path | None:
    """The folder of the specification that a file is part of, if it is."""
    for folder in path.resolve().parents[:2]:
        if (folder / MANIFEST).is_file() and (folder / "clauses").is_dir():
            validate(read_yaml(folder / MANIFEST), "suite")
            return folder
    return None


def _readable_scenarios(root: Path) -> list[Scenario]:
    """For looking up ids. A broken file is reported when it is itself linted, not here."""
    scenarios: list[Scenario] = []
    for path in scenario_files(root):
        with suppress(
            KitError, LookupError, TypeError, ValueError, AttributeError, StopIteration, RuntimeError
        ):
            scenarios += read_scenarios(read_yaml(path), complete=True)
    return scenarios
