"""A file's data, and the line that each value came from."""

import json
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


def parse_json(text: str, path: Path, line: int, advice: str) -> Any:
    """`text` starts at this line of the file. An error ends with the `advice`."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line += error.lineno - 1
        cause = f"this is not JSON ({error.msg.removesuffix(' at')}, column {error.colno})"
    except RecursionError:
        cause = TOO_DEEP
    except ValueError:
        cause = "a number has too many digits"
    raise FileError(path, line, f"{cause}. {advice}")
