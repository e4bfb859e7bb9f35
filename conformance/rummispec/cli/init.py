"""``rummispec init``."""

from pathlib import Path

import click

from ..errors import KitError
from ..settings import OWN_FILE
from ..starter import (
    CASES_FILE,
    LANGUAGES,
    Language,
    Runner,
    Starter,
    detect_language,
    runner_files,
    starter_files,
    write_new_files,
)
from ..wording import command_line


@click.command("init")
@click.argument("name", type=click.Choice(list(LANGUAGES), case_sensitive=False), required=False)
@click.option("--live", is_flag=True, help="For an engine that plays games, and cannot load a position.")
@click.option(
    "--tests", is_flag=True, help="Also write the cases as a test for node:test, Vitest or JUnit 5."
)
def init_command(name: str | None, live: bool, tests: bool) -> None:
    """Write an adapter for your engine, in this folder.

    The adapter already speaks the protocol: you fill in the calls to your own functions. The language is
    guessed from the folder if you leave it out. rummispec.toml is written too, unless the project has
    settings. No file is ever overwritten. With --tests, an adapter that is already there is used.
    """
    language = LANGUAGES[name] if name else detect_language(Path())
    starter = language.starter(Path())
    runner = _runner(language, starter, live) if tests else None
    needs_adapter = not runner or not Path(starter.adapter).exists()
    files = starter_files(language, starter, Path(), live) if needs_adapter else {}
    if runner:
        files |= runner_files(runner, Path())
    write_new_files(files)

    click.echo(f"Wrote {', '.join(path.as_posix() for path in files)}.")
    steps = []
    if needs_adapter:
        engine = "" if Path(OWN_FILE) in files else f" -- {command_line(starter.command)}"
        if engine:
            click.echo(
                "Your settings were left as they are. Set engine there to leave out the part from -- on."
            )
        calls = "start a game and to take an action" if live else "check a set and a turn"
        steps += [
            starter.setup,
            f'In {starter.adapter}, under "Your part", call your own code to {calls}.',
            f"Check the adapter:  rummispec smoke{engine}",
            f"Check the rules:    rummispec run{engine}",
        ]
    if runner:
        steps += [runner.step, f"After a change of profile: rummispec export --json {CASES_FILE}"]
    elif language.runner and not live:
        steps.append(f"For the cases as tests in your own runner: rummispec init {language.name} --tests")
    click.echo("\nNext:")
    for number, step in enumerate(filter(None, steps), start=1):
        click.echo(f"  {number}. {step}")


def _runner(language: Language, starter: Starter, is_live: bool) -> Runner:
    if is_live:
        raise KitError(
            "--tests cannot go with --live: its cases are positions, and only the kit plays games."
        )
    if not language.runner:
        offered = ", ".join(name for name, other in LANGUAGES.items() if other.runner)
        page = "pytest.md has a plugin" if language.name == "python" else "export.md shows how to write one"
        raise KitError(f"--tests writes a test only for {offered}. For {language.name}, docs/{page}.")
    return language.runner(Path(), starter)
