"""A whole match, from the bots' commands to its report."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from rummiref import NotOffered, __version__

from ..engine.asking import Progress, no_progress
from ..engine.launch import Launch
from ..engine.signals import surviving_one_interrupt
from ..engine.workers import shared_out, usable_cores
from ..errors import KitError
from ..files.schemas import FORMAT
from ..model.match_report import MOST_GAMES, POINTS_MARGIN, WINS_MARGIN, BotResult, MatchReport
from ..model.report import Kit
from ..plan import Plan
from ..wording import counted, printable
from .bots import Bot, Lineup
from .continuing import carry_over, file_digests
from .deals import Dealer
from .intervals import CONFIDENCE
from .leads import Evidence
from .standings import conclude, with_deal


class MatchTerms(NamedTuple):
    seed: int
    #: The most, with those of `earlier`. It is rounded up to whole deals.
    games: int
    #: None for the profile's. It is rounded up to whole seconds.
    turn_seconds: float | None = None
    jobs: int = 1
    keeps_records: bool = False
    until_decided: bool = False
    #: None for the usual one.
    margin: float | None = None
    #: The match that this one continues.
    earlier: MatchReport | None = None


def play_match(
    launches: Sequence[Launch], plan: Plan, terms: MatchTerms, progress: Progress = no_progress
) -> tuple[MatchReport, str]:
    """The report, and the records of its new games. A match that stops early keeps its whole deals."""
    profile, players = plan.held_profile, len(launches)
    seconds = ceil(terms.turn_seconds or profile.rules.turn_seconds)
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
    with ExitStack() as stack:
        stack.enter_context(lineup)
        report = MatchReport(
            format=FORMAT,
            kit=Kit(__version__),
            profile=plan.profile_identity,
            preferred=plan.preferred,
            readings=dict(plan.readings),
            seed=terms.seed,
            turn_seconds=seconds,
            ranking=profile.rules.ranking,
            confidence=CONFIDENCE,
            margin=terms.margin or (POINTS_MARGIN if profile.rules.ranking == "points" else WINS_MARGIN),
            until_decided=terms.until_decided,
            games_planned=ceil(terms.games / players) * players,
            notes=notes,
            bots=list(map(_introduced, lineup.bots)),
        )
        if terms.earlier:
            carry_over(terms.earlier, report)
        evidence, is_unfinished = Evidence(report, profile.rules), False
        deals = _deals_left(report, evidence)
        try:
            if min(jobs, len(deals)) > 1:
                stack.close()  # Each worker starts its own.
            total = None if terms.until_decided else len(deals) * players
            with shared_out(lineup, dealer, deals, jobs) as played, progress(total) as advance:
                for deal in played:  # They come in order, so the match ends alike with any number of jobs.
                    report.bots = [with_deal(bot, place, deal) for place, bot in enumerate(report.bots)]
                    report.games += deal.games
                    records.append(deal.records)
                    advance(len(deal.games), "games")
                    if deal.trouble:
                        raise KitError(deal.trouble)
                    if terms.until_decided and deal.games:
                        evidence.add(deal.games)
                        if evidence.is_decided:
                            break
        except KeyboardInterrupt:
            report.stopped, is_unfinished = "interrupted", True
        except (KitError, NotOffered) as error:
            is_unfinished = isinstance(error, NotOffered)  # That is the referee's limit, and no bot's fault.
            report.stopped = "gave-up"
            report.notes += map(printable, str(error).splitlines())
    with surviving_one_interrupt():
        conclude(report, profile.rules)
    has_faults = report.stopped or any(bot.fault_count for bot in report.bots)
    report.exit_status = 2 if is_unfinished else 1 if has_faults else 0
    return report, "".join(records)


def _deals_left(report: MatchReport, evidence: Evidence) -> range:
    """A continued match may have none, and then gets a note."""
    played, players = len(report.games), len(report.bots)
    if report.until_decided and evidence.is_decided:
        report.notes.append("No more games were played: it was already decided.")
        return range(0)
    if played >= report.games_planned:
        report.notes.append(
            f"No more games were played: the match already had {played:,}. "
            f"--games is the total, with those, and may be up to {MOST_GAMES:,}."
        )
        report.games_planned = played
    return range(played // players, report.games_planned // players)


def _introduced(bot: Bot) -> BotResult:
    engine, command = bot.engine, list(map(printable, bot.launch.command))
    files = file_digests(bot.launch.command)
    return BotResult(
        name=engine.name, version=engine.version, command=command, files=files, asked_with=bot.op.name
    )
