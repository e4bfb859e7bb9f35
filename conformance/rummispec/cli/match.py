"""``rummispec match``."""

import random
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from rummiref.hosting import FEWEST_PLAYERS, MOST_PLAYERS

from ..engine.launch import Launch
from ..engine.signals import surviving_one_interrupt, termination_as_interrupt
from ..files.outputs import Outputs
from ..files.places import check_folder
from ..matches.running import MatchTerms, play_match
from ..matches.saving import save_faults
from ..plan import Plan
from ..render.pages.match import match_page
from ..render.text import show
from ..settings import Settings, split_command
from ..stored.files import json_text
from ..wording import printable
from . import options as shared
from .progress import progress_bars

DEFAULT_GAMES, MOST_GAMES, MOST_RECORDED_GAMES = 100, 100_000, 10_000
DEFAULT_FOLDER = Path("match-findings")


def _commands(context: click.Context, parameter: click.Parameter, bots: Sequence[str]) -> list[list[str]]:
    if not FEWEST_PLAYERS <= len(bots) <= MOST_PLAYERS:
        raise click.BadParameter(
            f'give it {FEWEST_PLAYERS} to {MOST_PLAYERS} times, as in --bot "python mine.py" --bot rummiref'
        )
    return list(map(_words, bots))


def _words(command: str) -> list[str]:
    try:
        words = split_command(command)
    except ValueError as error:
        raise click.BadParameter(printable(f"cannot read the command {command:.200}: {error}")) from None
    if not words:
        raise click.BadParameter("a bot's command cannot be empty")
    return words


@click.command("match")
@click.option(
    "--bot",
    "bots",
    metavar="COMMAND",
    multiple=True,
    callback=_commands,
    help="A bot's command, in quotes. Give 2 to 4.",
)
@shared.profile_option
@shared.preferred_option
@shared.reading_option
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=DEFAULT_GAMES,
    metavar="N",
    help=f"The games, rounded up to whole deals ({DEFAULT_GAMES}).",
)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same deals (random).")
@shared.jobs_option("Deals to play at once, up to one a core (1).")
@shared.wait_option("--turn-seconds", "The time for a turn, rounded up to whole seconds (the profile's).")
@shared.start_timeout_option
@shared.json_option
@shared.records_option
@shared.findings_option(DEFAULT_FOLDER, "the positions of faults")
def match_command(bots: list[list[str]], out: Path, **options: Any) -> None:
    """Referee two to four bots, and say which is stronger.

    Each deal is played with every bot in every seat. An illegal play, a crash or a late answer costs what a
    timeout does, and is saved as a scenario that `rummispec run` asks again.

    The exit status is 0 if every move was legal and in time, 1 if one was not or a bot broke, and 2 if the
    kit could not do its job or was interrupted.
    """
    if options["records"] and options["games"] > MOST_RECORDED_GAMES:
        raise click.UsageError(f"--records keeps at most {MOST_RECORDED_GAMES:,} games: play fewer")
    settings = shared.settings_in(options, ignored=["readings", "preferred"])  # Those are about one engine.
    seed = random.randrange(10**6) if options["seed"] is None else options["seed"]
    terms = MatchTerms(
        seed, options["games"], options["turn_seconds"], options["jobs"] or 1, bool(options["records"])
    )
    launches = [Launch(words, start_timeout=settings.start_timeout) for words in bots]
    paths = {name: options[name] for name in ("json", "records")}
    reads = [*settings.inputs, *(path for words in bots for path in Settings(engine=words).inputs)]
    with shared.writing(Outputs("match", paths, reads)) as outputs, ExitStack() as signals:
        plan = Plan.of(settings)
        if out != DEFAULT_FOLDER:  # A match in a read-only folder may well have nothing to save.
            check_folder(out)
        with termination_as_interrupt():
            report, records = play_match(launches, plan, terms, progress_bars(True))
        signals.enter_context(surviving_one_interrupt())
        for bot, launch in zip(report.bots, launches, strict=True):
            if bot.faults:
                with outputs.attempt(out):
                    save_faults(bot, launch, report, plan, out)
        outputs.write("json", json_text(report))
        if records:
            outputs.write("records", records)
        show(match_page(report))
    sys.exit(report.exit_status)
