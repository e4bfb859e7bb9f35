"""From a scored sheet to its report."""

from collections.abc import Iterator

from ..model.score_report import PlayerStanding, ScoreReport, SheetError, SheetGame
from ..wording import printable, some_ids
from .games import ScoredGame
from .match import ScoredMatch
from .phrases import Phrase, SheetFault
from .sheet import FORMAT, SheetRow


def report_of(match: ScoredMatch, profile: str) -> ScoreReport:
    standings = match.standings
    players = map(PlayerStanding, match.sheet.names, standings.wins, standings.points, standings.ranks)
    return ScoreReport(
        format=FORMAT,
        profile=profile,
        valid=not match.faults,
        players=list(players),
        games=[_game(row, game) for row, game in match.games if isinstance(game, ScoredGame)],
        faults=[_error(match, row, fault) for row, fault in match.faults],
        notes=list(_notes(match)),
    )


def _game(row: SheetRow, game: ScoredGame) -> SheetGame:
    workings = [
        f"{working.phrase}  ({', '.join(working.clauses)})" if working.clauses else str(working.phrase)
        for working in game.workings
    ]
    winners, scores = game.result.winners, game.result.scores
    return SheetGame(row.label, row.line, winners, scores, _title(row), workings, game.check, [*game.rulings])


def _error(match: ScoredMatch, row: SheetRow, fault: SheetFault) -> SheetError:
    place = [_title(row), "" if fault.seat is None else match.sheet.names[fault.seat]]
    return SheetError(row.line, fault.phrase.key, printable(f"{', '.join(filter(None, place))}: {fault}"))


def _title(row: SheetRow) -> str:
    if row.label.isdigit():
        return f"Game {row.label}"
    return row.label or ("The totals" if row.sums_up else f"The game on line {row.line}")


def _notes(match: ScoredMatch) -> Iterator[str]:
    """What was left out, or not checked."""
    if lines := list(map(str, match.sheet.skipped)):
        yield f"No game was found on {'lines' if lines[1:] else 'line'} {some_ids(lines, 10)}."
    if spare := match.sheet.spare_columns:
        yield printable(f"These columns are not taken for players, and not checked: {some_ids(spare, 10)}.")
    for reason, numbers in match.unchecked.items():
        yield str(Phrase(reason, {"lines": some_ids(list(map(str, numbers)), 10)}))
