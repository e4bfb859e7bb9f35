"""``rummispec report`` and ``rummispec compare``: what can be done with saved reports."""

import sys
from pathlib import Path
from typing import Any

import click

from rummiref import __version__

from ..errors import KitError
from ..files.earlier_outputs import Output, holds
from ..files.outputs import Outputs
from ..files.places import STDOUT
from ..render.blocks import DISCLAIMER, Paragraph, Span
from ..render.formats import render_into, report_outputs
from ..render.html import as_html
from ..render.markdown import as_markdown
from ..render.pages.comparison import comparison_page
from ..render.pages.run import print_report
from ..render.text import show
from ..stored.files import read_report
from ..wording import printable
from . import options as shared


@click.command("report")
@click.argument("saved", metavar="REPORT", type=shared.INPUT)
@click.option("--all", "everything", is_flag=True, help="Draw every failure, not only the simplest.")
@shared.output_options
def report_command(saved: Path, everything: bool, **options: Any) -> None:
    """Show a report that `rummispec run --json` saved, or write it in other formats.

    No engine is started. The exit status is the one that the run had.
    """
    paths = shared.outputs_in(options)
    taken = paths.pop("json") if "json" in paths and _holds_another_report(paths["json"], saved) else None
    with shared.writing(report_outputs(paths, [saved], "report"), err=True) as outputs:
        report = read_report(saved)
        if taken:
            raise KitError(
                f"{taken}: this file holds another report than {saved}, so it is not written over. "
                "Give the output another name, or move the file away."
            )
        render_into(outputs, report)
    if not outputs.paths:
        print_report(report, everything)
    sys.exit(report.exit_status)


def _holds_another_report(path: Path, saved: Path) -> bool:
    """A copy looks just like the report of a run, so only a copy of this same report may be written over."""
    if path == STDOUT or not path.is_file() or not path.stat().st_size:
        return False
    try:
        return read_report(path) != read_report(saved)
    except KitError:
        return holds(path, Output("run", "json"))


@click.command("compare")
@click.argument("saved", metavar="REPORT...", type=shared.INPUT, nargs=-1, required=True)
@click.option("--markdown", type=shared.OUTPUT, metavar="FILE", help="Write it as Markdown instead.")
@click.option("--html", type=shared.OUTPUT, metavar="FILE", help="Write it as a page instead.")
def compare_command(saved: tuple[Path, ...], markdown: Path | None, html: Path | None) -> None:
    """Put the reports that `rummispec run --json` saved in one table, with a column for each.

    For two reports, it also says which causes are gone, new or still there. The exit status is 0 whatever
    the verdicts are.
    """
    with shared.writing(Outputs("compare", {"markdown": markdown, "html": html}, saved), err=True) as outputs:
        page = comparison_page({printable(str(path)): read_report(path) for path in saved})
        outputs.write("markdown", as_markdown(page))
        outputs.write("html", as_html(page, __version__))
    if not outputs.paths:
        show(page, Paragraph(Span(DISCLAIMER, "quiet")))
