"""Mistakes in the shuffle. A report describes an unfair sample, and never names what made it so."""

from random import Random

from rummiref import JOKER, Rules, Tile, shuffle
from rummiref.tiles import box_with
from rummispec.mistakes.entries import Function, Mistake, kind_of_mistake

SHUFFLE_MISTAKES: list[Mistake] = []


def _from_a_sorted_box(wrong: Function, right: Function, random: Random, rules: Rules) -> object:
    return wrong(list(box_with(rules.box_jokers)), random)


shuffles = kind_of_mistake("shuffle", shuffle, _from_a_sorted_box, catalogue=SHUFFLE_MISTAKES)


def fairly(tiles: list[Tile], random: Random) -> list[Tile]:
    return sorted(tiles, key=lambda _: random.random())


def swapping(tiles: list[Tile], pairs: list[tuple[int, int]]) -> list[Tile]:
    for place, other in pairs:
        tiles[place], tiles[other] = tiles[other], tiles[place]
    return tiles


@shuffles("0.1")
def the_box_has_no_jokers(box: list[Tile], random: Random) -> object:
    """Your engine shuffles a box without jokers."""
    return fairly([tile for tile in box if tile != JOKER], random)


@shuffles("0.1")
def tiles_are_drawn_with_replacement(box: list[Tile], random: Random) -> object:
    """Your engine shuffles 106 tiles, but with too many of some and too few of others."""
    return random.choices(box, k=len(box))


@shuffles("1.1")
def the_seed_is_fixed(box: list[Tile], random: Random) -> object:
    """Your engine gives the same order at every shuffle."""
    return fairly(box, Random(42))


@shuffles("1.1")
def each_tile_swaps_with_any_place(box: list[Tile], random: Random) -> object:
    """Your engine shuffles by swapping each tile with any place, which favours some orders."""
    return swapping(box, [(place, int(random.random() * len(box))) for place in range(len(box))])


@shuffles("1.1")
def no_tile_may_keep_its_place(box: list[Tile], random: Random) -> object:
    """Your engine never leaves a tile in its place in a shuffle."""
    return swapping(box, [(place, int(random.random() * place)) for place in range(len(box) - 1, 0, -1)])


@shuffles("1.1")
def the_box_is_only_cut(box: list[Tile], random: Random) -> object:
    """Your engine shuffles by cutting one of a few orders."""
    cut, order = random.randrange(106), fairly(box, Random(random.randrange(50)))
    return order[cut:] + order[:cut]
