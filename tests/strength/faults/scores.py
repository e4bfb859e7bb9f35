"""Racks, the score of a game, and the match."""

from dataclasses import replace

from rummiref import JOKER, Result, can_open, check_sheet, rack_value, score_game, standings
from rummiref.scoring import loss
from tests.strength.planting import kind_of_fault


def _amending(wrong, right, position, rules):
    return wrong(position, answer := right(position, rules), rules) or answer


rack = kind_of_fault("rack_value", rack_value)
loses = kind_of_fault("score_game", loss)
sheet = kind_of_fault("standings", check_sheet)
#: These get the right answer too. None leaves it right.
game = kind_of_fault("score_game", score_game, _amending)
match = kind_of_fault("standings", standings, _amending)


def went_out(players):
    return not all(player.rack for player in players)


def paying(winner, debts):
    scores = [-debt for debt in debts]
    scores[winner] = sum(debts) - debts[winner]
    return Result((winner,), tuple(scores))


def ranked(table, merits):
    merits = list(merits)
    return replace(table, ranks=tuple(1 + sum(other > merit for other in merits) for merit in merits))


@rack("4.2", boxed=False)
def a_joker_costs_thirty(right, tiles, rules):
    return right(tiles, replace(rules, joker_penalty=30))


@rack("4.2")
def two_jokers_cost_as_much_as_one(right, tiles, rules):
    return right(tiles, rules) - rules.joker_penalty * (tiles.count(JOKER) == 2)


@rack("4.2")
def a_joker_replaces_the_racks_total(right, tiles, rules):
    return rules.joker_penalty * tiles.count(JOKER) or right(tiles, rules)


@rack("6.1")
def tiles_are_counted_not_added(right, tiles, rules):
    return sum(rules.joker_penalty if tile == JOKER else 1 for tile in tiles)


@rack("6.1")
def a_double_counts_once(right, tiles, rules):
    return right([*set(tiles) - {JOKER}, *[JOKER] * tiles.count(JOKER)], rules)


@loses("4.1", boxed=False)
def not_opening_costs_only_the_rack(right, player, rules):
    return rack_value(player.rack, rules)


@loses("4.1", boxed=False)
def the_flat_penalty_is_added_to_the_rack(right, player, rules):
    flat = right(player, rules)
    return flat if player.opened or not rules.never_opened_penalty else flat + rack_value(player.rack, rules)


@loses("4.1", boxed=False)
def the_flat_penalty_is_a_minimum(right, player, rules):
    return max(right(player, rules), rack_value(player.rack, rules))


@loses("4.1", boxed=False)
def jokers_are_charged_on_top_of_the_flat_penalty(right, player, rules):
    flat = not player.opened and rules.never_opened_penalty is not None
    return right(player, rules) + flat * rules.joker_penalty * player.rack.count(JOKER)


@loses("4.1", boxed=False)
def declining_costs_nothing_more(right, player, rules):
    return right(replace(player, declined_opening=False), rules)


@loses("4.1", boxed=False)
def declining_is_read_off_the_final_rack(right, player, rules):
    return right(replace(player, declined_opening=player.declined_opening or can_open(player.rack)), rules)


@game("5.2")
def whole_totals_are_charged_on_an_empty_pool(players, result, rules):
    return len(result.winners) == 1 and paying(result.winners[0], [loss(one, rules) for one in players])


@game("5.2")
def the_fewest_tiles_win(players, result, rules):
    winner = min(range(len(players)), key=lambda seat: (len(players[seat].rack), -result.scores[seat]))
    debts = [loss(one, rules) - loss(players[winner], rules) for one in players]
    return winner not in result.winners and all(one.opened for one in players) and paying(winner, debts)


@game("5.2")
def jokers_are_free_on_an_empty_pool(players, result, rules):
    return not went_out(players) and score_game(players, replace(rules, joker_penalty=0))


@game("5.2")
def the_last_of_tied_racks_wins(players, result, rules):
    return len(result.winners) > 1 and paying(result.winners[-1], [max(-one, 0) for one in result.scores])


@game("5.2")
def tied_winners_each_take_the_whole_pot(players, result, rules):
    pot = sum(score for score in result.scores if score > 0)
    return replace(result, scores=tuple(pot if score > 0 else score for score in result.scores))


@game("5.2")
def odd_points_of_a_shared_win_are_lost(players, result, rules):
    share = min((result.scores[seat] for seat in result.winners), default=0)
    return replace(result, scores=tuple(min(score, share) for score in result.scores))


@game("6.1")
def the_winner_scores_nothing(players, result, rules):
    return went_out(players) and replace(result, scores=tuple(min(score, 0) for score in result.scores))


@game("6.1")
def the_winner_gains_only_the_largest_rack(players, result, rules):
    scores = tuple(-min(result.scores) if score > 0 else score for score in result.scores)
    return went_out(players) and replace(result, scores=scores)


@game("6.1")
def a_winner_in_seat_zero_is_taken_for_none(players, result, rules):
    return not players[0].rack and Result((), (0,) * len(players))


@match("6.2")
def points_come_before_wins(games, table, rules):
    return ranked(table, zip(table.points, table.wins, strict=True))


@match("6.2")
def only_wins_count(games, table, rules):
    return ranked(table, table.wins)


@match("6.2")
def only_plus_scores_break_a_tie(games, table, rules):
    gains = [sum(max(one.scores[seat], 0) for one in games) for seat in range(len(table.wins))]
    return ranked(table, zip(table.wins, gains, strict=True))


@match("6.2")
def level_players_are_ranked_by_seat(games, table, rules):
    return ranked(table, [(-rank, -seat) for seat, rank in enumerate(table.ranks)])


@match("6.2")
def no_rank_is_skipped_after_a_tie(games, table, rules):
    return replace(table, ranks=tuple(sorted(set(table.ranks)).index(rank) + 1 for rank in table.ranks))


@match("6.2")
def a_win_is_a_plus_score(games, table, rules):
    return standings([replace(one, winners=[s for s, n in enumerate(one.scores) if n > 0]) for one in games])


@match("6.2")
def a_shared_win_goes_to_the_first_winner(games, table, rules):
    return standings([replace(one, winners=one.winners[:1]) for one in games], rules)


@sheet("6.3")
def only_the_first_game_is_checked(right, games):
    return right(games[:1])


@sheet("6.3")
def only_the_grand_total_must_balance(right, games):
    refusal = right(games)
    balanced = sum(sum(one.scores) for one in games) == 0
    return None if refusal and refusal.reason == "scores-do-not-balance" and balanced else refusal


@sheet("6.3")
def signs_are_not_checked(right, games):
    return right([one for one in games if sum(one.scores)])


@sheet("6.3")
def a_winner_may_gain_less_than_the_others_lose(right, games):
    return right([one for one in games if sum(one.scores) >= 0])
