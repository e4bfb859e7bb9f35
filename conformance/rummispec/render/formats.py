"""The files that a report can be written as. Each is rendered from the JSON report alone."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from pathlib import Path

from ..files.outputs import Outputs
from ..model.report import Report
from .pages.run import run_page

#: Each format's option name, its renderer (imported only when it is used), and its help.
FORMATS = {
    "json": (".stored.files:json_text", "the JSON report"),
    "junit": ("junit:render", "JUnit XML"),
    "markdown": ("formats:run_markdown", "a Markdown summary"),
    "html": ("formats:run_html", "one self-contained page"),
    "badge": ("badge:render", "an SVG badge"),
    "badge-json": ("badge:render_endpoint", "the badge as a shields.io endpoint"),
}


BADGES = ("badge", "badge-json")


def report_outputs(
    paths: Mapping[str, Path | None], reads: Iterable[Path] = (), command: str = "run"
) -> Outputs:
    """A page may show a badge, so an earlier one gives way to a grey one, and does not go missing."""
    from .badge import NO_RESULT, as_endpoint, as_svg

    return Outputs(command, paths, reads, {"badge": as_svg(NO_RESULT), "badge-json": as_endpoint(NO_RESULT)})


def render_into(outputs: Outputs, report: Report) -> None:
    """Write each of the outputs that is named after a format."""
    for name in filter(FORMATS.__contains__, outputs.paths):
        module, function = FORMATS[name][0].split(":")
        outputs.write(name, getattr(import_module(f".{module}", __package__), function)(report))


def run_markdown(report: Report) -> str:
    from .markdown import as_markdown

    return as_markdown(run_page(report))


def run_html(report: Report) -> str:
    from .html import as_html

    return as_html(run_page(report, with_particulars=True), report.kit.version)
