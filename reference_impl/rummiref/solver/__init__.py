"""Questions that need a search. docs/solver.md says how they are answered."""

from .openings import can_open
from .plays import best_play

__all__ = ["best_play", "can_open"]
