"""``rummispec audit``."""

import sys
from pathlib import Path
from typing import Any

import click

from ..audit.auditing import audit
from ..audit.replay import replay_page
from ..audit.results import report_of
from ..errors import KitError
from ..files.outputs import Outputs
from ..plan import Plan
from ..render.pages.audit import NAMED, audit_page
from ..render.text import show
from ..stored.files import json_text
from . import options as shared


@click.command("audit")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=shared.INPUT)
@shared.profile_option
@shared.preferred_option
@shared.reading_option
@click.option("--untimed", is_flag=True, help="The games had no clock, so take no turn for a timeout.")
@click.option("--all", "everything", is_flag=True, help=f"Name every fault, not only {NAMED} of each cause.")
@shared.json_option
@click.option("--html", type=shared.OUTPUT, metavar="FILE", help="Write a page that replays the games.")
def audit_command(files: tuple[Path, ...], untimed: bool, everything: bool, **options: Any) -> None:
    """Judge games that were written down, as JSON lines or CSV with one line after each turn.

    \b
    {"game": 1, "player": 0, "table": "R10 R11 R12", "racks": ["K1 B7", "O3 J"]}

    Only player and table are required. The more a line gives, the more is checked.

    The exit status is 0 for sound games, 1 for a broken rule, and 2 for a file that cannot be read.
    """
    settings, paths = shared.settings_in(options), list(dict.fromkeys(files))
    wanted = {name: options[name] for name in ("json", "html")}
    with shared.writing(Outputs("audit", wanted, [*paths, *settings.inputs])) as outputs:
        pipes = [path for path in paths if path.is_fifo() or path.is_char_device()]
        if wanted["html"] and pipes:
            raise KitError(f"{pipes[0]}: --html reads the games twice, so save them in a file first")
        result = audit(paths, Plan.of(settings), untimed)
        outputs.write("json", json_text(report := report_of(result)))
        if wanted["html"]:
            outputs.write("html", replay_page(result, report))
        show(audit_page(report), everything=everything)
    sys.exit(report.exit_status)
