"""``rummispec run``."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..certify import find_causes, question
from ..engine.asking import Progress
from ..engine.launch import Launch
from ..errors import KitError
from ..files.text import write_text
from ..judging.causes import Diagnosis
from ..judging.report import judge
from ..operations import AREAS
from ..plan import Plan
from ..reports.console import open_console
from ..reports.formats import write_reports
from ..reports.terminal import print_report
from ..spec.known_failures import updated, write_known_failures
from ..transcript import Transcript
from . import options as shared
from .progress import progress_bars

_INPUT = click.Path(exists=True, path_type=Path)


@click.command("run", context_settings=shared.ENGINE_COMMAND)
@shared.profile_option
@shared.preferred_option
@shared.reading_option
@shared.filter_options
@click.option(
    "--scenarios", type=_INPUT, multiple=True, help="Also run your own scenarios: a file or a folder."
)
@click.option("--no-suite", is_flag=True, help="Run only your own scenarios.")
@click.option(
    "--require", type=click.Choice(AREAS), metavar="AREA", multiple=True, help="Fail if it goes untested."
)
@click.option(
    "--known-failures", type=shared.OUTPUT, metavar="FILE", help="Failures that keep the exit status 0."
)
@click.option("--update-known-failures", is_flag=True, help="Make that file list this run's failures.")
@click.option(
    "--write-profile", type=shared.OUTPUT, metavar="FILE", help="Write the profile that the engine plays."
)
@click.option("--sweep", is_flag=True, help="Also ask every valid set and its near misses.")
@click.option("--all", "everything", is_flag=True, help="Draw every failure, not only the simplest.")
@shared.output_options
@shared.engine_options
def run_command(**options: Any) -> None:
    """Certify an engine against the rules.

    ENGINE is a command that answers JSON lines on stdin, such as `rummiref` or `python adapter.py`. It
    and the options can also be set in rummispec.toml.

    The exit status is 0 if something was tested and nothing failed unexpectedly, 1 if the engine is at
    fault or nothing was tested, and 2 if the kit could not do its job.
    """
    selection, updating = shared.selection_in(options), options["update_known_failures"]
    # Rerunning one case must not replace the project's badge.
    ignored = ("reports", "require", "sweep") if selection or options["no_suite"] else ()
    settings = shared.settings_in({**options, "reports": shared.outputs_in(options)}, ignored)
    launch, known_path = shared.launch_of(settings, options["trace"]), settings.known_failures
    if updating and known_path is None:
        raise KitError("--update-known-failures needs a file: add --known-failures known-failures.yaml")
    if known_path and not known_path.exists():
        if not updating:
            raise KitError(f"{known_path}: there is no such file. Add --update-known-failures to write it.")
        settings = replace(settings, known_failures=None)
    plan = Plan.of(settings, selection, with_suite=not options["no_suite"])
    progress = progress_bars(not options["trace"])
    outputs = [known_path, options["write_profile"], *settings.reports.values()]
    shared.keep_apart([Path(plan.profile_source), *plan.scenarios], outputs)

    with shared.termination_as_interrupt():
        transcript, diagnosis = _examine(launch, plan, progress, settings.sweep)
        report = judge(transcript, plan, diagnosis)

    written = []
    if known_path and updating:
        known = updated(plan.known_failures, report)
        if known != plan.known_failures or not known_path.exists():
            write_known_failures(known_path, known)
            written.append(known_path)
            report = judge(transcript, replace(plan, known_failures=known), diagnosis)
    if options["write_profile"] and report.suggestion:
        write_text(options["write_profile"], report.suggestion.yaml)
        written.append(options["write_profile"])

    console = open_console()
    try:
        write_reports(report, settings.reports)
    finally:
        print_report(console, report, options["everything"])
    if written := [*written, *settings.reports.values()]:
        console.print(f"Wrote {', '.join(map(str, written))}", style="dim", soft_wrap=True)
    if options["write_profile"] and not report.suggestion:
        console.print("No profile was written: no other rules fit this engine better.", style="dim")
    sys.exit(report.exit_status)


def _examine(launch: Launch, plan: Plan, progress: Progress, sweeps: bool) -> tuple[Transcript, Diagnosis]:
    """Once the suite's answers are in, Ctrl-C ends only the further questions."""
    transcript = question(launch, plan, progress)
    try:
        diagnosis = find_causes(launch, plan, transcript, progress)
        if sweeps:
            from ..fuzzing.sweep import sweep

            transcript, sweeps = sweep(launch, transcript, diagnosis, progress), False
            if transcript.sweep and transcript.sweep.groups:
                diagnosis = find_causes(launch, plan, transcript, progress)
        shared.survive_one_interrupt()
    except KeyboardInterrupt:
        shared.survive_one_interrupt()
        transcript = replace(transcript, stopped="interrupted") if sweeps else transcript
        diagnosis = find_causes(launch, plan, transcript, may_ask=False)
    return transcript, diagnosis
