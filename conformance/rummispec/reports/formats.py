"""The files that a report can be written as. Each is rendered from the JSON report alone."""

from importlib import import_module
from pathlib import Path

from rummiref.wire.fields import Json

from ..files.text import write_text

#: Each format's option name, its renderer (imported only when it is used), and its help.
FORMATS = {
    "json": ("stored:render", "the JSON report"),
}


def write_reports(report: Json, paths: dict[str, Path]) -> None:
    for name, path in paths.items():
        module, function = FORMATS[name][0].split(":")
        write_text(path, getattr(import_module(f".{module}", __package__), function)(report))
