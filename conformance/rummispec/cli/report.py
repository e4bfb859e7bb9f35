"""``rummispec report`` and ``rummispec compare``: what can be done with saved reports."""

import sys
from pathlib import Path
from typing import Any

import click

from ..files.outputs import Outputs
from ..reports import comparison
from ..reports.console import open_console
from ..reports.formats import render_into, report_outputs
from ..reports.terminal import print_report
from ..stored.files import read_report
from ..wording import printable
from . import options as shared

_REPORT = click.Path(dir_okay=False, path_type=Path)


@click.command("report")
@click.argument("saved", metavar="REPORT", type=_REPORT)
@click.option("--all", "everything", is_flag=True, help="Draw every failure, not only the simplest.")
@shared.output_options
def report_command(saved: Path, everything: bool, **options: Any) -> None:
    """Show a report that `rummispec run --json` saved, or write it in other formats.

    No engine is started. The exit status is the one that the run had.
    """
    with shared.writing(report_outputs(shared.outputs_in(options), [saved], "report"), err=True) as outputs:
        report = read_report(saved)
        render_into(outputs, report)
    if not outputs.paths:
        print_report(open_console(), report, everything)
    sys.exit(report.exit_status)


@click.command("compare")
@click.argument("saved", metavar="REPORT...", type=_REPORT, nargs=-1, required=True)
@click.option("--markdown", type=shared.OUTPUT, metavar="FILE", help="Write the table as Markdown instead.")
def compare_command(saved: tuple[Path, ...], markdown: Path | None) -> None:
    """Put the reports that `rummispec run --json` saved in one table, with a column for each.

    For two reports, it also says what was fixed and what broke from the first to the second. The exit
    status is 0 whatever the verdicts are.
    """
    with shared.writing(Outputs("compare", {"markdown": markdown}, saved), err=True) as outputs:
        table = comparison.compare({printable(str(path)): read_report(path) for path in saved})
        outputs.write("markdown", comparison.render(table))
    if not markdown:
        comparison.print_comparison(open_console(), table)
