"""The report of a match."""

from collections.abc import Iterator

from msgspec.structs import asdict

from ...model.match_report import BotFault, BotResult, Estimate, Lead, MatchReport, Seconds
from ...wording import counted
from .. import blocks as b
from ..blocks import Block, Row, Span, count_cell
from .failures import profile_words

_KINDS = {"illegal": "illegal play", "late": "late answer", "broke": "error"}


def match_page(report: MatchReport) -> b.Page:
    games, blocks = len(report.games), list[Block]()
    for place, bot in enumerate(report.bots):
        blocks += _faults(report.label(place), bot)
    if report.stopped:
        how = "was interrupted" if report.stopped == "interrupted" else "could not go on"
        words = f"The match {how}, with {games:,} of its {report.games_planned:,} games played."
        blocks.append(b.Paragraph(Span(words, "fail")))
    blocks.append(b.Notes(report.notes))
    if games:
        blocks += _results(report)
    title = f"{counted(games, 'game')} on {counted(games // len(report.bots), 'deal')},"
    terms = f"under {profile_words(report.profile.label)}, with seed {report.seed}"
    return b.Page("match", title, f"{terms} and {report.turn_seconds:g} s a turn.", None, blocks)


def _results(report: MatchReport) -> Iterator[Block]:
    standings, conduct = [], []
    for place, bot in sorted(enumerate(report.bots), key=lambda entry: entry[1].rank):
        name, points = f"{bot.rank}. {report.label(place)}", f"{bot.points:+,}" if bot.points else "0"
        win_rate, mean_points = _shown(bot.win_rate, ".1%"), _shown(bot.points_a_game, "+.1f")
        standings.append([name, count_cell(bot.wins), win_rate, points, mean_points])
        counts = map(count_cell, (bot.moves, bot.illegal, bot.late, bot.broke))
        conduct.append([name, *counts, _times(bot.seconds)])
    yield b.Table(("bot", "wins", "win rate", "points", "points a game"), standings, right=(1, 3))
    yield b.Table(("bot", "moves", "illegal", "late", "broke", "time a move"), conduct, right=(1, 2, 3, 4))
    yield from (_lead(report, pair) for pair in report.differences)
    words = f"In brackets: {report.confidence:.0%} confidence intervals."
    if len(report.bots) > 2:
        words += " Those of the leads are wider, so that they hold for all pairs at once."
    if any(pair.stronger is None for pair in report.differences):
        words += " Four times the games make an interval about half as wide."
    yield b.Paragraph(Span(words, "quiet"))


def _lead(report: MatchReport, pair: Lead) -> b.Card:
    """The bot that is ahead comes first."""
    is_behind = report.bots[pair.bots[0]].rank > report.bots[pair.bots[1]].rank
    ahead, behind = map(report.label, pair.bots[::-1] if is_behind else pair.bots)
    wins, points = (
        Estimate(0 - lead.mean, 0 - lead.high, 0 - lead.low) if is_behind else lead
        for lead in (pair.win_rate, pair.points_a_game)
    )
    measure = "points" if report.ranking == "points" else "wins"
    verdict = f"{ahead} is stronger than {behind}."
    if pair.stronger is None:
        verdict = f"{ahead} against {behind}: too close to call on {measure}."
    rows = Row("lead in win rate", _shown(wins, "+.1%")), Row("lead in points a game", _shown(points, "+.1f"))
    return b.Card(verdict, [b.Facts(rows)])


def _faults(name: str, bot: BotResult) -> Iterator[Block]:
    """For each kind of fault, show the position with the fewest tiles."""
    for kind, noun in _KINDS.items():
        if faults := [fault for fault in bot.faults if fault.kind == kind]:
            fault, count = min(faults, key=_size), getattr(bot, kind)
            where = f"{'One was' if count > 1 else 'It was'} in game {fault.game}, turn {fault.turn}:"
            rows = [*(Row(*row) for row in fault.shown.items()), Row("why", fault.message)]
            facts = b.Facts(rows, [f"stderr: {line}" for line in fault.stderr])
            yield b.Card(f"{name}: {counted(count, noun)}. {where}", [facts], tone="fail")
    if bot.file:
        words = f"To ask {counted(len(bot.faults), 'saved position')} again:"
        yield b.Example(words, [b.Facts([], rerun=bot.rerun)])


def _size(fault: BotFault) -> int:
    return len(fault.position["table"] + fault.position["rack"])


def _shown(value: Estimate | None, form: str) -> str:
    return f"{value.mean:{form}} ({value.low:{form}} to {value.high:{form}})" if value else ""


def _times(seconds: Seconds | None) -> str:
    times = asdict(seconds).items() if seconds else ()
    return ", ".join(f"{name} {_duration(time)}" for name, time in times) or "-"


def _duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"
