"""The events of a game's end: whether it comes in time, and the scores."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from rummiref import Player, Rules
from rummiref.scoring import flat_penalty, loss, score_game
from rummiref.tiles import Tiles

from ..model.facts import Difference, numbers, signed
from ..operations import step_symptoms
from ..operations.score_game import SCORES, WINNERS, odd_points, wrong_scores
from ..spec.checks import Check
from .faults import Fault
from .records import Line


class Seat(NamedTuple):
    """A player at the end of a game. None is what the record does not tell."""

    rack: Tiles | None
    opened: bool | None
    #: For a player who did not open: whether the rack holds an opening, and held one at a draw or a pass.
    can_open: bool
    has_declined: bool
    #: Whether the record says that this draw or pass was no timeout.
    was_in_time: bool


def _turns_due(last_turns: Sequence[bool], seats: int, rules: Rules) -> int | None:
    """Clause 5.2: the turn on an empty pool that ends the game. Each says whether it laid a tile."""
    ends = range(seats, len(last_turns) + 1)
    due = (n for n in ends if rules.empty_pool == "one-round" or not any(last_turns[n - seats : n]))
    return next(due, None)


def goes_on(last_turns: Sequence[bool], seats: int, rules: Rules) -> Fault | None:
    """Only the first turn too many is a fault."""
    if _turns_due(last_turns, seats, rules) != len(last_turns):
        return None
    why = "The pool is empty and the last round is over, but the game goes on."
    return Fault(Check.END, step_symptoms.NO_END_LAST_ROUND, why, "5.2")


def ends_on_empty_pool(last_turns: Sequence[bool], seats: int, rules: Rules) -> Fault | None:
    """An end that comes too late is no further fault."""
    if _turns_due(last_turns, seats, rules):
        return None
    why = "Nobody has gone out, and the last round is not over."
    return Fault(Check.END, step_symptoms.END_WITH_TURNS_LEFT, why, "5.2")


def is_scored(seats: Sequence[Seat], first: int, line: Line, rules: Rules) -> Fault | None:
    """`first` is the number of the first seat."""
    went_out, scores, nearest = any(seat.rack == () for seat in seats), line.scores or (), None
    if all(seat.rack is not None for seat in seats):
        results = (
            score_game(players, rules) for players in product(*(_players(seat, rules) for seat in seats))
        )
        nearest = min(results, key=lambda result: len(_differences(result.scores, result.winners, line)))
        facts = _differences(nearest.scores, nearest.winners, line)
    else:
        facts = _known_differences(seats, first, line, rules) if went_out else []
    is_unbalanced = bool(sum(scores)) and rules.winner_score == "losses"  # Clause 6.3 needs no rack.
    if not facts and not is_unbalanced:
        return None
    symptom = wrong_scores(
        is_unbalanced=is_unbalanced,
        is_misnamed=any(fact.topic == WINNERS for fact in facts),
        went_out=went_out,
        all_opened=all(seat.opened is not False for seat in seats),
    )
    if not facts:
        why = f"The scores {signed(scores)} add up to {sum(scores)}."
        return Fault(Check.SCORES, symptom._replace(when=None), why, "6.3")
    is_flat = any(seat.opened is False and flat_penalty(Player(()), rules) is not None for seat in seats)
    clause = "4.1" if is_flat else "6.1" if went_out else "5.2"
    sentences = [f"The {fact.about} should be {fact.expected}, not {fact.actual}." for fact in facts]
    if nearest and (remark := odd_points(nearest.scores, nearest.winners)):
        sentences.append(remark)
    return Fault(Check.SCORES, symptom, " ".join(sentences), clause, facts, scores, nearest)


def _players(seat: Seat, rules: Rules) -> list[Player]:
    """Each way in which the player may rightly be charged (clause 4.1), the likeliest first."""
    rack = seat.rack or ()
    ways = [] if seat.opened is False else [Player(rack, opened=True)]
    if not seat.opened:
        is_marked = seat.has_declined and rules.declining == "detected"
        # Where an idle timeout costs one tile, it looks like a draw, and it need not count as declining.
        is_marked = is_marked and (seat.was_in_time or rules.idle_timeout != "one-tile")
        if not is_marked:
            ways.append(Player(rack))
        if seat.can_open:
            ways.append(Player(rack, declined_opening=True))
    return ways


def _differences(scores: Sequence[int], winners: Sequence[int], line: Line) -> list[Difference]:
    wrong = []
    if line.scores is not None and line.scores != scores:
        wrong.append(Difference(SCORES, signed(scores), signed(line.scores)))
    if line.winners is not None and sorted(line.winners) != sorted(winners):
        wrong.append(Difference(WINNERS, numbers(winners), numbers(sorted(line.winners))))
    return wrong


def _known_differences(seats: Sequence[Seat], first: int, line: Line, rules: Rules) -> list[Difference]:
    """After a player has gone out, each loser's score follows from that loser's rack alone."""
    wrong = []
    for number, (seat, score) in enumerate(zip(seats, line.scores or (), strict=False), first):
        is_flat = seat.opened is False and flat_penalty(Player(()), rules) is not None
        if seat.rack or (seat.rack is None and is_flat):
            due = [-loss(player, rules) for player in _players(seat, rules)]
            expected = "" if score in due else " or ".join(dict.fromkeys(signed([points]) for points in due))
        else:
            expected = "a loss" if seat.rack is None and score > 0 else ""
        if expected:
            wrong.append(Difference(f"score of seat {number}", expected, signed([score])))
    winners = [number for number, seat in enumerate(seats, first) if seat.rack == ()]
    return wrong + _differences((), winners, line._replace(scores=None))
