"""``rummispec lint``."""

import sys
from pathlib import Path

import click

from ..lint.paths import lint
from ..wording import counted, printable


@click.command("lint")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)
def lint_command(paths: tuple[Path, ...]) -> None:
    """Check scenario files, profiles, known failures and settings, or folders of them.

    Scenarios are checked for their schema, unique ids, known clauses, possible positions, and agreement with
    the reference engine.
    """
    linted = lint(paths)
    for error in linted.errors:
        click.echo(printable(str(error)))
    checked = f"{counted(linted.files, 'file')}, {counted(len(linted.scenarios), 'scenario')}"
    click.echo(f"{checked}: {counted(len(linted.errors), 'problem') if linted.errors else 'no problems'}")
    sys.exit(1 if linted.errors else 0)
