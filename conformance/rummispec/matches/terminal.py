"""A match's report in a terminal."""

from msgspec.structs import asdict
from rich.console import Console
from rich.text import Text

from ..model.match_report import BotFault, BotResult, Estimate, Lead, MatchReport, Seconds
from ..reports.console import draw_rows, print_table
from ..reports.content import profile_words
from ..wording import counted

_KINDS = {"illegal": "illegal play", "late": "late answer", "broke": "error"}


def print_match(console: Console, report: MatchReport) -> None:
    for place, bot in enumerate(report.bots):
        _print_faults(console, report.label(place), bot)
    games, profile = len(report.games), profile_words(report.profile.name, report.profile.label)
    console.print(
        f"{counted(games, 'game')} on {counted(games // len(report.bots), 'deal')}, under {profile}, "
        f"with seed {report.seed} and {report.turn_seconds:g} s a turn."
    )
    if report.stopped:
        how = "was interrupted" if report.stopped == "interrupted" else "could not go on"
        console.print(
            f"The match {how}, with {games:,} of its {report.games_planned:,} games played.", style="red"
        )
    for note in report.notes:
        console.print(note)
    if games:
        _print_results(console, report)


def _print_results(console: Console, report: MatchReport) -> None:
    ranked = sorted(enumerate(report.bots), key=lambda one: one[1].rank)
    names = {place: Text(f"{bot.rank}. {report.label(place)}") for place, bot in ranked}
    console.print()
    print_table(
        console,
        ("bot", "wins", "win rate", "points", "points a game"),
        [
            (
                names[place],
                bot.wins,
                Text(_shown(bot.win_rate, ".1%")),
                Text(f"{bot.points:+,}" if bot.points else "0"),
                Text(_shown(bot.points_a_game, "+.1f")),
            )
            for place, bot in ranked
        ],
        is_labelled=True,
    )
    console.print()
    print_table(
        console,
        ("bot", "moves", "illegal", "late", "broke", "time a move"),
        [
            (names[place], bot.moves, bot.illegal, bot.late, bot.broke, Text(_times(bot.seconds)))
            for place, bot in ranked
        ],
        is_labelled=True,
    )
    for pair in report.differences:
        _print_difference(console, report, pair)
    wider = " Those of the leads are wider, so that they hold for all pairs at once." * (len(ranked) > 2)
    console.print(f"\nIn brackets: {report.confidence:.0%} confidence intervals.{wider}", style="dim")
    if any(pair.stronger is None for pair in report.differences):
        console.print("Four times the games make an interval about half as wide.", style="dim")


def _print_difference(console: Console, report: MatchReport, pair: Lead) -> None:
    """The bot that is ahead comes first."""
    is_behind = report.bots[pair.bots[0]].rank > report.bots[pair.bots[1]].rank
    ahead, behind = map(report.label, pair.bots[::-1] if is_behind else pair.bots)
    wins, points = (
        Estimate(0 - one.mean, 0 - one.high, 0 - one.low) if is_behind else one
        for one in (pair.win_rate, pair.points_a_game)
    )
    measure = "points" if report.ranking == "points" else "wins"
    verdict = f"{ahead} is stronger than {behind}."
    if pair.stronger is None:
        verdict = f"{ahead} against {behind}: too close to call on {measure}."
    console.print(f"\n{verdict}", style="bold")
    rows = ("lead in win rate", _shown(wins, "+.1%")), ("lead in points a game", _shown(points, "+.1f"))
    console.print(draw_rows(rows, indent=2))


def _print_faults(console: Console, name: str, bot: BotResult) -> None:
    """Of each kind, the one with the fewest tiles in sight."""
    for kind, noun in _KINDS.items():
        if faults := [fault for fault in bot.faults if fault.kind == kind]:
            fault, count = min(faults, key=_size), getattr(bot, kind)
            where = f"{'One was' if count > 1 else 'It was'} in game {fault.game}, turn {fault.turn}:"
            console.print(f"{name}: {counted(count, noun)}. {where}", style="bold red")
            said = [("stderr", line) for line in fault.stderr]
            console.print(draw_rows([*fault.shown.items(), ("why", fault.message), *said], indent=2))
    if bot.file:
        console.print(f"To ask {counted(len(bot.faults), 'saved position')} again:")
        console.print(f"  {bot.rerun}", soft_wrap=True)
    if bot.faults:
        console.print()


def _size(fault: BotFault) -> int:
    return len(fault.position["table"] + fault.position["rack"])


def _shown(value: Estimate | None, form: str) -> str:
    return f"{value.mean:{form}} ({value.low:{form}} to {value.high:{form}})" if value else ""


def _times(seconds: Seconds | None) -> str:
    return ", ".join(f"{name} {_duration(one)}" for name, one in asdict(seconds).items()) if seconds else "-"


def _duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"
