"""From the deals that were played to each bot's results. All that is counted is kept in the report."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate

from msgspec.structs import replace

from rummiref import Rules
from rummiref.match import standings

from ..model.match_report import BotFault, BotResult, Counted, MatchReport, Seconds
from ..wording import counted
from .deals import PlayedDeal
from .intervals import estimate
from .leads import Evidence, by_bot

#: The most faults of one kind that are kept for one bot. All are counted.
FAULTS_KEPT = 100


def with_deal(bot: BotResult, place: int, deal: PlayedDeal) -> BotResult:
    """The bot's moves, times and faults after one more deal."""
    seconds, faults = deal.seconds.get(place, ()), list[BotFault]()
    counts = Counter[Counted]({"moves": len(seconds), "plays": deal.plays[place]})
    for fault in (fault for culprit, fault in deal.faults if culprit == place):
        counts[fault.kind] += 1
        if getattr(bot, fault.kind) + counts[fault.kind] <= FAULTS_KEPT:
            faults.append(fault)
    return replace(
        _counted_on(bot, counts, 1),
        faults=bot.faults + faults,
        seconds=_with_times(bot.seconds or Seconds(0, 0, 0), seconds) if seconds else bot.seconds,
        cut_short={} if deal.games else dict(counts),
    )


def without_cut_deal(bot: BotResult, games: int) -> BotResult:
    """A deal that was cut short after this many games is played again, and must not count twice."""
    faults = [fault for fault in bot.faults if fault.game <= games]
    return replace(_counted_on(bot, bot.cut_short, -1), faults=faults, cut_short={}, file="", rerun="")


def _counted_on(bot: BotResult, counts: Mapping[Counted, int], sign: int) -> BotResult:
    return replace(bot, **{name: getattr(bot, name) + sign * count for name, count in counts.items()})


def _with_times(before: Seconds, times: Sequence[float]) -> Seconds:
    counts = Counter(before.moves)
    total = before.mean * counts.total() + sum(times)
    counts.update(float(f"{time:.2g}") for time in times)
    moves, longest, timed = dict(sorted(counts.items())), max(before.longest, *times), counts.total()
    so_far = zip(moves, accumulate(moves.values()), strict=True)
    median = next(time for time, count in so_far if 2 * count >= timed)
    return Seconds(total / timed, min(median, longest), longest, moves)


def conclude(report: MatchReport, rules: Rules) -> None:
    """Work out the standings, the verdicts and the forecast from the report's games."""
    if not (games := list(map(by_bot, report.games))):
        return
    report.notes += [
        f"{report.label(place)} never laid a tile. Check that its replies have table_after."
        for place, bot in enumerate(report.bots)
        if not bot.plays and not bot.fault_count
    ]
    if tied := [game for game in games if len(game.winners) > 1]:
        report.notes.append(
            f"{counted(len(tied), 'game')} ended in a tie. A tie is a win for each bot in it, "
            "so the wins add up to more than the games."
        )
    table, evidence = standings(games, rules), Evidence(report, rules)
    for place, bot in enumerate(report.bots):
        bot.wins, bot.points, bot.rank = table.wins[place], table.points[place], table.ranks[place]
        bot.shared_wins = sum(place in game.winners for game in tied)
        bot.win_rate = estimate(evidence.wins.bots[place], evidence.wins.scale)
        bot.points_a_game = estimate(evidence.points.bots[place], evidence.points.scale)
    report.differences = list(evidence.leads())
    report.more_games = None if evidence.is_decided else evidence.more_games()
