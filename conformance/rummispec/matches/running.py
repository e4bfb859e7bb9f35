"""A whole match, from the bots' commands to its report."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from rummiref import NotOffered, __version__

from ..engine.asking import Progress, no_progress
from ..engine.launch import Launch
from ..engine.workers import shared_out, usable_cores
from ..errors import KitError
from ..files.schemas import FORMAT
from ..model.match_report import BotResult, MatchReport
from ..model.report import Kit
from ..plan import Plan
from ..wording import counted, printable
from .bots import Bot, Lineup
from .deals import Dealer
from .intervals import CONFIDENCE
from .standings import Scoreboard


class MatchTerms(NamedTuple):
    seed: int
    #: It is rounded up to whole deals.
    games: int
    #: None for the profile's. It is rounded up to whole seconds.
    turn_seconds: float | None = None
    jobs: int = 1
    keeps_records: bool = False


def play_match(
    launches: Sequence[Launch], plan: Plan, terms: MatchTerms, progress: Progress = no_progress
) -> tuple[MatchReport, str]:
    """The report, and the records of the games. A match that stops early keeps its whole deals."""
    profile, players = plan.held_profile, len(launches)
    seconds = ceil(terms.turn_seconds or profile.rules.turn_seconds)
    deals = range(ceil(terms.games / players))
    profile, notes = replace(profile, rules=replace(profile.rules, turn_seconds=seconds)), []
    if terms.turn_seconds not in (None, seconds):
        notes.append(
            f"A turn had {seconds} s, not {terms.turn_seconds:g} s: hello gives the time in whole "
            "seconds, and no bot is held to less than it is told."
        )
    jobs = min(terms.jobs, usable_cores())
    if jobs < terms.jobs:
        notes.append(f"The match used {counted(jobs, 'job')}, one for each core: more would make bots late.")
    lineup = Lineup([replace(launch, timeout=seconds) for launch in launches], profile)
    dealer, records = Dealer(profile, terms.seed, terms.keeps_records), []
    is_unfinished = False
    with ExitStack() as stack:
        stack.enter_context(lineup)
        report = MatchReport(
            format=FORMAT,
            kit=Kit(__version__),
            profile=plan.profile_identity,
            seed=terms.seed,
            turn_seconds=seconds,
            ranking=profile.rules.ranking,
            confidence=CONFIDENCE,
            games_planned=len(deals) * players,
            notes=notes,
            bots=list(map(_introduced, lineup.bots)),
        )
        scores = Scoreboard(report, profile.rules)
        try:
            if min(jobs, len(deals)) > 1:
                stack.close()  # Each worker starts its own.
            workers = shared_out(lineup, dealer, deals, jobs)
            with workers as played, progress(report.games_planned) as advance:
                for deal in played:
                    scores.add(deal)
                    records.append(deal.records)
                    advance(len(deal.games), "games")
                    if deal.trouble:
                        raise KitError(deal.trouble)
        except KeyboardInterrupt:
            report.stopped, is_unfinished = "interrupted", True
        except (KitError, NotOffered) as error:
            is_unfinished = isinstance(error, NotOffered)  # That is the referee's limit, and no bot's fault.
            report.stopped = "gave-up"
            report.notes += map(printable, str(error).splitlines())
    scores.close()
    has_faults = report.stopped or any(bot.fault_count for bot in report.bots)
    report.exit_status = 2 if is_unfinished else 1 if has_faults else 0
    return report, "".join(records)


def _introduced(bot: Bot) -> BotResult:
    engine, command = bot.engine, list(map(printable, bot.launch.command))
    return BotResult(name=engine.name, version=engine.version, command=command, asked_with=bot.op.name)
