"""The shipped suite in a form that loads several times as fast as its YAML.

The build puts it into the wheel. A checkout has none, so an edit to its YAML counts at once.
"""

import pickle
from pathlib import Path
from typing import Any

from ..files.document import Document
from ..files.resources import SPEC
from ..files.yaml_files import read_yaml

COMPILED = SPEC.parent / "suite.pickle"
#: Every Python that the kit runs on reads this one, whichever built the wheel.
_PROTOCOL = 5


def write_compiled(suite: object, path: Path) -> None:
    with path.open("wb") as file:
        _Pickler(file, _PROTOCOL).dump(suite)


def read_compiled(path: Path) -> Any:
    return pickle.loads(path.read_bytes())


class _Pickler(pickle.Pickler):
    """It stores paths from the top of the specification, which is somewhere else once it is installed."""

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Path):
            return _installed_path, (value.relative_to(SPEC).as_posix(),)
        if isinstance(value, Document):
            return _document, (value.path, value.data)
        return NotImplemented


def _installed_path(relative: str) -> Path:
    return SPEC / relative


def _document(path: Path, data: Any) -> Document:
    return Document(path, data, lambda place: read_yaml(path).line(place))
