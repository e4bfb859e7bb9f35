"""``rummispec run``."""

import gc
import sys
from contextlib import suppress
from dataclasses import replace
from typing import Any

import click

from ..errors import KitError
from ..files.outputs import Outputs
from ..files.places import check_folder
from ..lint.paths import yaml_files
from ..operations import AREAS, LIVE
from ..plan import GAMES_FOLDER, Plan
from ..render.formats import report_outputs
from ..render.pages.run import print_report
from ..run import certify
from ..settings import Settings, find_settings, reports_named_in_settings
from ..spec.profiles import profiles_named_by
from ..wording import command_line, printable
from . import options as shared
from .progress import progress_bars


@click.command("run", context_settings=shared.ENGINE_COMMAND)
@shared.profile_option
@shared.preferred_option
@shared.reading_option
@shared.filter_options
@click.option(
    "--scenarios", type=shared.INPUT, multiple=True, help="Also run your own scenarios: a file or a folder."
)
@click.option("--no-suite", is_flag=True, help="Run only your own scenarios.")
@click.option(
    "--require", type=click.Choice(AREAS), metavar="AREA", multiple=True, help="Fail if it goes untested."
)
@click.option(
    "--known-failures",
    type=shared.OUTPUT_ON_DISK,
    metavar="FILE",
    help="Failures that keep the exit status 0.",
)
@click.option("--update-known-failures", is_flag=True, help="Make that file list this run's failures.")
@click.option(
    "--write-profile", type=shared.OUTPUT, metavar="FILE", help="Write the profile that the engine plays."
)
@click.option("--sweep", is_flag=True, help="Also ask every valid set and its near misses.")
@click.option(
    "--games",
    "live_games",
    type=click.IntRange(1),
    metavar="N",
    help="Play this many random live games (12).",
)
@shared.time_option("Play live games for this long")
@shared.findings_option(GAMES_FOLDER, "the live games that show a failure", "--save-games")
@shared.records_option
@click.option("--replay", type=shared.INPUT, metavar="FILE", help="Play only this saved live game again.")
@click.option("--all", "everything", is_flag=True, help="Draw every failure, not only the simplest.")
@shared.output_options
@shared.engine_options
def run_command(**options: Any) -> None:
    """Certify an engine against the rules.

    ENGINE is a command that answers JSON lines on stdin, such as `rummiref` or `python adapter.py`. It
    and most options can also be set in rummispec.toml.

    The exit status is 0 if something was tested and nothing failed unexpectedly, 1 if the engine is at
    fault or nothing was tested, and 2 if the kit could not do its job.
    """
    gc.set_threshold(500_000)  # A run keeps the suite and every answer, and makes little garbage.
    if options["replay"]:
        options["ids"] = options["ids"] or (f"{LIVE}-*",)
    options["reports"] = shared.outputs_in(options)
    try:
        settings, left_alone = _settings(options)
    except KitError as error:
        raise KitError("\n".join([str(error), *_withdraw_reports(options)])) from None
    with shared.writing(_outputs(settings, options)) as outputs:
        launch, plan = shared.launch_of(settings, options["trace"]), _plan(settings, options)
        if plan.games_folder and plan.games_folder != GAMES_FOLDER:  # It may well have nothing to save.
            check_folder(plan.games_folder)
        report = certify(launch, plan, outputs, progress_bars(not options["trace"]))
        print_report(report, options["everything"])
        if options["write_profile"] and not report.suggestion:
            click.secho("No profile was written: no other rules fit this engine better.", dim=True)
        if options["records"] and not (report.live and report.live.games):
            click.secho("No records were written: no live game was played.", dim=True)
        if left_alone:
            click.secho(left_alone, dim=True)
    sys.exit(report.exit_status)


def _settings(options: dict[str, Any]) -> tuple[Settings, str]:
    """The settings' outputs are for a whole run of their own engine. The sentence names those left alone."""
    found, ignored, why = find_settings(), list[str](), ""
    if _is_narrowed(options):
        ignored, why = ["reports", "require", "sweep"], "for a whole run"
    if found.is_for_another_engine(options["engine"]):
        ignored, why = [*ignored, "reports"], f"for the engine `{command_line(found.engine)}`"
        if options["update_known_failures"] and found.known_failures and not options["known_failures"]:
            raise KitError(
                f"{found.file} has {found.known_failures} {why}, so it was left alone. "
                "To update a file for this engine, name it with --known-failures."
            )
    settings = shared.settings_in(options, ignored, found)
    used = {path.resolve() for path in settings.reports.values()}
    left = ", ".join(str(path) for path in found.reports.values() if why and path.resolve() not in used)
    return settings, left and printable(f"Left alone: {left}. The reports in {found.file} are {why}.")


def _is_narrowed(options: dict[str, Any]) -> bool:
    return bool(shared.selection_in(options) or options["no_suite"])


def _withdraw_reports(options: dict[str, Any]) -> list[str]:
    """The settings cannot be used, so the reports that this run would have written get no result."""
    named = {} if _is_narrowed(options) else reports_named_in_settings(engine=options["engine"])
    return report_outputs({**named, **options["reports"]}).withdraw()


def _outputs(settings: Settings, options: dict[str, Any]) -> Outputs:
    paths = {**settings.reports, "records": options["records"], "write-profile": options["write_profile"]}
    if options["update_known_failures"]:
        paths["known-failures"], settings = settings.known_failures, replace(settings, known_failures=None)
    reads = settings.inputs
    if options["write_profile"]:  # Only this output could be taken for the profile of a scenario file.
        with suppress(KitError):
            reads += profiles_named_by(yaml_files(settings.scenarios))
    return report_outputs(paths, reads)


def _plan(settings: Settings, options: dict[str, Any]) -> Plan:
    known_path, updating = settings.known_failures, options["update_known_failures"]
    if updating and known_path is None:
        raise KitError("--update-known-failures needs a file: add --known-failures known-failures.yaml")
    if known_path and not known_path.exists():
        if not updating:
            raise KitError(f"{known_path}: there is no such file. Add --update-known-failures to write it.")
        settings = replace(settings, known_failures=None)
    return replace(
        Plan.of(settings, shared.selection_in(options), with_suite=not options["no_suite"]),
        live_seconds=options["time"],
        replay=options["replay"],
        keeps_games=bool(options["records"]),
        games_folder=options["out"],
    )
