"""The files that a report can be written as. Each is rendered from the JSON report alone."""

import os
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from ..errors import KitError
from ..files.text import write_text
from ..model.report import Report

#: Each format's option name, its renderer (imported only when it is used), and its help.
FORMATS = {
    "json": ("stored:render", "the JSON report"),
    "junit": ("junit:render", "JUnit XML"),
    "markdown": ("markdown:render", "a Markdown summary"),
    "html": ("page:render", "one self-contained page"),
    "badge": ("badge:render", "an SVG badge"),
    "badge-json": ("badge:render_endpoint", "the badge as a shields.io endpoint"),
}


def write_reports(report: Report, paths: Mapping[str, Path]) -> None:
    for name, path in paths.items():
        module, function = FORMATS[name][0].split(":")
        write_output(path, getattr(import_module(f".{module}", __package__), function)(report))


def write_output(path: Path, text: str) -> None:
    """Replace a file. GitHub's step summary is added to, since other commands of the step share it."""
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    if not summary or path.resolve() != Path(summary).resolve():
        write_text(path, text)
        return
    try:
        with path.open("ab") as file:
            file.write(b"\n\n" * bool(file.tell()) + text.encode())
    except OSError as error:
        raise KitError(f"{path}: cannot be written: {error.strerror}") from None
