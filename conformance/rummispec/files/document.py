"""A file's data, and the line that each value came from."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rummiref.wire.fields import BadMessage

from ..errors import FileError

Place = Sequence[str | int]

MAX_DEPTH = 20
TOO_DEEP = f"values are nested deeper than the limit of {MAX_DEPTH} levels"


@dataclass(frozen=True, eq=False)
class Document:
    path: Path
    data: Any
    #: The line of the value that these keys and indexes lead to, or of the nearest one around it.
    line: Callable[[Place], int]

    def error(self, place: Place, cause: str) -> FileError:
        return FileError(self.path, self.line(place), cause)

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """Give a `BadMessage` about the value at this place its file and line."""
        try:
            yield
        except BadMessage as error:
            raise self.error((*place, *error.place), str(error)) from None
