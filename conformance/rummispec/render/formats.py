"""The files that a report can be written as. Each is rendered from the JSON report alone."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from ..files.outputs import Outputs
from ..model.report import Report
from .badge import NO_RESULT, as_endpoint, as_svg, badge_of
from .pages.run import run_page

#: Each format's option name, and its help.
FORMATS = {
    "json": "the JSON report",
    "junit": "JUnit XML",
    "markdown": "a Markdown summary",
    "html": "one self-contained page",
    "badge": "an SVG badge",
    "badge-json": "the badge as a shields.io endpoint",
}
BADGES = {"badge": as_svg, "badge-json": as_endpoint}


def report_outputs(
    paths: Mapping[str, Path | None], reads: Iterable[Path] = (), command: str = "run"
) -> Outputs:
    """A page may show a badge, so an earlier one gives way to a grey one, and does not go missing."""
    return Outputs(command, paths, reads, {name: draw(NO_RESULT) for name, draw in BADGES.items()})


def render_into(outputs: Outputs, report: Report) -> None:
    """Write each of the outputs that is named after a format."""
    for name in outputs.paths:
        if name in FORMATS:
            outputs.write(name, rendered(report, name))


def rendered(report: Report, form: str) -> str:
    """The report in one of the `FORMATS`. A renderer is imported only when it is used, for a quick start."""
    if form == "json":
        from ..stored.files import json_text

        return json_text(report)
    if form == "junit":
        from .junit import as_junit

        return as_junit(report)
    if form == "markdown":
        from .markdown import as_markdown

        return as_markdown(run_page(report))
    if form == "html":
        from .html import as_html

        return as_html(run_page(report, with_particulars=True), report.kit.version)
    return BADGES[form](badge_of(report))
