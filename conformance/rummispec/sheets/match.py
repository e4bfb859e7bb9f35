"""A whole sheet: each game, the standings, and the totals that were written by hand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rummiref import Result, Rules, Standings, standings

from .cells import plain, read_entry
from .games import ScoredGame, score_row
from .phrases import SheetFault
from .sheet import ScoreSheet, SheetRow

_WINS = re.compile(r"([0-9]{1,4}) ?(?:승|wins?|w\b)[ ,/]*")


@dataclass(frozen=True)
class ScoredMatch:
    sheet: ScoreSheet
    games: list[tuple[SheetRow, ScoredGame | SheetFault]]
    #: Over the games that have no fault.
    standings: Standings
    faults: list[tuple[SheetRow, SheetFault]]

    @property
    def doubtful_lines(self) -> list[int]:
        """Games with no number, on a sheet that numbers its first. They may be meant as something else."""
        rows = [row for row, _ in self.games]
        return [row.line for row in rows if _has_a_number(rows[0]) and not _has_a_number(row)]


def score_sheet(sheet: ScoreSheet, rules: Rules) -> ScoredMatch:
    games: list[tuple[SheetRow, ScoredGame | SheetFault]] = []
    faults: list[tuple[SheetRow, SheetFault]] = []
    results = [Result((), (0,) * len(sheet.names))]  # With this, a sheet with no game has standings too.
    for row in sheet.rows:
        if not row.sums_up and not _has_a_number(row) and results[2:]:
            row = replace(row, sums_up=_what_it_sums_up(row, standings(results, rules)))
        try:
            if not row.sums_up:
                games.append((row, game := score_row(row.cells, rules)))
                results.append(game.result)
            elif len(results) > len(games):  # After a faulty game, every total would differ too.
                above = [one for one, _ in games]
                faults += ((row, fault) for fault in _check_summary(row, above, standings(results, rules)))
        except SheetFault as fault:
            games.append((row, fault))
            faults.append((row, fault))
    return ScoredMatch(sheet, games, standings(results, rules), faults)


def _has_a_number(row: SheetRow) -> bool:
    return any(map(str.isdigit, row.label))


def _what_it_sums_up(row: SheetRow, above: Standings) -> str | None:
    """Under a label such as "Final", which may also be a game's, a summary shows by its numbers."""
    numbers = tuple(_number(_WINS.sub("", plain(cell))) for cell in row.cells)
    return next((name for name, right in vars(above).items() if numbers == right), None)


def _check_summary(row: SheetRow, games: Sequence[SheetRow], right: Standings) -> Iterator[SheetFault]:
    """A total may have the wins beside it, as in the rulebook's ``1승 -14``."""
    for seat, cell in enumerate(row.cells):
        text = plain(cell)
        if (wins := _WINS.search(text)) and int(wins[1]) != right.wins[seat]:
            yield SheetFault("wrong-wins", seat, written=wins[1], right=right.wins[seat])
        text = re.sub("(위|등|st|nd|rd|th)$", "", _WINS.sub("", text)).strip()
        if not text or text == "-" or text.startswith("="):
            continue
        if (written := _number(text)) is None:
            yield SheetFault("bad-total", seat, cell=cell)
        elif written not in _right_values(row, seat, games, right):
            expected = getattr(right, str(row.sums_up))[seat]
            yield SheetFault(f"wrong-{row.sums_up}", seat, written=written, right=expected)


def _right_values(row: SheetRow, seat: int, games: Sequence[SheetRow], right: Standings) -> Sequence[int]:
    if row.sums_up == "wins":
        return [right.wins[seat]]
    if row.sums_up == "ranks":  # The rulebook does not rank players who are level.
        rank = right.ranks[seat]
        return range(sorted(set(right.ranks)).index(rank) + 1, rank + right.ranks.count(rank))
    # Under racks and marks, a spreadsheet's SUM adds up the cells that are plain numbers.
    return [right.points[seat], sum(_number(game.cells[seat]) or 0 for game in games)]


def _number(cell: str) -> int | None:
    entry = read_entry(re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", cell))
    return entry.number if entry else None
