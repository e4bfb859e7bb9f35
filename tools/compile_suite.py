"""Write the suite as `rummispec.spec.compiled` reads it: ``python -m tools.compile_suite FILE``."""

import pickle
import sys
from pathlib import Path
from typing import Any

from rummispec.files.document import Document
from rummispec.files.resources import SPEC
from rummispec.spec.compiled import installed_document, installed_path
from rummispec.spec.suite import read_suite

#: Every Python that the kit runs on reads this protocol, whichever built the wheel.
_PROTOCOL = 5


class _Pickler(pickle.Pickler):
    """Stores paths from the top of the specification, which is somewhere else once it is installed."""

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Path):
            return installed_path, (value.relative_to(SPEC).as_posix(),)
        if isinstance(value, Document):
            return installed_document, (value.path, value.data)
        return NotImplemented


def compile_suite(path: Path) -> None:
    suite = read_suite(SPEC)
    _ = suite.hash, suite.parameters, suite.rulings, suite.retired  # Once worked out, they are stored too.
    for scenario in suite.scenarios.values():
        scenario.document.data.get("clause", {}).pop("questions", None)  # Only the site shows them.
    with path.open("wb") as file:
        _Pickler(file, _PROTOCOL).dump(suite)


if __name__ == "__main__":
    compile_suite(Path(sys.argv[1]))
