"""A scored sheet."""

from collections.abc import Iterator

from ...model.facts import signed
from ...model.score_report import ScoreReport, SheetGame
from ...wording import counted
from .. import blocks as b
from ..blocks import Block, Line, Span


def score_blocks(report: ScoreReport, file: str) -> Iterator[Block]:
    yield from (_game(game, report) for game in report.games)
    yield from (b.Paragraph(Span(note, "partial")) for note in report.notes)
    if report.faults:
        faults = [f"{file}:{fault.line}: {fault.message}" for fault in report.faults]
        faults.append(f"The sheet cannot be right: {counted(len(faults), 'fault')}.")
        yield b.Section("", [b.Paragraph(Span(fault, "fail"), wraps=False) for fault in faults])
        return
    rows = [
        [f"{player.rank}.", player.name, counted(player.wins, "win"), signed([player.points]), ""]
        for player in sorted(report.players, key=lambda player: player.rank)
    ]
    title = f"Standings after {counted(len(report.games), 'game')} (6.2), by {report.profile} rules"
    yield b.Card(title, [b.Table([""] * 5, rows, right=(0, 3))])


def _game(game: SheetGame, report: ScoreReport) -> b.Card:
    rows: list[list[Line]] = []
    for seat, (player, score) in enumerate(zip(report.players, game.scores, strict=True)):
        cells = player.name, signed([score]), game.workings[seat]
        rows.append([Span(cell, "pass" if seat in game.winners else "") for cell in cells])
    rulings = (b.Paragraph(Span(f"The ruling {name} decides this game.", "partial")) for name in game.rulings)
    return b.Card(f"{game.title}  {game.check} (6.3)", [b.Table([""] * 3, rows, right=(1,)), *rulings])
