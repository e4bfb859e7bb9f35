"""The catalogue: engines that each misunderstand one thing. Importing a topic enters its faults."""

from tests.strength.planting import FAULTS

from . import bots, dealing, games, jokers, openings, scores, sets, timeouts, turns, values

__all__ = [
    "FAULTS",
    "bots",
    "dealing",
    "games",
    "jokers",
    "openings",
    "scores",
    "sets",
    "timeouts",
    "turns",
    "values",
]
