"""The shipped suite in a form that loads several times as fast as its YAML.

The build puts it into the wheel. A checkout has none, so an edit to its YAML counts at once.
The pickle calls these functions to find its files where the kit is installed.
"""

from pathlib import Path
from typing import Any

from ..files.document import Document
from ..files.resources import SPEC
from ..files.yaml_files import read_yaml

COMPILED = SPEC.parent / "suite.pickle"


def installed_path(relative: str) -> Path:
    return SPEC / relative


def installed_document(path: Path, data: Any) -> Document:
    return Document(path, data, lambda place: read_yaml(path).line(place))
