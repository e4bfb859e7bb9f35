"""Reading a stored report, of a run or of the fuzzer."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from msgspec import ValidationError

from ..errors import FileError, FileErrors, KitError
from .document import TOO_DEEP, Document
from .schemas import validate
from .text import read_text

T = TypeVar("T")


def read_json(path: Path, max_bytes: int, advice: str) -> Any:
    """`advice` says what writes such a file."""
    try:
        return json.loads(read_text(path, max_bytes))
    except json.JSONDecodeError as error:
        cause = f"this is not JSON ({error.msg.removesuffix(' at')}, column {error.colno})"
        raise FileError(path, error.lineno, f"{cause}. {advice}") from None
    except RecursionError:
        raise KitError(f"{path}: {TOO_DEEP}") from None
    except ValueError:
        raise KitError(f"{path}: a number has too many digits") from None


def parsed(path: Path, data: Any, schema: str, parse: Callable[[Any], T]) -> T:
    try:
        validate(Document(path, data, lambda place: 1), schema)
        return parse(data)
    except FileErrors as found:  # Parsed JSON has no line numbers, but each cause names its place.
        raise KitError("\n".join(f"{path}: {error.cause}" for error in found.errors[:20])) from None
    except ValidationError as error:
        raise KitError(f"{path}: {error}") from None
