"""The report of a match."""

from collections.abc import Iterator

from ...model.match_report import BotFault, BotResult, Estimate, Lead, MatchReport, MoreGames, Seconds
from ...wording import counted
from .. import blocks as b
from ..blocks import Block, Row, Span, count_cell
from .failures import profile_words

_KINDS = {"illegal": "illegal play", "late": "late answer", "broke": "error"}


def match_page(report: MatchReport, go_on: str = "") -> b.Page:
    """`go_on` is the command that continues the match, if it was saved."""
    games, blocks = len(report.games), list[Block]()
    for place, bot in enumerate(report.bots):
        blocks += _faults(report.label(place), bot)
    if report.stopped:
        how = "was interrupted" if report.stopped == "interrupted" else "could not go on"
        played = f"{games:,}" if report.until_decided else f"{games:,} of its {report.games_planned:,}"
        blocks.append(b.Paragraph(Span(f"The match {how}, with {played} games played.", "fail")))
    blocks.append(b.Notes(report.notes))
    if games:
        blocks += _results(report)
    if report.stopped or report.more_games:
        blocks.append(_next_step(report, go_on))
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
    words = f"In brackets: {report.confidence:.0%} confidence intervals, which hold whenever a match stops."
    if len(report.bots) > 2:
        words += " Those of the leads are wider, so that they hold for all pairs at once."
    yield b.Paragraph(Span(words, "quiet"))


def _next_step(report: MatchReport, go_on: str) -> Block:
    words = _forecast(report.more_games) if report.more_games else ""
    if go_on:
        return b.Example(f"{words}To go on:", [b.Facts([], rerun=go_on)])
    if not report.until_decided:
        words += "--until-decided plays until it knows. "
    return b.Paragraph(f"{words}A match that is saved with --json FILE can be continued.")


def _forecast(more: MoreGames) -> str:
    median, most = (int(float(f"{games:.2g}")) for games in (more.median, more.nine_in_ten))
    return f"It needs about {median:,} more games to decide, and one time in ten more than {most:,}. "


def _lead(report: MatchReport, pair: Lead) -> b.Card:
    """The bot that is ahead comes first."""
    is_behind = report.bots[pair.bots[0]].rank > report.bots[pair.bots[1]].rank
    ahead, behind = map(report.label, pair.bots[::-1] if is_behind else pair.bots)
    wins, points = (
        Estimate(0 - lead.mean, 0 - lead.high, 0 - lead.low) if is_behind else lead
        for lead in (pair.win_rate, pair.points_a_game)
    )
    measure = "points" if report.ranking == "points" else "wins"
    margin = (
        f"{report.margin:g} points a game" if measure == "points" else f"{report.margin * 100:g}% in win rate"
    )
    if pair.stronger is not None:
        verdict = f"{ahead} is stronger than {behind}" + (
            f", by less than {margin}." if pair.within_margin else "."
        )
    elif pair.within_margin:
        verdict = f"{ahead} and {behind} are level: neither leads by as much as {margin}."
    else:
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
    names = ("mean", "median", "longest") if seconds else ()
    return ", ".join(f"{name} {_duration(getattr(seconds, name))}" for name in names) or "-"


def _duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"
