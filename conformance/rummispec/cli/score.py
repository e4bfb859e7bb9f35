"""``rummispec score``."""

import io
import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..errors import FileError, FileErrors
from ..files.outputs import Outputs
from ..files.text import read_bytes
from ..reports.console import open_console
from ..sheets.match import ScoredMatch, score_sheet
from ..sheets.phrases import UNREADABLE, SheetFault
from ..sheets.reading import MAX_SHEET_BYTES, read_sheet
from ..sheets.sheet import ScoreSheet
from ..sheets.showing import describe_fault, draw_match, match_json
from ..spec.profiles import SHIPPED, Profile
from ..wording import counted, printable
from . import options as shared


def _encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except (LookupError, ValueError):
        raise click.BadParameter("give the name of a text encoding, such as cp949 or cp1252") from None
    return name


@click.command("score")
@click.argument("file", type=click.Path(path_type=Path))
@shared.profile_option
@shared.reading_option
@click.option("--encoding", metavar="NAME", callback=_encoding, help="If it is not UTF-8, UTF-16 or CP949.")
@click.option("--json", type=shared.OUTPUT, metavar="FILE", help="Write the scores and the standings.")
def score_command(file: Path, encoding: str | None, **options: Any) -> None:
    """Score a match from a sheet in CSV, and check it.

    The players' names go across, and each game has a row. A cell holds the tiles left, or their total, or
    out, unopened or declined. A row with signs holds finished scores. The exit status is 1 for a sheet that
    cannot be right, and 2 for one that cannot be read.

    \b
      Game,A,B,C,D
      1,out,2 3,5 J,unopened
      2,-6,-11,+22,-5
    """
    reads = [file, *shared.settings_in(options).inputs]
    with shared.writing(Outputs({"json": options["json"]}, reads=reads)) as outputs:
        try:
            sheet = read_sheet(read_bytes(file, MAX_SHEET_BYTES), file, encoding)
        except SheetFault as fault:
            raise FileError(file, fault.line, str(fault)) from None
        sheet, profile = _under_rules(sheet, options)
        match = score_sheet(sheet, profile.rules)
        faults = _located_faults(match, file)
        outputs.write("json", json.dumps(match_json(match, profile.label), indent=2) + "\n")
        console = open_console()
        for part in draw_match(match, profile.label):
            console.print(part)
        for error in faults:
            console.print(printable(str(error)), style="red", soft_wrap=True)
        if faults:
            console.print(f"The sheet cannot be right: {counted(len(faults), 'fault')}.", style="bold red")
    sys.exit(1 if faults else 0)


def _under_rules(sheet: ScoreSheet, options: dict[str, Any]) -> tuple[ScoreSheet, Profile]:
    """The options win over the rules that the sheet names, and those over the settings."""
    named = sheet.profile if sheet.profile in SHIPPED else None
    readings = {**sheet.readings, **options["readings"]}
    chosen = {"profile": options["profile"] or named, "readings": readings}
    if named and chosen != {"profile": named, "readings": sheet.readings}:  # Its totals were for other rules.
        sheet = replace(sheet, rows=tuple(row for row in sheet.rows if not row.sums_up))
    return sheet, shared.preferred_plan(chosen).held_profile


def _located_faults(match: ScoredMatch, file: Path) -> list[FileError]:
    """Raises those that make the sheet unreadable."""
    located = [(FileError(file, row.line, describe_fault(match, row, one)), one) for row, one in match.faults]
    if unreadable := [error for error, fault in located if fault.phrase.key in UNREADABLE]:
        raise FileErrors(unreadable)
    return [error for error, _ in located]
