"""A whole sheet: each game, the standings, and the totals that were written by hand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import add

from rummiref import Rules, Standings
from rummiref.match import ranked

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
    #: The lines of totals that were not checked, by a key of `phrases.UNCHECKED`.
    unchecked: dict[str, list[int]]


def score_sheet(sheet: ScoreSheet, rules: Rules, has_other_rules: bool = False) -> ScoredMatch:
    """`has_other_rules` if the sheet's totals were worked out under other rules than these."""
    games: list[tuple[SheetRow, ScoredGame | SheetFault]] = []
    faults: list[tuple[SheetRow, SheetFault]] = []
    unchecked: dict[str, list[int]] = {}
    zeros = rack_sums = (0,) * len(sheet.names)
    so_far, all_are_racks = ranked(zeros, zeros, rules), True
    why_unchecked = "other-rules" if has_other_rules else None
    never_played = set(range(len(sheet.names)))
    for row in sheet.rows:
        numbers = tuple(_number(cell) or 0 for cell in row.cells)
        if row.sums_up:
            reason = why_unchecked if games else "above-the-games"
            found = [] if reason else list(_check_summary(row, so_far))
            if not reason and any(map(_is_formula, row.cells)):
                reason = "no-result"
            if found and row.sums_up == "points" and all_are_racks and any(numbers) and numbers == rack_sums:
                found, reason = [], "sum-of-racks"
            faults += ((row, fault) for fault in found)
            if reason:
                unchecked.setdefault(reason, []).append(row.line)
            continue
        try:
            games.append((row, game := score_row(row.cells, rules)))
        except SheetFault as fault:
            games.append((row, fault))
            faults.append((row, fault))
            why_unchecked = why_unchecked or "after-a-fault"
            continue
        wins = tuple(won + (seat in game.result.winners) for seat, won in enumerate(so_far.wins))
        never_played &= set(game.absent)
        so_far = _standings(wins, tuple(map(add, so_far.points, game.result.scores)), never_played, rules)
        rack_sums = tuple(map(add, rack_sums, numbers))
        all_are_racks = all_are_racks and all(working.phrase.key != "as-written" for working in game.workings)
    return ScoredMatch(sheet, games, so_far, faults, unchecked)


def _standings(
    wins: tuple[int, ...], points: tuple[int, ...], never_played: set[int], rules: Rules
) -> Standings:
    """A player who has played no game comes last, so that joining changes nobody's rank."""
    seats = [seat for seat in range(len(wins)) if seat not in never_played]
    ranks = list(
        ranked(tuple(wins[seat] for seat in seats), tuple(points[seat] for seat in seats), rules).ranks
    )
    for seat in sorted(never_played):
        ranks.insert(seat, len(seats) + 1)
    return Standings(wins, points, tuple(ranks))


def _check_summary(row: SheetRow, right: Standings) -> Iterator[SheetFault]:
    """A total may have the wins beside it, as in the rulebook's ``1승 -14``."""
    for seat, cell in enumerate(row.cells):
        if _is_formula(cell):
            continue
        text = plain(cell)
        if (wins := _WINS.search(text)) and int(wins[1]) != right.wins[seat]:
            yield SheetFault("wrong-wins", seat, written=wins[1], right=right.wins[seat])
        text = re.sub("(위|등|st|nd|rd|th)$", "", _WINS.sub("", text)).strip()
        if not text or text == "-":
            continue
        if (written := _number(text)) is None:
            yield SheetFault("bad-total", seat, cell=cell)
        elif written not in _right_values(str(row.sums_up), seat, right):
            expected = getattr(right, str(row.sums_up))[seat]
            yield SheetFault(f"wrong-{row.sums_up}", seat, written=written, right=expected)


def _right_values(kind: str, seat: int, right: Standings) -> Sequence[int]:
    if kind == "ranks":  # The rulebook does not rank players who are level.
        rank = right.ranks[seat]
        return range(sorted(set(right.ranks)).index(rank) + 1, rank + right.ranks.count(rank))
    return [right.wins[seat] if kind == "wins" else right.points[seat]]


def _is_formula(cell: str) -> bool:
    return plain(cell).startswith("=")


def _number(cell: str) -> int | None:
    entry = read_entry(re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", cell))
    return entry.number if entry else None
