"""``rummispec match``."""

import random
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import click

from rummiref.hosting import FEWEST_PLAYERS, MOST_PLAYERS

from ..engine.launch import Launch
from ..engine.signals import surviving_one_interrupt, termination_as_interrupt
from ..errors import KitError
from ..files.outputs import Outputs
from ..files.places import check_folder, identity, is_shared
from ..matches.continuing import earlier_records, read_earlier
from ..matches.running import MatchTerms, play_match
from ..matches.saving import save_faults
from ..model.match_report import MOST_GAMES, MatchReport
from ..plan import Plan
from ..render.pages.match import match_page
from ..render.text import show
from ..settings import Settings, split_command
from ..stored.files import json_text
from ..wording import command_line, printable
from . import options as shared
from .progress import progress_bars

DEFAULT_GAMES, MOST_RECORDED_GAMES = 100, 10_000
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
    metavar="N",
    help=f"The games, rounded up to whole deals ({DEFAULT_GAMES}). With --until-decided, the most.",
)
@click.option("--until-decided", is_flag=True, help="Stop once a bot is shown stronger, or the two level.")
@click.option(
    "--margin",
    metavar="LEAD",
    help="Bots within this lead are level: in win rate (10%), or in points a game where points rank (5).",
)
@click.option(
    "--continue",
    "continued",
    type=shared.OUTPUT_ON_DISK,
    metavar="FILE",
    help="Go on with the match in this JSON report, and save it there. Give the same bots.",
)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same deals (random).")
@shared.jobs_option("Deals to play at once, up to one a core (1).")
@shared.wait_option("--turn-seconds", "The time for a turn, rounded up to whole seconds (the profile's).")
@shared.start_timeout_option
@shared.json_option
@shared.records_option
@shared.findings_option(DEFAULT_FOLDER, "the positions of faults")
def match_command(bots: list[list[str]], out: Path, continued: Path | None, **options: Any) -> None:
    """Referee two to four bots, and say which is stronger.

    Each deal is played with every bot in every seat. An illegal play, a crash or a late answer costs what a
    timeout does, and is saved as a scenario that `rummispec run` asks again.

    The exit status is 0 if every move was legal and in time, 1 if one was not or a bot broke, and 2 if the
    kit could not do its job or was interrupted.
    """
    earlier = read_earlier(continued) if continued else None
    if earlier:
        options = _with_earlier(options, earlier) | {"json": options["json"] or continued}
    if options["records"] and (options["games"] or 0) > MOST_RECORDED_GAMES:
        raise click.UsageError(f"--records keeps at most {MOST_RECORDED_GAMES:,} games: play fewer")
    settings = shared.settings_in(options, ignored=["readings", "preferred"])  # Those are about one engine.
    launches = [Launch(words, start_timeout=settings.start_timeout) for words in bots]
    paths = {name: options[name] for name in ("json", "records")}
    reads = [*settings.inputs, *(path for words in bots for path in Settings(engine=words).inputs)]
    kept = ["json"] if continued and identity(paths["json"]) == identity(continued) else []
    with shared.writing(Outputs("match", paths, reads, kept=kept)) as outputs, ExitStack() as signals:
        plan = Plan.of(settings)
        terms = _terms(options, plan, earlier)
        records_so_far = earlier_records(paths["records"], earlier) if earlier else ""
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
            outputs.write("records", records_so_far + records)
        is_saved = paths["json"] in outputs.written and not is_shared(paths["json"])
        show(match_page(report, _go_on(report, bots, out, options) if is_saved else ""))
    sys.exit(report.exit_status)


def _with_earlier(options: dict[str, Any], earlier: MatchReport) -> dict[str, Any]:
    """What is not given is as it was. The bots are always given, so that a file never starts a program."""
    saved: dict[str, object] = {
        "profile": earlier.profile.source,
        "preferred": earlier.preferred,
        "readings": earlier.readings,
        "turn_seconds": earlier.turn_seconds,
    }
    if not options["games"] and not options["until_decided"]:
        games = earlier.games_planned - len(earlier.bots) + 1  # It is rounded up again.
        is_endless = earlier.until_decided and earlier.games_planned >= MOST_GAMES
        saved |= {"games": None if is_endless else games, "until_decided": earlier.until_decided}
    seed = earlier.seed if options["seed"] is None else options["seed"]
    return options | {name: options[name] or value for name, value in saved.items()} | {"seed": seed}


def _terms(options: dict[str, Any], plan: Plan, earlier: MatchReport | None) -> MatchTerms:
    limit = MOST_RECORDED_GAMES if options["records"] else MOST_GAMES
    margin = earlier.margin if earlier else None
    if options["margin"] is not None:
        margin = _margin(options["margin"], plan.profile.rules.ranking)
    return MatchTerms(
        seed=random.randrange(10**6) if options["seed"] is None else options["seed"],
        games=options["games"] or (limit if options["until_decided"] else DEFAULT_GAMES),
        turn_seconds=options["turn_seconds"],
        jobs=options["jobs"] or 1,
        keeps_records=bool(options["records"]),
        until_decided=options["until_decided"],
        margin=margin,
        earlier=earlier,
    )


def _margin(text: str, ranking: str) -> float:
    """A share must have its sign, since 0.5 could be half the games or half a percent."""
    unit, most, advice = "%", 100, "wins decide, so write a lead in win rate from 0.1% to 100%, such as 5%"
    if ranking == "points":
        unit, most, advice = "", 10_000, "points decide, so write points a game from 0.1 to 10000, such as 3"
    with suppress(ValueError):
        if text.endswith(unit) and 0.1 <= (number := float(text.removesuffix(unit))) <= most:
            return number / 100 if unit else number
    raise KitError(f"--margin: {advice}")


def _go_on(report: MatchReport, bots: list[list[str]], out: Path, options: dict[str, Any]) -> str:
    """The command that plays a stopped match to its end, and any other until it is decided."""
    words = ["rummispec", "match", "--continue", str(options["json"])]
    if not report.stopped:
        words.append("--until-decided")
    for bot in bots:
        words += "--bot", command_line(bot)
    for name in ("records", "jobs", "start_timeout"):
        if options[name] and (name != "records" or len(report.games) < MOST_RECORDED_GAMES):
            words += f"--{name.replace('_', '-')}", str(options[name])
    return command_line(words if out == DEFAULT_FOLDER else [*words, "--out", str(out)])
