"""The ``rummispec`` command. Each subcommand is a module that is imported only when it runs."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from ..errors import KitError
from .streams import guarded_streams

#: Each command's module and summary. Its function is named ``NAME_command``.
COMMANDS = {
    "init": ("init", "Write an adapter for your engine."),
    "smoke": ("smoke", "Check that an adapter speaks the protocol."),
    "run": ("run", "Certify an engine against the rules."),
    "fuzz": ("fuzz", "Look for bugs that no scenario foresaw."),
    "merge": ("fuzz", "Put the reports of a sharded fuzz run together."),
    "match": ("match", "Referee bots, and say which is stronger."),
    "audit": ("audit", "Judge games that were written down."),
    "report": ("report", "Render a saved report in another format."),
    "compare": ("report", "Put several engines' reports in one table."),
    "list": ("browse", "List the scenarios, clauses or rulings."),
    "show": ("browse", "Show a clause, a scenario or a ruling."),
    "export": ("browse", "Write every request and its answer as JSON."),
    "judge": ("position", "Say whether a set or a turn is legal."),
    "solve": ("position", "Find the play with the most tiles or points."),
    "score": ("score", "Score a match from its sheet, and check it."),
    "lint": ("lint", "Check your own scenarios, profiles and settings."),
}


@contextmanager
def _withdrawing_badges(context: click.Context) -> Iterator[None]:
    try:
        yield
    except click.UsageError:
        if words := context.meta["words"]:
            from ..wording import printable
            from .badges import withdraw_badges

            for sentence in withdraw_badges(words, COMMANDS):
                click.echo(printable(sentence), err=True)
        raise


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(
            import_module(f".{COMMANDS[cmd_name][0]}", __name__), f"{cmd_name}_command"
        )
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def main(self, *arguments: Any, **keywords: Any) -> Any:
        with guarded_streams():
            return super().main(*arguments, windows_expand_args=False, **keywords)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["words"] = list(args)
        with _withdrawing_badges(ctx):
            return super().parse_args(ctx, args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if os.name == "nt" and (command := self.get_command(ctx, args[0])):
            from .windows import expanded

            args = ctx.meta["words"] = expanded(args, command)
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(50_000)  # Start-up makes many objects that live on, and little garbage.
        atexit.register(gc.freeze)  # Python would otherwise search them all for garbage as it exits.
        try:
            with _withdrawing_badges(ctx):
                return super().invoke(ctx)
        except (KitError, OSError) as error:
            from ..wording import printable

            click.echo("error: " + "\n".join(map(printable, str(error).split("\n"))), err=True)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
        except EOFError as error:  # Click would take it for the user's, and exit with 1.
            raise RuntimeError("a file or a pipe ended early") from error
        sys.exit(2)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(package_name="rummispec", message="rummispec %(version)s")
def main() -> None:
    """Find out whether a Rummikub engine plays by the rules.

    Try it on the reference engine:  rummispec run -- rummiref
    """
