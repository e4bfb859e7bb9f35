"""Mistakes of solvers and bots. Many plays are right, so a report cannot predict or name these."""

from collections import Counter
from dataclasses import replace

from rummiref import JOKER, Rules, best_play
from rummiref.tiles import Table, Tiles, count_tiles, without_jokers
from rummispec.mistakes.entries import Function, Mistake, changed, kind_of_mistake
from rummispec.operations.best_play import Found
from rummispec.operations.choose import BotView, chosen_play

BOT_MISTAKES: list[Mistake] = []

solver = kind_of_mistake("best_play", best_play, catalogue=BOT_MISTAKES)
bot = kind_of_mistake("choose", chosen_play, catalogue=BOT_MISTAKES)


@solver("0.4")
def the_table_is_never_touched(
    right: Function, opened: bool, table: Table, rack: Tiles, rules: Rules
) -> object:
    """Your solver never adds to or rearranges the table's sets."""
    own = right(opened, (), rack, rules)
    return own and table + own


@solver("0.4")
def only_one_table_set_is_rearranged(
    right: Function, opened: bool, table: Table, rack: Tiles, rules: Rules
) -> object:
    """Your solver uses at most one of the table's sets in a play."""
    plays = [
        (*table[:place], *after, *table[place + 1 :])
        for place in range(len(table) or 1)
        if (after := right(opened, table[place : place + 1], rack, rules))
    ]
    return max(plays, key=lambda play: count_tiles(play).total(), default=None)


@solver("0.3")
def the_longest_run_is_kept_whole(
    right: Function, opened: bool, table: Table, rack: Tiles, rules: Rules
) -> object:
    """Your solver always lays its longest runs whole."""
    runs = (
        right(opened, (), [tile for tile in rack if tile.colour == colour], rules) or () for colour in "KRBO"
    )
    own = max(runs, key=lambda sets: count_tiles(sets).total())
    rest = tuple((Counter(rack) - count_tiles(own)).elements())
    after = right(opened or bool(own), table, rest, rules)
    return (*(after or table), *own) if own else after


@solver("2.1")
def an_opening_of_exactly_the_minimum_is_missed(
    right: Function, opened: bool, table: Table, rack: Tiles, rules: Rules
) -> object:
    """Your solver misses an opening of exactly {opening_points} points."""
    return right(opened, table, rack, changed(rules, opening_points=rules.opening_points + 1))


@solver("2.1")
def the_minimum_is_forgotten(
    right: Function, opened: bool, table: Table, rack: Tiles, rules: Rules
) -> object:
    """Your solver opens with fewer than {opening_points} points."""
    return right(True, table, rack, rules)


@solver("0.1")
def second_copies_stay_on_the_rack(
    right: Function, opened: bool, table: Table, rack: Tiles, rules: Rules
) -> object:
    """Your solver never lays both copies of a rack tile."""
    return right(opened, table, tuple(dict.fromkeys(rack)), rules)


@solver("3.1")
def jokers_are_kept_out_of_openings(
    right: Function, opened: bool, table: Table, rack: Tiles, rules: Rules
) -> object:
    """Your solver never uses a joker in an opening."""
    return right(opened, table, rack if opened else tuple(without_jokers(rack)), rules)


@solver("3.3", boxed=False)
def table_jokers_are_treated_as_free(
    right: Function, opened: bool, table: Table, rack: Tiles, rules: Rules
) -> object:
    """Your solver moves a table joker without replacing it."""
    return right(opened, table, rack, changed(rules, joker_release="free"))


@solver("3.3")
def sets_with_a_joker_are_left_alone(
    right: Function, opened: bool, table: Table, rack: Tiles, rules: Rules
) -> object:
    """Your solver never touches a table set that has a joker."""
    after = right(opened, tuple(tiles for tiles in table if JOKER not in tiles), rack, rules)
    return after and (*after, *(tiles for tiles in table if JOKER in tiles))


@solver("3.2")
def each_set_with_a_joker_is_listed_once(
    right: Function, opened: bool, table: Table, rack: Tiles, rules: Rules
) -> object:
    """Your solver finds no play that leaves two identical sets with a joker."""
    after = right(opened, table, rack, rules)
    with_joker = [tiles for tiles in after or () if JOKER in tiles]
    return after if len(set(with_joker)) == len(with_joker) else None


@bot("0.4")
def an_opening_is_sent_without_the_table(right: Function, view: BotView, rules: Rules) -> object:
    """Your bot leaves the table's sets out of its reply when it opens."""
    return right(view if view.opened else replace(view, table=()), rules)


@bot("2.1c")
def a_table_with_sets_counts_as_opened(right: Function, view: BotView, rules: Rules) -> object:
    """Your bot plays as if it had opened, once any set is on the table."""
    return right(replace(view, opened=view.opened or bool(view.table)), rules)


@bot("2.1a")
def a_bot_plays_on_after_its_opening(right: Function, view: BotView, rules: Rules) -> object:
    """Your bot adds to the table in the turn of its opening."""
    return right(view, changed(rules, opening_turn="continues"))


@bot("0.4")
def a_draw_is_sent_as_the_same_table(right: Function, view: BotView, rules: Rules) -> object:
    """Your bot replies with the table as it was, where it should reply with null to draw."""
    return Found(right(view, rules).table_after or view.table or None)
