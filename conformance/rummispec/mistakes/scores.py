"""Racks, the score of a game, and the match."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rummiref import JOKER, Player, Result, Rules, Standings, can_open, check_sheet, standings
from rummiref.scoring import loss, rack_value, score_game
from rummiref.tiles import Tiles

from .entries import Function, changed, kind_of_mistake


def _amending(wrong: Function, right: Function, position: object, rules: Rules) -> object:
    return wrong(position, answer := right(position, rules), rules) or answer


rack = kind_of_mistake("rack_value", rack_value)
loses = kind_of_mistake("score_game", loss)
sheet = kind_of_mistake("standings", check_sheet)
#: Such a mistake gets the right answer too. A false value leaves the answer right.
scoring = kind_of_mistake("score_game", score_game, _amending)
match = kind_of_mistake("standings", standings, _amending)


def went_out(players: Sequence[Player]) -> bool:
    return not all(player.rack for player in players)


def paying(winner: int, debts: list[int]) -> Result:
    scores = [-debt for debt in debts]
    scores[winner] = sum(debts) - debts[winner]
    return Result((winner,), tuple(scores))


def ranked(table: Standings, merits: Iterable[Any]) -> Standings:
    merits = list(merits)
    return replace(table, ranks=tuple(1 + sum(other > merit for other in merits) for merit in merits))


@rack("4.2", boxed=False)
def a_joker_costs_thirty(right: Function, tiles: Tiles, rules: Rules) -> object:
    """Your engine counts a joker on a rack as 30."""
    return right(tiles, changed(rules, joker_penalty=30))


@rack("4.2")
def two_jokers_cost_as_much_as_one(right: Function, tiles: Tiles, rules: Rules) -> object:
    """Your engine charges for only one joker when a rack has both."""
    return right(tiles, rules) - (rules.joker_penalty if tiles.count(JOKER) == 2 else 0)


@rack("4.2")
def a_joker_replaces_the_racks_total(right: Function, tiles: Tiles, rules: Rules) -> object:
    """Your engine leaves out the numbers on a rack that has a joker."""
    return rules.joker_penalty * tiles.count(JOKER) or right(tiles, rules)


@rack("6.1")
def tiles_are_counted_not_added(right: Function, tiles: Tiles, rules: Rules) -> object:
    """Your engine counts each numbered tile on a rack as 1, not as its number."""
    return sum(rules.joker_penalty if tile == JOKER else 1 for tile in tiles)


@rack("6.1")
def a_double_counts_once(right: Function, tiles: Tiles, rules: Rules) -> object:
    """Your engine counts two copies of a tile on a rack only once."""
    return right([*set(tiles) - {JOKER}, *[JOKER] * tiles.count(JOKER)], rules)


@rack("6.1")
def a_rack_is_a_set_of_faces(right: Function, tiles: Tiles, rules: Rules) -> object:
    """Your engine counts two copies of a tile on a rack only once, and both jokers as one."""
    return right(set(tiles), rules)


@loses("4.1", boxed=False)
def not_opening_costs_only_the_rack(right: Function, player: Player, rules: Rules) -> object:
    """Your engine charges a player who never opened for the rack, not the flat penalty."""
    return rack_value(player.rack, rules)


@loses("4.1", boxed=False)
def the_flat_penalty_is_added_to_the_rack(right: Function, player: Player, rules: Rules) -> object:
    """Your engine charges a player who never opened both the flat penalty and the rack."""
    flat = right(player, rules)
    return flat if player.opened or not rules.never_opened_penalty else flat + rack_value(player.rack, rules)


@loses("4.1", boxed=False)
def the_flat_penalty_is_a_minimum(right: Function, player: Player, rules: Rules) -> object:
    """Your engine charges a player who never opened for the rack if that is more than the flat penalty."""
    return max(right(player, rules), rack_value(player.rack, rules))


@loses("4.1", boxed=False)
def jokers_are_charged_on_top_of_the_flat_penalty(right: Function, player: Player, rules: Rules) -> object:
    """Your engine adds the cost of jokers to the flat penalty for never opening."""
    is_flat = not player.opened and rules.never_opened_penalty is not None
    return right(player, rules) + (rules.joker_penalty * player.rack.count(JOKER) if is_flat else 0)


@loses("4.1", boxed=False)
def declining_costs_nothing_more(right: Function, player: Player, rules: Rules) -> object:
    """Your engine charges a player who declined to open the same as one who could not open."""
    return right(replace(player, declined_opening=False), rules)


@loses("4.1", boxed=False)
def declining_is_read_off_the_final_rack(right: Function, player: Player, rules: Rules) -> object:
    """Your engine charges a player for declining if the final rack holds an opening."""
    return right(
        replace(player, declined_opening=player.declined_opening or can_open(player.rack, rules)), rules
    )


@scoring("5.2")
def whole_totals_are_charged_on_an_empty_pool(
    players: Sequence[Player], result: Result, rules: Rules
) -> object:
    """Your engine charges the losers their whole racks on an empty pool, not the difference from the
    winner's.
    """
    return len(result.winners) == 1 and paying(result.winners[0], [loss(player, rules) for player in players])


@scoring("5.2")
def everyone_pays_on_an_empty_pool(players: Sequence[Player], result: Result, rules: Rules) -> object:
    """Your engine charges every player for the whole rack when the pool has run out, the winner too."""
    return not went_out(players) and replace(result, scores=tuple(-loss(player, rules) for player in players))


@scoring("5.2")
def the_fewest_tiles_win(players: Sequence[Player], result: Result, rules: Rules) -> object:
    """Your engine lets the rack with the fewest tiles win on an empty pool, not the lowest total."""
    winner = min(range(len(players)), key=lambda seat: (len(players[seat].rack), -result.scores[seat]))
    debts = [loss(player, rules) - loss(players[winner], rules) for player in players]
    return winner not in result.winners and all(player.opened for player in players) and paying(winner, debts)


@scoring("5.2")
def jokers_are_free_on_an_empty_pool(players: Sequence[Player], result: Result, rules: Rules) -> object:
    """Your engine counts a joker on a rack as 0 when the pool has run out."""
    return not went_out(players) and score_game(players, changed(rules, joker_penalty=0))


@scoring("5.2")
def the_last_of_tied_racks_wins(players: Sequence[Player], result: Result, rules: Rules) -> object:
    """Your engine lets the last of the tied seats win alone when the lowest racks tie."""
    return len(result.winners) > 1 and paying(result.winners[-1], [max(-score, 0) for score in result.scores])


@scoring("5.2")
def tied_winners_each_take_the_whole_pot(players: Sequence[Player], result: Result, rules: Rules) -> object:
    """Your engine gives each of the tied winners all that the others lose."""
    pot = sum(score for score in result.scores if score > 0)
    return replace(result, scores=tuple(pot if score > 0 else score for score in result.scores))


@scoring("5.2")
def odd_points_of_a_shared_win_are_lost(players: Sequence[Player], result: Result, rules: Rules) -> object:
    """Your engine loses the points that are left over when tied winners share."""
    share = min((result.scores[seat] for seat in result.winners), default=0)
    return replace(result, scores=tuple(min(score, share) for score in result.scores))


@scoring("6.1")
def the_winner_scores_nothing(players: Sequence[Player], result: Result, rules: Rules) -> object:
    """Your engine gives a player who goes out a score of 0."""
    return went_out(players) and replace(result, scores=tuple(min(score, 0) for score in result.scores))


@scoring("6.1")
def nobody_ever_gains(players: Sequence[Player], result: Result, rules: Rules) -> object:
    """Your engine gives the winner a score of 0, however the game ends."""
    return replace(result, scores=tuple(min(score, 0) for score in result.scores))


@scoring("6.1")
def the_winner_gains_only_the_largest_rack(players: Sequence[Player], result: Result, rules: Rules) -> object:
    """Your engine gives a player who goes out only the largest loss, not the sum of the losses."""
    scores = tuple(-min(result.scores) if score > 0 else score for score in result.scores)
    return went_out(players) and replace(result, scores=scores)


@scoring("6.1")
def a_winner_in_seat_zero_is_taken_for_none(
    players: Sequence[Player], result: Result, rules: Rules
) -> object:
    """Your engine gives everyone 0 and names no winner when seat 0 goes out."""
    return not players[0].rack and Result((), (0,) * len(players))


@match("6.2")
def points_come_before_wins(games: Sequence[Result], table: Standings, rules: Rules) -> object:
    """Your engine ranks a match by points first, not by wins."""
    return ranked(table, zip(table.points, table.wins, strict=True))


@match("6.2")
def only_wins_count(games: Sequence[Result], table: Standings, rules: Rules) -> object:
    """Your engine ranks a match by wins alone, so points break no tie."""
    return ranked(table, table.wins)


@match("6.2")
def only_plus_scores_break_a_tie(games: Sequence[Result], table: Standings, rules: Rules) -> object:
    """Your engine breaks a tie on wins by the plus scores alone, not by the net points."""
    gains = [sum(max(game.scores[seat], 0) for game in games) for seat in range(len(table.wins))]
    return ranked(table, zip(table.wins, gains, strict=True))


@match("6.2")
def a_win_is_a_plus_score(games: Sequence[Result], table: Standings, rules: Rules) -> object:
    """Your engine counts a win only if its score is above 0."""
    plus = [tuple(seat for seat, score in enumerate(game.scores) if score > 0) for game in games]
    return standings([replace(game, winners=seats) for game, seats in zip(games, plus, strict=True)], rules)


@match("6.2")
def a_shared_win_goes_to_the_first_winner(games: Sequence[Result], table: Standings, rules: Rules) -> object:
    """Your engine counts a shared win only for the first of the winners."""
    return standings([replace(game, winners=game.winners[:1]) for game in games], rules)


@sheet("6.3")
def only_the_first_game_is_checked(right: Function, games: Sequence[Result], rules: Rules) -> object:
    """Your engine accepts a score sheet with a mistake in any game after the first."""
    return right(games[:1], rules)


@sheet("6.3")
def only_the_grand_total_must_balance(right: Function, games: Sequence[Result], rules: Rules) -> object:
    """Your engine accepts games that do not add up to 0, if the whole sheet does."""
    refusal = right(games, rules)
    balanced = sum(sum(game.scores) for game in games) == 0
    return None if refusal and refusal.reason == "scores-do-not-balance" and balanced else refusal


@sheet("6.3")
def signs_are_not_checked(right: Function, games: Sequence[Result], rules: Rules) -> object:
    """Your engine accepts a game in which a winner has a minus score or a loser has a plus score."""
    return right([game for game in games if sum(game.scores)], rules)


@sheet("6.3")
def a_winner_may_gain_less_than_the_others_lose(
    right: Function, games: Sequence[Result], rules: Rules
) -> object:
    """Your engine accepts a game whose scores add up to less than 0."""
    return right([game for game in games if sum(game.scores) >= 0], rules)
