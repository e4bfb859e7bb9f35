"""The first player, the deal and the new deal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from rummiref import JOKER, FirstDraw, Rules, Tile, deal, first_player, may_redeal
from rummiref.dealing import stack_row
from rummiref.tiles import Tiles

from .entries import Function, changed, kind_of_mistake

first = kind_of_mistake("first_player", first_player)
deals = kind_of_mistake("deal", deal)
stacks = kind_of_mistake("deal", stack_row)
redeal = kind_of_mistake("may_redeal", may_redeal)


def doubles(things: Iterable[object]) -> int:
    return sum(copies // 2 for copies in Counter(things).values())


def enough(pairs: int, started: bool, rules: Rules) -> bool:
    return not started and rules.redeal_pairs is not None and pairs >= rules.redeal_pairs


@first("1.2")
def the_lowest_tile_starts(right: Function, draws: Tiles, rules: Rules) -> object:
    """Your engine lets the lowest number start, not the highest."""
    return right([tile if tile == JOKER else Tile(tile.colour, 14 - tile.number) for tile in draws], rules)


@first("1.2")
def any_tie_is_drawn_again(right: Function, draws: Tiles, rules: Rules) -> object:
    """Your engine has a new first draw after any tie, even one below the highest number."""
    numbers = [tile.number for tile in draws]
    tied = tuple(seat for seat, number in enumerate(numbers) if numbers.count(number) > 1)
    return FirstDraw(tied, True) if tied and not right(draws, rules).redraw else right(draws, rules)


@first("1.2")
def draws_are_compared_as_text(right: Function, draws: Tiles, rules: Rules) -> object:
    """Your engine ranks the numbers 2 to 9 above 10 to 13 in the first draw."""
    order = sorted(range(14), key=str)
    return right([tile if tile == JOKER else Tile("K", order.index(tile.number)) for tile in draws], rules)


@deals("1.3", boxed=False)
def players_keep_their_own_stacks(
    right: Function, row: Tiles, picks: Sequence[Sequence[int]], rules: Rules
) -> object:
    """Your engine lets players keep the stacks that they pick."""
    return right(row, picks, changed(rules, pass_stacks=False))


@deals("1.3", boxed=False)
def stacks_go_to_the_right(
    right: Function, row: Tiles, picks: Sequence[Sequence[int]], rules: Rules
) -> object:
    """Your engine passes the picked stacks to the previous seat, not the next."""
    return right(row, [*picks[2:], *picks[:2]] if rules.pass_stacks else picks, rules)


@deals("1.3")
def the_picks_are_ignored(
    right: Function, row: Tiles, picks: Sequence[Sequence[int]], rules: Rules
) -> object:
    """Your engine deals the first stacks of the row, whichever were picked."""
    return right(row, [(2 * seat, 2 * seat + 1) for seat in range(len(picks))], rules)


@deals("1.3", boxed=False)
def the_pool_is_kept_in_reverse(
    right: Function, row: Tiles, picks: Sequence[Sequence[int]], rules: Rules
) -> object:
    """Your engine leaves the pool in reverse order after the deal."""
    dealt = right(row, picks, rules)
    return replace(dealt, pool=dealt.pool[::-1])


@stacks("1.3")
def the_odd_tile_is_left_in_the_box(right: Function, row: Tiles) -> object:
    """Your engine loses the last tile of the row in the deal."""
    return right(row[:-1])


@deals("1.4")
def the_first_player_gets_a_fifteenth_tile(
    right: Function, row: Tiles, picks: Sequence[Sequence[int]], rules: Rules
) -> object:
    """Your engine deals the first seat a fifteenth tile."""
    dealt = right(row, picks, rules)
    return replace(dealt, racks=((*dealt.racks[0], dealt.pool[0]), *dealt.racks[1:]), pool=dealt.pool[1:])


@deals("1.4")
def both_copies_of_a_dealt_tile_leave_the_pool(
    right: Function, row: Tiles, picks: Sequence[Sequence[int]], rules: Rules
) -> object:
    """Your engine takes both copies of a dealt tile out of the pool."""
    dealt = right(row, picks, rules)
    return replace(dealt, pool=tuple(tile for tile in dealt.pool if tile not in chain(*dealt.racks)))


@redeal("5.1", boxed=False)
def exactly_three_doubles_are_needed(right: Function, rack: Tiles, started: bool, rules: Rules) -> object:
    """Your engine refuses a new deal to a rack with more than three doubles."""
    return right(rack, started, rules) and not right(rack, started, changed(rules, redeal_pairs=4))


@redeal("5.1", boxed=False)
def a_double_is_any_two_of_a_number(right: Function, rack: Tiles, started: bool, rules: Rules) -> object:
    """Your engine allows a new deal for pairs that have the same number but different colours."""
    return enough(doubles(tile.number for tile in rack), started, rules)


@redeal("5.1", boxed=False)
def a_new_deal_can_be_had_at_any_time(right: Function, rack: Tiles, started: bool, rules: Rules) -> object:
    """Your engine allows a new deal after play has started."""
    return right(rack, False, rules)


@redeal("5.1", boxed=False)
def a_joker_completes_a_double(right: Function, rack: Tiles, started: bool, rules: Rules) -> object:
    """Your engine allows a new deal to a rack with too few doubles if it has a joker for each one missing."""
    return enough(doubles(tile for tile in rack if tile != JOKER) + rack.count(JOKER), started, rules)


@redeal("5.1", boxed=False)
def doubles_must_lie_side_by_side(right: Function, rack: Tiles, started: bool, rules: Rules) -> object:
    """Your engine counts a double only if its two tiles lie side by side on the rack."""
    return enough(sum(tile == following for tile, following in pairwise(rack)), started, rules)
