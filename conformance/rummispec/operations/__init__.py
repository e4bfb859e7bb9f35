"""The operations of the protocol. Whatever differs by operation is in its class, and nowhere else."""

from .base import Operation
from .best_play import BestPlay
from .check_set import CheckSet
from .check_turn import CheckTurn
from .dealing import Deal, FirstPlayer, MayRedeal
from .scoring import RackValue, ScoreGame, Standings
from .shuffle import Shuffle
from .step import Step

#: In the order in which they are asked: the simplest first, and last the solver, which decides no verdict.
OPERATIONS: dict[str, Operation] = {
    operation.name: operation
    for operation in (
        CheckSet(),
        CheckTurn(),
        RackValue(),
        ScoreGame(),
        Standings(),
        FirstPlayer(),
        MayRedeal(),
        Deal(),
        Step(),
        Shuffle(),
        BestPlay(),
    )
}

SOLVER = "solver"
AREAS = ("sets", "values", "turns", "racks", "scoring", "match", "shuffle", "setup", "game", "timing", SOLVER)
