"""``rummispec init``."""

from pathlib import Path

import click

from ..settings import OWN_FILE
from ..starter import LANGUAGES, detect_language, starter_files, write_new_files
from ..wording import command_line


@click.command("init")
@click.argument("name", type=click.Choice(list(LANGUAGES), case_sensitive=False), required=False)
@click.option("--live", is_flag=True, help="For an engine that plays games, and cannot load a position.")
def init_command(name: str | None, live: bool) -> None:
    """Write an adapter for your engine, in this folder.

    The adapter already speaks the protocol: you fill in the calls to your own functions. The language is
    guessed from the folder if you leave it out. rummispec.toml is written too, unless the project has
    settings. No file is ever overwritten.
    """
    language = LANGUAGES[name] if name else detect_language(Path())
    starter = language.starter(Path())
    files = starter_files(language, starter, Path(), live)
    write_new_files(files)

    engine = "" if Path(OWN_FILE) in files else f" -- {command_line(starter.command)}"
    calls = "start a game and to take an action" if live else "check a set and a turn"
    steps = [
        starter.setup,
        f'In {starter.adapter}, under "Your part", call your own code to {calls}.',
        f"Check the adapter:  rummispec smoke{engine}",
        f"Check the rules:    rummispec run{engine}",
    ]
    click.echo(f"Wrote {', '.join(path.as_posix() for path in files)}.")
    if engine:
        click.echo("Your settings were left as they are. Set engine there to leave out the part from -- on.")
    click.echo("\nNext:")
    for number, step in enumerate(filter(None, steps), start=1):
        click.echo(f"  {number}. {step}")
