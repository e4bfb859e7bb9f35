"""The files that one piece of work writes: checked before it starts, and never left with an old result."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Self

from ..errors import KitError
from .text import write_text

STDOUT = Path("-")
#: An earlier result waits under its name with this ending, until a new one is written.
OLD = ".rummispec-old"


class Outputs:
    """Do the work in a ``with`` block, and `write` each result by its name in `paths`.

    Entering sets every earlier result aside, so that none looks current however the work ends. It raises
    `KitError` if a path cannot be written, is among `reads`, or is named twice. If a path is `STDOUT`, all
    that the block prints goes to stderr. A write that fails stops nothing, and is raised on leaving.

    The names in `kept` are files that the user maintains, so they are not set aside. `stand_ins` has the
    text that takes an earlier result's place, for a file that should never be missing.
    """

    def __init__(
        self,
        paths: Mapping[str, Path | None],
        reads: Iterable[Path] = (),
        kept: Iterable[str] = (),
        stand_ins: Mapping[str, str] | None = None,
    ) -> None:
        self.paths = {name: path for name, path in paths.items() if path}
        self.written: list[Path] = []
        self._reads, self._kept, self._stand_ins = set(map(_real, reads)), set(kept), stand_ins or {}
        self._faults: list[str] = []
        self._aside: dict[str, Path] = {}
        self._stdout, self._redirection = sys.stdout, ExitStack()

    def __enter__(self) -> Self:
        claimed: set[Path] = set()
        for name, path in self.paths.items():
            with self.attempt(path):
                self._claim(name, path, claimed)
        if self._faults:
            self.__exit__(None, None, None)
        if STDOUT in self.paths.values():
            self._redirection.enter_context(redirect_stdout(sys.stderr))
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._redirection.close()
        if isinstance(error, KitError):
            self._faults.insert(0, str(error))
        elif error and not isinstance(error, SystemExit):
            return
        if self._faults:
            moved = [
                f"The earlier {self.paths[name]} is now {old.name}." for name, old in self._aside.items()
            ]
            raise KitError("\n".join([*dict.fromkeys(self._faults), *moved])) from None

    def write(self, name: str, text: str) -> None:
        """Nothing happens if that output was not asked for."""
        if not (path := self.paths.get(name)):
            return
        with self.attempt(path):
            if path == STDOUT:
                self._stdout.buffer.write(text.encode())
                self._stdout.flush()
                return
            if _is_shared(path):
                with path.open("ab") as file:
                    file.write(b"\n\n" * bool(file.seekable() and file.tell()) + text.encode())
            else:
                write_text(path, text)
                self._aside.pop(name, None)
                with suppress(OSError):
                    shutil.copymode(_old(path), path)
                with suppress(OSError):
                    _old(path).unlink()
            self.written.append(path)

    @contextmanager
    def attempt(self, path: Path) -> Iterator[None]:
        """For other writing, such as into a folder: its failure also waits for the end of the block."""
        try:
            yield
        except OSError as error:
            self._faults.append(str(_unwritable(path, error)))
        except KitError as error:
            self._faults.append(str(error))

    def _claim(self, name: str, path: Path, claimed: set[Path]) -> None:
        real = path if path == STDOUT else _real(path)
        if path != STDOUT and path.is_dir():
            raise KitError(f"{path}: cannot be written: it is a folder")
        if path != STDOUT and _is_shared(path):
            return
        if real in claimed:
            raise KitError(f"{path}: two outputs would be written to this one file")
        claimed.add(real)
        if path == STDOUT:
            if not self._stdout:
                raise KitError("stdout cannot be written: it is closed")
            return
        if real.is_file() and (real in self._reads or self._is_in_a_read_folder(real)):
            raise KitError(f"{path}: this file is being read, so it is not written over")
        holds_result = name not in self._kept and real.is_file()
        try:
            _try_folder(real.parent)
            if holds_result:
                self._set_aside(name, real)
        except OSError as error:
            warning = ". What it holds is not from this run" * (holds_result and name not in self._aside)
            raise KitError(f"{_unwritable(path, error)}{warning}") from None

    def _is_in_a_read_folder(self, path: Path) -> bool:
        return path.suffix in (".yaml", ".yml") and not self._reads.isdisjoint(path.parents)

    def _set_aside(self, name: str, path: Path) -> None:
        stand_in = self._stand_ins.get(name)
        if stand_in is None or path.read_bytes() != stand_in.encode():
            self._aside[name] = path.replace(_old(path))
            if stand_in:
                write_text(path, stand_in)


def check_folder(folder: Path) -> None:
    """Raise `KitError` unless files can be made in this folder, which need not exist yet."""
    try:
        _try_folder(_real(folder))
    except OSError as error:
        raise _unwritable(folder, error) from None


def named_output(name: str) -> Path:
    """``-`` is stdout, and ``./-`` a file."""
    if name in ("-", "/dev/stdout", "/dev/fd/1"):
        return STDOUT
    return Path(name).absolute() if Path(name) == STDOUT else Path(name)


def _try_folder(folder: Path) -> None:
    nearest = next((one for one in (folder, *folder.parents) if one.exists()), folder)
    tempfile.TemporaryFile(dir=nearest).close()


def _is_shared(path: Path) -> bool:
    """A device, a pipe and GitHub's step summary have other writers too, so they are added to."""
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    if summary and _real(path) == _real(Path(summary)):
        return True
    return path.as_posix().startswith(("/dev/stderr", "/dev/fd/")) or (path.exists() and not path.is_file())


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links.


def _old(path: Path) -> Path:
    return Path(f"{_real(path)}{OLD}")


def _unwritable(path: Path, error: OSError) -> KitError:
    return KitError(f"{path}: cannot be written: {error.strerror}")
