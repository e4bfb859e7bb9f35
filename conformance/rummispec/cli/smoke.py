"""``rummispec smoke``."""

import sys
from dataclasses import replace
from typing import Any

import click
from rich.console import Console
from rich.text import Text

from ..reports.console import draw_rows, open_console
from ..settings import find_settings
from ..smoke.causes import CAUSES
from ..smoke.checkup import Check, Checkup
from ..smoke.framing import Probe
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
    settings = find_settings()
    engine = shared.engine_in(options, settings)
    profile = load_profile(shared.profile_in(options, settings))
    checkup = Checkup(
        Probe(engine.command, engine.directory),
        profile,
        engine.limits,
        lambda limits: replace(engine, limits=limits).session(profile),
    )
    console, checks = open_console(), []
    with shared.termination_as_interrupt():
        for check in checkup.checks():
            checks.append(check)
            _print_check(console, check)

    findings = [check.finding for check in checks if check.finding]
    tested = any(check.tested for check in checks)
    if any(finding.blames_adapter for finding in findings):
        word, sentence = "BROKEN ADAPTER", "Fix it first: a run would say little about your rules."
    elif findings:
        word, sentence = "WRONG ANSWERS", "The adapter speaks the protocol. `rummispec run` will say more."
    elif not tested:
        word, sentence = "NOTHING TESTED", "Fill in an operation, and name it among the ops of hello."
    else:
        word, sentence = "OK", "The adapter works. Now check the rules with `rummispec run`."
    passed = tested and not findings
    console.print(Text.assemble("\n", (word, "bold green" if passed else "bold red"), "  ", sentence))
    sys.exit(0 if passed else 1)


def _print_check(console: Console, check: Check) -> None:
    name = f"{check.name:<13} "
    if check.finding is None:
        status = ("ok", "green") if check.tested or check.name == "hello" else ("untested", "yellow")
        console.print(Text.assemble(name, status, (f"  {check.remark}".rstrip(), "dim")))
        return
    what, fix = CAUSES[check.finding.cause]
    console.print(Text.assemble(name, (check.finding.cause, "bold red"), "  ", what), soft_wrap=True)
    shown = [(label, printable(line, _SHOWN_CHARACTERS)) for label, line in check.finding.evidence if line]
    console.print(draw_rows([*shown, ("fix", fix)]))
