"""Files that show a fault. It may never show again, so no such file is deleted or written over."""

from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path

from rummiref.wire.fields import Json

from .places import check_folder
from .schemas import FORMAT
from .yaml_files import dump_yaml


def save_finding(folder: Path, stem: str, suffix: str, text: str) -> Path:
    """Save a finding of one file, and return its path."""
    return folder / (_save_files(folder, stem, lambda name: {name + suffix: text}) + suffix)


def save_scenarios(
    folder: Path, stem: str, comment: str, profile: str | Json | None, scenarios: Mapping[str, Json]
) -> Path:
    """Save a file of scenarios, and return its path. A scenario's id is the file's name and then its key.

    `profile` is a shipped one's name, or the contents of a file that is saved as ``NAME.profile.yaml``.
    """

    def files_for(name: str) -> dict[str, str]:
        files = {}
        data: Json = {"format": FORMAT, "profile": profile} if profile else {"format": FORMAT}
        if isinstance(profile, dict):
            data["profile"] = f"{name}.profile.yaml"
            files[f"{name}.profile.yaml"] = dump_yaml({"format": FORMAT, **profile})
        data["scenarios"] = [{"id": name + key, **scenario} for key, scenario in scenarios.items()]
        return {**files, f"{name}.yaml": f"# {comment}\n{dump_yaml(data)}"}

    return folder / f"{_save_files(folder, stem, files_for)}.yaml"


def _save_files(folder: Path, stem: str, files_for: Callable[[str], Mapping[str, str]]) -> str:
    """Save under the first free name of `stem`, ``stem-2`` and so on, and return that name.

    `files_for` gives each file's name and text for a name. A file that already has its text counts as free.
    """
    check_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    for attempt in count(1):
        name = stem if attempt == 1 else f"{stem}-{attempt}"
        files = {folder / file: text.encode() for file, text in files_for(name).items()}
        if any(path.exists() and not _holds(path, data) for path, data in files.items()):
            continue
        if all(_create(path, data) for path, data in files.items()):
            break
    return name


def _create(path: Path, data: bytes) -> bool:
    """False if something else has that name. Another run may have taken it just now."""
    try:
        file = path.open("xb")
    except FileExistsError:
        return _holds(path, data)
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink()
        raise
    return True


def _holds(path: Path, data: bytes) -> bool:
    """Git may have changed the line ends of a committed finding."""
    try:
        return path.is_file() and path.read_bytes().splitlines() == data.splitlines()
    except OSError:
        return False
