"""``rummispec smoke``."""

import sys
from typing import Any

import click
from rich.console import Console
from rich.text import Text

from ..reports.console import draw_rows, open_console
from ..smoke.checkup import Checked, Checkup
from ..smoke.defects import DEFECTS
from ..spec.profiles import load_profile
from ..wording import printable
from . import options as shared

_SHOWN_CHARACTERS = 400


@click.command("smoke", context_settings=shared.ENGINE_COMMAND)
@shared.profile_option
@shared.engine_options
def smoke_command(**options: Any) -> None:
    """Check that an adapter speaks the protocol.

    It asks a few plain questions for each operation that ENGINE offers, tells a broken adapter from wrong
    rules, and names the cause and its fix.

    The exit status is 0 if all were answered rightly, 1 if not or if nothing was tested, and 2 if the
    engine does not start or speaks another version of the protocol.
    """
    settings = shared.settings_in(options)
    checkup = Checkup(shared.launch_of(settings, options["trace"]), load_profile(settings.profile))
    console, checks = open_console(), []
    with shared.termination_as_interrupt():
        for check in checkup.checks():
            checks.append(check)
            _print_check(console, check)

    defects = [check.defect for check in checks if check.defect]
    tested = any(check.tested for check in checks)
    if any(defect.blames_adapter for defect in defects):
        word, sentence = "BROKEN ADAPTER", "Fix it first: a run would say little about your rules."
    elif defects:
        word, sentence = "WRONG ANSWERS", "The adapter speaks the protocol. `rummispec run` will say more."
    elif not tested:
        word, sentence = "NOTHING TESTED", "Fill in an operation. It must also be among the ops of hello."
    else:
        word, sentence = "OK", "The adapter works. Now check the rules with `rummispec run`."
    passed = tested and not defects
    console.print(Text.assemble("\n", (word, "bold green" if passed else "bold red"), "  ", sentence))
    sys.exit(0 if passed else 1)


def _print_check(console: Console, check: Checked) -> None:
    name = f"{check.name:<13} "
    if check.defect is None:
        status = ("ok", "green") if check.tested or check.name == "hello" else ("untested", "yellow")
        console.print(Text.assemble(name, status, (f"  {check.remark}".rstrip(), "dim")))
        return
    what, fix = DEFECTS[check.defect.name]
    console.print(Text.assemble(name, (check.defect.name, "bold red"), "  ", what), soft_wrap=True)
    rows = (row for row in check.defect.evidence if row.shown)
    shown = [row._replace(shown=printable(str(row.shown), _SHOWN_CHARACTERS)) for row in rows]
    console.print(draw_rows([*shown, ("fix", fix)]))
