"""``rummispec smoke``."""

import sys
from typing import Any

import click

from ..engine.signals import termination_as_interrupt
from ..render.blocks import Facts, Paragraph, Row, Span, Verdict
from ..render.text import show, verdict_line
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
    checks = []
    with termination_as_interrupt():
        for check in checkup.checks():
            checks.append(check)
            _print_check(check)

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
    click.echo()
    show(verdict_line(Verdict(word, "pass" if passed else "fail", sentence)))
    sys.exit(0 if passed else 1)


def _print_check(check: Checked) -> None:
    name = Span(f"{check.name:<13}")
    if check.defect is None:
        status = Span("ok", "pass") if check.tested or check.name == "hello" else Span("untested", "partial")
        show(Paragraph([name, status, Span(f" {check.remark}".rstrip(), "quiet")]))
        return
    what, fix = DEFECTS[check.defect.name]
    show(Paragraph([name, Span(check.defect.name, "fail"), Span(f" {what}")], wraps=False))
    rows = (row for row in check.defect.evidence if row.shown)
    shown = [row._replace(shown=printable(str(row.shown), _SHOWN_CHARACTERS)) for row in rows]
    show(Facts([*shown, Row("fix", fix)]), indent=4)
