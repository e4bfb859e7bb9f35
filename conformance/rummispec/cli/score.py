"""``rummispec score``."""

import codecs
import io
import sys
from pathlib import Path
from typing import Any

import click

from ..errors import FileError, FileErrors, KitError
from ..files.outputs import Outputs
from ..files.text import encoding_of, read_bytes
from ..render.blocks import Paragraph, Span
from ..render.pages.score import score_blocks
from ..render.text import show
from ..sheets.match import score_sheet
from ..sheets.phrases import UNREADABLE, SheetFault
from ..sheets.reading import read_sheet, sheet_of
from ..sheets.results import report_of
from ..sheets.sheet import MAX_SHEET_BYTES, ScoreSheet
from ..spec.profiles import SHIPPED, Profile
from ..stored.files import json_text
from . import options as shared


def _encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except (LookupError, ValueError):
        raise click.BadParameter("give the name of a text encoding, such as cp949 or cp1252") from None
    return "utf-8-sig" if name and codecs.lookup(name).name == "utf-8" else name


@click.command("score")
@click.argument("file", type=shared.INPUT)
@shared.profile_option
@shared.reading_option
@click.option("--encoding", metavar="NAME", callback=_encoding, help="Of a CSV file, such as cp949.")
@click.option("--worksheet", metavar="NAME", help="Of a workbook in which several hold scores.")
@click.option("--json", type=shared.OUTPUT, metavar="FILE", help="Write the scores and the standings.")
def score_command(file: Path, encoding: str | None, worksheet: str | None, **options: Any) -> None:
    """Score a match from a sheet in CSV or .xlsx, and check it.

    The players' names go across, and each game has a row. A cell holds the tiles left, or their total, or
    out, unopened or declined. A row with signs holds finished scores. The exit status is 1 for a sheet that
    cannot be right, and 2 for one that cannot be read.

    \b
      Game,A,B,C,D
      1,out,2 3,5 J,unopened
      2,-6,-11,+22,-5
    """
    reads = [file, *shared.settings_in(options).inputs]
    with shared.writing(Outputs("score", {"json": options["json"]}, reads=reads)) as outputs:
        try:
            sheet, source = _read(file, encoding, worksheet)
            profile, has_other_rules = _rules(sheet, file, options)
        except SheetFault as fault:
            raise FileError(file, fault.line, str(fault)) from None
        report = report_of(score_sheet(sheet, profile.rules, has_other_rules), profile.label)
        if unreadable := [fault for fault in report.faults if fault.reason in UNREADABLE]:
            raise FileErrors([FileError(file, fault.line, fault.message) for fault in unreadable])
        outputs.write("json", json_text(report))
        show(Paragraph(Span(source, "quiet"), wraps=False), *score_blocks(report, str(file)))
    sys.exit(0 if report.valid else 1)


def _read(file: Path, encoding: str | None, worksheet: str | None) -> tuple[ScoreSheet, str]:
    """The sheet, and a sentence about what was chosen in order to read it, if anything was."""
    data = read_bytes(file, MAX_SHEET_BYTES)
    if data.startswith(b"PK\3\4"):
        from ..sheets.workbooks import read_worksheet  # openpyxl is slow to load.

        name, rows = read_worksheet(data, file, worksheet)
        return sheet_of(rows), f"Read from the worksheet {name}, and no other."
    if worksheet:
        raise KitError(f"{file}: this is no .xlsx workbook, so leave out --worksheet")
    chosen = encoding or encoding_of(data)
    is_guessed = not encoding and not chosen.startswith("utf")
    source = f"Read as {chosen}. If the names look wrong, give --encoding." if is_guessed else ""
    return read_sheet(data, file, chosen), source


def _rules(sheet: ScoreSheet, file: Path, options: dict[str, Any]) -> tuple[Profile, bool]:
    """The options win over the rules that the sheet names, and those over the settings.

    Also whether the rules then differ from those that the sheet names.
    """
    line, named = sheet.rules_line, sheet.profile if sheet.profile in SHIPPED else None
    if sheet.profile and not named and not options["profile"]:
        known = f"{', '.join(SHIPPED)}, or give --profile"
        raise SheetFault("unknown-profile", line=line, cell=sheet.profile, known=known)
    chosen = {"profile": options["profile"] or named, "readings": options["readings"]}
    shared.preferred_plan(chosen)  # A fault in the options is not the sheet's.
    chosen["readings"] = sheet.readings | options["readings"]
    try:
        profile = shared.preferred_plan(chosen).held_profile
        if not named:
            return profile, False
        own = shared.preferred_plan({"profile": named, "readings": sheet.readings}).held_profile
    except KitError as error:
        raise FileError(file, line, str(error)) from None
    return profile, profile.rules != own.rules
