"""``rummispec fuzz`` and ``rummispec merge``."""

import os
import random
import re
import sys
from pathlib import Path
from typing import Any

import click

from ..fuzzing.campaign import DEFAULT_CASES, FuzzOptions, fuzz
from ..fuzzing.results import merge, read_fuzz_report, write_fuzz_report
from ..fuzzing.saving import Folder
from ..fuzzing.terminal import print_results
from ..model.fuzz_report import FuzzReport
from ..plan import Plan
from ..reports.console import open_console
from . import options as shared
from .progress import progress_bars

MOST_DEFAULT_JOBS, MOST_SHARDS = 8, 10_000


def _shard(context: click.Context, parameter: click.Parameter, value: str) -> tuple[int, int]:
    found = re.fullmatch("([0-9]{1,5})/([0-9]{1,5})", value)
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= MOST_SHARDS:
        raise click.BadParameter(
            f"write it as I/N, such as 2/4, with I from 1 to N and N up to {MOST_SHARDS}"
        )
    return int(found[1]), int(found[2])


def _duration(context: click.Context, parameter: click.Parameter, value: str | None) -> float | None:
    if value is None:
        return None
    found = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9})?)([smh]?)", value)
    if not found or not float(found[1]):
        raise click.BadParameter("write a time above zero, such as 90, 90s, 10m or 2h")
    return float(found[1]) * {"m": 60, "h": 3600}.get(found[2], 1)


_output_options = shared.together(
    click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        default="fuzz-findings",
        metavar="DIR",
        help="Where findings are saved (fuzz-findings).",
    ),
    click.option("--json", type=shared.OUTPUT, metavar="FILE", help="Write the JSON report."),
)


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
@click.option("--time", metavar="TIME", callback=_duration, help="Stop after this long: 90s, 10m or 2h.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Engines to run at once (one a core, up to 8)."
)
@click.option(
    "--shard", default="1/1", metavar="I/N", callback=_shard, help="Ask only this share of the cases."
)
@_output_options
@shared.engine_options
def fuzz_command(**options: Any) -> None:
    """Look for bugs that no scenario foresaw.

    Made-up positions are put to ENGINE and to the reference. Each kind of disagreement is shrunk, and saved
    as a scenario that `rummispec run` replays.

    The exit status is 0 if nothing was found, 1 if the engine is at fault or nothing was tested, and 2 if the
    kit could not do its job or was interrupted.
    """
    settings = shared.settings_in(options)
    launch, plan = shared.launch_of(settings, options["trace"]), Plan.of(settings)
    shared.keep_apart([Path(plan.profile_source)], [options["json"]])
    seed = options["seed"]
    if seed is None:
        seed = random.randrange(10**6) if options["shard"][1] == 1 else 0
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = options["jobs"] or (1 if options["trace"] else min(cores, MOST_DEFAULT_JOBS))
    wanted = FuzzOptions(seed, options["out"], options["cases"], options["time"], jobs, options["shard"])
    with shared.termination_as_interrupt():
        report = fuzz(launch, plan, wanted, progress_bars(not options["trace"]))
    _finish(report, options["json"])


@click.command("merge")
@click.argument(
    "reports",
    metavar="REPORT...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@_output_options
def merge_command(reports: tuple[Path, ...], out: Path, json: Path | None) -> None:
    """Put the reports of `rummispec fuzz --shard I/N --json FILE` together, and save their findings.

    The exit status is that of the whole run, and 2 if nothing was found but a shard is missing.
    """
    shared.keep_apart(reports, [json])
    report = merge({path: read_fuzz_report(path) for path in reports})
    report.findings = list(map(Folder(out, report).save, report.findings))
    _finish(report, json)


def _finish(report: FuzzReport, path: Path | None) -> None:
    console = open_console()
    try:
        if path:
            write_fuzz_report(path, report)
    finally:
        print_results(console, report)
    if path:
        console.print(f"Wrote {path}", style="dim", soft_wrap=True)
    sys.exit(report.exit_status)
