"""Questions that need a search. docs/solver.md says how they are answered."""

from .goals import Goal
from .openings import can_open
from .plays import best_play

__all__ = ["Goal", "best_play", "can_open"]
