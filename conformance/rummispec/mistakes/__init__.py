"""The catalogue of the mistakes that a report can name.

A mistake is a few lines that stand in for one function of the reference. Its docstring is the sentence that
an author is told, so it must be true of every engine that gives the same wrong answers.
"""

# Importing a module enters its mistakes in the catalogue.
from . import dealing, games, jokers, openings, scores, sets, timeouts, turns, values  # noqa: F401
from .entries import MISTAKES

__all__ = ["MISTAKES"]
