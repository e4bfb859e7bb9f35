"""The published reasons for refusing a set, a move or a score sheet."""

from dataclasses import InitVar, dataclass
from typing import TYPE_CHECKING

from .tiles import Tiles

#: Each reason code, with its clause and its sentence.
REASONS = {
    "too-many-jokers": ("0.1", "{tiles} holds more jokers than the box does."),
    "group-too-short": ("0.2", "{tiles} has fewer than three tiles."),
    "group-too-long": ("0.2", "{tiles} has more than the four tiles that a group can hold."),
    "group-mixes-numbers": ("0.2", "{tiles} is neither of one number nor of one colour."),
    "group-repeats-colour": ("0.2", "{tiles} has the same colour twice."),
    "jokers-together": ("3.2", "{tiles} holds both jokers in a way that these rules forbid."),
    "run-too-short": ("0.3", "{tiles} has fewer than three tiles."),
    "run-mixes-colours": ("0.3", "{tiles} is neither of one colour nor of one number."),
    "run-not-consecutive": ("0.3", "The numbers of {tiles} do not follow one another."),
    "run-out-of-order": ("0.3", "{tiles} does not ascend as it is laid."),
    "run-past-the-end": ("5.3", "{tiles} would go on past 13, or start before 1."),
    "tile-not-held": ("0.4", "The table has gained {tiles}, which the player did not hold."),
    "table-tile-taken": ("0.4", "The table has lost {tiles}."),
    "nothing-played": ("2.2", "No tile was laid from the rack."),
    "opening-too-low": ("2.1", "The opening is worth {points}, and needs {needed}."),
    "opening-ends-turn": ("2.1a", "The opening ends the turn, so nothing may be added to other sets yet."),
    "opening-rearranges": ("2.1b", "The table may not be rearranged until the turn after the opening."),
    "opening-uses-table": ("2.1c", "Sets of the player's own tiles make {points}, and need {needed}."),
    "opening-set-too-low": ("2.1e", "The best set of the opening is worth {points}, and needs {needed}."),
    "opening-has-joker": ("3.1", "These rules allow no joker in an opening."),
    "joker-taken": ("3.3", "A joker has left the table."),
    "joker-not-replaced": ("3.3", "A joker was moved, and no tile that may replace it took its place."),
    "opening-moves-joker": ("3.4", "A player who has not opened may not move a joker on the table."),
    "not-your-turn": ("1.2", "It is the turn of seat {seat}."),
    "too-late": ("2.4", "The turn's {limit} seconds are over."),
    "time-not-up": ("2.4", "The turn's {limit} seconds are not over yet."),
    "game-over": ("2.5", "The game is over."),
    "pool-empty": ("5.2", "There is no tile left to draw."),
    "pool-not-empty": ("5.2", "A player may pass only when the pool is empty."),
    "scores-do-not-balance": ("6.3", "The scores of game {game} add up to {total}, not to zero."),
    "winner-below-zero": ("6.3", "A winner of game {game} has a minus score."),
    "winner-above-zero": ("6.3", "A winner of game {game} has a plus score, which these rules never give."),
    "loser-above-zero": ("6.3", "A loser of game {game} has a plus score."),
}


@dataclass(frozen=True)
class Refusal:
    """Why something is not allowed: a code from `REASONS`, its clause, and a plain sentence.

    `sets` (places in `table_after`) and `tiles` are what a page should highlight. They are not among the
    dataclass's fields, so two refusals for the same fault are equal wherever their sets lie.
    """

    reason: str
    clause: str
    message: str
    if TYPE_CHECKING:  # A type checker does not know that an InitVar may be kept.
        sets: tuple[int, ...] = ()
        tiles: Tiles = ()
    else:
        sets: InitVar[tuple[int, ...]] = ()
        tiles: InitVar[Tiles] = ()

        def __post_init__(self, sets: tuple[int, ...], tiles: Tiles) -> None:
            if sets or tiles:
                vars(self).update(sets=sets, tiles=tiles)


class NotOffered(ValueError):
    """The reference has no exact answer under these house rules, or within its limit of work."""


def refuse(reason: str, **details: object) -> Refusal:
    clause, sentence = REASONS[reason]
    return Refusal(reason, clause, sentence.format(**details))
