"""The catalogue of mistakes that engines make. The kit names them, and measures the suite with them.

A mistake is a few lines that stand in for one function of the reference. Its docstring is the sentence that
an author is told, so it must be true of every engine that gives the same wrong answers.
"""

from . import bots, dealing, games, jokers, openings, scores, sets, timeouts, turns, values
from .entries import MISTAKES

__all__ = [
    "MISTAKES",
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
