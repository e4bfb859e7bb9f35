"""The operations of the protocol. All that the kit knows of one is in its own module."""

from .base import AnyOperation
from .best_play import BestPlay
from .check_set import CheckSet
from .check_turn import CheckTurn
from .choose import Choose
from .claims import CLAIMS
from .deal import DealStacks
from .first_player import FirstPlayer
from .may_redeal import MayRedeal
from .rack_value import RackValue
from .score_game import ScoreGame
from .shuffle import Shuffle
from .standings import RankPlayers
from .step import Step

#: In the order in which they are asked: the simplest first, and last the solver, which decides no verdict.
OPERATIONS: dict[str, AnyOperation] = {
    operation.name: operation
    for operation in (
        CheckSet(),
        CheckTurn(),
        RackValue(),
        ScoreGame(),
        RankPlayers(),
        FirstPlayer(),
        MayRedeal(),
        DealStacks(),
        Step(),
        Shuffle(),
        Choose(),
        BestPlay(),
    )
}

BOT, SOLVER = Choose.area, BestPlay.area
#: The areas in which a program chooses a play, so that a question has many right answers.
PLAYING = (BOT, SOLVER)
#: The area of live games, and their two operations. These have a memory, so no scenario asks them.
LIVE, LIVE_OPS = "live", ("start", "act")
#: The areas that every whole engine has, and then all of them.
COMMON_AREAS = ("sets", "values", "turns", "racks", "scoring", "match", "shuffle", "setup", "game", "timing")
AREAS = (*COMMON_AREAS, CLAIMS, LIVE, BOT, SOLVER)
