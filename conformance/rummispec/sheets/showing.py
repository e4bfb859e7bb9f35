"""A scored sheet in the terminal, and as JSON."""

from collections.abc import Iterator

from rich.console import JustifyMethod, RenderableType
from rich.table import Table
from rich.text import Text

from rummiref.wire.fields import Json

from ..model.facts import signed
from ..wording import counted, printable, some_ids
from .games import ScoredGame
from .match import ScoredMatch
from .phrases import Phrase, SheetFault
from .sheet import FORMAT, SheetRow


def describe_fault(match: ScoredMatch, row: SheetRow, fault: SheetFault) -> str:
    place = [_title(row), "" if fault.seat is None else match.sheet.names[fault.seat]]
    return printable(f"{', '.join(filter(None, place))}: {fault}")


def _title(row: SheetRow) -> str:
    if row.label.isdigit():
        return f"Game {row.label}"
    return row.label or ("The totals" if row.sums_up else f"The game on line {row.line}")


def draw_match(match: ScoredMatch, profile: str) -> Iterator[RenderableType]:
    names = [printable(name) for name in match.sheet.names]
    for row, game in match.games:
        if isinstance(game, ScoredGame):
            yield Text.assemble((printable(_title(row)), "bold"), f"  {game.check} (6.3)")
            yield _draw_game(game, names)
            yield from (
                Text(f"  The ruling {ruling} decides this game.", "yellow") for ruling in game.rulings
            )
            yield ""
    yield from (Text(f"{note}\n", "yellow") for note in notes(match))
    if not match.faults:
        yield Text(f"Standings after {counted(len(match.games), 'game')} (6.2), by {profile} rules", "bold")
        yield _draw_standings(match, names)


def notes(match: ScoredMatch) -> Iterator[str]:
    """What was left out, or not checked."""
    if lines := list(map(str, match.sheet.skipped)):
        yield f"No game was found on line{'s' * bool(lines[1:])} {some_ids(lines, 10)}."
    if spare := match.sheet.spare_columns:
        yield printable(f"These columns are not taken for players, and not checked: {some_ids(spare, 10)}.")
    for reason, numbers in match.unchecked.items():
        yield str(Phrase(reason, {"lines": some_ids(list(map(str, numbers)), 10)}))


def _table(*sides: JustifyMethod) -> Table:
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for side in sides:
        table.add_column(justify=side, overflow="fold")
    return table


def _draw_game(game: ScoredGame, names: list[str]) -> Table:
    table = _table("left", "right", "left")
    for seat, (name, working) in enumerate(zip(names, game.workings, strict=True)):
        clauses = f"  ({', '.join(working.clauses)})" if working.clauses else ""
        style = "green" if seat in game.result.winners else None
        table.add_row(name, signed([game.result.scores[seat]]), f"{working.phrase}{clauses}", style=style)
    return table


def _draw_standings(match: ScoredMatch, names: list[str]) -> Table:
    table, standings = _table("right", "left", "left", "right"), match.standings
    for rank, seat in sorted((rank, seat) for seat, rank in enumerate(standings.ranks)):
        wins, points = counted(standings.wins[seat], "win"), signed([standings.points[seat]])
        table.add_row(f"{rank}.", names[seat], wins, points)
    return table


def match_json(match: ScoredMatch, profile: str) -> Json:
    """As ``schemas/score.schema.json`` describes."""
    standings = match.standings
    players = zip(match.sheet.names, standings.wins, standings.points, standings.ranks, strict=True)
    return {
        "format": FORMAT,
        "profile": profile,
        "valid": not match.faults,
        "players": [dict(zip(("name", "wins", "points", "rank"), one, strict=True)) for one in players],
        "games": [
            {"label": row.label, "line": row.line, **vars(game.result)}
            for row, game in match.games
            if isinstance(game, ScoredGame)
        ],
        "faults": [
            {"line": row.line, "reason": fault.phrase.key, "message": describe_fault(match, row, fault)}
            for row, fault in match.faults
        ],
        "notes": list(notes(match)),
    }
