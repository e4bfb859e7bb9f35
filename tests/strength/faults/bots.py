"""The best play."""

from collections import Counter
from dataclasses import replace

from rummiref import JOKER, best_play
from rummiref.tiles import count_tiles, without_jokers
from tests.strength.planting import kind_of_fault

bot = kind_of_fault("best_play", best_play, lambda wrong, *arguments, **_: wrong(*arguments))


@bot("0.4")
def the_table_is_never_touched(right, opened, table, rack, rules):
    own = right(opened, (), rack, rules)
    return own and table + own


@bot("0.4")
def only_one_table_set_is_rearranged(right, opened, table, rack, rules):
    plays = [
        (*table[:place], *after, *table[place + 1 :])
        for place in range(len(table) or 1)
        if (after := right(opened, table[place : place + 1], rack, rules))
    ]
    return max(plays, key=lambda play: count_tiles(play).total(), default=None)


@bot("0.3")
def the_longest_run_is_kept_whole(right, opened, table, rack, rules):
    runs = (right(opened, (), [tile for tile in rack if tile.colour == one], rules) or () for one in "KRBO")
    own = max(runs, key=lambda sets: count_tiles(sets).total())
    rest = tuple((Counter(rack) - count_tiles(own)).elements())
    after = right(opened or bool(own), table, rest, rules)
    return (*(after or table), *own) if own else after


@bot("2.1")
def an_opening_of_exactly_the_minimum_is_missed(right, opened, table, rack, rules):
    return right(opened, table, rack, replace(rules, opening_points=rules.opening_points + 1))


@bot("2.1")
def the_minimum_is_forgotten(right, opened, table, rack, rules):
    return right(True, table, rack, rules)


@bot("0.1")
def second_copies_stay_on_the_rack(right, opened, table, rack, rules):
    return right(opened, table, tuple(dict.fromkeys(rack)), rules)


@bot("3.1")
def jokers_are_kept_out_of_openings(right, opened, table, rack, rules):
    return right(opened, table, rack if opened else tuple(without_jokers(rack)), rules)


@bot("3.3", boxed=False)
def table_jokers_are_treated_as_free(right, opened, table, rack, rules):
    return right(opened, table, rack, replace(rules, joker_release="free"))


@bot("3.3")
def sets_with_a_joker_are_left_alone(right, opened, table, rack, rules):
    after = right(opened, tuple(one for one in table if JOKER not in one), rack, rules)
    return after and (*after, *(one for one in table if JOKER in one))
