"""``rummispec run``."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..engine.exam import requests_needed, take_exam
from ..errors import KitError
from ..files.text import write_text
from ..known_failures import read_known_failures, updated, write_known_failures
from ..operations import AREAS
from ..plan import Plan
from ..reports.building import build_report
from ..reports.console import open_console
from ..reports.formats import write_reports
from ..reports.terminal import print_report
from ..settings import Settings, find_settings
from . import options as shared
from .progress import progress_bar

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
    settings = find_settings()
    engine = shared.engine_in(options, settings)
    known_path = _known_failures_path(options, settings)
    plan = _plan(options, settings, known_path)
    outputs = shared.outputs_in(options)
    if not plan.narrowed:  # Rerunning one case must not replace the project's badge.
        outputs = {
            name: settings.path(path) for name, path in settings.values.get("reports", {}).items()
        } | outputs

    cases = plan.cases
    inputs = [Path(plan.profile_source), *plan.scenarios]
    shared.keep_apart(inputs, [known_path, options["write_profile"], *outputs.values()])
    with shared.termination_as_interrupt():
        with engine.session(plan.held_profile) as session:
            with progress_bar(requests_needed(cases, session), wanted=not options["trace"]) as progress:
                exam = take_exam(session, cases, progress)
            if options["sweep"] or (settings.values.get("sweep") and not plan.narrowed):
                from ..fuzzing.sweep import SETS, sweep

                with progress_bar(SETS, wanted=not options["trace"]) as progress:
                    sweep(session, exam, progress)
            shared.survive_one_interrupt()
        # A command from the settings is found again by a bare `rummispec run`.
        report = build_report(plan, session, exam, engine.command, in_settings=not options["engine"])

    written = []
    if known_path and options["update_known_failures"]:
        known = updated(plan.known_failures, report)
        if known != plan.known_failures or not known_path.exists():
            write_known_failures(known_path, known)
            written.append(known_path)
            plan = replace(plan, known_failures=known)
            report = build_report(plan, session, exam, engine.command, in_settings=not options["engine"])
    if options["write_profile"] and report["suggestion"]:
        write_text(options["write_profile"], report["suggestion"]["yaml"])
        written.append(options["write_profile"])

    console = open_console()
    try:
        write_reports(report, outputs)
    finally:
        print_report(console, report, options["everything"])
    if written := [*written, *outputs.values()]:
        console.print(f"Wrote {', '.join(map(str, written))}", style="dim", soft_wrap=True)
    if options["write_profile"] and not report["suggestion"]:
        console.print("No profile was written: no other rules fit this engine better.", style="dim")
    sys.exit(report["exit_status"])


def _known_failures_path(options: dict[str, Any], settings: Settings) -> Path | None:
    named = settings.values.get("known-failures")
    path: Path | None = options["known_failures"] or (settings.path(named) if named else None)
    if options["update_known_failures"] and path is None:
        raise KitError("--update-known-failures needs a file: add --known-failures known-failures.yaml")
    if path and not path.exists() and not options["update_known_failures"]:
        raise KitError(f"{path}: there is no such file. Add --update-known-failures to write it.")
    return path


def _plan(options: dict[str, Any], settings: Settings, known_path: Path | None) -> Plan:
    values, selection = settings.values, shared.selection_in(options)
    narrowed = bool(selection) or options["no_suite"]
    return Plan(
        profile_source=shared.profile_in(options, settings),
        preferred=options["preferred"] or values.get("preferred", False),
        readings={**values.get("readings", {}), **options["readings"]},
        selection=selection,
        scenarios=options["scenarios"] or [settings.path(path) for path in values.get("scenarios", ())],
        with_suite=not options["no_suite"],
        known_failures=read_known_failures(known_path) if known_path and known_path.exists() else {},
        required_areas=options["require"] or (() if narrowed else values.get("require", ())),
    )
