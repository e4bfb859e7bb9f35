"""Errors that a user is shown as a sentence, never as a traceback."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # `rummispec --help` imports this module, and needs no pathlib.
    from pathlib import Path


class KitError(Exception):
    """The kit cannot do its job: exit status 2."""


class FileError(KitError):
    """Something is wrong inside a file."""

    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}")
        self.path, self.line, self.cause = path, line, cause


class FileErrors(KitError):
    """Several things are wrong inside files."""

    SHOWN = 20

    def __init__(self, errors: list[FileError]) -> None:
        more = [f"... and {len(errors) - self.SHOWN} more"] if len(errors) > self.SHOWN else []
        super().__init__("\n".join([*map(str, errors[: self.SHOWN]), *more]))
        self.errors = errors


def suggest(word: object, known: Iterable[object]) -> str:
    """A sentence to end an error with: the known word nearest to this one, or all of them if they are few."""
    from difflib import get_close_matches

    words = [str(choice) for choice in known]
    if close := get_close_matches(str(word)[:80].lower(), words, n=1):
        return f" Did you mean {close[0]}?"
    return f" Choose from: {', '.join(words)}." if 0 < len(words) <= 25 else ""
