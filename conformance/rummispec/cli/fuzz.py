"""``rummispec fuzz`` and ``rummispec merge``."""

import random
import re
import sys
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from ..engine.signals import termination_as_interrupt
from ..engine.workers import usable_cores
from ..errors import KitError
from ..files.outputs import Outputs
from ..files.places import check_folder
from ..fuzzing.campaign import DEFAULT_CASES, FuzzOptions, fuzz
from ..fuzzing.results import merge
from ..fuzzing.saving import save
from ..model.fuzz_report import MOST_SHARDS, FuzzReport
from ..plan import Plan
from ..render.pages.fuzz import fuzz_page
from ..render.text import show
from ..stored.files import json_text, read_fuzz_report
from ..wording import printable
from . import options as shared
from .progress import progress_bars

MOST_DEFAULT_JOBS = 8
DEFAULT_FOLDER = Path("fuzz-findings")


def _shard(context: click.Context, parameter: click.Parameter, value: str) -> tuple[int, int]:
    found = re.fullmatch("([0-9]{1,5})/([0-9]{1,5})", value)
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= MOST_SHARDS:
        raise click.BadParameter(
            f"write it as I/N, such as 2/4, with I from 1 to N and N up to {MOST_SHARDS}"
        )
    return int(found[1]), int(found[2])


@click.command("fuzz", context_settings=shared.ENGINE_COMMAND)
@shared.profile_option
@shared.preferred_option
@shared.reading_option
@click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same run (random; 0 for a shard)."
)
@click.option(
    "--cases", type=click.IntRange(1, 10**12), metavar="N", help=f"Stop after this many ({DEFAULT_CASES})."
)
@shared.time_option("Stop after this long")
@shared.jobs_option("Engines to run at once (one a core, up to 8).")
@click.option(
    "--shard", default="1/1", metavar="I/N", callback=_shard, help="Ask only this share of the cases."
)
@shared.findings_option(DEFAULT_FOLDER, "findings")
@shared.json_option
@shared.engine_options
def fuzz_command(**options: Any) -> None:
    """Look for bugs that no scenario foresaw.

    Made-up positions are put to ENGINE and to the reference. Each kind of disagreement is shrunk, and saved
    as a scenario that `rummispec run` replays.

    The exit status is 0 if nothing was found, 1 if the engine is at fault or nothing was tested, and 2 if the
    kit could not do its job or was interrupted.
    """
    settings = shared.settings_in(options)
    seed = options["seed"]
    if seed is None:
        seed = random.randrange(10**6) if options["shard"][1] == 1 else 0
    jobs = options["jobs"] or (1 if options["trace"] else min(usable_cores(), MOST_DEFAULT_JOBS))
    wanted = FuzzOptions(seed, options["out"], options["cases"], options["time"], jobs, options["shard"])
    with shared.writing(Outputs("fuzz", {"json": options["json"]}, settings.inputs)) as outputs:
        launch, plan = shared.launch_of(settings, options["trace"]), Plan.of(settings)
        _check_findings_folder(wanted.out)
        with termination_as_interrupt():
            report = fuzz(launch, plan, wanted, progress_bars(not options["trace"]))
        _finish(report, wanted.out, outputs)
    sys.exit(report.exit_status)


@click.command("merge")
@click.argument("reports", metavar="REPORT...", nargs=-1, required=True, type=shared.INPUT)
@shared.findings_option(DEFAULT_FOLDER, "findings")
@shared.json_option
def merge_command(reports: tuple[Path, ...], out: Path, **options: Any) -> None:
    """Put the reports of `rummispec fuzz --shard I/N --json FILE` together, and save their findings.

    The exit status is that of the whole run, and 2 if nothing was found but a shard is missing.
    """
    with shared.writing(Outputs("merge", {"json": options["json"]}, reports)) as outputs:
        _check_findings_folder(out)
        report = merge({path: read_fuzz_report(path) for path in reports})
        report.findings = [replace(finding, file="", rerun="") for finding in report.findings]
        _finish(report, out, outputs)
    sys.exit(report.exit_status)


def _check_findings_folder(folder: Path) -> None:
    """A run from a read-only folder may well find nothing, so the default folder does not stop it."""
    try:
        check_folder(folder)
    except KitError as error:
        if folder != DEFAULT_FOLDER:
            raise
        click.echo(
            printable(f"warning: {error}. To save findings, name another folder with --out."), err=True
        )


def _finish(report: FuzzReport, folder: Path, outputs: Outputs) -> None:
    """Save each finding that has no file yet. If that fails, it is still in the report and on the screen."""
    for place, finding in enumerate(report.findings):
        if not finding.file:
            with outputs.attempt(folder):
                report.findings[place] = save(finding, folder, report)
    outputs.write("json", json_text(report))
    show(fuzz_page(report), everything=True)
