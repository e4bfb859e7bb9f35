"""The one guard of every command's outputs. It writes over nothing but the same output of an earlier run."""

import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Self

from ..errors import KitError
from .earlier_outputs import Output, holds
from .places import STDOUT, check_folder, identity, is_read_only, is_shared, real_path, unwritable
from .text import write_text

#: An earlier result waits under its name with this ending, until a new one is written.
OLD = ".rummispec-old"
#: The user's own file, which the command reads and then changes in place.
EDITED = "known-failures"
#: These give no verdict that could go out of date, so they stay until there is something to write.
_NEVER_SET_ASIDE = (EDITED, "write-profile", "records")


class Outputs:
    """Do the work in a ``with`` block, and `write` each result. `paths` has each by its option's name.

    Entering raises `KitError` if a path cannot be written, is named twice, is among `reads`, or holds
    anything but the same output of `command`. It sets each earlier result aside, so that none looks current
    however the work ends. `stand_ins` has the text that takes its place, for a file that must not go missing.
    The outputs that are `kept` stay in place until they are written, since the work goes on from them.

    If a path is `STDOUT`, all that the block prints goes to stderr. A write that fails stops nothing, and is
    raised on leaving.
    """

    def __init__(
        self,
        command: str,
        paths: Mapping[str, Path | None],
        reads: Iterable[Path] = (),
        stand_ins: Mapping[str, str] | None = None,
        kept: Iterable[str] = (),
    ) -> None:
        self.paths = {name: path for name, path in paths.items() if path}
        self.written: list[Path] = []
        self._command, self._reads, self._stand_ins = command, set(map(identity, reads)), stand_ins or {}
        self._kept = {*_NEVER_SET_ASIDE, *kept}
        self._faults: list[str] = []
        self._aside: dict[str, Path] = {}
        self._stdout, self._redirection = sys.stdout, ExitStack()

    def __enter__(self) -> Self:
        self.withdraw()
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
            raise KitError("\n".join([*dict.fromkeys(self._faults), *self._moves()])) from None

    def withdraw(self) -> list[str]:
        """Set aside each earlier result that may be written over, and return a sentence about each.

        This is all that work which cannot start needs.
        """
        claimed: set[object] = set()
        identities = {name: path if path == STDOUT else identity(path) for name, path in self.paths.items()}
        for name, path in self.paths.items():
            with self.attempt(path):
                if path != STDOUT and path.is_dir():
                    raise KitError(f"{path}: cannot be written: it is a folder")
                if path != STDOUT and is_shared(path):
                    continue
                if identities[name] in claimed:
                    raise KitError(f"{path}: two outputs would be written to this one file")
                claimed.add(identities[name])
                self._claim(name, path)
        return self._moves()

    def write(self, name: str, text: str) -> None:
        """Nothing happens if that output was not asked for."""
        if not (path := self.paths.get(name)):
            return
        with self.attempt(path):
            if path == STDOUT:
                self._stdout.buffer.write(text.encode())
                self._stdout.flush()
                return
            if is_shared(path):
                with path.open("ab") as file:
                    gap = "\n\n" if file.seekable() and file.tell() else ""
                    file.write((gap + text).encode())
            else:
                self._check_file(name, path)  # Another program may have put a file there meanwhile.
                write_text(path, text)
                self._drop_earlier(name, path)
            self.written.append(path)

    @contextmanager
    def attempt(self, path: Path) -> Iterator[None]:
        """Guard other writing, such as into a folder, so that its failure too is raised only on leaving."""
        try:
            yield
        except OSError as error:
            self._faults.append(str(unwritable(path, error)))
        except KitError as error:
            self._faults.append(str(error))

    def _claim(self, name: str, path: Path) -> None:
        if path == STDOUT:
            if not self._stdout:
                raise KitError("stdout cannot be written: it is closed")
            return
        real = real_path(path)
        if real.is_symlink():
            raise KitError(f"{path}: cannot be written: its links form a loop")
        if real.is_file() and self._is_read(real):
            raise KitError(f"{path}: this file is being read, so it is not written over")
        self._check_file(name, path)
        holds_result = name not in self._kept and real.is_file() and real.stat().st_size > 0
        try:
            if real.is_file() and is_read_only(real):
                raise KitError(f"{path}: cannot be written: it is read-only")
            check_folder(real.parent, path)
            if holds_result:
                self._set_aside(name, real)
        except (KitError, OSError) as error:
            fault = unwritable(path, error) if isinstance(error, OSError) else error
            if holds_result and name not in self._aside:
                fault = KitError(f"{fault}. What it holds is not from this run")
            raise fault from None

    def _is_read(self, path: Path) -> bool:
        is_in_a_read_folder = any(identity(folder) in self._reads for folder in path.parents)
        return identity(path) in self._reads or (is_in_a_read_folder and path.suffix in (".yaml", ".yml"))

    def _check_file(self, name: str, path: Path) -> None:
        if name != EDITED and path.is_file() and not holds(path, Output(self._command, name)):
            raise KitError(
                f"{path}: this file is not an earlier output of `rummispec {self._command} --{name}`, "
                "so it is not written over. Give the output another name, or move the file away."
            )

    def _set_aside(self, name: str, path: Path) -> None:
        stand_in = self._stand_ins.get(name)
        if stand_in is None or path.read_bytes() != stand_in.encode():
            self._aside[name] = path.replace(self._waiting_place(name, path))
            if stand_in:
                write_text(path, stand_in)

    def _drop_earlier(self, name: str, path: Path) -> None:
        self._aside.pop(name, None)
        with suppress(OSError):
            shutil.copymode(earlier := self._waiting_place(name, path), path)
            earlier.unlink()

    def _waiting_place(self, name: str, path: Path) -> Path:
        """Something else may have the usual name: kits up to 1.2.0 set any file aside."""
        place = Path(f"{real_path(path)}{OLD}")
        while place.exists() and not (place.is_file() and holds(place, Output(self._command, name))):
            place = Path(f"{place}{OLD}")
        return place

    def _moves(self) -> list[str]:
        return [f"The earlier {self.paths[name]} is now {old.name}." for name, old in self._aside.items()]
