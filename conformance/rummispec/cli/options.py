"""Options that several commands share, and how they combine with the settings file."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import click

from ..engine.launch import Launch
from ..errors import KitError
from ..files.outputs import Outputs
from ..files.places import STDOUT, named_output
from ..plan import Plan
from ..render.formats import FORMATS
from ..settings import Settings, find_settings
from ..spec.selection import Selection
from ..wording import printable

F = TypeVar("F", bound=Callable[..., Any])

_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
LONGEST_WAIT = 86_400


class _Written(click.Path):
    """A path to write to. `Outputs` checks the rest, since it must also deal with earlier results."""

    def __init__(self, may_be_stdout: bool) -> None:
        super().__init__()
        self._may_be_stdout = may_be_stdout

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        name = str(value)
        if not name or name.startswith("--"):  # Its value was left out, so the next word was taken for it.
            other = ", or - for stdout" if self._may_be_stdout else ""
            self.fail(f"a name must follow it{other}", param, ctx)
        if (path := named_output(name)) == STDOUT and not self._may_be_stdout:
            self.fail("this cannot be stdout: give a name", param, ctx)
        return path


def _seconds(time: str) -> float:
    """The time may be a bare number, or have a unit."""
    number, unit = time, 1.0
    if found := re.fullmatch("(.+?)(ms|s|m|h)", time):
        number, unit = found[1], _SECONDS[found[2]]
    with suppress(ValueError):
        if 0 < (seconds := float(number) * unit) < math.inf:
            return seconds
    raise click.BadParameter("write a time above zero, such as 90, 90s, 10m or 2h")


class Respelled(click.Option):
    """An option whose help shows only its first spelling. The others are in the manuals of earlier kits."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str]:
        return f"{self.opts[0]} {self.make_metavar(ctx)}", self.help or ""


INPUT = click.Path(path_type=Path)
#: A file or ``-``, and a file or folder that stdout cannot stand for.
OUTPUT, OUTPUT_ON_DISK = _Written(may_be_stdout=True), _Written(may_be_stdout=False)
#: Everything from the engine's first word on belongs to the engine, with or without ``--`` before it.
ENGINE_COMMAND = {"allow_interspersed_args": False}


def together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _readings(context: click.Context, parameter: click.Parameter, values: Sequence[str]) -> dict[str, str]:
    if any("=" not in value for value in values):
        raise click.BadParameter("write it as RULING=READING, such as run_order=any")
    return dict(value.split("=", 1) for value in values)


def _engine(context: click.Context, parameter: click.Parameter, words: Sequence[str]) -> Sequence[str]:
    ours = {flag for option in context.command.get_params(context) for flag in option.opts}
    given = dict.fromkeys(word.partition("=")[0] for word in words if word.startswith("--"))
    if flags := [flag for flag in given if flag in ours]:
        click.echo(
            f"warning: the engine gets {', '.join(flags)}, like every word after its name. "
            "Put rummispec's own options before the engine's command.",
            err=True,
        )
    return words


profile_option = click.option(
    "--profile", metavar="NAME|FILE", help="tournament (the default), boxed, or a file."
)

preferred_option = click.option("--preferred", is_flag=True, help="Allow only the preferred readings.")

reading_option = click.option(
    "--reading",
    "readings",
    metavar="RULING=READING",
    multiple=True,
    callback=_readings,
    help="Go by this reading of a ruling, and no other.",
)

filter_options = together(
    click.option(
        "--clause", "clauses", metavar="ID", multiple=True, help="Only this clause or section: 2.1, or 4."
    ),
    click.option("--area", "areas", metavar="AREA", multiple=True, help="Only this area, such as turns."),
    click.option("--id", "ids", metavar="ID", multiple=True, help="Only this scenario. * matches anything."),
)


def _wait(time: str) -> float:
    if (seconds := _seconds(time)) > LONGEST_WAIT:
        raise click.BadParameter("the longest wait is a day")
    return seconds


def wait_option(flag: str, help: str) -> Callable[[F], F]:
    return click.option(flag, type=_wait, metavar="TIME", help=help)


def time_option(what: str) -> Callable[[F], F]:
    return click.option("--time", type=_seconds, metavar="TIME", help=f"{what}: 90s, 10m or 2h.")


def jobs_option(help: str) -> Callable[[F], F]:
    return click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help=help)


def findings_option(default: Path, what: str, *other_spellings: str) -> Callable[[F], F]:
    return click.option(
        "--out",
        *other_spellings,
        cls=Respelled,
        type=OUTPUT_ON_DISK,
        default=default,
        metavar="FOLDER",
        help=f"Where {what} are saved ({default}).",
    )


records_option = click.option(
    "--records",
    "--record",
    cls=Respelled,
    type=OUTPUT,
    metavar="FILE",
    help="Write every game, for `rummispec audit`.",
)

json_option = click.option("--json", type=OUTPUT, metavar="FILE", help="Write the JSON report.")

start_timeout_option = wait_option("--start-timeout", "The wait for hello (30s).")

engine_options = together(
    wait_option("--timeout", "The wait for a reply (5s)."),
    start_timeout_option,
    click.option("--trace", is_flag=True, help="Show every line on the wire, on stderr."),
    click.argument("engine", metavar="-- ENGINE...", nargs=-1, type=click.UNPROCESSED, callback=_engine),
)

output_options = together(
    *(
        click.option(f"--{name}", type=OUTPUT, metavar="FILE", help=f"Write {what}.")
        for name, what in FORMATS.items()
    )
)


def selection_in(options: dict[str, Any]) -> Selection:
    return Selection(*(options.get(name, ()) for name in ("clauses", "areas", "ids")))


def outputs_in(options: dict[str, Any]) -> dict[str, Path]:
    return {name: path for name in FORMATS if (path := options[name.replace("-", "_")])}


@contextmanager
def writing(outputs: Outputs, err: bool = False) -> Iterator[Outputs]:
    """Enter the outputs, and in the end name the files that were written: on stderr if `err` is set."""
    with outputs:
        try:
            yield outputs
        finally:
            if outputs.written:
                click.secho(printable(f"Wrote {', '.join(map(str, outputs.written))}"), dim=True, err=err)


def settings_in(
    options: dict[str, Any], ignored: Sequence[str] = (), found: Settings | None = None
) -> Settings:
    """A command takes from the settings file just what it has an option for, and the options win."""
    found, given = found or find_settings(), {}
    for name, default in vars(Settings()).items():
        if name in ("directory", "from_file", "file"):
            continue
        if name not in options or name in ignored:
            given[name] = options.get(name) or default
        elif value := options[name]:
            given[name] = {**getattr(found, name), **value} if isinstance(default, dict) else value
    return found.overridden(given)


def preferred_plan(options: dict[str, Any]) -> Plan:
    """The plan of a command without an engine. It ignores the settings' readings, which are an engine's."""
    return Plan.of(settings_in({**options, "preferred": True}, ["readings"]), selection_in(options))


def launch_of(settings: Settings, trace: bool) -> Launch:
    if not settings.engine:
        raise KitError(
            "which engine? Give its command after --, as in `rummispec run -- python adapter.py`, "
            "or set engine in rummispec.toml. `rummispec init` writes an adapter."
        )
    return Launch.of(settings, _show_wire if trace else None)


def _show_wire(direction: str, line: str) -> None:
    click.echo(f"{direction} {printable(line, 10_000)}", err=True)
