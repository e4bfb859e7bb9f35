"""One game's row: its scores from `rummiref`, and how each came about."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from rummiref import JOKER, Player, Result, Rules, Tile, check_sheet, rack_value, score_game
from rummiref.rules import OPTIONS
from rummiref.scoring import flat_penalty, loss
from rummiref.tiles import COLOURS, HIGHEST, box_with
from rummiref.wire.possible import FEWEST_PLAYERS

from ..spec.options import other_readings
from .cells import ABSENT, DECLINED, OUT, UNOPENED, Entry, require_entry
from .phrases import Phrase, SheetFault

#: The rulings on which a game's score can depend.
SCORING_RULINGS = ("lowest_tie", "unopened_at_empty_pool")
_READINGS = {ruling: list(map(str, OPTIONS[ruling].choices)) for ruling in SCORING_RULINGS}


@dataclass(frozen=True)
class Working:
    phrase: Phrase
    clauses: tuple[str, ...]


@dataclass(frozen=True)
class ScoredGame:
    result: Result
    #: One for each player.
    workings: tuple[Working, ...]
    #: The rulings under whose other readings the result would differ.
    rulings: tuple[str, ...] = ()
    #: The seats of those who did not play.
    absent: tuple[int, ...] = ()

    @property
    def check(self) -> str:
        """Clause 6.3, as in ``24 - 5 - 16 - 3 = 0``."""
        scores = (score for seat, score in enumerate(self.result.scores) if seat not in self.absent)
        first, *others = sorted(scores, key=lambda score: score <= 0)
        terms = (f" {'-' if score < 0 else '+'} {abs(score)}" for score in others)
        return f"{first}{''.join(terms)} = {sum(self.result.scores)}"


def score_row(cells: Sequence[str], rules: Rules) -> ScoredGame:
    """Raises `SheetFault` if the row cannot be read, or cannot be right."""
    entries = [require_entry(cell, seat) for seat, cell in enumerate(cells)]
    absent = tuple(seat for seat, entry in enumerate(entries) if entry.mark == ABSENT)
    seats = [seat for seat in range(len(cells)) if seat not in absent]
    for seat in absent:
        if entries[seat] != Entry(ABSENT):
            raise SheetFault("absent-with-tiles", seat)
    if len(seats) < FEWEST_PLAYERS:
        raise SheetFault("too-few-played", fewest=FEWEST_PLAYERS)
    try:
        game = _score_players([entries[seat] for seat in seats], [cells[seat] for seat in seats], rules)
    except SheetFault as fault:
        if fault.seat is not None:
            fault.seat = seats[fault.seat]
        raise
    scores, workings = list(game.result.scores), list(game.workings)
    for seat in absent:
        scores.insert(seat, 0)
        workings.insert(seat, Working(Phrase(ABSENT), ()))
    result = Result(tuple(seats[place] for place in game.result.winners), tuple(scores))
    return replace(game, result=result, workings=tuple(workings), absent=absent)


def _score_players(entries: Sequence[Entry], cells: Sequence[str], rules: Rules) -> ScoredGame:
    """The game among those who played it."""
    if entries.count(Entry(OUT)) > 1:
        raise SheetFault("two-out")
    if any(entry.is_signed for entry in entries) or all(entry == Entry(number=0) for entry in entries):
        return _check_finished(entries, cells, rules)
    _require_possible(entries, rules)
    players = [_player(entry) for entry in entries]
    result = score_game(players, rules)
    _require_racks(entries, players, rules)
    others = () if Player((), True) in players else other_readings(rules, _READINGS)
    rulings = dict.fromkeys(ruling for ruling, _, other in others if score_game(players, other) != result)
    workings = (_working(seat, entry, players, result, rules) for seat, entry in enumerate(entries))
    return ScoredGame(result, tuple(workings), tuple(rulings))


def _check_finished(entries: Sequence[Entry], cells: Sequence[str], rules: Rules) -> ScoredGame:
    for seat, entry in enumerate(entries):
        if entry.number is None and entry != Entry(OUT):
            raise SheetFault("mixed-row", seat, cell=cells[seat])
    gain = -sum(entry.number or 0 for entry in entries) if rules.winner_score == "losses" else 0
    scores = tuple(gain if entry.number is None else entry.number for entry in entries)
    marked = tuple(seat for seat, entry in enumerate(entries) if entry.mark == OUT)
    result = Result(marked or _winners(scores, rules), scores)
    if refusal := check_sheet([result], rules):
        raise SheetFault(refusal.reason, total=f"{sum(scores):+}")
    return ScoredGame(result, (Working(Phrase("as-written"), ()),) * len(scores))


def _winners(scores: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    """The highest score. Those who share a win (clause 5.2) differ by at most the one point left over."""
    best = max(scores)
    least = best - 1 if best > 1 else best
    winners = tuple(seat for seat, score in enumerate(scores) if score >= least) if any(scores) else ()
    return winners if rules.lowest_tie == "shared" else winners[:1]


def _require_possible(entries: Sequence[Entry], rules: Rules) -> None:
    for seat, entry in enumerate(entries):
        if entry.mark == OUT and (entry.tiles or entry.number):
            raise SheetFault("out-with-tiles", seat)
        if entry.mark in (UNOPENED, DECLINED) and entry.number == 0:
            raise SheetFault("unopened-without-tiles", seat)
    if sum(entry.mark == OUT or entry.number == 0 for entry in entries) > 1:
        raise SheetFault("two-out")
    box = box_with(rules.box_jokers)
    in_box = Counter(tile.number for tile in box)
    for number, count in Counter(chain(*(entry.tiles for entry in entries))).items():
        if count > in_box[number]:
            key = "too-many-jokers" if number == JOKER.number else "too-many-tiles"
            raise SheetFault(key, count=count, number=number, most=in_box[number])
    total = sum(entry.number or rack_value(_tiles(entry.tiles), rules) for entry in entries)
    if total > (most := rack_value(box, rules)):
        raise SheetFault("more-than-the-box", total=total, most=most)


def _tiles(numbers: Sequence[int]) -> tuple[Tile, ...]:
    """No score depends on a colour."""
    return tuple(JOKER if number == JOKER.number else Tile(COLOURS[0], number) for number in numbers)


def _player(entry: Entry) -> Player:
    """A total becomes some tiles with that total. A rack that is not given must still not be empty."""
    opened = entry.mark not in (UNOPENED, DECLINED)
    total = entry.number or (0 if opened else 1)
    numbers = entry.tiles or [min(HIGHEST, left) for left in range(total, 0, -HIGHEST)]
    return Player(_tiles(numbers), opened, entry.mark == DECLINED)


def _require_racks(entries: Sequence[Entry], players: Sequence[Player], rules: Rules) -> None:
    """A mark may stand alone only where its player's rack makes no difference."""
    racks_decide = rules.unopened_at_empty_pool == "rack-decides" and all(player.rack for player in players)
    for seat, (entry, player) in enumerate(zip(entries, players, strict=True)):
        is_bare = entry in (Entry(UNOPENED), Entry(DECLINED))
        if is_bare and (racks_decide or flat_penalty(player, rules) is None):
            raise SheetFault("rack-needed", seat)


def _working(seat: int, entry: Entry, players: Sequence[Player], result: Result, rules: Rules) -> Working:
    player, pool_ran_out = players[seat], all(other.rack for other in players)
    ending = "5.2" if pool_ran_out else "6.1"
    clauses = (ending, "4.2") if JOKER in player.rack else (ending,)
    if not result.winners:
        return Working(Phrase("nobody-opened"), ("4.1", ending))
    if seat in result.winners:
        gains = _gains(seat, result, rules)
        if not pool_ran_out:
            return Working(Phrase("went-out", {"sum": gains}), clauses)
        by_rack = rules.unopened_at_empty_pool == "rack-decides"
        total = rack_value(player.rack, rules) if by_rack else loss(player, rules)
        return Working(Phrase("lowest-rack", {"total": total, "sum": gains}), clauses)
    lost = loss(player, rules)
    less = f" - {lost + result.scores[seat]}" if lost != -result.scores[seat] else ""
    if flat_penalty(player, rules) is not None:
        phrase = Phrase(DECLINED if player.declined_opening else UNOPENED, {"sum": f"{lost}{less}"})
        return Working(phrase, ("4.1", ending) if less else ("4.1",))
    if not entry.tiles and not less:
        return Working(Phrase("rack-total", {"total": lost}), clauses)
    terms = [f"J({rules.joker_penalty})" if number == JOKER.number else str(number) for number in entry.tiles]
    return Working(Phrase("rack", {"sum": (" + ".join(terms) or str(lost)) + less}), clauses)


def _gains(seat: int, result: Result, rules: Rules) -> str:
    """What a winner's score is made of."""
    losses = [-score for other, score in enumerate(result.scores) if other not in result.winners]
    if rules.winner_score != "losses" or not losses:
        return str(result.scores[seat])
    added, winners = " + ".join(map(str, losses)), len(result.winners)
    if winners == 1:
        return added
    share = f"({added}) ÷ {winners}" if losses[1:] else f"{added} ÷ {winners}"
    return share + (f" ≈ {result.scores[seat]}" if sum(losses) % winners else "")
