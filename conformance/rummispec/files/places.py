"""What a path to write to stands for, and whether it can be written."""

import os
import stat
import tempfile
from pathlib import Path

from ..errors import KitError

STDOUT = Path("-")


def named_output(name: str) -> Path:
    """``-`` is stdout, and ``./-`` a file."""
    if name in ("-", "/dev/stdout", "/dev/fd/1"):
        return STDOUT
    return Path(name).absolute() if Path(name) == STDOUT else Path(name)


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links.


def identity(path: Path) -> object:
    """A value that is the same for every name of one file, hard links included."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return real_path(path)
    return status.st_dev, status.st_ino


def is_shared(path: Path) -> bool:
    """A device, a pipe and GitHub's step summary have other writers too, so they are added to."""
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    if summary and real_path(path) == real_path(Path(summary)):
        return True
    return path.as_posix().startswith(("/dev/stderr", "/dev/fd/")) or (path.exists() and not path.is_file())


def is_read_only(path: Path) -> bool:
    """The mode counts too, because the system lets root write anywhere."""
    mode = path.stat().st_mode
    return not mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) or not os.access(path, os.W_OK)


def check_folder(folder: Path, named: Path | None = None) -> None:
    """Raise `KitError`, about `named`, unless files can be made in this folder, which need not exist yet."""
    real = real_path(folder)
    try:
        nearest = next((parent for parent in (real, *real.parents) if parent.exists()), real)
        # Windows sets the read-only bit of a folder for other purposes.
        if os.name != "nt" and nearest.is_dir() and is_read_only(nearest):
            raise KitError(f"{named or folder}: cannot be written: the folder {nearest} is read-only")
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise unwritable(named or folder, error) from None


def unwritable(path: Path, error: OSError) -> KitError:
    return KitError(f"{path}: cannot be written: {error.strerror}")
