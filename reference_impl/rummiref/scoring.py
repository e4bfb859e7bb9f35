"""The score of one game (clauses 4.1, 4.2, 5.2 and 6.1)."""

from collections.abc import Sequence

from .position import Player, Result
from .rules import TOURNAMENT, Rules
from .tiles import JOKER, Tiles


def rack_value(rack: Tiles, rules: Rules = TOURNAMENT) -> int:
    """Clause 4.2: the numbers on a rack, and the penalty for each joker."""
    return sum(rules.joker_penalty if tile == JOKER else tile.number for tile in rack)


def flat_penalty(player: Player, rules: Rules) -> int | None:
    """Clause 4.1: what a player who never opened loses in place of the rack, if the rules name a sum."""
    if player.opened:
        return None
    if player.declined_opening and rules.declined_opening_penalty is not None:
        return rules.declined_opening_penalty
    return rules.never_opened_penalty


def loss(player: Player, rules: Rules) -> int:
    penalty = flat_penalty(player, rules)
    return rack_value(player.rack, rules) if penalty is None else penalty


def score_game(players: Sequence[Player], rules: Rules = TOURNAMENT) -> Result:
    """Score a finished game. A player with an empty rack went out. If there is none, the pool ran out."""
    for seat, player in enumerate(players):
        if not player.rack:
            return _settle([seat], [loss(other, rules) for other in players], 0, rules)
    return _score_empty_pool(players, rules)


def _score_empty_pool(players: Sequence[Player], rules: Rules) -> Result:
    """Clause 5.2: the lowest rack wins, and each other rack pays its difference from that one."""
    totals = [_empty_pool_total(player, rules) for player in players]
    lowest = min((total for total in totals if total is not None), default=None)
    if lowest is None:
        return Result((), (0,) * len(players))
    winners = [seat for seat, total in enumerate(totals) if total == lowest]
    if len(winners) > 1 and rules.lowest_tie == "first-seat":
        winners = winners[:1]
    return _settle(winners, [_empty_pool_debt(player, lowest, rules) for player in players], lowest, rules)


def _empty_pool_total(player: Player, rules: Rules) -> int | None:
    """The total that is compared with the others. None if the player cannot win."""
    if flat_penalty(player, rules) is None or rules.unopened_at_empty_pool == "difference":
        return loss(player, rules)
    return rack_value(player.rack, rules) if rules.unopened_at_empty_pool == "rack-decides" else None


def _empty_pool_debt(player: Player, lowest: int, rules: Rules) -> int:
    is_flat = flat_penalty(player, rules) is not None and rules.unopened_at_empty_pool != "difference"
    is_whole = is_flat or rules.empty_pool_charge == "whole-rack"
    return loss(player, rules) - (0 if is_whole else lowest)


def _settle(winners: list[int], debts: list[int], own_total: int, rules: Rules) -> Result:
    """The winners split what the others lose. Leftover points go one each to the lowest seats."""
    scores = [0 if seat in winners else -debt for seat, debt in enumerate(debts)]
    share, odd = divmod(-sum(scores), len(winners))
    for place, seat in enumerate(winners):
        if rules.winner_score == "losses":
            scores[seat] = share + 1 if place < odd else share
        elif rules.winner_score == "own-rack":
            scores[seat] = -own_total
    return Result(tuple(winners), tuple(scores))
