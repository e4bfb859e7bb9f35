"""Before the first turn (clauses 1.1 to 1.4, and 5.1)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from .refusals import NotOffered
from .rules import TOURNAMENT, Rules
from .tiles import JOKER, Tiles, box_with

#: A rack of the usual size is dealt as two stacks.
RACK_SIZE = 14
STACK_HEIGHT = RACK_SIZE // 2
#: The stacks that can be picked. One more, of eight tiles, ends the row.
FULL_STACKS = 14
#: The number that a joker counts as in the first draw, for each reading that gives it one.
JOKER_RANKS = {"highest": 14, "thirteen": 13, "lowest": 0}


@dataclass(frozen=True)
class FirstDraw:
    """The one seat that starts, or with `redraw` the seats that draw again."""

    seats: tuple[int, ...]
    redraw: bool


@dataclass(frozen=True)
class Deal:
    """Each seat's rack, and the pool in drawing order."""

    racks: tuple[Tiles, ...]
    pool: Tiles


def shuffle(random: Random, rules: Rules = TOURNAMENT) -> Tiles:
    """Clause 1.1: the whole box, with every order as likely as any other."""
    draw = random.random
    return tuple(sorted(box_with(rules.box_jokers), key=lambda _: draw()))


def first_player(draws: Tiles, rules: Rules = TOURNAMENT) -> FirstDraw:
    """Clause 1.2: who starts, given the tile that each seat drew."""
    jokers = tuple(seat for seat, tile in enumerate(draws) if tile == JOKER)
    if jokers and rules.joker_first_draw == "redraw":
        return FirstDraw(jokers, redraw=True)
    seats = highest_seats(draws, rules)
    if len(seats) > 1 and rules.first_draw_tie == "first-seat":
        seats = seats[:1]
    return FirstDraw(seats, redraw=len(seats) > 1)


def highest_seats(draws: Tiles, rules: Rules) -> tuple[int, ...]:
    ranks = [JOKER_RANKS[rules.joker_first_draw] if tile == JOKER else tile.number for tile in draws]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))


def stack_row(row: Tiles) -> list[Tiles]:
    """Clause 1.3: the row in stacks of seven. The extra tile goes on the last stack."""
    stacks = [row[n * STACK_HEIGHT : (n + 1) * STACK_HEIGHT] for n in range(FULL_STACKS)]
    return [*stacks, row[FULL_STACKS * STACK_HEIGHT :]]


def require_stacks(rules: Rules) -> None:
    if rules.rack_size != RACK_SIZE:
        raise NotOffered(f"racks are dealt in stacks only where they have {RACK_SIZE} tiles")


def deal(row: Tiles, picks: Sequence[Sequence[int]], rules: Rules = TOURNAMENT) -> Deal:
    """Clauses 1.3 and 1.4: each seat picks two stacks of the row, and gives them to the next seat."""
    require_stacks(rules)
    stacks = stack_row(row)
    racks = [stacks[first] + stacks[second] for first, second in picks]
    if rules.pass_stacks:
        racks.insert(0, racks.pop())
    picked = {stack for pair in picks for stack in pair}
    pool = tuple(tile for n, stack in enumerate(stacks) if n not in picked for tile in stack)
    return Deal(tuple(racks), pool)


def may_redeal(rack: Tiles, started: bool, rules: Rules = TOURNAMENT) -> bool:
    """Clause 5.1: whether a player with this rack may demand a new deal."""
    if started or rules.redeal_pairs is None:
        return False
    doubles = [tile for tile, copies in Counter(rack).items() if copies == 2]
    if JOKER in doubles and rules.joker_pair == "not-a-double":
        doubles.remove(JOKER)
    return len(doubles) >= rules.redeal_pairs
