"""The shuffle, the first player, the deal and the new deal."""

from collections import Counter
from dataclasses import replace
from itertools import chain, pairwise
from random import Random

from rummiref import BOX, JOKER, FirstDraw, Tile, deal, first_player, may_redeal, shuffle
from rummiref.dealing import stack_row
from tests.strength.planting import kind_of_fault

_RANDOM = Random(1)

#: These get a box in order, and a seeded generator.
shuffles = kind_of_fault("shuffle", shuffle, lambda wrong, right, _: wrong(list(BOX), _RANDOM))
first = kind_of_fault("first_player", first_player)
deals = kind_of_fault("deal", deal)
stacks = kind_of_fault("deal", stack_row)
redeal = kind_of_fault("may_redeal", may_redeal)


def fairly(tiles, random):
    return sorted(tiles, key=lambda _: random.random())


def swapping(tiles, pairs):
    for one, other in pairs:
        tiles[one], tiles[other] = tiles[other], tiles[one]
    return tiles


def doubles(things):
    return sum(copies // 2 for copies in Counter(things).values())


def enough(pairs, started, rules):
    return not started and rules.redeal_pairs is not None and pairs >= rules.redeal_pairs


@shuffles("0.1")
def the_box_has_no_jokers(box, random):
    return fairly([tile for tile in box if tile != JOKER], random)


@shuffles("0.1")
def tiles_are_drawn_with_replacement(box, random):
    return random.choices(box, k=len(box))


@shuffles("1.1")
def the_seed_is_fixed(box, random):
    return fairly(box, Random(42))


@shuffles("1.1")
def each_tile_swaps_with_any_place(box, random):
    return swapping(box, [(place, int(random.random() * 106)) for place in range(106)])


@shuffles("1.1")
def no_tile_may_keep_its_place(box, random):
    return swapping(box, [(place, int(random.random() * place)) for place in range(105, 0, -1)])


@shuffles("1.1")
def the_box_is_only_cut(box, random):
    cut, order = random.randrange(106), fairly(box, Random(random.randrange(50)))
    return order[cut:] + order[:cut]


@first("1.2")
def the_lowest_tile_starts(right, draws, rules):
    return right([tile if tile == JOKER else Tile(tile.colour, 14 - tile.number) for tile in draws], rules)


@first("1.2")
def the_earlier_seat_wins_a_tie(right, draws, rules):
    return right(draws, rules) if JOKER in draws else FirstDraw(right(draws, rules).seats[:1], False)


@first("1.2")
def everyone_draws_again_after_a_tie(right, draws, rules):
    answer = right(draws, rules)
    return FirstDraw(tuple(range(len(draws))), True) if len(answer.seats) > 1 else answer


@first("1.2")
def a_joker_is_the_lowest_draw(right, draws, rules):
    return right([Tile("K", tile.number) for tile in draws], rules)


@first("1.2")
def a_joker_draws_level_with_thirteen(right, draws, rules):
    return right([Tile("K", tile.number or 13) for tile in draws], rules)


@first("1.2")
def draws_are_compared_as_text(right, draws, rules):
    return right([tile if tile == JOKER else Tile("K", str(tile.number)) for tile in draws], rules)


@deals("1.3", boxed=False)
def players_keep_their_own_stacks(right, row, picks, rules):
    return right(row, picks, replace(rules, pass_stacks=False))


@deals("1.3", boxed=False)
def stacks_go_to_the_right(right, row, picks, rules):
    return right(row, [*picks[2:], *picks[:2]] if rules.pass_stacks else picks, rules)


@deals("1.3")
def the_picks_are_ignored(right, row, picks, rules):
    return right(row, [(2 * seat, 2 * seat + 1) for seat in range(len(picks))], rules)


@deals("1.3", boxed=False)
def the_pool_is_kept_in_reverse(right, row, picks, rules):
    dealt = right(row, picks, rules)
    return replace(dealt, pool=dealt.pool[::-1])


@stacks("1.3")
def the_odd_tile_is_left_in_the_box(right, row):
    return right(row[:-1])


@deals("1.4")
def the_first_player_gets_a_fifteenth_tile(right, row, picks, rules):
    dealt = right(row, picks, rules)
    return replace(dealt, racks=((*dealt.racks[0], dealt.pool[0]), *dealt.racks[1:]), pool=dealt.pool[1:])


@deals("1.4")
def both_copies_of_a_dealt_tile_leave_the_pool(right, row, picks, rules):
    dealt = right(row, picks, rules)
    return replace(dealt, pool=tuple(tile for tile in dealt.pool if tile not in chain(*dealt.racks)))


@redeal("5.1", boxed=False)
def exactly_three_doubles_are_needed(right, rack, started, rules):
    return right(rack, started, rules) and not right(rack, started, replace(rules, redeal_pairs=4))


@redeal("5.1", boxed=False)
def a_double_is_any_two_of_a_number(right, rack, started, rules):
    return enough(doubles(tile.number for tile in rack), started, rules)


@redeal("5.1", boxed=False)
def a_new_deal_can_be_had_at_any_time(right, rack, started, rules):
    return right(rack, False, rules)


@redeal("5.1", boxed=False)
def a_joker_completes_a_double(right, rack, started, rules):
    return enough(doubles(tile for tile in rack if tile != JOKER) + rack.count(JOKER), started, rules)


@redeal("5.1", boxed=False)
def doubles_must_lie_side_by_side(right, rack, started, rules):
    return enough(sum(one == other for one, other in pairwise(rack)), started, rules)
